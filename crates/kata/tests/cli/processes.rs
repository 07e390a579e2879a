//! A solution cannot outlive the judge, nor escape its limits while the judge is suspended.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::{Folder, wait_until};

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
    let mut command = folder.command("run mine.rs --time-limit 300");
    let mut kata = command.env("LOCK", &lock).stdout(Stdio::null()).spawn().unwrap();

    wait_until(|| lock.metadata().is_ok_and(|metadata| metadata.len() > 0));
    let is_free = || File::open(&lock).unwrap().try_lock().is_ok();
    assert!(!is_free());
    kata.kill().and_then(|()| kata.wait()).unwrap();
    wait_until(is_free);
}

#[test]
fn the_limit_on_output_holds_while_the_judge_is_suspended() {
    let folder = Folder::new();
    folder.write(
        "mine.rs",
        r#"pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {
            let path = std::env::var("LOCK").unwrap();
            let file = std::fs::File::create(&path).unwrap();
            file.lock().unwrap();
            std::fs::write(&path, "held").unwrap();
            while !std::fs::exists(format!("{path}.go")).unwrap() {}
            for _ in 0..200_000 {
                println!("{:999}", "");
                std::thread::sleep(std::time::Duration::from_micros(10));
            }
            std::fs::write(path + ".escaped", "").unwrap();
        }"#,
    );
    let lock = folder.path("lock");
    let mut command = folder.command("run mine.rs --time-limit 300");
    let mut kata = command.env("LOCK", &lock).stdout(Stdio::null()).spawn().unwrap();

    wait_until(|| lock.metadata().is_ok_and(|metadata| metadata.len() > 0));
    let suspend = format!("kill -s STOP {}", kata.id());
    assert!(Command::new("/bin/sh").args(["-c", &suspend]).status().unwrap().success());
    folder.write("lock.go", "");
    wait_until(|| File::open(&lock).unwrap().try_lock().is_ok());
    kata.kill().and_then(|()| kata.wait()).unwrap();
    assert!(!folder.path("lock.escaped").exists());
}
