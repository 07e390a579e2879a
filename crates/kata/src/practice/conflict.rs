//! A file in which git has left conflicts.

/// A line belongs to both sides, unless it is inside a conflict.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Both,
    Ours,
    Base,
    Theirs,
}

const START: &[u8] = b"<<<<<<< ";
/// Each marker, and the region that follows it.
const MARKERS: [(&[u8], Region); 4] = [
    (START, Region::Ours),
    (b"||||||| ", Region::Base),
    (b"=======", Region::Theirs),
    (b">>>>>>> ", Region::Both),
];

pub fn has_conflict(text: &[u8]) -> bool {
    lines(text).any(|line| line.starts_with(START))
}

/// The text or, if it has conflicts, the text of each side. Git puts the rows that two boards share
/// outside its markers, so only this gives both boards back.
pub fn sides(text: &[u8]) -> Vec<Vec<u8>> {
    if has_conflict(text) {
        vec![side(text, Region::Ours), side(text, Region::Theirs)]
    } else {
        vec![text.into()]
    }
}

/// The other lines are left empty, so that every line keeps its number.
fn side(text: &[u8], wanted: Region) -> Vec<u8> {
    let (mut side, mut region) = (Vec::new(), Region::Both);
    for line in lines(text) {
        let marker = MARKERS.iter().find(|(marker, _)| line.starts_with(marker));
        // Outside a conflict, `=======` is a rule of the learner's.
        let next = marker
            .map(|&(_, next)| next)
            .filter(|&next| next == Region::Ours || region != Region::Both);
        let is_kept = next.is_none() && [Region::Both, wanted].contains(&region);
        side.extend(if is_kept { line } else { b"\n" });
        region = next.unwrap_or(region);
    }
    side
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}
