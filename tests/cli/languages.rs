//! The katas and checks that the languages' own tests share.

use crate::fixture::{Run, Workspace, installed};

pub const SUM: &str = "title = 'Sum'
function = { name = 'addUp', returns = 'int', param = [{ name = 'nums', type = 'int[]' }] }
case = [{ input = { nums = [1, 2] }, expect = 3 }, { input = { nums = [5, 0] }, expect = 5 }]";

pub const SORT: &str = "title = 'Sort'
function = { name = 'sortIt', returns = 'int[]', param = [{ name = 'nums', type = 'int[]' }] }
case = [{ input = { nums = [3, 10, 1, 7, 2, 9, 4, 8, 6, 5] }, expect = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }]";

pub const DEPTH: &str = "title = 'Depth'
function = { name = 'depth', returns = 'int', param = [{ name = 'n', type = 'int' }] }
case = [{ input = { n = 200_000 }, expect = 200_000 }]";

pub const LIST: &str = "title = 'List'
function = { name = 'rest', returns = 'ListNode', param = [{ name = 'head', type = 'ListNode' }] }
case = [{ input = { head = [1, 2, 3] }, expect = [2, 3] }]";

pub const TREE: &str = "title = 'Tree'
function = { name = 'twin', returns = 'TreeNode', param = [{ name = 'root', type = 'TreeNode' }] }
case = [{ input = { root = [1, 2] }, expect = [1, 2, 2] }]";

pub const CLASS: &str = "title = 'Log'
case = [{ input = { calls = ['Log', 'addOne', 'all', 'addOne'], args = [[1], [2], [], [3]] }, \
    expect = '[null,null,[1,2],null]' }]
[class]
name = 'Log'
param = [{ name = 'first', type = 'int' }]
method = [{ name = 'addOne', param = [{ name = 'in', type = 'int' }] }, { name = 'all', returns = 'int[]' }]";

pub const CODEC: &str = "title = 'Codec'
round_trip = { class = 'Codec', encode = 'pack', decode = 'unpack', param = { name = 'root', type = 'TreeNode' } }
case = [{ input = { root = [7] } }]";

pub struct Language {
    extension: &'static str,
    /// Words of its toolchain or its driver that a refusal must not pass on.
    noise: &'static [&'static str],
}

pub const RUST: Language = Language { extension: "rs", noise: &["/rustc/", "warning:"] };

pub fn cpp() -> Option<Language> {
    installed("g++").then_some(Language { extension: "cpp", noise: &["/usr/", "warning:"] })
}

pub fn java() -> Option<Language> {
    installed("javac").then_some(Language { extension: "java", noise: &["kata.", "java.io"] })
}

pub fn node() -> Option<Language> {
    installed("node").then_some(Language { extension: "js", noise: &[] })
}

pub fn go() -> Option<Language> {
    installed("go").then_some(Language { extension: "go", noise: &["glue.go", "main."] })
}

pub fn typescript() -> Option<Language> {
    installed("tsc").then_some(Language { extension: "ts", noise: &["translate.js"] })
}

pub fn python() -> Option<Language> {
    installed("python3").then_some(Language { extension: "py", noise: &[] })
}

impl Language {
    pub fn workspace(&self, kata: &str, source: &str) -> Workspace {
        Workspace::new().with("katas/k/kata.toml", kata).with(&format!("solutions/k/mine.{}", self.extension), source)
    }

    #[track_caller]
    pub fn run(&self, kata: &str, source: &str) -> Run {
        self.workspace(kata, source).test(&["--generate", "0"]).never_says("kata_")
    }

    #[track_caller]
    pub fn accepts(&self, kata: &str, sources: &[&str]) {
        for source in sources {
            let run = self.run(kata, source);
            assert_eq!(run.code, 0, "{source}\n{}", run.all());
        }
    }

    #[track_caller]
    pub fn refuses(&self, kata: &str, source: &str) -> Run {
        self.noise.iter().fold(self.run(kata, source).gives("compile-error"), |run, words| run.never_says(words))
    }

    /// The source solves [`SUM`], and uses 100 ms of CPU time on each case.
    #[track_caller]
    pub fn counts_100_ms(&self, source: &str) {
        let run = self.run(SUM, source).exits(0);
        assert!(run.result()["slowest_ms"].as_f64().unwrap() >= 95.0, "{source}\n{}", run.all());
    }

    /// Each source gets the verdict, with those words.
    #[track_caller]
    pub fn fails(&self, kata: &str, verdict: &str, sources: &[(&str, &str)]) {
        for (source, words) in sources {
            self.run(kata, source).gives(verdict).says(words);
        }
    }
}
