//! The player's state, and what each key does to it.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::race::Race;
use crate::explain::trace::Trace;

/// In steps a second.
const SPEEDS: [u32; 8] = [2, 5, 20, 100, 500, 2_000, 10_000, 50_000];
pub const KEYS: [&str; 2] = [
    "left/right step   space play/pause   +/- speed   tab next solution   q quit",
    "d next dead end   w where it went wrong   s start   e end",
];

pub struct Player<'a> {
    pub race: &'a Race,
    /// How many steps each search has made.
    pub step: usize,
    pub is_playing: bool,
    speed: usize,
    /// The solution whose source is shown, and whose dead ends are looked for.
    pub focus: usize,
    /// The answer to a key that could do nothing.
    pub remark: Option<&'static str>,
    /// The part of a step that playing has not yet taken.
    owed: f64,
}

impl<'a> Player<'a> {
    pub fn new(race: &'a Race) -> Player<'a> {
        let focus = race.traces.iter().position(|trace| trace.is_visible()).unwrap_or(0);
        Player { race, step: 0, is_playing: false, speed: 2, focus, remark: None, owed: 0.0 }
    }

    pub fn trace(&self) -> &'a Trace {
        &self.race.traces[self.focus]
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn press(&mut self, key: KeyCode) {
        self.remark = None;
        match key {
            KeyCode::Right | KeyCode::Char('l') => self.stop_at(self.step + 1),
            KeyCode::Left | KeyCode::Char('h') => self.stop_at(self.step.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('s') => self.stop_at(0),
            KeyCode::End | KeyCode::Char('e') => self.stop_at(usize::MAX),
            KeyCode::Up | KeyCode::Char('+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            KeyCode::Down | KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Tab => self.focus = (self.focus + 1) % self.race.traces.len(),
            KeyCode::Char('d') => self.next_dead_end(),
            KeyCode::Char('w') => self.where_it_went_wrong(),
            KeyCode::Char(' ') => {
                self.is_playing = !self.is_playing;
                self.step %= self.race.length().max(1);
            }
            _ => {}
        }
    }

    /// Lets time pass.
    pub fn wait(&mut self, time: Duration) {
        if self.is_playing {
            self.owed += time.as_secs_f64() * f64::from(self.speed());
            self.step = (self.step + self.owed as usize).min(self.race.length());
            self.owed = self.owed.fract();
            self.is_playing = self.step < self.race.length();
        }
    }

    fn stop_at(&mut self, step: usize) {
        (self.step, self.is_playing) = (step.min(self.race.length()), false);
    }

    /// A dead end is where the search stands just before it starts to take guesses back.
    fn next_dead_end(&mut self) {
        let steps = &self.trace().steps;
        match (self.step + 1..steps.len())
            .find(|&at| steps[at].ended_guesses > 0 && steps[at - 1].ended_guesses == 0)
        {
            Some(step) => self.stop_at(step),
            None => self.remark = Some("There is no dead end after this step."),
        }
    }

    fn where_it_went_wrong(&mut self) {
        let traces = &self.race.traces;
        let mut in_turn = (self.focus..traces.len()).chain(0..self.focus);
        match in_turn.find_map(|index| Some((index, traces[index].diagnosis.as_ref()?.step?))) {
            Some((index, step)) => {
                self.focus = index;
                self.stop_at(step);
            }
            None => self.remark = Some("No step was found to go wrong on this board."),
        }
    }
}
