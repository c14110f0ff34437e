//! Sentences about text: which characters it has, and where zeros and spaces may stand.

use indexmap::IndexSet;

use super::parts_of;
use crate::import::statement::shapes::with_innermost;
use crate::import::statement::subjects::{Part, Subjects};
use crate::model::{Format, Type};

pub fn read(line: &str, subjects: &mut Subjects) -> Option<()> {
    let line = pattern!(r"^('.') <= (\S+) <= ('.')$").replace(line, "$2 is $1 to $3");
    let line = pattern!(r"^(\S+) == ('.') or \S+ == ('.')$").replace(&line, "$1 is $2 or $3");
    let line = pattern!(r" if it is non-empty$| and may contain leading zero\(?s\)?$").replace(&line, "");
    let found = pattern!(r"^(.+?) (?:only |will |will only |may )?(consists?|contains?|has|is|are|be)\b(.+)$")
        .captures(&line)?;
    let (words, format) = match pattern!(r"^(.+),? and (?:does not|doesn't) (?:contain|have) (?:any )?leading zeros$")
        .captures(&found[3])
    {
        Some(parts) => (parts.get(1)?.as_str(), Some(Format::Positive)),
        None => (found.get(3)?.as_str(), None),
    };
    let strings = subjects
        .having(|ty| *ty.innermost() == Type::String)
        .into_iter()
        .map(|param| Part { param, indices: Vec::new() });
    let is_of_all = pattern!(r"^(Both|All( the)?|The( input)?) strings?$").is_match(&found[1]);
    let (parts, letters) =
        (if is_of_all { strings.collect() } else { parts_of(&found[1], subjects)? }, letters(words)?);
    let is_one_letter = ["is", "are", "be"].contains(&&found[2])
        && !pattern!(r"string| of |letters|digits").is_match(&words.replace("one of", ""));
    for part in parts {
        // Python's stubs call a character a `str`.
        let is_misnamed =
            is_one_letter && subjects.type_of(&part) == Some(&Type::String) && !found[1].contains("haracter");
        let is_one_place = part.indices.iter().any(|index| index.parse::<u32>().is_ok());
        let param = &mut subjects.params[part.param];
        let is_text = matches!(param.ty.innermost(), Type::String | Type::Char);
        if !is_text || is_one_place || param.constraints.alphabet.is_some() {
            return None;
        }
        if is_misnamed && !(part.indices.is_empty() && words.contains("either")) {
            param.ty = subjects.is_loose.then(|| with_innermost(&param.ty, Type::Char))?;
        }
        param.constraints.alphabet = Some(letters.iter().copied().collect());
        param.constraints.format = param.constraints.format.or(format);
    }
    Some(())
}

/// A sentence that names no string is about all of them.
pub fn read_format(line: &str, subjects: &mut Subjects) -> Option<()> {
    let number = pattern!(
        r"(?ix) ^(.+?)\ (?:do(?:es)?\ not|don't|doesn't|will\ not|ha(?:s|ve)\ no)\ (?:contain\ |have\ )?(?:any\ )?leading\ (?:zeroe?s?|0's)
          (,?\ except\ (?:for\ )?(?:the\ )?(?:number\ )?(?:zero|0)\ itself)?$"
    );
    let words = pattern!(
        r"(?ix) ^(?:all\ )?(?:the\ )?words\ (?:in|of)\ (.+)\ are\ separated\ by\ (?:a\ )?single\ spaces?$
        | ^there\ (?:is\ (?:a\ )?single\ space\ between\ consecutive\ words(?:\ of\ (.+))?|are\ no\ leading\ or\ trailing\ spaces(?:\ in\ (.+))?)$
        | ^(.+?)\ (?:do(?:es)?\ not|will\ not|ha(?:s|ve)\ no)\ (?:contain\ |have\ )?(?:any\ )?leading\ or\ trailing\ spaces$"
    );
    let (named, format) = match (number.captures(line), words.captures(line)) {
        (Some(found), _) => (found.get(1), if found.get(2).is_some() { Format::Number } else { Format::Positive }),
        (_, Some(found)) => (found.iter().skip(1).flatten().next(), Format::Words),
        _ => return None,
    };
    let strings = subjects.having(|ty| *ty.innermost() == Type::String);
    let params = match named.map(|named| named.as_str()).filter(|named| *named != "Each string") {
        Some(named) => parts_of(named, subjects)?.into_iter().map(|part| part.param).collect(),
        None => strings.clone(),
    };
    let applies = !params.is_empty() && params.iter().all(|param| strings.contains(param));
    applies.then(|| params.into_iter().for_each(|param| subjects.params[param].constraints.format = Some(format)))
}

/// The alphabet that words such as "lowercase English letters and '+'" give, from the plainest letter on.
fn letters(words: &str) -> Option<Vec<char>> {
    let item = pattern!(
        r#"(?ix) (?<from>'\w'|\b\d\b)\ ?(?:to|through|-|,(?<closed>\ '\w'\]))\ ?(?<to>'\w'|\b\d\b)?
        | (?<quoted>'[^'\w]+'|"[^"\w]+"|'.'(?:s\b)?|"."|\b\d\b|[*\#%])
        | (?<class>(?:lower|upper)(?:[\ -]?case)?|digits?|spaces?|(?:printable\ |valid\ )?ascii|letters?|alphabets?|symbols?|parentheses|round\ brackets)\b
        | (?<joint>\b(?:and/or|and|or)\b|,)
        | \b(?:of|only|either|an?|any|the|english|characters?|strings?|consisting|made|up|composed|from|in|range|set|one|following
            |special|both|inclusive|dots?|dash(?:es)?|plus|minus|asterisks?|vertical\ bars?|exclamation\ marks?|hyphens?|underscores?)\b
        | [\ /:(){}\[\]]"#
    );
    if !item.replace_all(words, "").is_empty() {
        return None;
    }
    let names_a_case = pattern!("(?i)lower|upper").is_match(words);
    // The last class stays open until a joint, for "the digits '1' to '4'" are four, but "digits and '+'" are eleven.
    let (mut letters, mut open) = (IndexSet::new(), Vec::new());
    for found in item.captures_iter(words) {
        let letter = |name| found.name(name).and_then(|text| text.as_str().chars().find(char::is_ascii_alphanumeric));
        let listed: Vec<char> = match (letter("from"), found.name("quoted").map(|quoted| quoted.as_str())) {
            (Some(from), _) => (from..=letter("to").or(letter("closed"))?).collect(),
            (_, Some(quoted)) if quoted.len() > 1 => {
                quoted.trim_end_matches('s')[1..].chars().rev().skip(1).collect::<String>().chars().rev().collect()
            }
            (_, quoted) => quoted.unwrap_or_default().chars().collect(),
        };
        if listed.iter().any(|letter| open.contains(letter)) {
            open.clear();
        }
        letters.extend(listed);
        if found.name("joint").is_some() {
            letters.extend(open.drain(..));
        }
        match found.name("class").map(|class| class.as_str().to_lowercase()).as_deref().unwrap_or_default() {
            case if case.starts_with("lower") => open.extend('a'..='z'),
            case if case.starts_with("upper") => open.extend('A'..='Z'),
            class if class.ends_with("ascii") => open.extend(('a'..='z').chain(' '..='~')),
            "digit" | "digits" => open.extend('0'..='9'),
            "space" | "spaces" => open.push(' '),
            "symbol" | "symbols" => open.extend(('!'..='~').filter(char::is_ascii_punctuation)),
            "parentheses" | "round brackets" => open.extend(['(', ')']),
            "letter" | "letters" | "alphabet" | "alphabets" if !names_a_case => {
                open.extend(('a'..='z').chain('A'..='Z'))
            }
            _ => {}
        }
    }
    letters.extend(open);
    (!letters.is_empty()).then(|| letters.into_iter().collect())
}
