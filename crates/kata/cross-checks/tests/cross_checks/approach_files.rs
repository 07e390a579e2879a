//! What holds for the file of every approach.

use std::collections::BTreeMap;
use std::fs;

use pretty_assertions::assert_eq;

use crate::in_workspace;

/// The source of each listed approach, by an id such as `37/rescan`.
fn listed() -> BTreeMap<String, String> {
    let validators = valid_sudoku::approaches::ALL.iter().map(|row| (36, row.name, row.source));
    let solvers = sudoku_solver::approaches::ALL.iter().map(|row| (37, row.name, row.source));
    let entry = |(problem, name, source)| (format!("{problem}/{name}"), String::from(source));
    validators.chain(solvers).map(entry).collect()
}

#[test]
fn every_file_is_listed_with_its_own_source() {
    let mut files = BTreeMap::new();
    for (problem, package) in [(36, "valid-sudoku"), (37, "sudoku-solver")] {
        for entry in in_workspace(&format!("crates/{package}/src/approaches")).read_dir().unwrap() {
            let file = entry.unwrap().path();
            if file.extension().is_some_and(|extension| extension == "rs")
                && !file.ends_with("mod.rs")
            {
                let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
                files.insert(format!("{problem}/{name}"), fs::read_to_string(&file).unwrap());
            }
        }
    }
    assert_eq!(listed(), files);
}

/// `kata list` shows the ideas in a column after the longest id and two spaces.
#[test]
fn every_file_opens_with_an_idea_that_fits_in_a_list() {
    let room = 80 - "37/fewest-candidates  ".len();
    for (id, source) in listed() {
        let idea = source.lines().next().and_then(|line| line.strip_prefix("// "));
        assert!(idea.is_some_and(|idea| idea.chars().count() <= room), "{id} opens with {idea:?}");
    }
}
