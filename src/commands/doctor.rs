//! `kata doctor`: shows each toolchain and whether it works.

use anstyle::AnsiColor;
use textwrap::{WordSeparator, WordSplitter};

use super::{Place, Problems, console};
use crate::model::{Exit, Lang};
use crate::report::plain;
use crate::tasks::Harness;

const WIDTH: usize = 79;
/// Where the findings start.
const COLUMN: usize = 15;

struct Row {
    health: Health,
    name: &'static str,
    findings: String,
}

#[derive(PartialEq)]
enum Health {
    Works,
    Broken,
    Absent,
}

pub fn run(place: &Place) -> Result<Exit, Problems> {
    let rows = place.with_harness(|harness| {
        let mut rows = Vec::from(Lang::ALL.map(|lang| toolchain(harness, lang)));
        rows.push(confinement(harness));
        rows.push(Row {
            health: Health::Works,
            name: "cache",
            findings: harness.engine.cache.path().display().to_string(),
        });
        rows
    })?;
    rows.iter().for_each(Row::say);
    Ok(if rows.iter().any(|row| row.health == Health::Broken) { Exit::Unusable } else { Exit::Success })
}

fn toolchain(harness: &Harness, lang: Lang) -> Row {
    let (toolchain, self_test) = match harness.examine(lang) {
        Ok(examination) => examination,
        Err(missing) => return Row { health: Health::Absent, name: lang.name(), findings: missing },
    };
    let (health, result) = match self_test {
        Ok(()) => (Health::Works, "passed".to_owned()),
        Err(why) => (Health::Broken, format!("failed: {why}")),
    };
    let version = toolchain.version.lines().next().unwrap_or_default();
    let findings = format!("{version}\n{}\nself-test {result}", toolchain.program.display());
    Row { health, name: lang.name(), findings: [vec![findings], toolchain.caveats].concat().join("\n") }
}

fn confinement(harness: &Harness) -> Row {
    let (health, findings) = match (harness.confinement(), harness.exposures(Lang::ALL, &[])) {
        (Ok(in_force), exposures) if exposures.is_empty() => (Health::Works, in_force),
        (in_force, exposures) => {
            let mut findings = in_force.unwrap_or_else(|missing| missing.message);
            findings.extend(exposures.iter().map(|exposure| format!("\n{}: {}", exposure.message, exposure.help)));
            (Health::Absent, findings + "\n`--untrusted` refuses to run here")
        }
    };
    Row { health, name: "confinement", findings }
}

impl Row {
    fn say(&self) {
        let (mark, style) = match self.health {
            Health::Works => ('✓', AnsiColor::Green.on_default()),
            Health::Broken => ('✗', AnsiColor::Red.on_default()),
            Health::Absent => ('-', AnsiColor::Yellow.on_default()),
        };
        let label = format!("{style}{mark}{style:#} {:1$}", self.name, COLUMN - 2);
        let margin = " ".repeat(COLUMN);
        // A path stays whole, so that it can be copied.
        let layout = textwrap::Options::new(WIDTH)
            .initial_indent(&label)
            .subsequent_indent(&margin)
            .break_words(false)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation);
        console::say(&(textwrap::fill(plain(&self.findings).trim_end(), layout) + "\n"));
    }
}
