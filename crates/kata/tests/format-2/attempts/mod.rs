// kata rewrites this list, which shows the attempts to an editor.
#[path = "blank.rs"]
mod attempt_1;
#[path = "monday.rs"]
mod attempt_2;
