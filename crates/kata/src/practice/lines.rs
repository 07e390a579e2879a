//! A source as lines, to show what a fix changed, and to measure how alike two sources are.

/// The lines without comments and prints, which come and go during a hunt for a mistake.
pub fn of_code(source: &str) -> Vec<&str> {
    const ASIDES: [&str; 6] = ["//", "print!", "println!", "eprint!", "eprintln!", "dbg!"];
    let is_aside = |line: &str| ASIDES.iter().any(|start| line.starts_with(start));
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_aside(line)).collect()
}

/// Those lines without a comment at their end, and without what rustfmt may add to them.
pub fn bare(source: &str) -> Vec<String> {
    let bare = |line: &str| {
        let code = line.split("//").take(1).flat_map(str::split_whitespace);
        String::from_iter(code).replace([',', ';'], "")
    };
    of_code(source).into_iter().map(bare).collect()
}
