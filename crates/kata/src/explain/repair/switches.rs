//! Puts many edits into one program, so that rustc runs a few times and not a thousand.
//!
//! With two edits, `r / 3` becomes `match arm(7) { 0 => r / 3, 1 => r % 3, _ => r / 3 * 3 }`. The
//! learner's code comes first, so that it sets the type. Only that arm holds further switches.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::counters::Counters;
use super::edit::{Change, Edit, Site};
use super::words;
use crate::run::driver::protocol::{Choice, Trial};

/// One edit's text for one site.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arm {
    site: Site,
    text: String,
}

impl Arm {
    /// The arms that make up an edit, or `None` if it cannot be switched.
    pub fn all(edit: &Edit, source: &str) -> Option<Vec<Arm>> {
        let mut sites = edit.changes.iter().map(|it| it.site).collect::<Option<Vec<_>>>()?;
        sites.sort_by_key(|site| (site.start, Reverse(site.end)));
        sites.dedup_by(|inner, outer| outer.holds(*inner));
        let arm = |site: Site| {
            let is_inside = |change: &&Change| change.site.is_some_and(|own| site.holds(own));
            let tried = |Change { range, text, stand_in, .. }: &Change| {
                let range = range.start - site.start..range.end - site.start;
                Change::new(range, stand_in.as_ref().unwrap_or(text), None)
            };
            let changes = edit.changes.iter().filter(is_inside).map(tried).collect();
            Arm { site, text: Edit { changes, ..*edit }.apply(&source[site.start..site.end]) }
        };
        Some(sites.into_iter().map(arm).collect())
    }

    /// The bytes of its code, without the spaces.
    pub fn size(&self) -> usize {
        self.text.split_whitespace().map(str::len).sum()
    }
}

/// A source with a switch at each site.
#[derive(Default)]
pub struct Switched<'a> {
    pub text: String,
    /// How each arm is chosen, and where it is in `text`.
    arms: BTreeMap<&'a Arm, (Choice, Range<usize>)>,
    /// Where each whole switch is in `text`.
    switches: Vec<(Site, Range<usize>)>,
}

/// What goes around a site.
enum Wrap<'a> {
    Counter(&'static str),
    Switch { number: usize, arms: Vec<&'a Arm> },
}

impl<'a> Switched<'a> {
    pub fn new(source: &str, counters: &Counters, arms: impl Iterator<Item = &'a Arm>) -> Self {
        let arms = Vec::from_iter(BTreeSet::from_iter(arms));
        let counters = counters.openings.iter().map(|&(site, text)| (site, Wrap::Counter(text)));
        let switches = arms.chunk_by(|a, b| a.site == b.site).enumerate();
        let switches = switches
            .map(|(number, arms)| (arms[0].site, Wrap::Switch { number, arms: arms.into() }));
        let mut wraps = Vec::from_iter(counters.chain(switches));
        wraps.sort_by_key(|&(Site { start, end, is_statement }, _)| {
            (start, start != end, Reverse(end), !is_statement)
        });
        let mut switched = Switched::default();
        switched.write(source, 0..source.len(), &wraps);
        switched
    }

    /// Writes this part of the source, with the wraps that lie in it. Outer ones come first.
    fn write(&mut self, source: &str, mut part: Range<usize>, mut wraps: &[(Site, Wrap<'a>)]) {
        while let [(site, wrap), rest @ ..] = wraps {
            let (inner, later) = rest.split_at(rest.partition_point(|(it, _)| it.start < site.end));
            self.text += &source[part.start..site.start];
            let own_code = |this: &mut Self| this.write(source, site.start..site.end, inner);
            match wrap {
                Wrap::Counter(opening) => {
                    self.text += opening;
                    own_code(self);
                    self.text += "}";
                }
                Wrap::Switch { number, arms } => self.switch(*number, arms, own_code),
            }
            (part.start, wraps) = (site.end, later);
        }
        self.text += &source[part];
    }

    /// The line breaks around a statement end any comment that is beside it.
    fn switch(&mut self, switch: usize, arms: &[&'a Arm], own_code: impl FnOnce(&mut Self)) {
        let (site, start) = (arms[0].site, self.text.len());
        let [before, open, close, after] =
            if site.is_statement { ["\n", "{", "\n}", ";"] } else { ["(", "(", ")", ")"] };
        self.text += &format!("{before}match ::kata_driver::trial::arm({switch}) {{ 0 => {open}");
        own_code(self);
        self.text += close;
        for (number, &arm) in (1..).zip(arms) {
            let pattern = if number == arms.len() { "_".into() } else { number.to_string() };
            let start = self.text.len();
            self.text += &format!(",\n{pattern} => {open}{}{close}", arm.text);
            self.arms.insert(arm, (Choice { switch, arm: number }, start..self.text.len()));
        }
        self.text += &format!("}}{after}");
        self.switches.push((site, start..self.text.len()));
    }

    pub fn trial(&self, arms: &[Arm]) -> Trial {
        Trial { choices: arms.iter().map(|arm| self.arms[arm].0).collect(), more_steps: 0 }
    }

    /// The arms that these errors fall on. If none does, a switch itself must be in the way, as
    /// when it moves what was only borrowed, and then all its arms are to blame.
    pub fn blamed<'e>(&self, errors: &'e [Diagnostic]) -> BTreeSet<&'a Arm> {
        let arm_at = |span| self.arms.iter().find(|(_, (_, range))| holds(range, span));
        let arms_of = |error: &'e Diagnostic| {
            // A mismatch of types also points at the arms that agree.
            let is_mismatch = error.code.as_ref().is_some_and(|code| code.code == "E0308");
            let spans = error.spans.iter().filter(|span| span.is_primary || !is_mismatch);
            BTreeSet::from_iter(spans.filter_map(arm_at).map(|(&arm, _)| arm))
        };
        // A bad borrow or move in one arm causes errors in good ones that come after it.
        let mut named = Vec::from_iter(errors.iter().map(arms_of));
        named.sort_by_key(BTreeSet::len);
        let mut blamed = BTreeSet::new();
        for arms in named {
            if arms.is_disjoint(&blamed) {
                blamed.extend(arms.first());
            }
        }
        if !blamed.is_empty() {
            return blamed;
        }
        // An inner switch is finished, and so listed, before the one around it.
        let switch_at = |span| self.switches.iter().find(|(_, range)| holds(range, span));
        let switches = errors.iter().filter_map(|error| error.spans.iter().find_map(switch_at));
        let sites = Vec::from_iter(switches.map(|&(site, _)| site));
        self.arms.keys().copied().filter(|arm| sites.contains(&arm.site)).collect()
    }

    /// The arms that add a use of what an error is about, as in "cannot borrow `seen` twice".
    pub fn suspects(&self, source: &str, errors: &[Diagnostic]) -> Vec<&'a Arm> {
        let names = errors.iter().filter_map(|error| error.message.split('`').nth(1));
        let names = Vec::from_iter(names.filter_map(|name| words::of(name).last()));
        let uses = |code: &str| words::of(code).filter(|word| names.contains(word)).count();
        let adds_a_use =
            |Arm { site, text }: &&Arm| uses(text) > uses(&source[site.start..site.end]);
        self.arms.keys().copied().filter(adds_a_use).collect()
    }
}

/// A span inside a macro counts as the place where the macro is used.
fn holds(range: &Range<usize>, span: &DiagnosticSpan) -> bool {
    match &span.expansion {
        Some(expansion) => holds(range, &expansion.span),
        None => range.start <= span.byte_start as usize && span.byte_end as usize <= range.end,
    }
}
