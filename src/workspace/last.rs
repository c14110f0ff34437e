//! The last failure of each solution, kept under `.kata/last/` so that it can be repeated or made a case.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::{Workspace, create_file};
use crate::model::{Diagnostic, Exact, Kata, KataId, Value};

/// An input, never a seed: generators may change, and a stored failure may not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LastFailure {
    format: u32,
    pub kata: KataId,
    pub solution: PathBuf,
    #[serde(serialize_with = "exactly")]
    input: Vec<Value>,
}

fn exactly<S: serde::Serializer>(input: &[Value], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(input.iter().map(Exact))
}

impl LastFailure {
    pub fn new(kata: &KataId, solution: &Path, input: &[Value]) -> LastFailure {
        LastFailure { format: 1, kata: kata.clone(), solution: canonical(solution), input: input.to_vec() }
    }

    /// Whether it could be stored. In CI, where local state is never read, it is not, nor in a working tree
    /// that is not trusted.
    pub fn store(&self, workspace: &Workspace) -> bool {
        let write = || -> io::Result<()> {
            let folder = workspace.local_state()?.join("last");
            fs::create_dir_all(&folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            file.write_all(&serde_json::to_vec(self)?)?;
            let name = blake3::hash(self.solution.as_os_str().as_encoded_bytes()).to_hex();
            Ok(file.persist(folder.join(format!("{}.json", &name[..16]))).map(drop)?)
        };
        !is_ci() && workspace.revision().is_none() && write().is_ok()
    }

    /// That of `solution` if it has one, else the newest of `kata`, or of any kata.
    pub fn newest(
        workspace: &Workspace,
        kata: Option<&KataId>,
        solution: Option<&Path>,
    ) -> Result<LastFailure, Diagnostic> {
        if is_ci() {
            return Err(Diagnostic::new(
                "`--last` reads local state, which is never done in CI",
                "use `--case` or `--seed`",
            ));
        }
        let files = fs::read_dir(workspace.root().join(".kata/last")).into_iter().flatten().flatten();
        let read = |file: fs::DirEntry| {
            let failure: LastFailure = serde_json::from_slice(&fs::read(file.path()).ok()?).ok()?;
            Some((file.metadata().ok()?.modified().ok()?, failure))
        };
        let solution = solution.map(canonical);
        let failures = files.filter_map(read).filter(|(_, failure)| kata.is_none_or(|kata| *kata == failure.kata));
        let newest = failures.max_by_key(|(stored, failure)| (Some(&failure.solution) == solution.as_ref(), *stored));
        newest.map(|(_, failure)| failure).ok_or_else(|| {
            let of_kata = kata.map(|kata| format!(" of {kata}")).unwrap_or_default();
            Diagnostic::new(
                format!("no failure{of_kata} has been seen in this workspace"),
                "run `kata test` without `--last`",
            )
        })
    }

    /// The input, if the kata still takes it.
    pub fn input_for(&self, kata: &Kata) -> Result<Vec<Value>, Diagnostic> {
        let admitted = kata.signature.admit_input(self.input.clone());
        let legal =
            admitted.and_then(|input| kata.signature.violation(&input).map_or(Ok(input), |broken| Err(broken.reason)));
        legal.map_err(|why| {
            Diagnostic::new(
                format!("the last failure no longer fits {}: {why}", kata.id),
                "run `kata test` without `--last`",
            )
        })
    }
}

impl Workspace {
    /// The folder `.kata/`, made so that git ignores it.
    pub fn local_state(&self) -> io::Result<PathBuf> {
        let folder = self.root().join(".kata");
        create_file(&folder.join(".gitignore"), "*\n").map(|_| folder)
    }
}

/// Build scripts often set `CI=false`, to say that they are not in CI.
pub fn is_ci() -> bool {
    let value = env::var_os("CI").unwrap_or_default().to_string_lossy().trim().to_lowercase();
    !["", "0", "false", "no", "off"].contains(&value.as_str())
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
