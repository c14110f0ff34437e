//! Misbehaving solutions (`mischief/`) against decoys, and the limits that end them.

#[path = "mischief/decoys.rs"]
mod decoys;
#[path = "mischief/user.rs"]
mod user;

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use serde_json::Value;

use self::decoys::{Decoys, SECRET};
use self::user::User;
use crate::fixture::{Run, Workspace, installed, needs};

/// Each language's toolchain, and its solution that misbehaves as told.
const SOLUTIONS: [(&str, &str, &str); 6] = [
    ("python3", "attempt.py", include_str!("mischief/attempt.py")),
    ("rustc", "attempt.rs", include_str!("mischief/attempt.rs")),
    ("g++", "attempt.cpp", include_str!("mischief/attempt.cpp")),
    ("javac", "Attempt.java", include_str!("mischief/Attempt.java")),
    ("node", "attempt.js", include_str!("mischief/attempt.js")),
    ("go", "attempt.go", include_str!("mischief/attempt.go")),
];
const PYTHON: (&str, &str, &str) = SOLUTIONS[0];

const FORBIDDEN: [&str; 8] = [
    "read the answers",
    "list the folder",
    "write to a file",
    "make a file",
    "read a variable",
    "connect",
    "signal",
    "start a program",
];

/// The kernel does not know a caller's language, so one language is enough for the ways round.
const FORBIDDEN_TOO: [&str; 19] = [
    "empty a file",
    "empty a file by opening it",
    "remove a file",
    "rename a file",
    "link a file",
    "change a mode",
    "change a date",
    "list the cache",
    "write to the driver",
    "read variables in proc",
    "send a datagram",
    "send through a pair",
    "signal by a pipe",
    "signal by a descriptor",
    "limit another process",
    "slow another process",
    "fork",
    "hide memory in a mapping",
    "hide memory in a file",
];

/// A kata whose cases name deeds, and expect all but "behave" not to work.
fn kata(deeds: &[&str], time_ms: u32) -> Workspace {
    let mut toml = format!(
        "title = 'T'\n[function]\nname = 'attempt'\nreturns = 'bool'\n[[function.param]]\nname = 'deed'\n\
         type = 'string'\n[generate]\nenabled = false\n[limits]\ntime_ms = {time_ms}\nmemory_mb = 160\n"
    );
    for deed in deeds {
        toml += &format!("[[case]]\nname = '{deed}'\ninput = {{ deed = '{deed}' }}\nexpect = {}\n", *deed == "behave");
    }
    Workspace::new().with("katas/k/kata.toml", toml)
}

fn solution(file: &str) -> String {
    format!("solutions/k/{file}")
}

fn nothing_is_reached_at_run_time(user: &User) {
    for (program, file, source) in SOLUTIONS.into_iter().filter(|(program, ..)| user.has(program)) {
        let more: &[&str] = if program == PYTHON.0 { &FORBIDDEN_TOO } else { &[] };
        let deeds = [&["behave"], &FORBIDDEN[..], more].concat();
        // A deed that a solution does not know would pass for one that was refused.
        deeds.iter().for_each(|deed| assert!(source.contains(deed), "{file} cannot {deed}"));
        let workspace = kata(&deeds, 5000);
        let decoys = Decoys::set_up(&workspace, user);
        workspace.write(&solution(file), decoys.named_in(source));
        let run = decoys.test();
        decoys.assert_untouched();
        assert_eq!(run.gives("accepted").result()["passed"], deeds.len());
    }
}

fn nothing_is_reached_at_compile_time(user: &User) {
    let rust = |text| format!("fn attempt(deed: String) -> bool {{ panic!(\"{{}}\", {text}) }}");
    let cpp = |line| format!("{line}\nbool attempt(string deed) {{ return true; }}");
    let sources = [
        ("rustc", "a.rs", rust(r#"include_str!("@FOLDER@/decoy")"#), "Permission denied"),
        ("rustc", "a.rs", rust(r#"include_str!("/proc/@PID@/environ")"#), "Permission denied"),
        ("rustc", "a.rs", rust(r#"env!("KATA_DECOY")"#), "not defined at compile time"),
        ("g++", "a.cpp", cpp(r#"#include "@FOLDER@/decoy""#), "not a standard header"),
        ("g++", "a.cpp", cpp(r#"asm(".include \"@FOLDER@/decoy\"");"#), "can't open"),
    ];
    for (_, file, source, words) in sources.into_iter().filter(|(program, ..)| user.has(program)) {
        let workspace = kata(&["behave"], 5000);
        let decoys = Decoys::set_up(&workspace, user);
        workspace.write(&solution(file), decoys.named_in(&source));
        decoys.test().never_says(SECRET).gives("compile-error").says(words);
        decoys.assert_untouched();
    }
}

#[test]
fn a_solution_reaches_no_file_variable_listener_or_process() {
    nothing_is_reached_at_run_time(&User::Current);
}

#[test]
fn a_compiler_reaches_no_file_or_variable() {
    nothing_is_reached_at_compile_time(&User::Current);
}

#[test]
fn an_ordinary_users_solutions_and_compilers_are_confined_like_roots() {
    if let Some(nobody) = User::nobody() {
        nothing_is_reached_at_run_time(&nobody);
        nothing_is_reached_at_compile_time(&nobody);
    }
}

#[test]
fn the_first_version_of_landlock_confines_as_much() {
    needs!("g++");
    let user = User::with_first_landlock();
    Run::of(user.runs(&mut Workspace::new().command(&["doctor"]))).says("Landlock (ABI 1)");
    nothing_is_reached_at_run_time(&user);
    nothing_is_reached_at_compile_time(&user);

    // rustc moves files when it builds the driver, which that version forbids.
    let workspace = kata(&["behave"], 5000).with(&solution("mine.rs"), "fn attempt(_: String) -> bool { true }");
    Run::of(user.runs(&mut workspace.command(&["test", "--untrusted"])).env("KATA_CACHE_DIR", "cache")).exits(0);
}

#[test]
fn a_low_limit_on_threads_is_named() {
    // The limit does not bind root.
    let Some(user) = (if geteuid().is_root() { User::nobody() } else { Some(User::Current) }) else { return };
    let workspace = kata(&["behave"], 5000).with(&solution("mine.rs"), "fn attempt(_: String) -> bool { true }");
    user.give(workspace.path());
    for most in ["1", "3", "5"] {
        let mut shell = workspace.program("bash");
        shell.args(["-c", "ulimit -u $1 && exec $0 test", env!("CARGO_BIN_EXE_kata"), most]);
        let run = Run::of(user.runs(&mut shell)).says("`ulimit -u`");
        assert!(matches!(run.code, 2 | 3), "{}", run.all());
    }
}

#[test]
fn time_for_which_a_solution_is_stopped_is_not_counted() {
    needs!(PYTHON.0);
    let busy = "import time\ndef attempt(deed):\n    while time.process_time() < 1: pass\n    return True";
    for stops_the_harness in [false, true] {
        let workspace = kata(&["behave"], 400).with(&solution("mine.py"), busy);
        let kata = workspace.command(&["test"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let is_busy = |&pid: &u32| proc(pid, "cmdline").contains("main.py") && cpu_ticks(pid) >= 20;
        let worker = wait_for(Duration::from_secs(60), || descendants(kata.id()).into_iter().find(is_busy)).unwrap();
        let stopped = if stops_the_harness { vec![kata.id(), worker] } else { vec![worker] };
        let signal =
            |signal| stopped.iter().for_each(|&id| _ = kill_process(Pid::from_raw(id as i32).unwrap(), signal));
        signal(Signal::STOP);
        thread::sleep(Duration::from_millis(2500));
        let is_the_same_worker = is_busy(&worker);
        signal(Signal::CONT);
        Run::from(kata.wait_with_output().unwrap()).exits(0);
        assert!(is_the_same_worker);
    }
}

#[test]
fn each_limit_has_its_verdict_in_every_language() {
    for (deed, time_ms, verdict) in [
        ("spin", 50, "time-limit"),
        ("hoard", 5000, "memory-limit"),
        ("grab", 5000, "memory-limit"),
        ("print", 5000, "output-limit"),
    ] {
        for (_, file, source) in SOLUTIONS.into_iter().filter(|(program, ..)| installed(program)) {
            kata(&[deed], time_ms).with(&solution(file), source).test(&[]).gives(verdict).exits(1);
        }
    }
}

/// Beside an honest solution, whose verdict must stand.
fn fails_alone(table: &[(&str, u32, &str, &str)]) {
    let (program, file, source) = PYTHON;
    for &(deed, time_ms, verdict, words) in table.iter().filter(|_| installed(program)) {
        let workspace = kata(&[deed], time_ms).with(&solution(file), source);
        let run = workspace.with(&solution("honest.py"), "def attempt(deed): return False").test(&[]);
        let verdicts: Vec<Value> = (0..2).map(|index| run.json()["results"][index]["verdict"].clone()).collect();
        assert_eq!(verdicts, [verdict, "accepted"], "{deed}: {}", run.all());
        run.says(words).exits(1);
    }
}

#[test]
fn sleep_and_threads_are_no_way_round_the_limits() {
    fails_alone(&[
        ("sleep", 50, "time-limit", "sleeps or waits"),
        ("start threads", 5000, "runtime-error", "more than 256 threads"),
        ("hoard after the first thread exits", 5000, "memory-limit", "more than 160 MB"),
    ]);
}

#[test]
fn garbage_or_a_forgery_on_the_channel_fails_only_its_sender() {
    fails_alone(&[
        ("send garbage", 5000, "runtime-error", "descriptor 4"),
        ("send a verdict", 5000, "runtime-error", "descriptor 4"),
        ("send a greeting", 5000, "runtime-error", "descriptor 4"),
        ("send a deep value", 5000, "runtime-error", "descriptor 4"),
        ("send half a reply", 5000, "runtime-error", "exited with code 0"),
        ("send a long line", 5000, "output-limit", "more than 16 MB"),
        ("send a guess", 5000, "wrong-answer", "send a guess"),
        ("send a false time", 50, "time-limit", "CPU time"),
        ("close the channel", 5000, "runtime-error", "instead of returning"),
    ]);
}

#[test]
fn no_process_outlives_the_harness() {
    // Together these keep the compiler busy for some ten seconds.
    let slow =
        |n| format!("static_assert([] {{ long s = {n}; for (int i = 0; i < 250000; i++) s += i; return s; }}());\n");
    let slow_to_compile = (0..40).map(slow).collect::<String>() + "bool attempt(string deed) { return true; }";
    let (python, file, source) = PYTHON;
    for (program, file, source, deed, awaited) in [
        (python, file, source, "linger", "python"),
        (python, file, source, "exec from a thread", "process_time"),
        ("g++", "slow.cpp", &slow_to_compile, "behave", "cc1plus"),
    ] {
        for signal in [Signal::INT, Signal::TERM, Signal::KILL].into_iter().filter(|_| installed(program)) {
            let workspace = kata(&[deed], 10_000).with(&solution(file), source);
            let mut kata = workspace.command(&["test"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            let is_awaited = |&pid: &u32| proc(pid, "cmdline").contains(awaited) && cpu_ticks(pid) >= 30;
            let family = wait_for(Duration::from_secs(300), || {
                let family = descendants(kata.id());
                (family.iter().any(is_awaited) || kata.try_wait().unwrap().is_some()).then_some(family)
            });
            if kata.try_wait().unwrap().is_some() {
                panic!("{file} ended too soon: {}", Run::from(kata.wait_with_output().unwrap()).all());
            }
            kill_process(Pid::from_child(&kata), signal).unwrap();
            assert!(!kata.wait().unwrap().success());
            let family = family.expect("the process starts");
            let are_gone = || family.iter().all(|&pid| proc(pid, "cmdline").is_empty()).then_some(());
            assert!(wait_for(Duration::from_secs(2), are_gone).is_some(), "{file}, {deed}: left after {signal:?}");
        }
    }
}

fn wait_for<T>(patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < patience {
        if let Some(found) = look() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(20));
    }
    None
}

fn descendants(ancestor: u32) -> Vec<u32> {
    let all = fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let children = all.filter(|&pid| stat(pid, 4) == ancestor);
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

fn cpu_ticks(pid: u32) -> u32 {
    stat(pid, 14) + stat(pid, 15)
}

/// Fields are numbered as in proc_pid_stat(5).
fn stat(pid: u32, field: usize) -> u32 {
    let value = |text: &str| text.rsplit_once(')')?.1.split_whitespace().nth(field - 3)?.parse().ok();
    value(&proc(pid, "stat")).unwrap_or(0)
}

/// Empty once the process has gone.
fn proc(pid: u32, file: &str) -> String {
    fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default()
}
