//! Keep the folders on a stack. `..` pops one, and a name pushes one.

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let mut folders = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => _ = folders.pop(),
                name => folders.push(name),
            }
        }
        format!("/{}", folders.join("/"))
    }
}
