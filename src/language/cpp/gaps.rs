//! What LeetCode's compiler and library have and others may lack. A solution that uses it is not at fault.

/// How the names of libstdc++'s own headers start.
const HEADERS: [&str; 5] = ["bits/", "debug/", "ext/", "tr1/", "tr2/"];
const NEWER_HEADERS: [&str; 7] = ["expected", "format", "generator", "print", "spanstream", "stacktrace", "stdfloat"];

/// Names, after the end of the scope that a compiler says it searched. The empty scope stands for any.
const NAMES: [(&str, &str); 5] = [
    ("", "__gnu_cxx __gnu_pbds __bit_ceil __bit_floor __bit_width __countl_zero __countr_zero __popcount"),
    ("", "_Find_first _Find_next"),
    (
        "views",
        "adjacent adjacent_transform as_const as_rvalue cartesian_product chunk chunk_by enumerate join_with pairwise \
        pairwise_transform repeat slide stride zip zip_transform",
    ),
    (
        "ranges",
        "contains contains_subrange find_last find_last_if find_last_if_not fold_left fold_left_first fold_right \
        fold_right_last iota to",
    ),
    ("std", "byteswap expected format generator move_only_function print println to_underlying unreachable"),
];

/// Whether LeetCode has a header that the compiler did not find. What libstdc++ lacks of its own is a misspelling.
pub fn is_on_leetcode(header: &str, has_libcxx: bool) -> bool {
    let is_libstdcxxs = HEADERS.iter().any(|start| header.starts_with(start)) && !header.starts_with("bits/std");
    (has_libcxx && is_libstdcxxs) || NEWER_HEADERS.contains(&header)
}

/// The name that an error says is unknown, if LeetCode knows it.
pub fn name(error: &str) -> Option<String> {
    let error = error.split(';').next()?;
    let quoted: Vec<&str> = error.split('\'').skip(1).step_by(2).collect();
    let (name, scope) = (*quoted.first()?, quoted.get(1).copied().unwrap_or_default());
    let is_unknown = ["no member named", "no template named", "not a member of", "undeclared identifier"];
    let is_listed = |(end, names): &(&str, &str)| scope.ends_with(end) && names.split(' ').any(|known| known == name);
    (is_unknown.iter().any(|words| error.contains(words)) && NAMES.iter().any(is_listed)).then(|| format!("`{name}`"))
}

/// The prelude's stand-in for `this auto` cannot deduce a return type.
pub fn recursive_lambda(error: &str, printed: &str) -> Option<String> {
    let is_undeduced = error.contains("before deduction") || error.contains("deduced return type");
    (is_undeduced && printed.contains("KataRecursive")).then(|| "`this auto` without `-> type`".to_owned())
}

/// What clang++ takes, as on LeetCode, and g++ refuses with this line of output.
pub fn refused_by_gcc(heading: &str) -> Option<&'static str> {
    if ["capture of variably-modified type", "::~<lambda>()"].iter().any(|words| heading.contains(words)) {
        Some("a variable-length array in a lambda")
    } else {
        heading.contains("changes meaning of").then_some("a member with the name of its type")
    }
}

pub const NEWER_GCC: &str = "g++ 14 or newer. On macOS, `brew install gcc` installs one under a name such as `g++-15`";

/// `compiler` is one that has the feature.
pub fn explain(feature: &str, line: usize, compiler: &str) -> String {
    format!(
        "line {line} uses {feature}, which LeetCode's C++ has and this compiler lacks, so it cannot be judged\n\
        Set KATA_CXX to {compiler}."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_header_is_no_gap() {
        assert!(is_on_leetcode("ext/pb_ds/assoc_container.hpp", true));
        assert!(is_on_leetcode("print", false));
        assert!(!is_on_leetcode("ext/pb_ds/asoc_container.hpp", false));
        assert!(!is_on_leetcode("bits/stdc+.h", true));
    }

    #[test]
    fn a_name_is_the_librarys_gap_only_in_the_scope_where_leetcode_has_it() {
        for (error, lacking) in [
            ("'enumerate' is not a member of 'std::ranges::views'", Some("enumerate")),
            ("no member named 'iota' in namespace 'std::ranges'; did you mean 'views::iota'?", Some("iota")),
            ("no member named '_Find_first' in 'std::bitset<8>'", Some("_Find_first")),
            ("use of undeclared identifier '__gnu_pbds'", Some("__gnu_pbds")),
            ("no member named 'contains' in 'std::vector<int>'", None),
            ("'enumerate' is not a member of 'std'", None),
            ("use of undeclared identifier 'print'", None),
        ] {
            assert_eq!(name(error), lacking.map(|name| format!("`{name}`")), "{error}");
        }
    }
}
