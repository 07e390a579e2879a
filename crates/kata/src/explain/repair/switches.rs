//! Puts many edits into one program, so that rustc runs a few times and not a thousand.
//!
//! With two edits, `r / 3` becomes `match arm(7) { 0 => r / 3, 1 => r % 3, _ => r / 3 * 3 }`. The
//! learner's code comes first, so that it sets the type. Only that arm holds further switches.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::brackets;
use super::edit::{Edit, SwitchSite, TextChange};
use crate::paste::splice::Splices;
use crate::run::compiler::outermost;
use crate::run::driver::protocol::Choice;

/// The comments around an arm, by which an error finds it. The first has the arm's place in the list.
const ARM_START: &str = "/* kata: arm ";
const ARM_END: &str = "/* kata: end */";

/// One edit's text for one site.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arm {
    pub site: SwitchSite,
    pub text: String,
}

/// Text that goes around a site.
#[derive(Clone)]
pub struct Wrap {
    pub site: SwitchSite,
    pub before: String,
    pub after: String,
}

impl Arm {
    /// The arms that make up an edit, or `None` if it cannot be switched.
    pub fn all(edit: &Edit, source: &str) -> Option<Vec<Arm>> {
        let holds = |outer: SwitchSite, inner: SwitchSite| {
            outer.start <= inner.start && inner.end <= outer.end
        };
        let mut sites =
            edit.changes.iter().map(|change| change.site).collect::<Option<Vec<_>>>()?;
        sites.sort_by_key(|site| (site.start, Reverse(site.end)));
        sites.dedup_by(|inner, outer| holds(*outer, *inner));
        let arm = |site: SwitchSite| {
            let is_inside = |change: &&TextChange| change.site.is_some_and(|own| holds(site, own));
            let tried = |TextChange { range, text, stand_in, .. }: &TextChange| {
                let range = range.start - site.start..range.end - site.start;
                TextChange::new(range, brackets::all_kept(stand_in.as_ref().unwrap_or(text)), None)
            };
            let changes = edit.changes.iter().filter(is_inside).map(tried).collect();
            Arm { site, text: Edit { changes, ..*edit }.apply(&source[site.start..site.end]) }
        };
        Some(sites.into_iter().map(arm).collect())
    }
}

/// A source with a switch at each site.
pub struct Switched<'a> {
    pub text: String,
    source: &'a str,
    insertions: Splices,
    /// In order. A switch has the number of its first arm.
    arms: Vec<&'a Arm>,
}

impl<'a> Switched<'a> {
    pub fn new(source: &'a str, counters: &[Wrap], arms: BTreeSet<&'a Arm>) -> Switched<'a> {
        let (arms, mut wraps, mut first) = (Vec::from_iter(arms), counters.to_vec(), 0);
        for arms in arms.chunk_by(|a, b| a.site == b.site) {
            wraps.push(switch(first, arms));
            first += arms.len();
        }
        wraps.sort_by_key(|Wrap { site, .. }| {
            (site.start, site.start != site.end, Reverse(site.end), !site.is_statement)
        });
        // Where wraps meet, the inner ones close first, and then the outer ones open.
        let mut insertions = Splices::default();
        for Wrap { site, after, .. } in
            wraps.iter().rev().filter(|wrap| wrap.site.start < wrap.site.end)
        {
            insertions.at(site.end, after);
        }
        for Wrap { site, before, after } in wraps {
            insertions.at(site.start, if site.start < site.end { before } else { before + &after });
        }
        Switched { text: insertions.clone().apply(source), source, insertions, arms }
    }

    pub fn choice(&self, arm: &Arm) -> Choice {
        let switch = self.arms.partition_point(|other| other.site < arm.site);
        Choice { switch, arm: 1 + self.arms[switch..].partition_point(|other| *other < arm) }
    }

    /// The arms that these errors fall on. If none does, a switch itself must be in the way, as
    /// when it moves what was only borrowed, and then all its arms are to blame.
    pub fn blamed(&self, errors: &[Diagnostic]) -> BTreeSet<&'a Arm> {
        let arms_of = |error: &Diagnostic| {
            // A mismatch of types also points at the arms that agree.
            let is_mismatch = error.code.as_ref().is_some_and(|code| code.code == "E0308");
            let spans = error.spans.iter().filter(|span| span.is_primary || !is_mismatch);
            BTreeSet::from_iter(spans.filter_map(|span| self.arm_at(span)))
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
        let sites = errors
            .iter()
            .filter_map(|error| error.spans.iter().find_map(|span| self.site_at(span)));
        let sites = Vec::from_iter(sites);
        self.arms.iter().copied().filter(|arm| sites.contains(&arm.site)).collect()
    }

    fn arm_at(&self, span: &DiagnosticSpan) -> Option<&'a Arm> {
        let (_, since) =
            self.text.get(..outermost(span).byte_start as usize)?.rsplit_once(ARM_START)?;
        let (number, code) = since.split_once(' ')?;
        self.arms.get(number.parse::<usize>().ok()?).copied().filter(|_| !code.contains(ARM_END))
    }

    fn site_at(&self, span: &DiagnosticSpan) -> Option<SwitchSite> {
        let at = self.insertions.clone().origin(self.source, outermost(span).byte_start as usize);
        let sites = self.arms.iter().map(|arm| arm.site);
        let around = sites.filter(|site| (site.start..=site.end).contains(&at));
        around.min_by_key(|site| site.end - site.start)
    }
}

/// The line breaks around a statement end any comment that is beside it.
fn switch(first: usize, arms: &[&Arm]) -> Wrap {
    let site = arms[0].site;
    let [start, open, close, end] =
        if site.is_statement { ["\n", "{", "\n}", ";"] } else { ["(", "(", ")", ")"] };
    let mut after = String::from(close);
    for (index, Arm { text, .. }) in arms.iter().enumerate() {
        let pattern = if index + 1 == arms.len() { "_".into() } else { (index + 1).to_string() };
        after += &format!(
            ",\n{ARM_START}{} */ {pattern} => {open}{text}{close} {ARM_END}",
            first + index
        );
    }
    let before = format!("{start}match ::kata_driver::trial::arm({first}) {{ 0 => {open}");
    Wrap { site, before, after: format!("{after}}}{end}") }
}
