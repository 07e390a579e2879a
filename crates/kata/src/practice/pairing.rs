//! Which attempt each file holds. The name alone does not say: files are renamed, a name is started
//! again, and two machines may each have used it.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::attempt::Attempt;
use super::event::TextHash;
use super::lines;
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
    let known = |attempt| Candidate { attempt, texts, last: OnceCell::new() };
    let candidates: Vec<Candidate> = attempts.iter().map(known).collect();
    let contents = Vec::from_iter(files.iter().map(|file| Content::of(file.source.clone())));
    let mut paired = vec![None; attempts.len()];
    for evidence in [NameAndContent, Id, Code, Name, MostLines] {
        for (index, (file, content)) in files.iter().zip(&contents).enumerate() {
            if paired.contains(&Some(index)) {
                continue;
            }
            let free = candidates.iter().enumerate().filter(|&(at, _)| paired[at].is_none());
            let namesakes = free.clone().filter(|(_, it)| it.has_name_of(file));
            let name_last_used = namesakes.map(|(_, it)| it.attempt.last_event).max();
            let found = free.filter(|(_, it)| match evidence {
                NameAndContent => {
                    it.has_name_of(file) && (it.has_id(content) || it.has_code(content))
                }
                Id => it.has_id(content),
                // A newer attempt may well arrive at the code of an older one.
                Code => name_last_used < Some(it.attempt.last_event) && it.has_code(content),
                Name => it.has_name_of(file),
                MostLines => it.likeness(content) >= MOSTLY,
            });
            let likest = found.max_by(|(_, a), (_, b)| {
                let newest = a.attempt.last_event.cmp(&b.attempt.last_event);
                a.likeness(content).total_cmp(&b.likeness(content)).then(newest)
            });
            if let Some((at, _)) = likest {
                paired[at] = Some(index);
            }
        }
    }
    paired
}

/// An attempt, with its last submission once that is needed.
struct Candidate<'a> {
    attempt: &'a Attempt,
    texts: &'a Texts,
    last: OnceCell<Content>,
}

/// What is compared of a text.
struct Content {
    text: String,
    id: Option<String>,
    hash: TextHash,
    lines: OnceCell<Vec<String>>,
}

impl Candidate<'_> {
    fn has_name_of(&self, file: &Solution) -> bool {
        !self.attempt.is_replaced && file.attempt_name() == Some(self.attempt.logged_name())
    }

    /// An attempt that began as a copy goes on with the first line of the original.
    fn has_id(&self, file: &Content) -> bool {
        file.id
            .as_ref()
            .is_some_and(|id| *id == self.attempt.id.to_string() || file.id == self.last().id)
    }

    fn has_code(&self, file: &Content) -> bool {
        self.attempt.submissions.iter().any(|submission| *submission.source() == file.hash)
            || !file.lines().is_empty() && file.lines().concat() == self.last().lines().concat()
    }

    /// The share of their lines that the two have in common.
    fn likeness(&self, file: &Content) -> f32 {
        let [ours, theirs] = [self.last(), file].map(|it| HashSet::<_>::from_iter(it.lines()));
        2.0 * ours.intersection(&theirs).count() as f32 / (ours.len() + theirs.len()).max(1) as f32
    }

    fn last(&self) -> &Content {
        let text = || self.attempt.current().and_then(|current| self.texts.of(current));
        self.last.get_or_init(|| Content::of(text().unwrap_or_default()))
    }
}

impl Content {
    fn of(text: String) -> Content {
        let (id, hash) = (id_in(&text).map(String::from), TextHash::of(&text));
        Content { text, id, hash, lines: OnceCell::new() }
    }

    fn lines(&self) -> &[String] {
        self.lines.get_or_init(|| lines::bare(&self.text))
    }
}
