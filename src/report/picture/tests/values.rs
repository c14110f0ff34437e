//! Literals and grids.

use super::*;

#[test]
fn changed_items_are_marked_in_place() {
    check(
        differing("int[]", "[0,1,7,20]", "[1,0,7,21]", &[0]),
        r"
- expected  [0,1,7,20]
+ returned  [1,0,7,21]
             ^ ^   ^^",
    );
}

#[test]
fn a_missing_item_marks_nothing_after_it() {
    check(
        differing("int[]", "[1,2,3,4,5]", "[1,3,4,5]", &[1]),
        r"
- expected  [1,2,3,4,5]
               ^^
+ returned  [1,3,4,5]",
    );
}

#[test]
fn a_long_list_is_windowed_around_its_first_difference() {
    let actual = numbers((0..100_000).filter(|&number| number != 54_321));
    check(
        wrong("int[]", numbers(0..100_000), actual, &[54_321]),
        r"
- expected  …54318,54319,54320,54321,54322,54323,54324,54325,54326,54327,…
                               ^^^^^^
+ returned  …54318,54319,54320,54322,54323,54324,54325,54326,54327,54328,…
            (clipped: 99999 items, against 100000 items expected)",
    );
    check(
        wrong("int[]", numbers(0..1000), numbers(0..998), &[998]),
        r"
- expected  …993,994,995,996,997,998,999]
                                ^^^^^^^^
+ returned  …993,994,995,996,997]
            (clipped: 998 items, against 1000 items expected)",
    );
}

#[test]
fn a_long_string_is_windowed_by_columns_with_its_controls_shown() {
    let text = |middle: &str| Value::Str(format!("{0}{middle}{0}", "é漢".repeat(500)));
    check(
        wrong("string", text("ab"), text("a\u{202e}"), &[]),
        r"
- expected  …é漢é漢é漢é漢é漢é漢é漢é漢é漢é漢é漢abé漢é漢é漢é漢é漢é漢é漢é漢é漢é…
                                               ^
+ returned  …é漢é漢é漢é漢é漢é漢é漢é漢é漢é漢é漢a\u202eé漢é漢é漢é漢é漢é漢é漢é漢…
                                               ^^^^^^
            (clipped: 2002 characters, against 2002 characters expected)",
    );
}

#[test]
fn floats_within_the_tolerance_are_not_marked() {
    check(
        differing("float[]", "[0.5,2.0,3.0]", "[0.5000001,2.5,3.0]", &[1]),
        r"
- expected  [0.5,2.0,3.0]
                 ^^^
+ returned  [0.5000001,2.5,3.0]
                       ^^^",
    );
}

#[test]
fn where_order_is_free_the_unmatched_items_are_listed() {
    let witness = Some(Witness::Unmatched { missing: vec![value("[1,2]")], extra: vec![value("[2,1]")] });
    check(
        Failure { witness, ..differing("int[][]", "[[1,2],[2,1]]", "[[2,1],[2,1]]", &[]) },
        r"
- expected  [[1,2],[2,1]]
+ returned  [[2,1],[2,1]]
  missing   [1,2]
  extra     [2,1]",
    );
}

#[test]
fn each_answer_is_called_what_it_is() {
    let in_place = Caveats { in_place: Some("nums".to_owned()), ..Caveats::default() };
    check(
        Failure { caveats: in_place, ..differing("int[]", "[1,2]", "[1,3]", &[1]) },
        r"
- expected         [1,2]
+ nums afterwards  [1,3]
                      ^",
    );
    let one_of_many = Caveats { one_of_many: true, ..Caveats::default() };
    check(
        Failure { caveats: one_of_many, witness: None, ..differing("int", "1", "2", &[]) },
        r"
- one right answer  1
+ returned          2",
    );
}

#[test]
fn an_answer_of_another_type_is_shown_as_it_came() {
    check(
        differing("TreeNode", "[1,2]", r#"["1",[2]]"#, &[0]),
        r#"
- expected  [1,2]
+ returned  ["1",[2]]
             ^ ^ ^  ^"#,
    );
}

#[test]
fn grids_stand_side_by_side_with_their_differing_cells_marked() {
    check(
        differing("int[][]", "[[1,0,10],[0,0,0],[1,0,1]]", "[[1,0,10],[0,-5,0],[1,0,1]]", &[1, 1]),
        r"
- expected      + returned
  [[1,0,10],      [[1, 0,10],
   [0,0, 0],       [0,-5, 0],
      ^               ^^
   [1,0, 1]]       [1, 0, 1]]",
    );
}

#[test]
fn large_inputs_are_clipped_and_say_so() {
    let grid = Value::List((0..40).map(|row| numbers(row * 40..row * 40 + 40)).collect());
    let input = vec![argument("grid", "int[][]", grid), argument("nums", "int[]", numbers(0..10_000))];
    check(
        given(input),
        r"
  grid = [[  0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14,…],
          [ 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54,…],
          [ 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94,…],
          [120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,…],
          [160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,…],
          [200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,…],
          [240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,…],
          [280,281,282,283,284,285,286,287,288,289,290,291,292,293,294,…],
          [320,321,322,323,324,325,326,327,328,329,330,331,332,333,334,…],
          [360,361,362,363,364,365,366,367,368,369,370,371,372,373,374,…],
          [400,401,402,403,404,405,406,407,408,409,410,411,412,413,414,…],
          [440,441,442,443,444,445,446,447,448,449,450,451,452,453,454,…],
          [480,481,482,483,484,485,486,487,488,489,490,491,492,493,494,…],
         (rows 0–12 of 40, columns 0–14 of 40)
  nums = [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,
         26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,
         49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,… (10000 items)",
    );
}

#[test]
fn an_explanation_too_wide_to_go_beside_goes_below() {
    let explanation = Some(format!("the route is\n{}9", "1 → ".repeat(16)));
    check(
        Failure { explanation, ..given(vec![argument("nums", "int[]", numbers(1..4))]) },
        r"
  nums = [1,2,3]

  the route is
  1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 1 → 9",
    );
}
