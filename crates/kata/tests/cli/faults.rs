//! Trouble around the judge: a damaged cache, a closed pipe, a full disk, and other `kata`s.

use std::{fs, io, thread};

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{Folder, NO_BOXES, RIGHT_36, run, sample};

#[test]
#[ignore = "it fills a new cache twice"]
fn a_cache_with_empty_or_missing_files_is_built_again() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    let judge = || run(folder.command("judge").env("KATA_CACHE", folder.path("cache")));
    judge().expect(0, "Accepted");
    for entry in folder.path("cache/kata-builds").read_dir().unwrap() {
        for file in entry.unwrap().path().read_dir().unwrap() {
            let file = file.unwrap().path();
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("rlib") => fs::write(file, "").unwrap(),
                _ if file.file_stem().unwrap() == "solution" => fs::remove_file(file).unwrap(),
                _ => {}
            }
        }
    }
    judge().expect(0, "Accepted");
}

#[test]
fn a_failure_of_the_judge_is_no_submission() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    folder.write("cache", "a file, where a folder is needed");
    run(folder.command("judge").env("KATA_CACHE", folder.path("cache"))).expect(2, "cache");
    assert!(!folder.path("log.jsonl").exists());
}

#[rstest]
fn a_closed_pipe_keeps_a_failing_status(
    #[values("judge", "run --board box-clash", "check two-ones", "solve two-ones")] arguments: &str,
) {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(NO_BOXES));
    let (_, closed) = io::pipe().unwrap();
    run(folder.command(arguments).stdout(closed)).expect(1, "");
}

#[test]
fn starts_at_the_same_time_are_all_listed() {
    let folder = Folder::new();
    thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(|| folder.kata("start 37").expect(0, ""))).map(drop)
    });
    assert_eq!(folder.read("attempts/mod.rs").matches("\nmod attempt_").count(), 8);
    assert_eq!(folder.read("log.jsonl").lines().count(), 8);
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_everything_as_it_was() {
    let folder = Folder::new();
    let limited = |blocks: u8, command: &str| {
        let mut shell = std::process::Command::new("/bin/sh");
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; \"$0\" {command} --dir .");
        run(shell.args(["-c", &script, env!("CARGO_BIN_EXE_kata")]).current_dir(&folder.0))
    };
    limited(0, "start 37 --name new").expect(2, "new.rs");
    assert!(!folder.path("attempts/new.rs").exists());

    // Shells differ on the size of a block, so this finds the limit by running into it.
    limited(1, "completions bash >full");
    let nearly_full = " ".repeat(folder.read("full").len() - 20) + "\n";
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    for (file, command) in [("cases/36.txt", "case add 36 blog"), ("log.jsonl", "hint 36")] {
        folder.write(file, &nearly_full);
        assert!(limited(1, command).err.contains(file));
        assert_eq!(folder.read(file), nearly_full);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes 2 GiB of memory"]
fn the_compiler_has_a_limit_on_memory() {
    let doubles = "macro_rules! twice { ($($t:tt)*) => { twice!($($t)* $($t)*) } }
        fn solve_sudoku(_: &mut Vec<Vec<char>>) { twice!(1) }";
    Folder::new().submit("mine", doubles).expect(1, "Compiling needed over 2 GiB");
}

#[test]
#[ignore = "fetches crates"]
fn the_users_profile_and_flags_do_not_reach_a_cached_crate() {
    let folder = Folder::new();
    folder.write("mine.rs", format!("use itertools::Itertools;\n{}", sample(RIGHT_36)));
    let mut judge = folder.command("judge mine.rs");
    judge.env("KATA_CACHE", folder.path("cache")).env("RUSTFLAGS", "-Cpanic=abort");
    judge.env("CARGO_PROFILE_RELEASE_PANIC", "abort").env("CARGO_PROFILE_RELEASE_LTO", "true");
    run(&mut judge).expect(0, "Accepted");
}
