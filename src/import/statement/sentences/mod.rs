//! The constraints that LeetCode says in words. A sentence counts only if every word of it is understood.

mod alphabet;
mod calls;
mod elements;
mod graphs;
mod lists;

pub use calls::read as read_calls;
pub use graphs::describe_edges;
pub use lists::{Quality, give};

use super::subjects::{Part, Subjects, attempt};
use super::terms::Term;
use crate::model::{Bounds, Type};

/// The sentence without the words that only say that it is a promise.
pub fn bare(line: &str) -> String {
    let opening = pattern!(
        r"(?ix) ^(note:?\ (that\ )?)? ( (it\ is|it's|you\ are)\ guaranteed | you\ (may|can)\ assume
          | (the\ )?(inputs?|test\ ?cases|tests|test\ data)\ (is|are|will\ be)\ (generated|designed)(\ (so|such|in\ such\ a\ way|in\ a\ way))? ) (\ that)?\ "
    );
    let line = opening.replace(line, "");
    pattern!(r"\b(is|are) guaranteed to be\b").replace(&line, "$1").into_owned()
}

/// A comparison that says what the sentence says.
pub fn as_comparison(line: &str, subjects: &Subjects) -> Option<String> {
    let nodes = pattern!(
        r"(?ix) ^the\ (?:total\ )?number\ of\ (?:the\ )?nodes?
          (?:\ (?:in|of)\ (?:(?:the|each|both|the\ given|the\ two)\ (?:binary\ |linked\ )?(?:tree|list|graph)s?|head|root))?
          \ (?:is|are|will\ be)\ (?:(?:(?:in\ )?the\ range|between)\ \[(.+),(.+)\]|(\w+))$"
    );
    if let Some(found) = nodes.captures(line) {
        let length = |param: usize| {
            let param = &subjects.params[param];
            format!("{}{}.length", param.name, if param.ty.element().is_some() { "[i]" } else { "" })
        };
        let lengths = subjects.with_nodes().into_iter().map(length).collect::<Vec<_>>().join(", ");
        return Some(match found.get(3) {
            Some(name) => format!("{lengths} == {}", name.as_str()),
            None => format!("{} <= {lengths} <= {}", &found[1], &found[2]),
        });
    }
    if let Some(found) = pattern!(r"^(\w+)\[\w\] ?==? ?\[(\w+(?:, ?\w+)+)\]$").captures(line) {
        return Some(format!("{}[i].length == {}", &found[1], found[2].split(',').count()));
    }
    // Each is a pattern, and the comparison that its groups make.
    let forms = [
        (pattern!(r"^(\S+) (?:is|will be) (?:an integer )?(?:in the range|between) \[(.+),(.+)\]$"), "$2 <= $1 <= $3"),
        (pattern!(r"^(\S+) (?:is|will be) (?:an integer )?between (\S+) and (\S+)$"), "$2 <= $1 <= $3"),
        (pattern!(r"^Each node's value is between \[(.+)(?:,| -) (.+)\]$"), "$1 <= Node.val <= $2"),
        (pattern!(r"^(\S+) is (?:an )?even(?: integer| number)?$"), "$1 % 2 == 0"),
        (pattern!(r"^(\S+) is (?:an )?odd(?: integer| number)?$"), "$1 % 2 == 1"),
        (pattern!(r"^(\w+) has (?:an )?even length$"), "$1.length % 2 == 0"),
        (pattern!(r"^(\S+) is (?:a multiple of|divisible by) (\w+)$"), "$1 % $2 == 0"),
        (pattern!(r"^(\w+) divides (\S+)$"), "$2 % $1 == 0"),
        (
            pattern!(
                r"^(?:The s|S)um of (?:the lengths of all )?(\w+\[i\])(?:\.length)? (?:does not exceed|is smaller than or equal(?: to)?) (.+)$"
            ),
            "sum($1.length) <= $2",
        ),
        (pattern!(r"^(?:The s|S)um of (\w+) does not exceed (.+)$"), "sum($1) <= $2"),
        (pattern!(r"^(.+) <= (\S+)\.start < \S+\.end <= (.+)$"), "$1 <= $2[j] <= $3"),
        (pattern!(r"^(.+) <= (\w+)\.get\(index\) <= (.+)$"), "$1 <= $2[i] <= $3"),
        (pattern!(r"^(.+ <= Node\.val <= .+) for each node in the [a-z ]+$"), "$1"),
        (pattern!(r"^Both of the given trees will have values in the range \[(.+),(.+)\]$"), "$1 <= Node.val <= $2"),
        (pattern!(r"^2n( == .+)$"), "2 * n$1"),
        (pattern!(r"^(.+ == )2n$"), "${1}2 * n"),
    ];
    let rewritten =
        forms.into_iter().find(|(form, _)| form.is_match(line)).map(|(form, said)| form.replace(line, said));
    rewritten.map(String::from).or_else(|| choices(line, subjects))
}

/// `x is either 0, 1 or 2`, if the numbers are consecutive.
fn choices(line: &str, subjects: &Subjects) -> Option<String> {
    let said = pattern!(
        r"^(\S+)(?: and (\S+))? (?:is|are|will be|==|consists? (?:of only|only of)) (?:either )?(-?\d+(?:'s)?(?:, -?\d+)*,? (?:or|and) -?\d+(?:'s)?)$"
    );
    let found = said.captures(line)?;
    let mut numbers: Vec<i32> = found[3].split([',', ' ', '\'']).filter_map(|number| number.parse().ok()).collect();
    numbers.sort_unstable();
    let is_run = numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    // A list consists of its numbers, at whatever depth.
    let deepest = |name: &str| {
        ["", "[i]", "[i][j]"]
            .map(|indices| format!("{name}{indices}"))
            .into_iter()
            .find(|part| !subjects.slots(part).is_empty())
    };
    let parts = [found.get(1), found.get(2)]
        .into_iter()
        .flatten()
        .map(|name| deepest(name.as_str()))
        .collect::<Option<Vec<_>>>()?;
    is_run.then(|| format!("{} <= {} <= {}", numbers[0], parts.join(", "), numbers[numbers.len() - 1]))
}

/// Whether the sentence gives an alphabet, a format or an element, or says what kind of list a parameter is.
pub fn read(line: &str, subjects: &mut Subjects) -> bool {
    let readers = [alphabet::read, alphabet::read_format, elements::read, lists::read];
    readers.into_iter().any(|read| attempt(subjects, &|_| true, |subjects| read(line, subjects).is_some()))
}

/// Whether the sentence narrows no input, and allows no other answer.
pub fn is_harmless(line: &str) -> bool {
    pattern!(
        r"(?ix) ^(answers?|solutions?|any\ answer)\ with(in)?\ .*(accepted|correct)
        | ^answers\ will\ be\ accepted\ as\ correct\ if\ they\ are\ within | ^all\ coordinates\ are\ integers$
        | ^please\ do\ not\ use | ^there\ (can|may)\ be\ (multiple|duplicate) \ (?:[^as]) | ^at\ least\ one\ call
        | ^(pos\ is\ -1|node\.random\ is\ null)\ or | ^\w+\[i\]\ is\ either\ true\ or\ false$
        | ^(\w+\ and\ \w+|\w+)\ (will\ exist|are\ values|is\ a\ node)\ in\ the\ (binary\ )?(tree|BST)(\ rooted\ at\ root)?$
        | ^\w+\ =\ \[\w+(,\ ?\w+)+\]$"
    )
    .is_match(line)
}

/// The range of `the answer fits in a 32-bit integer`, and the like.
pub fn answer_range(line: &str, answer: Option<&Type>, subjects: &Subjects) -> Option<Bounds> {
    let (low, high) = answer?.innermost().integer_range()?;
    let said = pattern!(r"(?i)^(?:the )?(?:final )?(?:answer(?:\[i\])?|result|output)(?: for the given input)? (.+)$")
        .captures(line)?;
    let fits = pattern!(
        r"(?i)^(?:is guaranteed to |will |can )?fits? (?:in|into|inside|within|on) (?:an? )?(?:signed )?(32|64)[ -]bits?(?: signed)? integer(?:, ie\..*)?$"
    );
    if let Some(ends) =
        pattern!(r"^(?:is|will be) in (?:the )?range \[(.+?),(.+?)\](?: for the given [\w ]+)?$").captures(&said[1])
    {
        let end = |index: usize| Some(Term::read(&ends[index], subjects).pop()?.as_constant()?.clamp(low, high));
        return Some(Bounds::between(end(1)?, end(2)?));
    }
    let most = match (
        fits.captures(&said[1]),
        pattern!(r"^(?:is|will be) less than or equal to (.+)$|^(?:will not|does not|doesn't) exceed (.+)$")
            .captures(&said[1]),
    ) {
        (Some(bits), _) => {
            if &bits[1] == "32" {
                i32::MAX.into()
            } else {
                i64::MAX
            }
        }
        (_, Some(most)) => Term::read(most.get(1).or(most.get(2))?.as_str(), subjects).pop()?.as_constant()?,
        _ => return None,
    };
    Some(Bounds::between(low.max(-1 - most), high.min(most)))
}

/// Each part that `s, t and words[i]` names.
fn parts_of<'t>(list: &'t str, subjects: &Subjects) -> Option<Vec<Part<'t>>> {
    let opening =
        pattern!(r"(?i)^(all |each |both )?(the )?((strings?|words?|characters?|elements?) (in|of) |string )?");
    let list = &list[opening.find(list).map_or(0, |found| found.end())..];
    let names = list.split([',', ' ']).filter(|word| !["", "and"].contains(word));
    let parts = names.map(|name| Some(subjects.parts(name)).filter(|parts| !parts.is_empty()));
    Some(parts.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect()).filter(|parts: &Vec<_>| !parts.is_empty())
}
