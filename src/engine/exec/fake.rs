//! For unit tests: programs that are closures, and a kata for them. Nothing is compiled, and no process starts.

use std::collections::VecDeque;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::engine::Engine;
use super::worker::Worker;
use crate::cache::Cache;
use crate::language::{Crash, CrashKind, Profile};
use crate::model::{KataId, Lang, Source, Value};
use crate::reader::bundle::{self, Bundle};
use crate::reader::files::Folder;
use crate::run::{Outcome, Reply, Request};

const KATA: &str = "title = 'Total'
[function]
name = 'total'
returns = 'int'
param = [{ name = 'nums', type = 'int[]', len = [0, 30], range = [-100, 100] }]
";

/// A workspace and a cache of its own, with a kata that asks for the sum of a list.
pub struct Fixture {
    pub engine: Engine,
    pub bundle: Bundle,
    _root: TempDir,
}

impl Fixture {
    /// Each written case is a list and its `expect`.
    pub fn new(written: &[(&[i64], Option<i64>)]) -> Fixture {
        let mut definition = KATA.to_owned();
        for (nums, expect) in written {
            definition += &format!("[[case]]\ninput.nums = {nums:?}\n");
            definition.extend(expect.map(|expect| format!("expect = {expect}\n")));
        }
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("katas/total")).unwrap();
        fs::write(root.path().join("katas/total/kata.toml"), definition).unwrap();
        let engine = Engine::new(Cache::at(root.path(), 100).unwrap(), mpsc::channel().0);
        let bundle = bundle::load(&KataId("total".to_owned()), &Folder(root.path().into()), None).unwrap();
        assert_eq!(bundle.problems, []);
        Fixture { engine, bundle, _root: root }
    }

    /// A source that `fake` stands in for. The extension of `path` decides which builds it has.
    pub fn source(&mut self, path: &str, text: &str, fake: &Fake) -> Source {
        self.engine.fakes.insert(path.to_owned(), fake.clone());
        Source { path: path.to_owned(), lang: Lang::of_path(path.as_ref()).unwrap(), text: text.into() }
    }

    pub fn with_reference(mut self, fake: &Fake) -> Fixture {
        let source = self.source("reference.rs", "", fake);
        self.bundle.references.push(source);
        self
    }

    /// Adds rules that define `validate`.
    pub fn with_rule(mut self, is_legal: fn(&[i64]) -> bool) -> Fixture {
        let objection = move |call: &Call| if is_legal(&call.nums) { "" } else { "illegal" };
        let fake = Fake::new(move |call| Outcome::Answer(Value::Str(objection(call).to_owned())));
        self.bundle.rules = Some(self.source("rules.py", "def validate(nums):\n    pass\n", &fake));
        self
    }
}

/// A program. Its clones share one record of calls.
#[derive(Clone)]
pub struct Fake {
    /// What each of its workers replies before any call.
    start_up: Vec<Outcome>,
    answer: Arc<dyn Fn(&Call) -> Outcome + Send + Sync>,
    calls: Arc<Mutex<Vec<Call>>>,
}

#[derive(Clone)]
pub struct Call {
    pub profile: Profile,
    pub nums: Vec<i64>,
    /// How many calls the same worker has had before.
    pub earlier: usize,
}

impl Fake {
    pub fn new(answer: impl Fn(&Call) -> Outcome + Send + Sync + 'static) -> Fake {
        Fake { start_up: vec![Outcome::Started, Outcome::Ready], answer: Arc::new(answer), calls: Arc::default() }
    }

    /// It is right, except for the calls that `is_hit` picks.
    pub fn failing(outcome: Outcome, is_hit: fn(&Call) -> bool) -> Fake {
        Fake::new(move |call| if is_hit(call) { outcome.clone() } else { sum(call) })
    }

    pub fn starting_with(start_up: &[Outcome]) -> Fake {
        Fake { start_up: start_up.to_vec(), ..Fake::new(sum) }
    }

    /// The build of each call so far, and how many calls its worker had had before.
    pub fn calls(&self) -> Vec<(Profile, usize)> {
        self.calls.lock().unwrap().iter().map(|call| (call.profile, call.earlier)).collect()
    }

    pub(super) fn start(&self, profile: Profile) -> Box<dyn Worker> {
        let start_up = self.start_up.clone().into();
        Box::new(FakeWorker { fake: self.clone(), profile, start_up, sent: VecDeque::new(), calls: 0, is_alive: true })
    }
}

struct FakeWorker {
    fake: Fake,
    profile: Profile,
    start_up: VecDeque<Outcome>,
    sent: VecDeque<Request>,
    calls: usize,
    is_alive: bool,
}

impl FakeWorker {
    fn answer(&mut self) -> Outcome {
        let request = self.sent.pop_front().expect("a real worker would wait for a request for ever");
        let (_function, nums): (usize, Vec<i64>) = serde_json::from_slice(request.bytes()).unwrap();
        let call = Call { profile: self.profile, nums, earlier: self.calls };
        self.calls += 1;
        self.fake.calls.lock().unwrap().push(call.clone());
        (self.fake.answer)(&call)
    }
}

impl Worker for FakeWorker {
    fn limit_calls(&mut self, _time: Duration, _suspicious_after: Duration) {}

    fn send(&mut self, request: &Request) {
        self.sent.push_back(request.clone());
    }

    fn receive(&mut self, _goes_on: &dyn Fn(Duration) -> bool) -> io::Result<Reply> {
        assert!(self.is_alive, "a dead worker was asked for a reply");
        let outcome = self.start_up.pop_front().unwrap_or_else(|| self.answer());
        self.is_alive = !matches!(outcome, Outcome::Died(_) | Outcome::Exceeded(_));
        Ok(Reply { outcome, cpu: Duration::ZERO, printed: String::new(), warning: None, stopped_at: Vec::new() })
    }

    fn is_alive(&self) -> bool {
        self.is_alive
    }

    fn is_fresh(&self) -> bool {
        self.calls == 0
    }

    fn peak_memory_kb(&self) -> u64 {
        0
    }
}

/// The right answer.
pub fn sum(call: &Call) -> Outcome {
    int(call.nums.iter().sum())
}

pub fn int(number: i64) -> Outcome {
    Outcome::Answer(Value::Int(number))
}

/// The worker lives on.
pub fn crash(kind: CrashKind) -> Outcome {
    Outcome::Crashed(Crash { message: "crashed".to_owned(), kind, trace: Vec::new() })
}

pub fn death() -> Outcome {
    Outcome::Died(ExitStatus::from_raw(1 << 8))
}

pub fn nums(input: &Value) -> Vec<i64> {
    input.items().iter().map(|item| item.as_int().unwrap()).collect()
}
