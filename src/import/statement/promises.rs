//! The sentences of a description that narrow the inputs, or allow several answers.

use super::names::nearest;
use super::sentences::{self, Quality};
use super::subjects::{Subjects, attempt};
use crate::model::{Edges, Sorted, Type};

/// Whether a sentence says that more than one answer is right.
pub fn allows_several(sentence: &str) -> bool {
    let any = pattern!(
        r"(?ix) \b(return|output|print)\ the\ \w+\ of\ any\ such | \b(return|output|print)\ any\b(?:\ ?[^t]|\ t[^h]) | (return|output|print)\ (the\ \w+\ \w+\ of\ )?any\ (one\ )?of
        | any\ (valid\ )?(answer|solution|(one\ )?of\ them)\ (is|will\ be)\ (considered\ )?(accepted|correct)
        | (would|will)\ also\ be\ accepted | (is|are)\ also\ (an?\ )?(accepted|valid\ (answer|output|solution))
        | \bto\ a\ height-balanced | also\ (are|is)\ accepted | (answers?|outputs?|solutions?)\ .*also\ (be\ )?(valid|correct) | other\ (valid|correct)\ (answer|output)"
    );
    any.is_match(sentence)
}

/// Whether a sentence seems to promise something of the input, in so many words.
pub fn is_promise(sentence: &str) -> bool {
    let cue = pattern!(
        r"(?ix) \bassume\b | guaranteed | (generated|designed)\ (so|such|in\ (such\ )?a\ way) | always\ (exists?|valid) | exactly\ one\ (solution|answer|valid)
        | \bis\ some\ permutation\ of | custom\ judge | \brandom(ly)?\ (picks?|shuffl\w+\ (the\ array|string)|node|element|points?|index|integer\ in)\b | (returns?|picks?)\ an?\ random"
    );
    // These explain the rules of the problem, or what follows from them.
    let explains = pattern!(
        r"(?ix) optimally | infinite | surrounded | ^assume\ (an?|you|the\ environment|all\ nodes|arr) | \bcircular\b | takes?\ no\ time
        | (under|for|with)\ the\ given\ (constraints|rules) | for\ all\ test\ cases | ^also,\ assume | there\ will\ be\ (a\ winner|at\ most\ one)"
    );
    cue.is_match(sentence) && !explains.is_match(sentence)
}

/// What a sentence says of the parameters is put on them. False if some of it is not understood, or if `fits`
/// says that the examples do not have it.
pub fn read_premise(
    sentence: &str,
    description: &str,
    subjects: &mut Subjects,
    fits: &dyn Fn(&Subjects) -> bool,
) -> bool {
    let opening =
        pattern!(r"(?i)^(given|you are (also )?given|you're given|there (is|are|exists)|you have (an?|two|\w)\b)");
    let asked = pattern!(
        r"(?ix) \b(return|find|determine|write|compute|count|check|calculate|sort|partition|reconstruct|remove|split|replace|create
        |summarize|convert|build|design|construct|rearrange|reverse|delete|your\ task|(you|and)\ (need|want|can|have\ to|are\ asked|are\ tasked))\b"
    );
    let premise = asked.split(sentence).next().filter(|premise| opening.is_match(premise)).unwrap_or_default();
    let word = pattern!(
        r"(?ix) \b( (?<other> non-(?:in|as)(?:creasing|cending) | (?:strictly\ )?decreasing | descending | rotated | swapped | there\ is\ exactly\ one | with\ duplicates | not\ necessarily
            | non-overlapping | disjoint | acyclic | balanced | palindromic | (?:complete|perfect|full)\ binary\ tree | valid | subset\ of | traversal\ of )
          | (?<distinct> distinct | unique ) | (?<permutation> permutation ) | (?<strict> strictly\ increasing | increasing | search\ tree | BST )
          | (?<sorted> sorted | non-de(?:creasing|scending) | ascending ) | (?<even> even\ length ) | (?<odd> odd\ length )
          | (?<tree> (?:undirected|rooted|weighted)\ tree ) | (?<connected> connected(?:,?\ \w+)*\ graph ) )\b"
    );
    word.captures_iter(premise).all(|found| {
        let has = |group| found.name(group).is_some();
        let quality = match () {
            () if has("other") => return false,
            () if has("tree") || has("connected") => return is_graph(has("tree"), description, subjects, fits),
            () if has("distinct") => Quality::Distinct,
            () if has("permutation") => Quality::Permutation,
            () if has("strict") => Quality::Sorted(Sorted::Strict),
            () if has("sorted") => Quality::Sorted(Sorted::Ascending),
            () => Quality::Length(has("odd").into()),
        };
        let lists = subjects.having(Type::has_length);
        let at = found.get(0).map_or(0, |found| found.start());
        let is_plural = pattern!(r"(?i)\b(two|both|three)\b.*\b(arrays|lists|trees)\b").is_match(premise);
        let meant = if is_plural { lists.clone() } else { Vec::from_iter(nearest(premise, at, &lists, subjects)) };
        // Without a list among the parameters, it is about something that the problem makes up.
        (lists.is_empty() || !meant.is_empty())
            && attempt(subjects, fits, |subjects| meant.iter().all(|&param| give(param, quality, premise, subjects)))
    })
}

/// The words of a description may be about the rows of a table, or about its cells.
fn give(param: usize, quality: Quality, premise: &str, subjects: &mut Subjects) -> bool {
    let is_table = subjects.params[param].ty.element().is_some_and(|item| item.element().is_some());
    let is_clear = match quality {
        _ if !is_table => true,
        Quality::Distinct => pattern!(r"\b(points|pairs|coordinates|building)\b").is_match(premise),
        Quality::Sorted(_) => pattern!(r"\b(every row|each \w+\[i\]) is sorted|lists of sorted").is_match(premise),
        _ => false,
    };
    is_clear && sentences::give(param, quality, subjects).is_some()
}

fn is_graph(is_tree: bool, description: &str, subjects: &mut Subjects, fits: &dyn Fn(&Subjects) -> bool) -> bool {
    let is_said = subjects.params.iter().any(|param| param.constraints.rows.edges == Some(Edges::Tree));
    let line = if is_tree { "edges is a tree" } else { "the graph is connected" };
    is_said || attempt(subjects, fits, |subjects| sentences::describe_edges(line, description, subjects))
}
