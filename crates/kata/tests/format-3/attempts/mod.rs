// kata rewrites this list, which shows the attempts to an editor.
#[path = "best.rs"]
mod attempt_1;
#[path = "blank.rs"]
mod attempt_2;
#[path = "tuesday.rs"]
mod attempt_3;
