//! The learner's note in an attempt.

const LABEL: &str = "note:";

/// What follows the first `Note:` that starts a comment line, to the end of that comment.
pub fn note(source: &str) -> String {
    fn comment(line: &str) -> Option<&str> {
        Some(line.trim().strip_prefix("//")?.trim_start_matches(['/', '!', ' ']))
    }
    let mut lines = source.lines();
    let first = lines.by_ref().find_map(|line| {
        let (label, note) = comment(line)?.split_at_checked(LABEL.len())?;
        label.eq_ignore_ascii_case(LABEL).then_some(note.trim())
    });
    let all = first.into_iter().chain(lines.map_while(comment));
    all.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
