//! The system calls that a confined process may make. Landlock then decides which files they reach.

use libc::*;

use super::filter::Rule;
use crate::Role;

#[cfg(not(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_endian = "little")))]
compile_error!("on Linux, kata knows the system calls of x86_64 and aarch64 only");

#[rustfmt::skip]
const FOR_ALL: &[c_long] = &[
    // Descriptors that it already has, or that lead nowhere else.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3,
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Looking at files.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    SYS_chdir, SYS_fchdir,
    // Its own memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    // Its own threads and signals.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_restart_syscall, SYS_execve, SYS_exit, SYS_exit_group,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep, SYS_setitimer,
    SYS_getitimer, SYS_getrusage, SYS_times,
    // Who and where it is.
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname, SYS_sysinfo,
    SYS_getrandom,
];

#[rustfmt::skip]
const FOR_COMPILERS: &[c_long] = &[
    SYS_wait4, SYS_waitid, SYS_mmap, SYS_msync, SYS_pwrite64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_umask,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_copy_file_range, SYS_sendfile, SYS_statfs, SYS_fstatfs,
    SYS_recvfrom, RENAMEAT,
];

/// The `libc` crate has no name for it on aarch64.
const RENAMEAT: c_long = if cfg!(target_arch = "x86_64") { 264 } else { 38 };

pub(super) fn rules(role: Role<'_>) -> Vec<Rule> {
    let mut rules: Vec<Rule> = FOR_ALL.iter().map(|&call| Rule::Allow(call)).collect();
    rules.extend(opening(SYS_openat, 2));
    // A stopped worker is waited for, so it may not stop itself.
    let signalling = [(SYS_kill, 1), (SYS_tgkill, 2)];
    rules.extend(signalling.map(|(call, argument)| Rule::RefuseIf { call, argument, value: SIGSTOP }));
    rules.extend([SYS_kill, SYS_tgkill].map(Rule::AllowOnItself));
    // A process id of 0 is the caller.
    rules.extend(one_of(SYS_prlimit64, 0, [0]));
    // Not `F_SETOWN` or `FIOSETOWN`, which send signals, nor locks and leases, which hold up other processes.
    rules.extend(one_of(SYS_fcntl, 1, [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]));
    let requests = [FIONBIO, FIONREAD, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ];
    rules.extend(one_of(SYS_ioctl, 1, requests.map(|request| request as c_int)));
    rules.extend(one_of(SYS_prctl, 0, [PR_SET_NAME, PR_GET_NAME]));
    // Java makes a pair before it reads any file. Without `connect` or `sendmsg` it is no more than a pipe.
    rules.extend(one_of(SYS_socketpair, 0, [AF_UNIX]));
    rules.extend(match role {
        Role::Worker => for_workers(),
        Role::Compiler { .. } => for_compilers(),
    });
    #[cfg(target_arch = "x86_64")]
    rules.extend(older_forms(role));
    rules
}

/// New namespaces, and a child that is not its caller's. `clone3` is refused, for a filter cannot read its flags.
const ESCAPES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_PARENT;

fn for_workers() -> Vec<Rule> {
    let thread = CLONE_THREAD | CLONE_FILES;
    vec![
        Rule::AllowIf { call: SYS_clone, argument: 0, mask: ESCAPES | thread, value: thread },
        // Shared anonymous memory and huge pages can be held without being counted.
        Rule::AllowIf { call: SYS_mmap, argument: 3, mask: MAP_SHARED | MAP_HUGETLB, value: 0 },
        Rule::AllowIf { call: SYS_mmap, argument: 3, mask: MAP_ANONYMOUS | MAP_HUGETLB, value: 0 },
    ]
}

/// Neither `setsid` nor `setpgid`, so that killing the group reaches every process.
fn for_compilers() -> Vec<Rule> {
    let mut rules: Vec<Rule> = FOR_COMPILERS.iter().map(|&call| Rule::Allow(call)).collect();
    rules.push(Rule::AllowIf { call: SYS_clone, argument: 0, mask: ESCAPES, value: 0 });
    // To no address: rustc learns through a pair of sockets whether its linker started.
    rules.extend(one_of(SYS_sendto, 5, [0]));
    rules.extend(one_of(SYS_fallocate, 1, [0]));
    // A real lock could hold up other processes, and no other process uses the build's folder.
    rules.extend([SYS_fchmod, SYS_fchmodat, SYS_flock].map(Rule::Feign));
    rules
}

/// What x86_64 has besides, for the same purposes.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
fn older_forms(role: Role<'_>) -> Vec<Rule> {
    let mut rules = Vec::from([
        SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
        SYS_epoll_create, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_getrlimit, SYS_getpgrp,
    ].map(Rule::Allow));
    rules.extend(opening(SYS_open, 1));
    if let Role::Compiler { .. } = role {
        rules.extend([SYS_fork, SYS_vfork, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_link].map(Rule::Allow));
        rules.push(Rule::Feign(SYS_chmod));
    }
    rules
}

/// Before its third version, Landlock lets a file be emptied by opening it for reading with `O_TRUNC`.
fn opening(call: c_long, argument: u32) -> [Rule; 3] {
    let accepted = [(O_TRUNC, 0), (O_WRONLY | O_RDWR, O_WRONLY), (O_WRONLY | O_RDWR, O_RDWR)];
    accepted.map(|(mask, value)| Rule::AllowIf { call, argument, mask, value })
}

fn one_of<const N: usize>(call: c_long, argument: u32, values: [c_int; N]) -> [Rule; N] {
    values.map(|value| Rule::AllowIf { call, argument, mask: !0, value })
}
