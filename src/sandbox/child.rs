//! Starts a confined process in a session of its own, and ends it with all that it started.

use std::convert::Infallible;
use std::ffi::{CString, c_char, c_int};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::{iter, mem, ptr};

use rustix::io::{fcntl_dupfd_cloexec, retry_on_intr};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::platform::{self, Confinement, Lifeline};
use super::{Command, Role};

/// Dropping it kills it.
pub struct Child {
    pub pid: Pid,
    /// Once this is known, the id may be another process's.
    status: Option<ExitStatus>,
    lifeline: Lifeline,
    /// It may hold files open that the process depends on.
    _confinement: Confinement,
}

impl Child {
    /// Its standard input is empty, and `descriptors` become its descriptors 1, 2 and so on.
    pub fn start(
        command: &Command,
        role: Role<'_>,
        descriptors: &[BorrowedFd<'_>],
        limits: &[(Resource, u64)],
    ) -> io::Result<Child> {
        let started = Plan::new(command, role, descriptors, limits).and_then(Plan::start);
        started.map_err(|error| {
            io::Error::new(error.kind(), format!("{} cannot be started: {error}", command.program.display()))
        })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(self.status.is_some() || process::waitid(WaitId::Pid(self.pid), peek)?.is_some())
    }

    pub fn ask_to_end(&self) {
        if self.status.is_none() {
            _ = process::kill_process(self.pid, Signal::TERM);
        }
    }

    /// Kills whatever is left of its group, and says how the process itself ended.
    pub fn end(&mut self) -> ExitStatus {
        if let Some(status) = self.status {
            return status;
        }
        kill_group(self.pid);
        let waited = retry_on_intr(|| process::waitpid(Some(self.pid), WaitOptions::empty()));
        let status = ExitStatus::from_raw(waited.ok().flatten().map_or(libc::SIGKILL, |(_, status)| status.as_raw()));
        *self.status.insert(status)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

/// `leader` must not have been waited for, or its id could be another's.
pub fn kill_group(leader: Pid) {
    _ = process::kill_process_group(leader, Signal::KILL);
}

/// All that the new process needs before it becomes its program, made beforehand because it must not allocate.
struct Plan<'a> {
    arguments: CStrings,
    environment: CStrings,
    folder: CString,
    /// Numbered above their destinations, so that putting one in place closes no other.
    descriptors: Vec<OwnedFd>,
    limits: &'a [(Resource, u64)],
    confinement: Confinement,
}

/// No child is given a descriptor with this number or a higher one.
pub const FIRST_UNUSED: c_int = 5;

impl<'a> Plan<'a> {
    fn new(
        command: &Command,
        role: Role<'_>,
        descriptors: &[BorrowedFd<'_>],
        limits: &'a [(Resource, u64)],
    ) -> io::Result<Plan<'a>> {
        let bytes = |path: &Path| path.as_os_str().as_bytes().to_vec();
        let (folder, temporary) = match role {
            Role::Worker => (Path::new("/"), None),
            Role::Compiler { folder, .. } => (folder, Some([b"TMPDIR=".to_vec(), bytes(folder)].concat())),
        };
        let arguments = command.args.iter().map(|argument| argument.clone().into_bytes());
        let variables = command.env.iter().map(|(name, value)| format!("{name}={value}").into_bytes());
        let nothing = File::open("/dev/null")?;
        let descriptors = iter::once(nothing.as_fd()).chain(descriptors.iter().copied());
        Ok(Plan {
            arguments: CStrings::new(iter::once(bytes(&command.program)).chain(arguments))?,
            environment: CStrings::new(variables.chain(temporary))?,
            folder: CString::new(bytes(folder))?,
            descriptors: descriptors.map(|end| fcntl_dupfd_cloexec(end, FIRST_UNUSED)).collect::<Result<_, _>>()?,
            limits,
            confinement: Confinement::prepare(command, role)?,
        })
    }

    fn start(mut self) -> io::Result<Child> {
        let lifeline = Lifeline::new()?;
        let (mut failure, failure_end) = io::pipe()?;
        let failure_end = fcntl_dupfd_cloexec(failure_end, FIRST_UNUSED)?;
        let mut in_child = || {
            let Err(error) = self.become_program(&lifeline);
            _ = rustix::io::write(&failure_end, &error.raw_os_error().unwrap_or(0).to_ne_bytes());
        };
        let signals = set_signal_mask(signal_set(libc::sigfillset));
        // SAFETY: `in_child` only makes system calls, and no signal handler of the harness can run in it.
        let pid = unsafe { platform::launch(&mut in_child) };
        set_signal_mask(signals);
        let mut child = Child { pid: pid?, status: None, lifeline, _confinement: self.confinement };

        // The pipe closes once the process has its own memory; until then it would be charged with the harness's.
        drop(failure_end);
        let mut code = Vec::new();
        failure.read_to_end(&mut code)?;
        if let Ok(code) = code.try_into() {
            return Err(io::Error::from_raw_os_error(c_int::from_ne_bytes(code)));
        }
        child.lifeline.hold(child.pid)?;
        Ok(child)
    }

    /// Runs in the new process.
    fn become_program(&mut self, lifeline: &Lifeline) -> io::Result<Infallible> {
        // Outside the terminal's session, Ctrl-C reaches the harness alone, which may want to finish in good order.
        process::setsid()?;
        lifeline.attach()?;
        for (number, descriptor) in (0..).zip(&self.descriptors) {
            // SAFETY: nothing in this process uses the descriptor that is replaced.
            checked(unsafe { libc::dup2(descriptor.as_raw_fd(), number) })?;
        }
        platform::close_on_exec_from(self.descriptors.len() as c_int);
        process::chdir(self.folder.as_c_str())?;
        for &(resource, most) in self.limits.iter().chain(&[(Resource::Core, 0)]) {
            let most = Some(most.min(process::getrlimit(resource).maximum.unwrap_or(u64::MAX)));
            process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        // SAFETY: no handler is installed. Ignoring a signal discards one that came before `setsid`.
        unsafe {
            libc::signal(libc::SIGINT, libc::SIG_IGN);
            (1..=64).for_each(|signal| _ = libc::signal(signal, libc::SIG_DFL));
        }
        set_signal_mask(signal_set(libc::sigemptyset));
        self.confinement.enter()?;
        let (arguments, environment) = (&self.arguments.pointers, &self.environment.pointers);
        // SAFETY: both are null-terminated lists of C strings that `self` keeps alive.
        unsafe { libc::execve(arguments[0], arguments.as_ptr(), environment.as_ptr()) };
        Err(io::Error::last_os_error())
    }
}

/// A list of strings as `execve` takes it.
struct CStrings {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

impl CStrings {
    fn new(strings: impl Iterator<Item = Vec<u8>>) -> io::Result<CStrings> {
        let strings = strings.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        let pointers = strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect();
        Ok(CStrings { pointers, _strings: strings })
    }
}

fn signal_set(fill: unsafe extern "C" fn(*mut libc::sigset_t) -> c_int) -> libc::sigset_t {
    // SAFETY: a signal set is plain data, and `fill` writes only to it.
    unsafe {
        let mut set = mem::zeroed();
        fill(&mut set);
        set
    }
}

/// Returns the mask that this thread had.
fn set_signal_mask(mask: libc::sigset_t) -> libc::sigset_t {
    let mut before = mask;
    // SAFETY: both sets are valid.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &mask, &mut before) };
    before
}

/// The result of a C function that fails with -1.
pub fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}
