//! Which of a file's definitions the kata means.

use super::outline::{Definition, Outline};
use crate::model::same_name;

impl<'a> Outline<'a> {
    /// The function of this name in class `owner`, else the free one, else the only one.
    pub fn function(&self, name: &str, owner: &str) -> Result<&Definition<'a>, String> {
        let remoteness = |found: &Definition<'_>| {
            let is_owned = found.owners.last().is_some_and(|found| same_name(found, owner));
            (!is_owned, found.owners.len(), !found.namespaces.is_empty(), found.name != name)
        };
        let named = || self.functions.iter().filter(|found| same_name(found.name, name));
        let nearest = named().min_by_key(|found| remoteness(found));
        let nearest = nearest.ok_or_else(|| format!("no function is named `{name}`, in any spelling"))?;
        match named().find(|found| remoteness(found) == remoteness(nearest) && found.scope() != nearest.scope()) {
            Some(rival) => Err(format!(
                "`{name}` is defined in both `{}` and `{}`; keep one, in a class `{owner}` outside any namespace",
                nearest.scope(),
                rival.scope()
            )),
            None => Ok(nearest),
        }
    }

    /// The class of this name, else the only one with all these methods.
    pub fn class(&self, name: &str, methods: &[&str]) -> Result<&Definition<'a>, String> {
        let named = self.classes.iter().filter(|class| same_name(class.name, name));
        if let Some(nearest) = named.min_by_key(|class| class.owners.len() + class.namespaces.len()) {
            return Ok(nearest);
        }
        let has_methods = |class: &&Definition<'a>| methods.iter().all(|name| self.method(class, name).is_some());
        match self.classes.iter().filter(has_methods).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(format!("there is no class `{name}`")),
        }
    }

    pub fn method(&self, class: &Definition<'a>, name: &str) -> Option<&Definition<'a>> {
        let named = self.functions.iter().filter(|found| same_name(found.name, name));
        named.filter(|found| found.scope() == class.path()).min_by_key(|found| found.name != name)
    }

    /// Whether `&function` names one function, whose parameters can then be deduced.
    pub fn is_deducible(&self, function: &Definition<'a>) -> bool {
        let namesakes = self.functions.iter().filter(|found| found.name == function.name);
        !function.is_generic && namesakes.filter(|found| found.scope() == function.scope()).count() == 1
    }

    pub fn defines(&self, name: &str) -> bool {
        self.functions.iter().chain(&self.classes).any(|found| same_name(found.name, name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str) -> Result<String, String> {
        Outline::of(source).function("twoSum", "Solution").map(Definition::path)
    }

    #[test]
    fn the_function_is_that_of_solution_else_the_free_one_else_the_only_one() {
        let other = "namespace a::b { struct Other final : Base<int> { static vector<int> two_sum(int) {} }; }";
        let free = format!("{other} int twoSum(int) {{}}");
        assert_eq!(found(other).unwrap(), "a::b::Other::two_sum");
        assert_eq!(found(&free).unwrap(), "twoSum");
        assert_eq!(found(&format!("{free} class Solution {{ int twoSum(); }};")).unwrap(), "Solution::twoSum");
        assert!(found("struct A { int twoSum(); }; struct B { int twoSum(); };").unwrap_err().contains("`A` and `B`"));
    }

    #[test]
    fn calls_and_macros_are_not_definitions() {
        let source = "#define F \\\r\n int twoSum() {\r\nint x = 2 * twoSum(1); int main() { int twoSum(); }";
        assert!(found(source).unwrap_err().contains("no function"));
        assert!(Outline::of(source).is_balanced());
    }
}
