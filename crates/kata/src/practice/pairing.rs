//! Which attempt each file holds. The name alone does not say: files are renamed, a name is started
//! again, and two machines may each have used it.

use similar::TextDiff;

use super::attempt::Attempt;
use super::template::id_in;
use super::texts::Texts;
use crate::paste::Solution;

/// A file that shares this much of its lines with an attempt is that attempt, edited.
const MOSTLY: f32 = 0.8;

/// A reason to think that a file holds an attempt.
#[derive(Clone, Copy)]
enum Evidence {
    NameAndContent,
    Id,
    Code,
    Name,
    MostLines,
}

/// For each attempt, the index of its file. The strongest evidence is used first.
pub fn pair(attempts: &[Attempt], files: &[Solution], texts: &Texts) -> Vec<Option<usize>> {
    use Evidence::*;
    let mut paired = vec![None; attempts.len()];
    for evidence in [NameAndContent, Id, Code, Name, MostLines] {
        for (index, file) in files.iter().enumerate() {
            if paired.contains(&Some(index)) {
                continue;
            }
            let free = (0..attempts.len()).filter(|&at| paired[at].is_none());
            let pair = |at: usize| Pair { attempt: &attempts[at], file, texts };
            let namesakes = free.clone().filter(|&at| pair(at).has_name());
            let name_last_used = namesakes.map(|at| attempts[at].last_event).max();
            let found = free.filter(|&at| match (evidence, pair(at)) {
                (NameAndContent, it) => it.has_name() && (it.has_id() || it.has_code()),
                (Id, it) => it.has_id(),
                // A newer attempt may well arrive at the code of an older one.
                (Code, it) => name_last_used < Some(it.attempt.last_event) && it.has_code(),
                (Name, it) => it.has_name(),
                (MostLines, it) => it.shared_lines() >= MOSTLY,
            });
            let likest = |&a: &usize, &b: &usize| {
                let newest = attempts[a].last_event.cmp(&attempts[b].last_event);
                pair(a).shared_lines().total_cmp(&pair(b).shared_lines()).then(newest)
            };
            if let Some(at) = found.max_by(likest) {
                paired[at] = Some(index);
            }
        }
    }
    paired
}

struct Pair<'a> {
    attempt: &'a Attempt,
    file: &'a Solution,
    texts: &'a Texts,
}

impl Pair<'_> {
    fn has_name(&self) -> bool {
        !self.attempt.is_replaced && self.file.attempt_name() == Some(self.attempt.logged_name())
    }

    /// An attempt that began as a copy goes on with the first line of the original.
    fn has_id(&self) -> bool {
        id_in(&self.file.source).is_some_and(|id| {
            id == self.attempt.id.to_string() || id_in(&self.last_text()) == Some(id)
        })
    }

    fn has_code(&self) -> bool {
        self.texts.submission_with(self.attempt, self.file).is_some()
    }

    fn shared_lines(&self) -> f32 {
        match self.last_text() {
            text if text.is_empty() => 0.0,
            text => TextDiff::from_lines(&text, &self.file.source).ratio(),
        }
    }

    fn last_text(&self) -> String {
        self.attempt.current().and_then(|current| self.texts.of(current)).unwrap_or_default()
    }
}
