//! A trie whose edges are names. A node with content is a file.

use std::collections::BTreeMap;

#[derive(Default)]
struct FileSystem {
    children: BTreeMap<String, FileSystem>,
    content: String,
}

impl FileSystem {
    fn new() -> Self {
        Self::default()
    }

    fn ls(&mut self, path: String) -> Vec<String> {
        let entry = self.walk(&path);
        if entry.content.is_empty() {
            entry.children.keys().cloned().collect()
        } else {
            path.rsplit('/').take(1).map(String::from).collect()
        }
    }

    fn mkdir(&mut self, path: String) {
        self.walk(&path);
    }

    fn add_content_to_file(&mut self, file_path: String, content: String) {
        self.walk(&file_path).content += &content;
    }

    fn read_content_from_file(&mut self, file_path: String) -> String {
        self.walk(&file_path).content.clone()
    }

    fn walk(&mut self, path: &str) -> &mut FileSystem {
        path.split('/')
            .filter(|name| !name.is_empty())
            .fold(self, |entry, name| entry.children.entry(name.to_owned()).or_default())
    }
}
