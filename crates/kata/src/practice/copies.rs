//! Which attempts began as a copy of another, and so were not written from memory.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::attempt::Attempt;
use super::event::Id;
use super::template::id_in;
use super::texts::Texts;
use crate::paste::code::Code;

/// The copies among these attempts, which are at one problem and oldest first.
///
/// A copy has the first line of another attempt. Or else it has the code of an earlier one, and was
/// never started, for an attempt that was started may well arrive at the same code from memory.
pub fn among(attempts: &[&Attempt], texts: &Texts) -> HashSet<Id> {
    let last_code = |attempt: &&Attempt| Some(Code::of(&texts.of(attempt.current()?)?));
    let last_codes = LazyCell::new(|| Vec::from_iter(attempts.iter().map(last_code)));
    let mut copies = HashSet::new();
    for (index, attempt) in attempts.iter().enumerate() {
        let Some(text) = attempt.first_compiled().and_then(|first| texts.of(first)) else {
            continue;
        };
        let is_original =
            |other: &&Attempt| other.id != attempt.id && id_in(&text) == Some(other.id.as_str());
        if attempts.iter().any(is_original)
            || attempt.started_for.is_none() && last_codes[..index].contains(&Some(Code::of(&text)))
        {
            copies.insert(attempt.id.clone());
        }
    }
    copies
}
