//! The shapes of the edits.
//!
//! A rule applies to code that has the shape on its left. There `$a` and `$b` stand for any
//! expression, `$n` and `$m` for a number, `$p` for a `bool`, `$w` for a whole condition,
//! and `$c` for a `char`. A capital letter also has to be something that can be assigned to. On the
//! right, a word such as `$flag` is a `Placeholder`, and stands for each of its choices.

use crate::explain::repair::edit::EditKind::{self, *};
use crate::explain::repair::edit::Rarity::{self, *};

pub struct Rule {
    pub kind: EditKind,
    pub rarity: Rarity,
    pub from: &'static str,
    pub to: Shapes,
}

pub type Shapes = &'static [&'static str];

const fn rule(kind: EditKind, rarity: Rarity, from: &'static str, to: Shapes) -> Rule {
    Rule { kind, rarity, from, to }
}

/// The words on each line are mistaken for one another.
pub const OF_NUMBERS: Shapes =
    &["+ - *", "* / %", "== != < <= > >=", "& | ^", "<< >>", "+= -=", "= += |= &= ^="];
pub const OF_FLAGS: Shapes = &["== !=", "&& ||", "& |", "= |= &="];
pub const OF_OTHERS: Shapes = &["== !=", "< <= > >="];
pub const CONSTANTS: Shapes =
    &["true false", "'.' '0' '1'", "'8' '9'", "b'.' b'0' b'1'", "b'8' b'9'"];
pub const METHODS: Shapes = &[
    "all any",
    "min max",
    "min_by_key max_by_key",
    "is_some is_none",
    "first last",
    "skip take",
    "chunks windows",
    "union intersection difference",
    "count_ones count_zeros trailing_zeros leading_zeros",
];
/// The numbers of a board.
pub const NUMBERS: [u64; 7] = [0, 1, 2, 3, 8, 9, 81];

/// `..` and `..=` make different types, so a switch tries the second shape in place of the first.
pub const RANGES: &[Rule] = &[
    rule(Range, Common, "$a..$b", &["$a..=$b", "$a..($b..).nth(1).unwrap()"]),
    rule(Range, Common, "$n..=$m", &["$n..$m", "$n..=$m - 1"]),
    rule(Range, Common, "0..$m", &["1..=$m", "1..$m + 1"]),
    rule(Range, Common, "1..=$m", &["0..$m", "0..=$m - 1"]),
];

/// These take the place of the code.
pub const REWRITES: &[Rule] = &[
    rule(Operator, Common, "$n &= $m", &["$n &= !$m"]),
    rule(Operator, Common, "$n |= $m", &["$n &= !$m"]),
    rule(Operator, Common, "$p", &["!$p"]),
    rule(Order, Common, "$a[$n][$m]", &["$a[$m][$n]"]),
    rule(Name, Common, "&mut $a", &["$board"]),
    rule(Value, Rare, "$n", &["0"]),
    rule(Value, Rare, "$c", &["'.'"]),
    rule(Formula, Common, "$n", &["$n + 1", "$n - 1", "$n * 3"]),
    rule(Formula, Occasional, "$n", &["$n / 3 * 3", "$n / 3", "$n % 3"]),
    rule(Formula, Rare, "$n", &["$n + 3", "$n + 9", "$n * 9", "$n / 9", "$n % 9", "$n % 3 * 3"]),
    rule(Formula, Rare, "$a[$n]", &["$a[$n + $index]", "$a[$index * 3 + $n]"]),
    rule(Formula, Occasional, "$n..3", &["$n..$n + 3"]),
    rule(Formula, Common, "$n..$m + 3", &["$n * 3..$m * 3 + 3"]),
    rule(Formula, Common, "$c as usize", &["$c as usize - 48", "$c as usize - 49"]),
    rule(Formula, Common, "$c as u8", &["$c as u8 - b'0'", "$c as u8 - b'1'"]),
    rule(Formula, Common, "$n as char", &["(b'0' + $n) as char", "(b'1' + $n) as char"]),
    rule(Result, Common, "$p;", &["if $p {\n    $jump;\n}", "if !$p {\n    $jump;\n}"]),
    rule(Result, Common, "$p;", &["return $p;"]),
    rule(Result, Common, "return $p;", &["if $p {\n    $jump;\n}", "if !$p {\n    $jump;\n}"]),
    rule(Condition, Occasional, "$n == 8 && $m == 8", &["$n == 9"]),
    rule(Condition, Occasional, "$w", &["$given && $w", "$other && $w", "!$flag && $w"]),
    rule(Condition, Rare, "$w", &["$blank || $w", "$flag || $w", "$row != $index && $w"]),
    rule(Condition, Occasional, "$a.iter()", &["$a.iter().filter(|&&cell| cell != '.')"]),
    rule(Condition, Occasional, "$a.map($b)", &["$a.map($b).filter(|&cell| cell != '.')"]),
];

/// What reverses the code. The statement around it is copied, with this in its place.
pub const INVERSES: &[Rule] = &[
    rule(Undo, Common, "true", &["false"]),
    rule(Undo, Common, "false", &["true"]),
    rule(Undo, Common, "$c = $a", &["$c = '.'"]),
    rule(Undo, Common, "$n = $a", &["$n = 0", "$n = b'.'"]),
    rule(Undo, Common, "$a = Some($b)", &["$a = None"]),
    rule(Undo, Common, "$n += $a", &["$n -= $a"]),
    rule(Undo, Common, "$n -= $a", &["$n += $a"]),
    rule(Undo, Common, "$n |= $a", &["$n &= !$a"]),
    rule(Undo, Common, "$n &= !$a", &["$n |= $a"]),
    rule(Undo, Common, "$n ^= $a", &["$n ^= $a"]),
    rule(Undo, Common, "$a.insert($b)", &["$a.remove(&$b)"]),
    rule(Undo, Common, "$a.remove(&$b)", &["$a.insert($b)"]),
    rule(Undo, Common, "$a.push($b)", &["$a.pop()"]),
];

/// Statements that the code calls for. They go beside it, or at either end of a block.
pub const COMPANIONS: &[Rule] = &[
    rule(Undo, Occasional, "$a.pop()", &["$a.push($index);", "$a.push(($row, $column));"]),
    rule(Step, Occasional, "$a.contains(&$b)", &["$a.insert($b);"]),
    rule(Step, Occasional, "$a[$b].contains(&$c)", &["$a.get_mut($b).unwrap().insert($c);"]),
    rule(Step, Occasional, "$N & $m", &["$N |= $m;"]),
    rule(Step, Occasional, "$P", &["$P = true;", "$P = false;"]),
    rule(Step, Occasional, "$N", &["$N += 1;", "$N += $stride;"]),
    rule(Reset, Rare, "$N", &["$N = 0;"]),
    rule(Step, Occasional, "$c = '.'", &["$c = $digit;"]),
    rule(Step, Rare, "$N", &["$N -= 1;", "$N &= $N - 1;"]),
    rule(Step, Occasional, "$a.dedup()", &["$a.sort();"]),
    rule(Step, Occasional, "$a.windows(2)", &["$a.sort();"]),
];

/// What might be meant beside an entry of a table, or in its place: one for another unit.
pub const OTHER_ENTRIES: &[Rule] = &[
    rule(Name, Rare, "$a[$n]", &["$table[$row]", "$table[$row / 3 * 3 + $column / 3]"]),
    rule(Name, Rare, "$a[$n]", &["$table[$row / 3][$column / 3]"]),
];
pub const OTHER_CELLS: &[Rule] = &[
    rule(Name, Rare, "$a[$n][$m]", &["$a[$m][$n]", "$a[$row][$own]", "$a[$own][$row]"]),
    rule(Name, Rare, "$a[$n][$m]", &["$a[$row / 3 * 3 + $column / 3][$row % 3 * 3 + $column % 3]"]),
    rule(Name, Rare, "$a[$n][$m]", &["$a[$row / 3 * 3 + $own / 3][$column / 3 * 3 + $own % 3]"]),
];

const COPIES_BACK: Shapes = &[
    "*$board = $grid;",
    "for r in 0..9 {\n    $board[r] = $grid[r].to_vec();\n}",
    "for r in 0..9 {\n    $board[r] = $grid[r].iter().map(|&d| (b'0' + d as u8) as char).collect();\n}",
];

/// New statements, by the gaps that they suit: after a call that may recurse, at the start of a
/// block or after a `let`, at the end of a block, and anywhere.
pub const AFTER_A_RECURSION: &[Rule] = &[rule(Exit, Common, "", &["if $flag {\n    $jump;\n}"])];
pub const EARLY: &[Rule] = &[
    rule(Reset, Common, "", &["$reset"]),
    rule(
        Exit,
        Occasional,
        "",
        &["if $blank {\n    $skip;\n}", "if $index == $end {\n    $skip;\n}"],
    ),
    rule(Exit, Rare, "", &["if $given {\n    $skip;\n}", "if $given {\n    return $recursion;\n}"]),
];
pub const LAST: &[Rule] =
    &[rule(Exit, Common, "", &["$jump;"]), rule(Step, Common, "", COPIES_BACK)];
pub const ANYWHERE: &[Rule] = &[
    rule(Exit, Occasional, "", &["if $flag {\n    $jump;\n}"]),
    rule(Call, Occasional, "", &["$unused;", "if !$unused {\n    return false;\n}"]),
    rule(Reset, Rare, "", &["$reset"]),
    rule(Exit, Rare, "", &["if $blank {\n    $skip;\n}", "if $same {\n    $skip;\n}"]),
];
