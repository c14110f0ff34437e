//! Every call is valid for the folders and files that exist by then.

use std::collections::BTreeMap;

/// Whether each path that exists is a file.
type Paths = BTreeMap<String, bool>;

const CALLS: [&str; 4] = ["mkdir", "addContentToFile", "ls", "readContentFromFile"];

pub fn validate(calls: Vec<String>, args: Vec<String>) -> String {
    let mut paths = Paths::from([("/".to_owned(), false)]);
    let path = |args: &str| args.split('"').nth(1).unwrap_or_default().to_owned();
    match calls.iter().zip(&args).skip(1).find(|(call, args)| !apply(&mut paths, call, &path(args))) {
        Some((call, args)) => format!("{call} is not valid for {args} at that point"),
        None => String::new(),
    }
}

pub fn build(names: Vec<String>, steps: Vec<i32>) -> (Vec<String>, Vec<String>) {
    let (mut calls, mut args) = (vec!["FileSystem".to_owned()], vec!["[]".to_owned()]);
    let mut paths = Paths::from([("/".to_owned(), false)]);
    for (index, step) in steps.into_iter().enumerate() {
        // Mixed with the index, so that equal steps still give different calls.
        let choice = (step as usize + index * index) * 7919 % 100_003;
        let (call, name) = (CALLS[(step as usize + index) % 4], &names[choice % names.len()]);
        let old = paths.keys().nth(choice / 7 % paths.len()).cloned().unwrap_or_default();
        let new = format!("{}/{name}{}", old.trim_end_matches('/'), ["", "", "/a"][choice / 11 % 3]);
        let options = if choice.is_multiple_of(3) {
            [(call, &old), (call, &new), ("ls", &old)]
        } else {
            [(call, &new), (call, &old), ("ls", &old)]
        };
        if let Some((call, path)) = options.into_iter().find(|(call, path)| apply(&mut paths, call, path)) {
            calls.push(call.to_owned());
            args.push(if call == CALLS[1] { format!("[{path:?},{name:?}]") } else { format!("[{path:?}]") });
        }
    }
    (calls, args)
}

/// Makes the call, if it is valid.
fn apply(paths: &mut Paths, call: &str, path: &str) -> bool {
    let is_new_path = path.len() <= 100 && !path.ends_with('/') && !path.contains("//");
    let folders = || path.match_indices('/').skip(1).map(|(end, _)| &path[..end]);
    match call {
        "ls" => paths.contains_key(path),
        "readContentFromFile" => paths.get(path) == Some(&true),
        "mkdir" if is_new_path && folders().chain([path]).all(|folder| paths.get(folder) != Some(&true)) => {
            paths.extend(folders().chain([path]).map(|folder| (folder.to_owned(), false)));
            true
        }
        "addContentToFile" if is_new_path && folders().all(|folder| paths.get(folder) == Some(&false)) => {
            *paths.entry(path.to_owned()).or_insert(true)
        }
        _ => false,
    }
}
