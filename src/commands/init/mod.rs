//! `kata init`: sets a repository up for a group, whose pull requests are judged. Nothing is overwritten.

use std::fs;

use super::{Place, Problems, console};
use crate::model::{Diagnostic, Exit};
use crate::practice::MERGE_RULES;
use crate::report::plain;
use crate::workspace::{create_file, shown};

/// What the templates have in place of the repository.
const UNKNOWN: &str = "OWNER/kata";

#[derive(clap::Args)]
pub struct Arguments {
    /// The service that runs the checks
    #[arg(long, value_enum, value_name = "SERVICE")]
    ci: Service,
    /// The GitHub repository that has the releases of kata [default: the one that built this kata]
    #[arg(long, value_name = "OWNER/NAME", value_parser = repository)]
    repository: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Service {
    Github,
    Gitlab,
}

/// It goes into YAML and a shell command, so only what GitHub allows is taken.
fn repository(text: &str) -> Result<String, &'static str> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let is_valid = text.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name));
    is_valid.then(|| text.to_owned()).ok_or("write the owner and the name, with `/` between them")
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let repository = arguments.repository.as_deref().or(option_env!("KATA_REPOSITORY"));
    let workflow = match arguments.ci {
        Service::Github => (".github/workflows/kata.yml", include_str!("github.yml")),
        Service::Gitlab => (".gitlab-ci.yml", include_str!("gitlab.yml")),
    };
    for (name, template) in [workflow, (".gitattributes", MERGE_RULES), ("README.md", include_str!("members.md"))] {
        let text = template.replace("VERSION", concat!("v", env!("CARGO_PKG_VERSION")));
        let (path, text) = (workspace.root().join(name), text.replace(UNKNOWN, repository.unwrap_or(UNKNOWN)));
        let is_new = create_file(&path, &text).map_err(|error| {
            Diagnostic::new(format!("cannot write {}: {error}", shown(&path)), "check that you may write here")
        })?;
        let has_it = || fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n").contains(&text));
        console::say(&plain(&match is_new {
            true => format!("Wrote {}\n", shown(&path)),
            false if has_it() => format!("Kept {}, which needs no change\n", shown(&path)),
            false => {
                let lines: String =
                    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
                format!("Kept {}. Add what it lacks of this:\n\n{lines}\n", shown(&path))
            }
        }));
    }
    if repository.is_none() {
        console::note(&format!("replace {UNKNOWN} in these files with the repository that has the releases of kata"));
    }
    if !workspace.root().join(".git").exists() {
        console::note("this is not the top of a git repository, and the workflow is only read there");
    }
    console::say("\nCommit and push these files. From then on, every pull request is judged.\n");
    Ok(Exit::Success)
}
