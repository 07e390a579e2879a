//! `judge --watch`.

use std::fs::{self, File};
use std::process::{Child, Command};

use pretty_assertions::assert_eq;

use crate::{Folder, RIGHT_36, sample, wait_until};

/// It invites so few edits that the search for a repair is soon over.
const WRONG: &str = "fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool { true }\n";

/// A watching `kata`, which prints to the file `seen`.
struct Watch<'a>(&'a Folder, Child);

impl Watch<'_> {
    fn start(folder: &Folder) -> Watch<'_> {
        Watch::of(folder, &mut folder.command("judge --watch"))
    }

    fn of<'a>(folder: &'a Folder, command: &mut Command) -> Watch<'a> {
        let seen = File::create(folder.path("seen")).unwrap();
        Watch(folder, command.stdout(seen.try_clone().unwrap()).stderr(seen).spawn().unwrap())
    }

    /// The headlines, once there have been this many reports.
    fn verdicts(&self, reports: usize) -> Vec<String> {
        wait_until(|| self.0.read("seen").matches("Waiting for the next save").count() >= reports);
        let is_headline = |line: &&str| line.ends_with(": mine") || line.ends_with(": other");
        self.0.read("seen").lines().filter(is_headline).map(String::from).collect()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.1.kill().and_then(|()| self.1.wait()).unwrap();
    }
}

#[test]
#[ignore = "it runs rustc many times"]
fn it_stays_on_its_attempt_through_a_slow_save() {
    let folder = Folder::new();
    folder.submit("other", WRONG);
    folder.submit("mine", WRONG);
    let watch = Watch::start(&folder);
    watch.verdicts(1);

    // The pauses only give it the chance to go wrong. The test does not depend on their length.
    let pause = || std::thread::sleep(std::time::Duration::from_millis(500));
    fs::remove_file(folder.path("attempts/mine.rs")).unwrap();
    pause();
    folder.write("attempts/mine.rs", "");
    pause();
    folder.write("mine.tmp", sample(RIGHT_36));
    fs::rename(folder.path("mine.tmp"), folder.path("attempts/mine.rs")).unwrap();

    assert_eq!(watch.verdicts(2), ["Wrong Answer: mine", "Accepted: mine"]);
    assert_eq!(folder.kata("log mine --format json").json()["attempts"][0]["submissions"], 2);
}

#[test]
#[ignore = "it fills a new cache twice"]
fn it_goes_on_after_its_cache_is_deleted() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", WRONG);
    let mut command = folder.command("judge --watch");
    let watch = Watch::of(&folder, command.env("KATA_CACHE", folder.path("cache")));
    watch.verdicts(1);
    fs::remove_dir_all(folder.path("cache")).unwrap();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    assert_eq!(watch.verdicts(2), ["Wrong Answer: mine", "Accepted: mine"]);
}

#[test]
fn a_half_written_save_is_no_submission() {
    let folder = Folder::new();
    let unfinished = "fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool { let seen = 0; todo!() }";
    folder.write("attempts/mine.rs", unfinished);
    let watch = Watch::start(&folder);
    for (reports, text) in (1..).zip([unfinished.replace('}', ""), sample(RIGHT_36)]) {
        watch.verdicts(reports);
        folder.write("attempts/mine.rs", text);
    }
    assert_eq!(watch.verdicts(3), ["Runtime Error: mine", "Compile Error: mine", "Accepted: mine"]);
    let attempt = &folder.kata("log --format json").json()["attempts"][0];
    assert!(attempt["submissions"] == 1 && attempt["first_passed"] == true, "{attempt}");
}

/// Linux counts the bytes that a process reads. The pauses only give it the chance to read some.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "it waits for three seconds"]
fn it_reads_nothing_until_a_file_changes() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(RIGHT_36));
    let watch = Watch::start(&folder);
    watch.verdicts(1);
    let counts = || fs::read_to_string(format!("/proc/{}/io", watch.1.id())).unwrap();
    wait_until(|| {
        let before = counts();
        std::thread::sleep(std::time::Duration::from_secs(1));
        counts() == before
    });
    folder.write("attempts/mine.rs", WRONG);
    assert_eq!(watch.verdicts(2), ["Accepted: mine", "Wrong Answer: mine"]);
}
