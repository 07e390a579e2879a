//! `kata review`

mod advice;

use std::process::ExitCode;

use anyhow::Result;
use chrono::{Local, NaiveDate};
use console::{measure_text_width, style};
use serde_json::{Value, json};

pub use self::advice::Advice;
use super::context::Context;
use super::diff::paint;
use super::terminal::{Format, one_line, say, say_json, table, warn};
use crate::practice::review::{RecentCause, Review};
use crate::practice::{Fix, LineChange};
use crate::problem::Problem;
use crate::text::{count, excerpt, quoted};

/// The screen, less a line for the prompt.
const SCREEN_ROWS: usize = 23;
const SCREEN_COLUMNS: usize = 80;
/// A changed line keeps this many characters before its change, if it is too long to show whole.
const CHARACTERS_BEFORE_A_CHANGE: usize = 30;

/// Say what to practise next, and which mistakes keep coming back
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata review")]
pub struct Args {
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let history = context.practice.history()?;
        history.warnings.iter().for_each(warn);
        let reviews = Problem::ALL.map(|problem| Review::of(&history, problem));
        let screen = ReviewScreen { context, reviews, today: Local::now().date_naive() };
        match self.format {
            Format::Json => say_json(&screen.json())?,
            Format::Text => say(screen.text())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

struct ReviewScreen<'a> {
    context: &'a Context,
    reviews: [Review<'a>; 2],
    today: NaiveDate,
}

/// Lines that are shown together or not at all. The lowest `rank` is the first to get room.
struct Remark {
    problem: Problem,
    rank: usize,
    text: String,
}

impl ReviewScreen<'_> {
    fn text(&self) -> String {
        let next = self.advice(self.most_urgent()).on_screen();
        let foot = format!("\n{}\n\n{next}", self.ladders());

        let mut remarks =
            Vec::from_iter(self.reviews.iter().flat_map(|review| self.remarks(review)));
        let room = SCREEN_ROWS.saturating_sub(self.reviews.len() + rows(&foot));
        while remarks.iter().map(|remark| rows(&remark.text)).sum::<usize>() > room {
            let least = (0..remarks.len()).max_by_key(|&index| remarks[index].rank);
            remarks.remove(least.expect("they take some room"));
        }
        let mut lines = Vec::new();
        for review in &self.reviews {
            lines.push(self.title(review));
            let own = remarks.iter().filter(|remark| remark.problem == review.problem);
            lines.extend(own.map(|remark| remark.text.clone()));
        }
        lines.push(foot);
        lines.join("\n")
    }

    fn title(&self, review: &Review) -> String {
        let due = match review.due().map(|due| (due, (due - self.today).num_days())) {
            None => "not practised yet".into(),
            Some((due, days @ ..0)) => format!("due since {due}, {} ago", count(-days, "day")),
            Some((due, 2..)) => format!("due {}, on {due}", self.when(due)),
            Some((due, _)) => format!("due {}", self.when(due)),
        };
        let title = format!("{} {}", review.problem, review.problem.spec().title);
        format!("{}: {due}", style(title).bold())
    }

    fn when(&self, due: NaiveDate) -> String {
        match (due - self.today).num_days() {
            ..0 => "overdue".into(),
            0 => "today".into(),
            1 => "tomorrow".into(),
            days => format!("in {days} days"),
        }
    }

    fn remarks(&self, review: &Review) -> Vec<Remark> {
        let mistakes = review.mistakes().into_iter().map(|mistake| self.mistake(review, &mistake));
        let notes = review
            .noted()
            .map(|attempt| cut(&format!("  Note on {}: {}", attempt.name, attempt.note)));
        let minutes =
            Vec::from_iter(review.minutes().iter().map(|minutes| format!("{minutes:.1}")));
        let minutes = (!minutes.is_empty())
            .then(|| format!("  Minutes to Accepted, oldest first: {}", minutes.join(", ")));
        // The second mistake and the second note come last, and a third is never shown.
        let ranked = mistakes.zip([1, 4]).chain(notes.zip([2, 5])).chain(minutes.zip(Some(3)));
        ranked.map(|(text, rank)| Remark { problem: review.problem, rank, text }).collect()
    }

    fn mistake(&self, review: &Review, mistake: &RecentCause) -> String {
        let RecentCause { cause, attempts, latest, number, .. } = mistake;
        let how_often = match review.recent().len() {
            1 => format!("  {cause} in your last attempt"),
            recent => format!("  {cause} in {attempts} of your last {recent} attempts"),
        };
        if let Some(fix) = &mistake.fix {
            return format!("{how_often}\n{}", self.fix(fix));
        }
        let hard = if mistake.was_hard { " --hard" } else { "" };
        let submission = quoted(&format!("{}@{number}", latest.name));
        let judge = self.context.command(format_args!("judge {submission}{hard}"));
        format!("{how_often}\n    see the latest: {judge}")
    }

    fn fix(&self, fix: &Fix) -> String {
        let [failed, passed] =
            [fix.failed, fix.passed].map(|number| quoted(&format!("{}@{number}", fix.attempt)));
        let diff = self.context.command(format_args!("diff {failed} {passed}"));
        match (&fix.change, fix.changed_lines) {
            (None, _) => format!("    your fix: {diff}"),
            (Some(change), 1) => format!("    your fix: {diff}\n{}", changed(change)),
            (Some(change), lines) => {
                format!("    your fix, in {lines} lines: {diff}\n{}", changed(change))
            }
        }
    }

    /// The two ladders, side by side.
    fn ladders(&self) -> String {
        let ladders = self.reviews.each_ref().map(|review| {
            let mut rows = vec![[review.problem.to_string(), "minutes".into(), "due".into()]];
            rows.extend(review.ladder().iter().map(|rung| {
                let best = rung.best_minutes.map_or("-".into(), |best| format!("{best:.1}"));
                [rung.approach.name.into(), best, rung.due.map_or("-".into(), |due| self.when(due))]
            }));
            rows
        });
        let row = |index: usize| {
            let [left, right] =
                ladders.each_ref().map(|ladder| ladder.get(index).cloned().unwrap_or_default());
            [&left[..], &[String::new()], &right].concat()
        };
        let rows = Vec::from_iter((0..ladders[0].len().max(ladders[1].len())).map(row));
        table(&rows, |column| matches!(column, 1 | 5))
    }

    fn most_urgent(&self) -> &Review<'_> {
        // Of two that are equal, this gives the first.
        self.reviews.iter().rev().max_by_key(|review| review.urgency()).expect("there are two")
    }

    fn advice(&self, review: &Review) -> Advice {
        Advice::of(self.context, review, self.today)
    }

    fn json(&self) -> Value {
        let next = |review| self.advice(review).to_string();
        let problems = self.reviews.each_ref().map(|review| {
            let mistakes = review.mistakes().into_iter();
            let mistakes = mistakes
                .map(|mistake| json!({ "cause": mistake.cause, "attempts": mistake.attempts }));
            let approaches = review.ladder().into_iter().map(|rung| {
                let id = rung.approach.to_string();
                json!({ "id": id, "due": rung.due, "best_minutes": rung.best_minutes })
            });
            json!({
                "problem": review.problem,
                "due": review.due(),
                "next": next(review),
                "mistakes": Vec::from_iter(mistakes),
                "approaches": Vec::from_iter(approaches),
            })
        });
        json!({ "problems": problems, "next": next(self.most_urgent()) })
    }
}

/// Two lines of a diff.
fn changed(change: &LineChange) -> String {
    let lines = match change {
        LineChange::Replaced { before, after } => {
            let shared = before.chars().zip(after.chars()).take_while(|(a, b)| a == b).count();
            let is_cut = shared > CHARACTERS_BEFORE_A_CHANGE
                && before.len().max(after.len()) + 6 > SCREEN_COLUMNS;
            let end = |line: &String| match is_cut {
                true => format!(
                    "...{}",
                    String::from_iter(line.chars().skip(shared - CHARACTERS_BEFORE_A_CHANGE))
                ),
                false => line.clone(),
            };
            [('-', end(before)), ('+', end(after))]
        }
        LineChange::Added { above, line } => [(' ', above.clone()), ('+', line.clone())],
        LineChange::Removed { above, line } => [(' ', above.clone()), ('-', line.clone())],
    };
    let shown = |(mark, line)| paint(mark).apply_to(cut(&format!("    {mark} {line}"))).to_string();
    lines.map(shown).join("\n")
}

fn cut(text: &str) -> String {
    excerpt(&one_line(text), 1, SCREEN_COLUMNS)
}

/// How many rows of the screen the text takes. A command is never cut, so it may take two.
fn rows(text: &str) -> usize {
    text.lines().map(|line| measure_text_width(line).div_ceil(SCREEN_COLUMNS).max(1)).sum()
}
