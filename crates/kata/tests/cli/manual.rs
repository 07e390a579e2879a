//! The README and the manual say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Folder, run, source};

/// The README, then the pages under `docs`.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = [root.join("README.md")].into_iter().chain(docs);
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// In the sample, `...` stands for any text.
#[test]
fn the_readmes_sample_is_what_it_prints() {
    let readme = pages().remove(0).1;
    let session = readme.split("```").find_map(|block| block.strip_prefix("console\n")).unwrap();
    let folder = Folder::new();
    let mut commands = 0;
    for step in session.split("$ cargo kata ").skip(1) {
        let (arguments, sample) = step.split_once('\n').unwrap();
        let mut command = folder.command(arguments);
        let printed = run(command.env("KATA_DIR", "crates/practice")).out.replace('\\', "/");
        if arguments.starts_with("start") {
            let no_boxes = source("36/seen-tables").replace(" || boxes[box_index][digit]", "");
            folder.write(printed.trim(), no_boxes);
        }
        let mut rest = printed.as_str();
        for part in sample.split("...") {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {printed}")).1;
        }
        commands += 1;
    }
    assert_eq!(commands, 2);
}

#[test]
fn every_command_in_the_manual_is_understood() {
    let text: String = pages().into_iter().map(|(_, text)| text).collect();
    let commands: Vec<&str> =
        text.lines().filter_map(|line| line.strip_prefix("cargo kata ")).collect();
    assert!(commands.len() > 10);
    for command in commands {
        let arguments = command.split('#').next().unwrap();
        // An argument that is not understood is an error even before `--help`.
        Folder::new().kata(&format!("{arguments} --help")).expect(0, "Example:");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                path.with_file_name(link).exists() || link.starts_with("https:"),
                "{path:?}: {link}"
            );
        }
    }
}
