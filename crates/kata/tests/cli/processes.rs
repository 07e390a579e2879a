//! What happens when the judge or a solution is killed or suspended.

use std::fs::File;
use std::process::{Child, Command, Stdio};

use crate::{Folder, RIGHT_36, run, sample, wait_until};

/// Runs a solver that takes a lock, as `file`, and then does this. Returns once it has the lock.
fn start(folder: &Folder, then: &str) -> Child {
    let lock = folder.path("lock");
    let solver = format!(
        "pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {{
            let path = {lock:?};
            let file = std::fs::File::create(path).unwrap();
            file.lock().unwrap();
            {then}
        }}"
    );
    folder.write("mine.rs", solver);
    let mut command = folder.command("run mine.rs --time-limit 300");
    let kata = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path("lock.held").exists());
    assert!(!is_free(folder));
    kata
}

/// Whether every process that had the lock is gone.
fn is_free(folder: &Folder) -> bool {
    File::open(folder.path("lock")).unwrap().try_lock().is_ok()
}

#[test]
fn killing_the_judge_kills_the_solution_and_its_children() {
    let folder = Folder::new();
    let mut kata = start(
        &folder,
        r#"let mut sleep = std::process::Command::new("sleep");
        let mut child = sleep.arg("600").stdin(file.try_clone().unwrap()).spawn().unwrap();
        std::fs::write(format!("{path}.held"), "").unwrap();
        child.wait().unwrap();"#,
    );
    kata.kill().and_then(|()| kata.wait()).unwrap();
    wait_until(|| is_free(&folder));
}

#[test]
fn the_limit_on_output_holds_while_the_judge_is_suspended() {
    let folder = Folder::new();
    let mut kata = start(
        &folder,
        r#"std::fs::write(format!("{path}.held"), "").unwrap();
        while !std::fs::exists(format!("{path}.go")).unwrap() {}
        for _ in 0..200_000 {
            println!("{:999}", "");
            std::thread::sleep(std::time::Duration::from_micros(10));
        }
        std::fs::write(format!("{path}.escaped"), "").unwrap();"#,
    );
    let suspend = format!("kill -s STOP {}", kata.id());
    assert!(Command::new("/bin/sh").args(["-c", &suspend]).status().unwrap().success());
    folder.write("lock.go", "");
    wait_until(|| is_free(&folder));
    kata.kill().and_then(|()| kata.wait()).unwrap();
    assert!(!folder.path("lock.escaped").exists());
}

/// The solution is stopped for longer than either of its limits.
#[test]
#[ignore = "it waits"]
fn time_spent_suspended_is_not_counted() {
    let folder = Folder::new();
    let pauses = r#"fn is_valid_sudoku(_: &Vec<Vec<char>>) -> bool {
        let pause = "kill -s STOP $PPID; sleep 1.5; kill -s CONT $PPID; sleep 0.1";
        std::process::Command::new("/bin/sh").args(["-c", pause]).status().unwrap().success()
    }"#;
    folder.write("mine.rs", pauses);
    folder.kata("run mine.rs --time-limit 0.3").expect(0, "Accepted");
}

/// The linker's threads would take stacks of this size, which count against its memory.
#[test]
fn a_large_limit_on_the_stack_does_no_harm() {
    let folder = Folder::new();
    // The folder's name makes the text new to the cache.
    folder.write("mine.rs", format!("{}// {:?}", sample(RIGHT_36), folder.0.path()));
    let mut shell = Command::new("/bin/sh");
    let script = r#"ulimit -s 2000000; exec "$0" run mine.rs"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kata")]).current_dir(&folder.0);
    run(&mut shell).expect(0, "Accepted");
}
