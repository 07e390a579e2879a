//! Nothing that a solution starts outlives the judge.

use std::fs::File;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use crate::Folder;

/// Waits for the condition, for far longer than it could take.
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn killing_the_judge_kills_the_solution_and_its_children() {
    // The solution and its child share a lock, which is free only when both are gone.
    let folder = Folder::new();
    folder.write(
        "mine.rs",
        r#"pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {
            let path = std::env::var("LOCK").unwrap();
            let file = std::fs::File::create(&path).unwrap();
            file.lock().unwrap();
            let mut sleep = std::process::Command::new("sleep");
            let mut child = sleep.arg("300").stdin(file.try_clone().unwrap()).spawn().unwrap();
            std::fs::write(path, "held").unwrap();
            child.wait().unwrap();
        }"#,
    );
    let lock = folder.path("lock");
    let mut command = folder.command("judge mine.rs --time-limit 300");
    let mut kata = command.env("LOCK", &lock).stdout(Stdio::null()).spawn().unwrap();

    wait_until(|| lock.metadata().is_ok_and(|metadata| metadata.len() > 0));
    let is_free = || File::open(&lock).unwrap().try_lock().is_ok();
    assert!(!is_free());
    kata.kill().and_then(|()| kata.wait()).unwrap();
    wait_until(is_free);
}
