//! What draws must do: keep the constraints, reach their ends, and find the inputs that matter.

use super::*;
use crate::model::{
    Bound, Bounds, Condition, Constant, Edges, Function, Known, Method, Multiple, Relation, Returns, Role, Sorted,
    Tree, Type,
};
use crate::model::{Class, Param, Signature};

const COUNT: usize = 500;

/// A kata from lines such as `nums int[] len=1..9 range=0..len(nums) distinct`.
pub fn kata(lines: &[&str]) -> Kata {
    let mut kata = Kata::sketch(&[], Type::Int);
    kata.signature = Signature::Function(function("solve", lines, Returns::Value(Type::Int)));
    kata
}

/// A class that can `add` a value, and `ask` about one once it has.
pub fn class(line: &str, calls: &str) -> Kata {
    let add = Method::new(function("add", &[line], Returns::Nothing));
    let ask = Method { after: Some("add".into()), ..Method::new(function("ask", &[line], Returns::Value(Type::Bool))) };
    let class =
        Class { name: "Store".into(), methods: vec![add, ask], calls: Some(bounds(calls, &[])), ..Class::default() };
    Kata { signature: Signature::Class(class), ..kata(&[]) }
}

fn function(name: &str, lines: &[&str], returns: Returns) -> Function {
    let mut params: Vec<Param> = Vec::new();
    for line in lines {
        let words: Vec<&str> = line.split(' ').collect();
        let mut param = Param::new(words[0], words[1].parse().unwrap());
        params.push(param.clone());
        for word in &words[2..] {
            let (key, setting) = word.split_once('=').unwrap_or((word, ""));
            let constraints = &mut param.constraints;
            match key {
                "len" => constraints.len = Some(bounds(setting, &params)),
                "inner" => constraints.inner_len = Some(bounds(setting, &params)),
                "range" => constraints.range = Some(bounds(setting, &params)),
                "total" => constraints.max_total_len = setting.parse().ok(),
                "alphabet" => constraints.alphabet = Some(setting.chars().collect()),
                "rectangular" => constraints.rectangular = true,
                "distinct" => constraints.distinct = true,
                "sorted" => constraints.sorted = Some(Sorted::Ascending),
                "strict" => constraints.sorted = Some(Sorted::Strict),
                "cell" => constraints.cell_of = Some(0),
                "cycle" => param.role = Role::Link([0, 0]),
                "node" => param.role = Role::NodeOf(0),
                "rotated" => constraints.rotated = true,
                "permutation" => constraints.permutation = true,
                "rearranges" => constraints.permutation_of = Some(0),
                "odd" => constraints.multiple = Some(Multiple { of: 2, remainder: 1 }),
                "fives" => constraints.multiple = Some(Multiple { of: 5, remainder: 0 }),
                "require" => constraints.require.push(Condition::read(setting, Known::of(&params)).unwrap()),
                "column" => constraints.rows.columns.push(bounds(setting, &params)),
                "rises" => constraints.rows.order.push((0, Relation::Less, 1)),
                "edges" => constraints.rows.edges = serde_json::from_str::<Edges>(&format!("{setting:?}")).ok(),
                "disjoint" => constraints.rows.disjoint = true,
                "sorted_rows" => constraints.rows.sorted = true,
                _ => panic!("{key}"),
            }
        }
        *params.last_mut().unwrap() = param;
    }
    Function { name: name.into(), params, returns }
}

fn bounds(text: &str, known: &[Param]) -> Bounds {
    let bound = |text: &str| {
        let number = text.parse().map(Bound::Int).or_else(|_| text.parse().map(Bound::Float));
        number.unwrap_or_else(|_| Bound::formula(text, Known::of(known)).unwrap())
    };
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    Bounds { min: bound(min), max: bound(max) }
}

pub fn every_kind() -> Vec<Kata> {
    let functions: [&[&str]; 37] = [
        &["a int", "b long", "c uint32", "d float", "e bool", "f char", "g string"],
        &[
            "a long[] len=0..60 range=-9223372036854775808..9223372036854775807",
            "b long range=-9223372036854775808..9223372036854775807",
        ],
        &["nums int[] len=1..300 range=0..len(nums) distinct", "k int range=1..len(nums)"],
        &["nums int[] len=1..300 range=-20..20 strict"],
        &["a float[] len=0..50 range=-0.25..0.75 strict", "b float[] range=0.1..0.2", "c bool[]"],
        &["s string len=1..200 alphabet=()[]{}", "t string len=len(s) alphabet=aA(é"],
        &["s string len=0..30 distinct", "t char[] len=0..3 alphabet=zyx strict"],
        &["words string[] len=1..40 inner=1..5 alphabet=ab distinct", "sorted string[] len=0..30 inner=0..4 strict"],
        &["board char[][] len=1..6 inner=1..6 rectangular", "word string len=1..15"],
        &["grid int[][] len=2..20 inner=len(grid) range=-1..len(grid)*len(grid)"],
        &["grid int[][] len=1..900 inner=1..900 total=900 rectangular range=0..1"],
        &["intervals int[][] len=0..200 inner=2 range=-50..50 strict distinct"],
        &["n int range=1..60", "edges int[][] len=0..200 inner=2 range=0..n-1 distinct"],
        &["n int range=1..60", "edges list<list<int>> len=n-1 inner=2 range=1..n", "weights int[] len=n"],
        &["lists ListNode[] len=0..100 inner=0..50 total=100 sorted range=-9..9"],
        &["head ListNode len=0..100", "pos int cycle"],
        &["root TreeNode len=2..300 strict range=-1000..1000", "p TreeNode node", "q TreeNode node"],
        &["root TreeNode len=0..100 range=0..9", "other TreeNode len=1..50 range=0..5"],
        &["trees TreeNode[] len=0..5 inner=1..9 sorted"],
        &["node GraphNode len=0..30"],
        &["maze maze len=1..40 inner=1..30", "start int[] cell", "directions directions"],
        &["cube int[][][] len=1..4 inner=1..3 range=0..5 distinct"],
        &["groups string[][] len=0..4", "graphs GraphNode[] len=0..3"],
        &["nums int[] len=1..300 range=-500..500 strict rotated"],
        &["n int range=1..200", "order int[] len=n range=1..n permutation"],
        &["nums int[] len=1..200 range=0..len(nums)-1 permutation", "other int[] len=1..200 rearranges"],
        &["s string len=0..50", "t string rearranges"],
        &["a int[] len=0..40 range=-99..99 odd distinct", "n int range=1..1000 fives", "b long odd"],
        &["m int range=1..1000", "n int range=1..1000 require=m*n<=1000"],
        &["a int[] len=0..300", "b int[] len=0..300 require=len(a)+len(b)<=300"],
        &["n int range=2..90", "edges int[][] len=n-1 inner=2 range=0..n-1 edges=tree"],
        &["n int range=2..90", "edges int[][] len=0..400 inner=2 range=1..n edges=dag"],
        &["n int range=2..90", "roads int[][] len=1..900 inner=3 column=1..n column=1..n column=5..9 edges=connected"],
        &["n int range=1..90", "edges int[][] len=0..200 inner=2 range=0..n-1 edges=simple rises"],
        &["intervals int[][] len=0..200 inner=2 range=0..9000 sorted disjoint sorted_rows"],
        &["trips int[][] len=1..200 inner=3 column=0..50 column=0..50 column=-9..-1 rises distinct"],
        &[],
    ];
    let classes = [class("word string len=1..20 alphabet=abc.", "1..300"), class("key int range=0..10000", "0..300")];
    functions.into_iter().map(kata).chain(classes).collect()
}

/// The inputs of a plain run.
pub fn run(kata: &Kata, seed: u64) -> impl Iterator<Item = Vec<Value>> {
    schedule(COUNT).into_iter().map(move |place| draw(kata, Space::Raw, &place, seed, 0).unwrap())
}

pub fn numbers(value: &Value) -> Vec<i64> {
    value.items().iter().filter_map(Value::as_int).collect()
}

/// Asserts that on each of a few seeds, several inputs of a plain run are of this kind.
#[track_caller]
fn assert_finds(kata: &Kata, is_wanted: impl Fn(&[Value]) -> bool) {
    for seed in 0..3 {
        assert!(run(kata, seed).filter(|input| is_wanted(input)).nth(1).is_some(), "seed {seed}");
    }
}

#[test]
fn every_draw_is_admitted_and_legal_and_few_need_a_retry() {
    for (seed, kata) in (0..).zip(every_kind()) {
        let others = (0..6).flat_map(|index| [Draw::small(index), Draw::large(index), Draw::sized(50, index)]);
        let places: Vec<Draw> = schedule(200).into_iter().chain(others).collect();
        let mut retried = 0;
        for (place, attempt) in places.iter().zip([0, 0, 1, 0, 0, 0, 9].into_iter().cycle()) {
            let input = draw(&kata, Space::Raw, place, seed, attempt).unwrap();
            assert_eq!(kata.signature.admit_input(input.clone()).as_ref(), Ok(&input));
            assert_eq!(kata.signature.violation(&input), None);
            let first_try = Generator::new(place.style(&kata, seed, attempt, 0)).input(Layout::of(&kata, Space::Raw));
            retried += usize::from(first_try != input);
        }
        assert!(retried <= places.len() / 20, "{retried} retries for {:?}", kata.signature.params());
    }
}

#[test]
fn a_draw_depends_on_its_arguments_alone() {
    let kata = kata(&["words string[] len=5..50 distinct"]);
    let drawn = |index, seed, attempt| draw(&kata, Space::Raw, &Draw::large(index), seed, attempt).unwrap();
    assert_eq!(drawn(0, 1, 2), drawn(0, 1, 2));
    assert!([drawn(6, 1, 2), drawn(0, 2, 2), drawn(0, 1, 3)].iter().all(|other| *other != drawn(0, 1, 2)));
}

#[test]
fn a_run_starts_with_the_least_input_and_stays_modest_until_the_largest() {
    let kata = kata(&["nums int[] len=0..20000 range=-1000000000..1000000000"]);
    for count in [0, 1, 2, 7, 300] {
        assert_eq!(schedule(count).len(), count);
    }
    let lists: Vec<Vec<i64>> = run(&kata, 0).map(|input| numbers(&input[0])).collect();
    let (modest, largest) = lists.split_at(COUNT - 6);
    assert!(modest[0].is_empty() && modest.iter().map(Vec::len).sum::<usize>() < 10_000);
    assert!(largest.iter().all(|list| list.len() == 20_000));
    assert!(largest[1].is_sorted_by(i64::lt) && largest[2].is_sorted_by(i64::gt));
    assert_eq!(largest[3], [1_000_000_000; 20_000]);
}

#[test]
fn max_size_holds_for_a_plain_run_but_not_for_a_size_that_is_asked_for() {
    let mut kata =
        kata(&["maze maze len=1..1000 inner=1..1000", "n int range=1..1000", "seed int range=0..2147483647"]);
    kata.generation.max_size = Some(50);
    assert_eq!(run(&kata, 0).map(|input| input[0].weight()).max(), Some(50 * 50));
    assert_eq!(run(&kata, 0).map(|input| input[1].measure()).max(), Some(50));
    assert_finds(&kata, |input| input[2] == Value::Int(2147483647));
    let sized = draw(&kata, Space::Raw, &Draw::sized(200, 0), 0, 0).unwrap();
    assert_eq!((sized[0].weight(), sized[1].measure()), (200 * 200, 200));
}

#[test]
fn constraints_that_nothing_keeps_are_named() {
    let error = |lines| draw(&kata(lines), Space::Raw, &Draw::small(0), 0, 0).unwrap_err();
    assert!(error(&["nums int[] len=5..9 range=1..3 distinct"]).ends_with("`nums` must have 5 to 9 elements, not 3"));
    assert!(error(&["nums int[] len=0", "k int range=1..len(nums)"]).contains("`k` contains 1, outside the range"));
    assert!(error(&["grid int[][] len=3 inner=4 total=9"]).contains("`grid` at [0] must have 4 elements"));
}

#[test]
fn a_parameter_is_varied_while_the_rest_stays() {
    let kata = kata(&["width int range=1..9", "seed int range=0..2147483647", "flag bool"]);
    let input = draw(&kata, Space::Raw, &Draw::large(0), 0, 0).unwrap();
    let variations = vary(&kata, &input, 1, 0);
    assert_eq!(variations.iter().map(|varied| varied[1].measure()).collect::<std::collections::HashSet<_>>().len(), 8);
    assert!(variations.iter().all(|varied| varied[0] == input[0] && varied[2] == input[2]));
    assert_eq!(vary(&kata, &input, 0, 0).len(), 8);
    assert_eq!(vary(&kata, &input, 2, 0).len(), 2);
}

#[test]
fn numbers_reach_their_bounds_and_targets_are_found() {
    let kata =
        kata(&["nums int[] len=1..300 range=-1000000000..1000000000", "target int range=-1000000000..1000000000"]);
    assert_finds(&kata, |input| [-1_000_000_000, 1_000_000_000].iter().all(|end| numbers(&input[0]).contains(end)));
    assert_finds(&kata, |input| input[0].length() > 2 && numbers(&input[0]).iter().all(|&number| number < 0));
    assert_finds(&kata, |input| input[1].measure().abs() > 1000 && input[0].items().contains(&input[1]));
}

#[test]
fn strings_overlap_mirror_and_nest() {
    let words = kata(&["s string len=1..300", "t string len=1..300"]);
    let letters = |value: &Value| value.as_str().unwrap().chars().collect::<Vec<_>>();
    assert_finds(&words, |input| {
        let [mut s, mut t] = [letters(&input[0]), letters(&input[1])];
        let differ = s != t;
        s.sort_unstable();
        t.sort_unstable();
        differ && s == t && s.len() > 3
    });
    assert_finds(&words, |input| {
        let s = letters(&input[0]);
        s.len() > 4 && s[0] != s[1] && s.iter().rev().eq(&s)
    });
    assert_finds(&kata(&["s string len=1..300 alphabet=()[]{}"]), |input| {
        let text = input[0].as_str().unwrap();
        let reduce = |text: String, _| text.replace("()", "").replace("[]", "").replace("{}", "");
        text.len() >= 6 && (0..20).fold(text.to_owned(), reduce).is_empty()
    });
}

#[test]
fn trees_are_often_equal_or_nearly_and_the_largest_are_skewed_and_complete() {
    let kata = kata(&["p TreeNode len=0..100 range=-10000..10000", "q TreeNode len=0..100 range=-10000..10000"]);
    assert_finds(&kata, |input| input[0].length() > 3 && input[0] == input[1]);
    assert_finds(&kata, |input| {
        input[0].length() > 3 && input[0] != input[1] && numbers(&input[0]) == numbers(&input[1])
    });
    let largest: Vec<Value> = run(&kata, 0).skip(COUNT - 6).map(|mut input| input.remove(0)).collect();
    assert_eq!(Tree::new(largest[1].items()).in_order(), (0..100).map(|node| 2 * node).collect::<Vec<_>>());
    assert_eq!(largest[3].items().len(), 100);
}

#[test]
fn graphs_come_as_paths_stars_and_complete_ones() {
    let kata = kata(&["node GraphNode len=0..20"]);
    let degrees = |input: &[Value]| input[0].items().iter().map(Value::length).collect::<Vec<_>>();
    for (most, all) in [(2, 38), (19, 38), (19, 380)] {
        assert!(
            run(&kata, 0)
                .map(|input| degrees(&input))
                .any(|list| list.iter().max() == Some(&most) && list.iter().sum::<usize>() == all)
        );
    }
}

#[test]
fn grids_come_as_single_rows_single_columns_and_oblongs() {
    let kata = kata(&["grid int[][] len=1..30 inner=1..30 rectangular"]);
    let sides = |input: &[Value]| (input[0].length(), input[0].items()[0].length());
    assert_finds(&kata, |input| matches!(sides(input), (1, 3..)));
    assert_finds(&kata, |input| matches!(sides(input), (3.., 1)));
    assert_finds(&kata, |input| matches!(sides(input), (2..=3, 4..)));
}

#[test]
fn the_arguments_of_calls_meet() {
    assert_finds(&class("word string len=1..200", "1..300"), |input| {
        let calls = input[0].items().iter().zip(input[1].items()).skip(1);
        let words = |method| {
            calls
                .clone()
                .filter(move |call| call.0.as_str() == Some(method))
                .map(|call| call.1.items()[0].as_str().unwrap())
        };
        words("ask")
            .any(|prefix| prefix.len() > 2 && words("add").any(|word| word != prefix && word.starts_with(prefix)))
    });
}

#[test]
fn more_dimensions_make_no_larger_inputs_and_still_reach_a_number() {
    for dimensions in [3, 4, 8, 16, 64] {
        let kata = kata(&[&format!("cube int{}", "[]".repeat(dimensions))]);
        let inputs: Vec<_> =
            schedule(100).into_iter().map(|place| draw(&kata, Space::Raw, &place, 0, 0).unwrap()).collect();
        let weight: usize = inputs.iter().map(|input| input[0].weight()).sum();
        assert!(weight < 1_000_000, "{dimensions}: {weight}");
        assert!(inputs.iter().any(|input| input[0].magnitude() > 0), "{dimensions}");
    }
}

#[test]
fn only_a_large_least_input_lowers_the_count() {
    assert_eq!(affordable(&kata(&["nums int[] len=1..1000000"]), 100_000), 100_000);
    assert_eq!(affordable(&kata(&["nums int[] len=99999..100000"]), 1000), 50);
}

#[test]
fn a_least_input_that_is_too_large_is_refused_at_the_first_try() {
    for param in ["a int[] len=2000000000", "a int[][] len=0..5 inner=2000000000", "a int[][] len=2000 inner=2000"] {
        let refusal = draw(&kata(&[param]), Space::Raw, &schedule(1)[0], 0, 0).unwrap_err();
        assert_eq!(refusal, "the smallest `a` that is not empty has more than 1000000 elements");
    }
}

#[test]
fn every_aimed_draw_is_legal_and_an_edit_keeps_the_types() {
    let constants =
        [29, -9, 10_000_007, i64::MAX].map(Constant::Number).into_iter().chain([Constant::Text("ab".into())]);
    let probes = (0..Draw::PROBES).flat_map(|index| [Draw::probe(index, 64), Draw::probe(index, 4)]);
    let places: Vec<Draw> = constants.flat_map(|constant| Draw::around(&constant)).chain(probes).collect();
    for (seed, kata) in (0..).zip(every_kind()) {
        for place in &places {
            let mut input = draw(&kata, Space::Input, place, seed, 0).unwrap();
            assert_eq!(kata.signature.admit_input(input.clone()).as_ref(), Ok(&input));
            edit(&kata, &mut input, &mut crate::model::Random::new(seed, 0));
            assert!(kata.signature.admit_input(input).is_ok(), "{:?}", kata.signature.params());
        }
    }
}

#[test]
fn a_bound_on_a_product_is_reached_by_a_square_and_by_a_strip() {
    let kata = kata(&["m int range=1..10000", "n int range=1..10000 require=m*n<=10000"]);
    for sides in [[100, 100], [10_000, 1]] {
        assert!(run(&kata, 0).any(|input| input == sides.map(Value::Int)), "{sides:?}");
    }
}

#[test]
fn conditions_that_chance_seldom_meets_are_met_at_the_largest_size() {
    let kata = kata(&["piles int[] len=2..501 require=len(piles)%2==0", "a int range=0..900", "b int require=a+b==70"]);
    assert_eq!(run(&kata, 0).map(|input| input[0].length()).max(), Some(500));
}

#[test]
fn different_words_share_their_power_sums_and_their_products() {
    let kata = kata(&["s string len=1..300", "t string len=1..300"]);
    let finds = |hash: &dyn Fn(&[u8]) -> u64| {
        for seed in 0..5 {
            let is_collision = |input: Vec<Value>| {
                let [mut s, mut t] = [0, 1].map(|side| input[side].as_str().unwrap().as_bytes().to_vec());
                s.sort_unstable();
                t.sort_unstable();
                s != t && s.len() == t.len() && hash(&s) == hash(&t)
            };
            assert!(run(&kata, seed).any(is_collision), "seed {seed}");
        }
    };
    for (first, power) in [(0, 2), (96, 3), (97, 4)] {
        finds(&|word| word.iter().map(|&letter| u64::from(letter - first).pow(power)).sum());
    }
    finds(&|word| word.iter().fold(1, |product: u64, &letter| product.wrapping_mul(letter.into())));
    finds(&|word| word.iter().fold(0, |sum: u64, &letter| sum.wrapping_add(31_u64.wrapping_pow((letter - 97).into()))));
}

#[test]
fn a_probe_counts_down_or_sets_a_short_list_beside_a_large_amount() {
    let probes = |lines, divisor| {
        let kata = kata(lines);
        Vec::from_iter(
            (0..Draw::PROBES).map(|index| draw(&kata, Space::Input, &Draw::probe(index, divisor), 0, 0).unwrap()),
        )
    };
    let countdown: Vec<i64> = (0..999).rev().chain([0]).collect();
    assert!(probes(&["nums int[] len=1..4000 range=0..100000"], 4).iter().any(|input| numbers(&input[0]) == countdown));
    let coins = probes(&["coins int[] len=1..12 range=1..1000 distinct", "amount int range=0..5000"], 64);
    assert!(coins.iter().any(|input| numbers(&input[0]) == [2] && input[1] == Value::Int(4999)));
}

#[test]
fn a_small_domain_is_listed_whole() {
    let count = |lines| every_input(&kata(lines), 1100).map(|inputs| inputs.len());
    assert_eq!(count(&["n int range=0..1000"]), Some(1001));
    assert_eq!(count(&["n int range=1..10", "k int range=1..n", "flag bool"]), Some(110));
    assert_eq!(count(&["n int range=1..99 odd"]), Some(50));
    assert_eq!([count(&["n int range=0..1100"]), count(&["n long"]), count(&["s string len=1"])], [None; 3]);
}
