//! Sentences about the calls of a class: how many there are, and which may come when.

use crate::import::statement::subjects::Subjects;
use crate::import::statement::terms::Term;
use crate::model::{AcrossCalls, Bound, Bounds, Class, Effect, Known, Measures, Method, Randomness, Type, same_name};

/// The parameters of the class are in `subjects` until all is read.
pub fn read(line: &str, class: &mut Class, subjects: &mut Subjects) -> bool {
    count(line, class, subjects)
        .or_else(|| order(line, class, subjects))
        .or_else(|| randomness(line, class))
        .or_else(|| needs_item(line, class))
        .is_some()
}

fn count(line: &str, class: &mut Class, subjects: &Subjects) -> Option<()> {
    let calls = pattern!(
        r"(?ix) ^(?:at\ most,?|there\ will\ be\ at\ most)\ ([\d^*\ ]+)\ (?:total\ )?calls\ (?:in\ total\ )?(?:(?:will\ be|are)\ made)?[\w\ ,()]*$
        | ^\w+\ will\ be\ called\ at\ most\ ([\d^*\ ]+)\ times$"
    );
    let found = calls.captures(line)?;
    let most =
        Term::read(found.get(1).or(found.get(2))?.as_str(), subjects).pop()?.as_constant().filter(|&most| most > 0)?;
    // Several such lines each count some of the calls, and the least of them is safe for all.
    let most = class.calls.as_ref().map_or(most, |calls| calls.max.int(&Measures::NONE).min(most));
    class.calls = Some(Bounds::between(1, most));
    Some(())
}

/// Times that only go up, and ids that are not used twice.
fn order(line: &str, class: &Class, subjects: &mut Subjects) -> Option<()> {
    let order = match () {
        () if !pattern!(r"(?i)call|timestamp|tweets").is_match(line) => return None,
        () if pattern!(r"strictly (increasing|larger|greater)").is_match(line) => AcrossCalls::Strict,
        () if pattern!(r"chronological order|non-decreasing order|monotonically increasing").is_match(line) => {
            AcrossCalls::Ascending
        }
        () if pattern!(
            r"^All the tweets have unique IDs$|^Each call to this function will be made with a unique \w+$"
        )
        .is_match(line) =>
        {
            AcrossCalls::Distinct
        }
        () => return None,
    };
    let words: Vec<&str> = line.split(|letter: char| !letter.is_alphanumeric()).collect();
    let is_named =
        |name: &str| words.iter().any(|word| same_name(word, name) || (*word == "tweets" && name == "tweetId"));
    let names_a_method = class.methods.iter().any(|method| is_named(&method.function.name));
    let owners = class.methods.iter().flat_map(|method| method.function.params.iter().map(move |_| method));
    let params = owners.zip(&mut subjects.params[class.params.len()..]);
    let meant = params.filter(|(method, param)| {
        is_named(&param.name)
            && param.ty.integer_range().is_some()
            && (!names_a_method || is_named(&method.function.name))
    });
    (meant.map(|(_, param)| param.constraints.across_calls = Some(order)).count() > 0).then_some(())
}

/// A method that picks an index by its weight, or one of the items of a set.
fn randomness(line: &str, class: &mut Class) -> Option<()> {
    let picker = class.methods.iter().position(|method| line.contains(&format!("{}()", method.function.name)))?;
    if pattern!(r"randomly picks an index").is_match(line)
        && matches!(&class.params[..], [weights] if weights.ty.element() == Some(&Type::Int))
    {
        class.methods[picker].random = Some(Randomness::Index(0));
        return Some(());
    }
    pattern!(r"Returns a random element from the current set").find(line)?;
    let effects = [("insert", Effect::Insert), ("remove", Effect::Remove)].map(|(name, effect)| {
        class
            .methods
            .iter()
            .position(|method| method.function.name == name && method.function.params.len() == 1)
            .zip(Some(effect))
    });
    for (method, effect) in effects.into_iter().collect::<Option<Vec<_>>>()? {
        class.methods[method].effect = Some(effect);
    }
    class.methods[picker].random = Some(Randomness::Item);
    Some(())
}

/// "pop is only called on a stack that is not empty". What each method does is told from its name.
fn needs_item(line: &str, class: &mut Class) -> Option<()> {
    pattern!(r"(?i)at least (one element|a next number)|non-empty|calls (to .+ are|will always be) valid")
        .find(line)?;
    if class.is_random() {
        return Some(());
    }
    let words: Vec<&str> = line.split(|letter: char| !letter.is_alphanumeric()).collect();
    let effect = |method: &Method| {
        let name = method.function.name.as_str();
        match (words.contains(&name), method.function.params.is_empty()) {
            (true, true) if pattern!(r"^(pop|next|dequeue|poll|remove)").is_match(name) => Some(Some(Effect::Pop)),
            (true, true) => Some(Some(Effect::Peek)),
            (false, false) if pattern!(r"^(push|add|enqueue)").is_match(name) => Some(Some(Effect::Push)),
            (false, true) if pattern!(r"^(empty|isEmpty|size|hasNext)$").is_match(name) => Some(None),
            _ => None,
        }
    };
    let effects = class.methods.iter().map(effect).collect::<Option<Vec<_>>>()?;
    if !effects.contains(&Some(Effect::Push)) {
        let [whole] = &class.params[..] else { return None };
        let is_flat = whole.ty.has_nodes() || whole.ty.element().is_some_and(|item| !item.has_length());
        class.starts_with =
            Some(Bound::formula(&format!("len({})", whole.name), Known::of(&class.params)).ok().filter(|_| is_flat)?);
    }
    class.methods.iter_mut().zip(effects).for_each(|(method, effect)| method.effect = effect);
    Some(())
}
