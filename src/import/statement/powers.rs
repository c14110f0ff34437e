//! The powers that copying flattens: a browser gives `10^5` as `105`, and some readers as `10 5`.

use std::collections::BTreeSet;

use regex_lite::Captures;

/// The numbers of a page that may have been powers. None goes unmentioned, for only the page itself can tell.
#[derive(Default)]
pub struct Powers {
    taken: BTreeSet<String>,
    /// Those that are likelier to mean themselves, such as 26 and 255.
    kept: BTreeSet<String>,
    /// Whether a power came through whole, which shows that the copy keeps them.
    some_survive: bool,
    /// Whether every number is taken as it stands, but for `10-5`.
    are_off: bool,
}

impl Powers {
    pub fn none() -> Powers {
        Powers { are_off: true, ..Powers::default() }
    }

    /// The line with a `^` wherever one is likely to have been lost.
    pub fn restore(&mut self, line: &str) -> String {
        self.some_survive |= pattern!(r"\d\^\d").is_match(line);
        let flattened = pattern!(r"(?<before>[\^.])?\b(?<base>10[ -]?|2 ?)(?<power>[1-9]\d?)\b(?<after>\^|\.\d)?");
        let restored = flattened.replace_all(line, |found: &Captures<'_>| {
            let is_whole_number = found.name("before").or(found.name("after")).is_none();
            let restored = (is_whole_number && (!self.are_off || &found["base"] == "10-"))
                .then(|| self.read(&found["base"], &found["power"]))
                .flatten();
            restored.unwrap_or_else(|| found[0].to_owned())
        });
        restored.into_owned()
    }

    /// `base` ends in whatever stands between the two. None if the number stays as it is.
    fn read(&mut self, base: &str, digits: &str) -> Option<String> {
        let power = match (base, digits.parse::<u8>().ok()?) {
            ("2", 2..=9 | 50 | 55 | 56) => {
                self.kept.insert(format!("2{digits}, which may be 2^{digits}"));
                return None;
            }
            ("2", 10..=64) | ("10", 2..=18) | ("2 " | "10 ", _) => format!("{}^{digits}", base.trim()),
            ("10-", _) => format!("10^-{digits}"),
            _ => return None,
        };
        self.taken.insert(format!("{base}{digits} as {power}"));
        Some(power)
    }

    /// One line that names them.
    pub fn note(self) -> Option<String> {
        let taken = (!self.taken.is_empty()).then(|| format!("took {}", Vec::from_iter(self.taken).join(", ")));
        let kept = self.kept.iter().filter(|_| !self.some_survive).map(|doubt| format!("kept {doubt}"));
        let doubts: Vec<String> = taken.into_iter().chain(kept).collect();
        (!doubts.is_empty()).then(|| format!("copying loses exponents: {}", doubts.join("; ")))
    }
}
