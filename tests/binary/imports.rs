//! The source keeps to the "May use" column of `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The folders that the code under `path` names after `crate::`. Tests may use any.
fn used_by(path: &Path, used: &mut BTreeSet<String>) {
    if ["tests", "training_and_trials"].contains(&path.file_stem().unwrap().to_str().unwrap()) {
        return;
    }
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            used_by(&entry.unwrap().path(), used);
        }
        return;
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("\nmod tests {").next().unwrap();
    assert!(
        !code.contains("crate::{"),
        "{path:?} hides its imports from this test"
    );
    for rest in code.split("crate::").skip(1) {
        used.insert(rest.chars().take_while(char::is_ascii_lowercase).collect());
    }
    used.extend(code.contains("ratatui").then(|| "ratatui".to_owned()));
}

#[test]
fn each_folder_uses_only_what_the_architecture_allows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page
        .lines()
        .skip_while(|line| !line.ends_with("| May use |"));
    let mut listed = Vec::new();
    for row in table.skip(2).take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let folder = cells[1].trim_matches(['`', '/']);
        listed.push(folder);
        let mut allowed: Vec<&str> = match cells[cells.len() - 2] {
            "all above" => listed.clone(),
            some => some.split(", ").chain([folder]).collect(),
        };
        allowed.push("sort");
        // Drawing begins at `ui`.
        allowed.extend(listed.contains(&"ui").then_some("ratatui"));
        let mut used = BTreeSet::new();
        used_by(&root.join("src").join(folder), &mut used);
        used.retain(|name| !allowed.contains(&name.as_str()));
        assert!(used.is_empty(), "{folder} uses {used:?}");
    }
    for entry in fs::read_dir(root.join("src")).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        assert!(
            name.ends_with(".rs") || listed.contains(&name.as_str()),
            "{name} is not in the table"
        );
    }
}
