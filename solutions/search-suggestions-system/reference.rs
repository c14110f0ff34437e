//! Sort the products. The matches for a prefix start where binary search would insert it.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let suggest = |prefix: &str| {
            let start = products.partition_point(|name| name.as_str() < prefix);
            products[start..].iter().take(3).filter(|name| name.starts_with(prefix)).cloned().collect()
        };
        (1..=search_word.len()).map(|end| suggest(&search_word[..end])).collect()
    }
}
