//! What `export` says beside the paste. The paste itself is tested in `tests/judge`.

use pretty_assertions::assert_eq;

use crate::{Folder, NO_BOXES, sample};

#[test]
fn it_names_the_attempt_and_its_verdict() {
    let folder = Folder::new();
    folder.write("attempts/mine.rs", sample(NO_BOXES));
    folder.kata("export").expect(0, "This is mine, which has no verdict");
    folder.kata("judge");
    let output = folder.kata("export");
    assert!(output.err.contains("This is mine. Its verdict is Wrong Answer."), "{output:?}");
    assert!(!output.out.contains("Wrong Answer"), "{output:?}");
}

#[test]
fn it_warns_of_what_was_left_in() {
    let folder = Folder::new();
    folder.write("mine.rs", "fn solve_sudoku(b: &mut Vec<Vec<char>>) {\n dbg!(b);\n todo!()\n}");
    folder
        .kata("export mine.rs")
        .expect(0, "line 2 still has `dbg!`")
        .expect(0, "line 3 still has `todo!`");
}

#[test]
fn a_paste_that_does_not_compile_is_not_printed() {
    let folder = Folder::new();
    folder.write("mine.rs", sample("wrong-37/type_error"));
    assert_eq!(folder.kata("export mine.rs").expect(1, "mismatched types").out, "");
}

/// A script stands in for rustup, and another for the old compiler that it knows.
#[cfg(unix)]
#[test]
fn leetcodes_compiler_is_used_if_rustup_has_it_and_is_never_installed() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let script = |name: &str, text: &str| {
        folder.write(name, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o755)).unwrap();
    };
    let export = || {
        let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
        crate::run(folder.command("export mine.rs").env("PATH", path))
    };
    folder.write("mine.rs", format!("#[cfg(old)]\nconst N: u8 = NEWER;\n{}", sample(NO_BOXES)));
    script("old", r#"[ "$1" = -vV ] && echo "rustc 1.88.0" || exec rustc --cfg old "$@""#);

    script("bin/rustup", r#"echo "$@" >>calls; echo stable"#);
    export().expect(0, "`rustup toolchain install 1.88`");
    assert_eq!(folder.read("calls"), "toolchain list\n");

    script("bin/rustup", r#"[ "$1" = which ] && echo "$PWD/old" || echo 1.88.0-some-host"#);
    export().expect(1, "NEWER").expect(1, "That is from Rust 1.88");
}
