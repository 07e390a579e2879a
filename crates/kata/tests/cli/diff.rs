//! `diff`, off a terminal. Its two columns are tested beside its code.

use crate::log::as_if_judged;
use crate::{Folder, NO_BOXES, RIGHT_36};

#[test]
fn one_solution_is_set_beside_the_last_accepted_attempt_or_else_the_lesson() {
    let folder = Folder::new();
    as_if_judged(&folder, "monday", RIGHT_36);
    as_if_judged(&folder, "tuesday", NO_BOXES);
    as_if_judged(&folder, "wednesday", "wrong-36/ignores_nine");
    folder.kata("diff monday").expect(0, "--- 36/seen-tables\n+++ monday\n");
    folder.kata("diff wednesday").expect(0, "--- monday\n+++ wednesday\n");
}

#[test]
fn control_characters_stay_text() {
    let folder = Folder::new();
    folder.write("old.rs", "// plain\n");
    folder.write("new.rs", "// \x1b[2J\n");
    folder.kata("diff old.rs new.rs").expect(0, "-// plain\n+// \\u{1b}[2J");
}
