//! The numbered hints of an approach, or else of the problem.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use anyhow::Result;

use crate::commands::context::Context;
use crate::commands::terminal::{say, tell, wrapped};
use crate::practice::Topic;
use crate::problem::{Approach, Problem};

pub struct Steps {
    pub problem: Problem,
    pub approach: Option<Approach>,
}

impl Steps {
    /// An approach without hints has its idea for one.
    pub fn texts(&self) -> Vec<String> {
        match self.approach {
            Some(approach) if approach.hints().is_empty() => vec![approach.idea().into()],
            Some(approach) => approach.hints(),
            None => self.problem.spec().hints.iter().map(|&hint| hint.into()).collect(),
        }
    }

    pub fn topic(&self) -> Topic {
        self.approach.map_or(Topic::Problem, |approach| Topic::Approach(approach.to_string()))
    }

    /// Shows those with these numbers, and then the command for more or for an answer.
    pub fn show(
        &self,
        context: &Context,
        numbers: RangeInclusive<usize>,
        for_more: &str,
    ) -> Result<()> {
        let texts = self.texts();
        for number in numbers.clone() {
            let hint = format!("{number}. {}", texts[number - 1]);
            say(if io::stdout().is_terminal() { wrapped(&hint, 3) } else { hint })?;
        }
        if *numbers.end() < texts.len() {
            tell(format_args!("There are {}. For the next: {for_more}", texts.len()));
        } else {
            let answer = self.approach.unwrap_or(Approach::baseline(self.problem));
            let export = context.command(format_args!("export {answer}"));
            tell(format_args!("That is the last. For an answer: {export}"));
        }
        Ok(())
    }
}
