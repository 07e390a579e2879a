//! The README and the manual say what the program does.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;

use rstest::rstest;

use crate::{Folder, Output, daily, line, run, sample, top};

const PRACTICE: &str = "crates/practice";

/// The README, then the pages under `docs`.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = top().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = [top().join("README.md")].into_iter().chain(docs);
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Runs `cargo kata` or `cargo test` as in a checkout, with a board on standard input.
fn cargo(folder: &Folder, arguments: &str) -> Output {
    let Some(arguments) = arguments.strip_prefix("kata ") else {
        assert_eq!(arguments, "test");
        return daily::test(&folder.path(PRACTICE), "");
    };
    folder.write("input", line("inkala"));
    let mut command = folder.command(arguments);
    command.env("KATA_DIR", PRACTICE).env("CARGO", env!("CARGO"));
    run(command.stdin(File::open(folder.path("input")).unwrap()))
}

/// Follows a page. A comment before a block writes an attempt, and `...` stands for any text.
#[rstest]
#[case("README.md")]
#[case("docs/practice-folder.md")]
#[ignore = "it waits for the time limit, and searches for two repairs"]
#[case("docs/practising.md")]
fn the_output_shown_is_what_it_prints(#[case] page: &str) {
    let (folder, text) = (Folder::new(), fs::read_to_string(top().join(page)).unwrap());
    let save = |name, text: &str| folder.write(&format!("{PRACTICE}/attempts/{name}.rs"), text);
    let read = |name| folder.read(&format!("{PRACTICE}/attempts/{name}.rs"));
    let mut commands = 0;
    for pair in text.split("```").collect::<Vec<_>>().chunks_exact(2) {
        let (kind, block) = pair[1].split_once('\n').unwrap();
        let comment = pair[0].lines().last().unwrap().trim_end_matches(". -->");
        match comment.split(' ').collect::<Vec<_>>()[..] {
            ["<!--", "This", "is", "the", "attempt", name] => save(name, block),
            ["<!--", "The", "attempt", name, "is", solution] => save(name, &sample(solution)),
            ["<!--", "The", "attempt", name, "gains", .., "before", "fn", kept] => {
                let old = read(name);
                save(
                    name,
                    &format!("{block}\n{}", &old[old.find(&format!("fn {kept}")).unwrap()..]),
                )
            }
            ["<!--", "In", "the", "attempt", name, old, "becomes", new] => {
                let name = name.trim_end_matches(',');
                save(name, &read(name).replace(old, new))
            }
            _ => {}
        }
        for step in block.split("$ cargo ").skip(1).filter(|_| kind == "console") {
            let (arguments, shown) = step.split_once('\n').unwrap();
            let Output { out, err, .. } = cargo(&folder, arguments);
            let printed = format!("{out}{err}").replace('\\', "/");
            let mut rest = printed.as_str();
            for part in shown.split("...").map(|part| part.trim_matches('\n')) {
                rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {printed}")).1;
            }
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
#[ignore = "it runs rustc many times"]
fn every_other_command_in_the_manual_and_the_help_runs() {
    let folder = Folder::new();
    folder.write(
        &format!("{PRACTICE}/attempts/monday.rs"),
        sample("correct/forced_cells_with_a_trail"),
    );
    folder.write("boards.txt", line("blog"));
    folder.write("docs/placeholder", "");
    cargo(&folder, "kata judge").expect(0, "Accepted");

    let manual: String = pages().into_iter().map(|(_, text)| text).collect();
    let help = folder.kata("--help").out;
    let written = manual.lines().filter_map(|line| line.strip_prefix("cargo kata "));
    let written = written.chain(help.lines().filter_map(|line| line.strip_prefix("  kata ")));
    let commands: BTreeSet<&str> =
        written.filter_map(|line| line.split("  ").next()?.split(" >").next()).collect();
    assert!(commands.len() > 15);
    for command in commands {
        // A watch never ends, `compare` is slow on all of its sets, and `start` changes the default.
        let arguments = match command.split(' ').next() {
            Some("compare") => format!("{command} --boards blog"),
            Some("start") => format!("{command} --dir elsewhere"),
            _ => command.replace(" --watch", ""),
        };
        cargo(&folder, &format!("kata {arguments}")).expect(0, "");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let anchors = fs::read_to_string(&target).unwrap_or_default().to_lowercase();
            let anchors = anchors.replace('`', "").replace(' ', "-");
            let has_heading = heading.is_empty() || anchors.contains(&format!("#-{heading}\n"));
            assert!(target.exists() && has_heading, "{path:?}: {link}");
        }
    }
}
