//! The layers run one way.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 7] = ["base", "problem", "source", "exec", "judge", "compare", "practice"];

/// The first word after each `crate::` in the code under this path.
fn imports(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| imports(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim().starts_with("//") && !line.contains('"'));
    let rests = code.flat_map(|line| line.split("crate::").skip(1));
    rests.map(|rest| rest.chars().take_while(|c| c.is_alphabetic()).collect()).collect()
}

#[test]
fn a_layer_imports_only_from_itself_and_those_before_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let imports = imports(&Path::new("src").join(layer));
        assert!(!imports.is_empty());
        for import in imports {
            assert!(LAYERS[..=depth].contains(&&*import), "{layer} imports crate::{import}");
        }
    }
}
