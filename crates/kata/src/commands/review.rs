//! `kata review`

use std::process::ExitCode;

use anyhow::Result;
use chrono::{Local, NaiveDate};
use console::{measure_text_width, style};
use serde_json::{Value, json};

use super::context::Context;
use super::diff::paint;
use super::terminal::{Format, one_line, say, say_json, table, warn};
use crate::practice::review::{Mistake, Review, Step};
use crate::practice::{Attempt, Change, Fix};
use crate::problem::Problem;
use crate::text::{count, excerpt, quoted};

/// The screen, less a line for the prompt.
const ROWS: usize = 23;
const COLUMNS: usize = 80;
/// A changed line keeps this many characters before its change, if it is too long to show whole.
const LEAD_IN: usize = 30;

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
        let screen = Screen { context, reviews, today: Local::now().date_naive() };
        match self.format {
            Format::Json => say_json(&screen.json())?,
            Format::Text => say(screen.text())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

struct Screen<'a> {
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

impl Screen<'_> {
    fn text(&self) -> String {
        let (advice, command) = self.next_step(self.most_urgent());
        let next = format!("Next: {advice}: {command}");
        let next =
            if next.len() > COLUMNS { format!("Next: {advice}:\n  {command}") } else { next };
        let foot = format!("\n{}\n\n{next}", self.ladders());

        let mut remarks = Vec::from_iter(self.reviews.iter().flat_map(|it| self.remarks(it)));
        let room = ROWS.saturating_sub(self.reviews.len() + rows(&foot));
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
        let mistakes = review.mistakes().into_iter().map(|it| self.mistake(review, &it));
        let notes = review.noted().map(|it| cut(&format!("  Note on {}: {}", it.name, it.note)));
        let minutes = Vec::from_iter(review.minutes().iter().map(|it| format!("{it:.1}")));
        let minutes = (!minutes.is_empty())
            .then(|| format!("  Minutes to Accepted, oldest first: {}", minutes.join(", ")));
        let ranked = mistakes.zip([1, 4]).chain(notes.zip([2, 5])).chain(minutes.zip(Some(3)));
        ranked.map(|(text, rank)| Remark { problem: review.problem, rank, text }).collect()
    }

    fn mistake(&self, review: &Review, mistake: &Mistake) -> String {
        let Mistake { cause, attempts, latest, number, .. } = mistake;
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
            [fix.failed, fix.passed].map(|n| quoted(&format!("{}@{n}", fix.attempt)));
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
                ladders.each_ref().map(|it| it.get(index).cloned().unwrap_or_default());
            [&left[..], &[String::new()], &right].concat()
        };
        let rows = Vec::from_iter((0..ladders[0].len().max(ladders[1].len())).map(row));
        table(&rows, |column| matches!(column, 1 | 5))
    }

    fn most_urgent(&self) -> &Review<'_> {
        self.reviews.iter().min_by_key(|review| review.urgency()).expect("there are two")
    }

    /// What to do, and the command that does it.
    fn next_step(&self, review: &Review) -> (&'static str, String) {
        let start = format!("start {}", review.problem);
        let again = |it: &Attempt| it.approach().map_or(start.clone(), |it| format!("start {it}"));
        let judge = |attempt: &Attempt| format!("judge {}", quoted(&attempt.name));
        let (advice, arguments) = match review.step(self.today) {
            Step::StartFirst => ("Write your first attempt", start),
            Step::Write(attempt) => ("Write your solution, and judge it", judge(attempt)),
            Step::Mend(attempt) => ("Get it Accepted", judge(attempt)),
            Step::PassInTime(attempt) => ("Pass within the usual time limit", judge(attempt)),
            Step::Pass(attempt) => ("Get an attempt Accepted", again(attempt)),
            Step::PassCleanly(last) => ("Pass at the first submission, without hints", again(last)),
            Step::PassHard(attempt) => ("Pass the hard boards too", judge(attempt) + " --hard"),
            Step::StartForHard => ("Write one that passes --hard too", start),
            Step::Learn(approach) => ("Learn the next approach", format!("start {approach}")),
            Step::Repeat(approach) => ("Write it again from memory", format!("start {approach}")),
        };
        (advice, self.context.command(arguments))
    }

    fn json(&self) -> Value {
        let next = |review| {
            let (advice, command) = self.next_step(review);
            format!("{advice}: {command}")
        };
        let problems = self.reviews.each_ref().map(|review| {
            let mistakes = review.mistakes().into_iter();
            let mistakes = mistakes.map(|it| json!({ "cause": it.cause, "attempts": it.attempts }));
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
fn changed(change: &Change) -> String {
    let lines = match change {
        Change::Replaced { before, after } => {
            let shared = before.chars().zip(after.chars()).take_while(|(a, b)| a == b).count();
            let is_cut = shared > LEAD_IN && before.len().max(after.len()) + 6 > COLUMNS;
            let end = |line: &String| match is_cut {
                true => format!("...{}", String::from_iter(line.chars().skip(shared - LEAD_IN))),
                false => line.clone(),
            };
            [('-', end(before)), ('+', end(after))]
        }
        Change::Added { above, line } => [(' ', above.clone()), ('+', line.clone())],
        Change::Removed { above, line } => [(' ', above.clone()), ('-', line.clone())],
    };
    let shown = |(mark, line)| paint(mark).apply_to(cut(&format!("    {mark} {line}"))).to_string();
    lines.map(shown).join("\n")
}

fn cut(text: &str) -> String {
    excerpt(&one_line(text), 1, COLUMNS)
}

/// How many rows of the screen the text takes. A command is never cut, so it may take two.
fn rows(text: &str) -> usize {
    text.lines().map(|line| measure_text_width(line).div_ceil(COLUMNS).max(1)).sum()
}
