//! The judge, called as a library.

mod approaches;
mod cases;
mod drafts;
mod layers;
mod paste;
mod solutions;

use std::time::Duration;

use kata::commands::context::Context;
use kata::commands::ending;
use kata::commands::report::Screen;
use kata::explain::report::Report;
use kata::judge::Judge;
use kata::paste::Solution;

const SCREEN_HEIGHT: usize = 40;

/// The lines that a text takes in a terminal of 80 columns.
fn height(text: &str) -> usize {
    text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum()
}

/// A judge whose limit no right solution comes near.
fn patient() -> Judge {
    Judge { time_limit: Some(Duration::from_secs(60)), ..Judge::new().unwrap() }
}

/// The report as the learner reads it, without a repair.
fn text(solution: &Solution, report: &Report) -> String {
    console::set_colors_enabled(false);
    let screen = Screen { context: &Context::new(None), solution, report };
    format!("{}\n{}", screen.verdict(), ending::text(&screen, None))
}
