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
use crate::paste::code::Code;

/// A file that shares this much of its lines with an attempt is that attempt, edited.
const LEAST_SHARE_OF_LINES: f32 = 0.8;

/// A reason to think that a file holds an attempt, from the strongest down.
#[derive(Clone, Copy)]
enum Evidence {
    /// It has the attempt's name, and also its id or its code.
    NameAndContent,
    Id,
    Code,
    Name,
    MostLines,
}

/// For each attempt, the index of its file. The strongest evidence is used first.
pub fn pair(attempts: &[Attempt], files: &[Solution], texts: &Texts) -> Vec<Option<usize>> {
    use Evidence::*;
    let logged = |(index, attempt)| Logged { index, attempt, texts, last: OnceCell::new() };
    let mut unpaired: Vec<Logged> = attempts.iter().enumerate().map(logged).collect();
    let prints = Vec::from_iter(files.iter().map(|file| Fingerprint::of(file.source.clone())));
    let mut paired = vec![None; attempts.len()];
    for evidence in [NameAndContent, Id, Code, Name, MostLines] {
        for (index, (file, print)) in files.iter().zip(&prints).enumerate() {
            if !paired.contains(&Some(index))
                && let Some(found) = best_match(&unpaired, file, print, evidence)
            {
                paired[found] = Some(index);
                unpaired.retain(|logged| logged.index != found);
            }
        }
    }
    paired
}

/// The index of the attempt that this evidence ties to the file. Of several, it is the one most
/// like the file, and then the newest.
fn best_match(
    attempts: &[Logged],
    file: &Solution,
    print: &Fingerprint,
    evidence: Evidence,
) -> Option<usize> {
    let namesakes = attempts.iter().filter(|logged| logged.has_name_of(file));
    let name_last_used = namesakes.map(|logged| logged.attempt.last_event).max();
    let found = attempts.iter().filter(|logged| match evidence {
        Evidence::NameAndContent => {
            logged.has_name_of(file) && (logged.has_id(print) || logged.has_code(print))
        }
        Evidence::Id => logged.has_id(print),
        // A newer attempt may well arrive at the code of an older one.
        Evidence::Code => {
            name_last_used < Some(logged.attempt.last_event) && logged.has_code(print)
        }
        Evidence::Name => logged.has_name_of(file),
        Evidence::MostLines => logged.likeness(print) >= LEAST_SHARE_OF_LINES,
    });
    let best = found.max_by(|a, b| {
        let newest = a.attempt.last_event.cmp(&b.attempt.last_event);
        a.likeness(print).total_cmp(&b.likeness(print)).then(newest)
    });
    best.map(|logged| logged.index)
}

/// An attempt, with its last submission once that is needed.
struct Logged<'a> {
    index: usize,
    attempt: &'a Attempt,
    texts: &'a Texts,
    last: OnceCell<Fingerprint>,
}

/// What is compared of a text.
struct Fingerprint {
    text: String,
    id: Option<String>,
    hash: TextHash,
    code: OnceCell<Code>,
    lines: OnceCell<Vec<String>>,
}

impl Logged<'_> {
    fn has_name_of(&self, file: &Solution) -> bool {
        !self.attempt.is_replaced && file.attempt_name() == Some(self.attempt.logged_name())
    }

    /// An attempt that began as a copy goes on with the first line of the original.
    fn has_id(&self, file: &Fingerprint) -> bool {
        file.id
            .as_ref()
            .is_some_and(|id| id == self.attempt.id.as_str() || file.id == self.last().id)
    }

    fn has_code(&self, file: &Fingerprint) -> bool {
        self.attempt.submissions.iter().any(|submission| *submission.source() == file.hash)
            || !file.code().is_empty() && file.code() == self.last().code()
    }

    /// The share of their lines that the two have in common.
    fn likeness(&self, file: &Fingerprint) -> f32 {
        let [ours, theirs] =
            [self.last(), file].map(|print| HashSet::<_>::from_iter(print.lines()));
        2.0 * ours.intersection(&theirs).count() as f32 / (ours.len() + theirs.len()).max(1) as f32
    }

    fn last(&self) -> &Fingerprint {
        let text = || self.attempt.current().and_then(|current| self.texts.of(current));
        self.last.get_or_init(|| Fingerprint::of(text().unwrap_or_default()))
    }
}

impl Fingerprint {
    fn of(text: String) -> Fingerprint {
        let (id, hash) = (id_in(&text).map(String::from), TextHash::of(&text));
        Fingerprint { text, id, hash, code: OnceCell::new(), lines: OnceCell::new() }
    }

    fn code(&self) -> &Code {
        self.code.get_or_init(|| Code::of(&self.text))
    }

    fn lines(&self) -> &[String] {
        self.lines.get_or_init(|| lines::bare(&self.text))
    }
}
