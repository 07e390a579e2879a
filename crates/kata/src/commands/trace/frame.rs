//! One screen of the player, as lines of text.

use console::{Alignment, pad_str, style, truncate_str};
use sudoku_board::{Cell, Unit};

use super::player::{KEYS, Player};
use super::race::{Position, Race, describe};
use crate::commands::terminal::one_line;
use crate::explain::diagnosis::Diagnosis;
use crate::explain::trace::Trace;
use crate::judge::Verdict;
use crate::text::{count, escape, grouped, wrap};

const RULE: &str = "+-------+-------+-------+";
const COLUMNS: &str = " c1 2 3  c4 5 6  c7 8 9";
/// The labels of the rows, which stand once, before the first board.
const ROWS: [&str; 17] =
    ["", "", "", "r1", "r2", "r3", "", "r4", "r5", "r6", "", "r7", "r8", "r9", "", "", ""];
const MARGIN: usize = 3;
/// A board and the gap after it.
const LANE: usize = RULE.len() + 1;
/// The source stands beside the boards if it has this many columns there, and else under them.
const NARROWEST_SOURCE: usize = 45;
const MESSAGE_LINES: usize = 2;

/// Exactly `height` lines, none wider than `width`.
pub fn frame(player: &Player, width: usize, height: usize) -> Vec<String> {
    let race = player.race;
    let position = |trace| {
        let mut position = race.start();
        position.advance(trace, player.step);
        position
    };
    let positions: Vec<Position> = race.traces.iter().map(position).collect();
    let lanes: Vec<Vec<String>> =
        (0..positions.len()).map(|index| lane(player, index, &positions[index])).collect();
    let fit =
        |text: &String| pad_str(text, LANE - 1, Alignment::Left, Some("…")).into_owned() + " ";
    let row = |(row, label): (usize, &&str)| {
        let boards: String = lanes.iter().map(|lane| fit(&lane[row])).collect();
        format!("{}{boards}", style(format!("{label:MARGIN$}")).dim())
    };
    let mut lines: Vec<String> = ROWS.iter().enumerate().map(row).collect();
    let boards = MARGIN + LANE * lanes.len();

    let (trace, position) = (player.trace(), &positions[player.focus]);
    let top = height.saturating_sub(MESSAGE_LINES + KEYS.len());
    let is_cramped = top < lines.len() || width + 1 < boards;
    if width >= boards + NARROWEST_SOURCE {
        lines.resize(top, " ".repeat(boards));
        lines.iter_mut().zip(source(trace, position, top)).for_each(|(line, code)| *line += &code);
    } else {
        lines.extend(source(trace, position, top.saturating_sub(lines.len())));
    }
    lines.resize(top, String::new());
    lines.extend(match is_cramped {
        true => vec!["This terminal is too small to show it all.".into()],
        false => message(player, position, width),
    });
    lines.resize(top + MESSAGE_LINES, String::new());
    lines.extend(KEYS.map(|keys| style(keys).dim().to_string()));
    lines.truncate(height);
    lines.iter().map(|line| truncate_str(line.trim_end(), width, "…").into()).collect()
}

/// A solution's name, its board, and its counts.
fn lane(player: &Player, index: usize, position: &Position) -> Vec<String> {
    let trace = &player.race.traces[index];
    let name = one_line(&trace.solution.id());
    let name = if index == player.focus {
        style(format!("> {name}")).bold()
    } else {
        style(format!("  {name}"))
    };
    let mut lines = vec![name.to_string(), style(COLUMNS).dim().to_string(), RULE.into()];
    let marked = marked(trace, position);
    for row in 0..9 {
        let cells: Vec<Cell> = Unit::Row(row).cells().collect();
        let third = |cells: &[Cell]| three_cells(player.race, position, &marked, cells);
        lines.push(format!("|{}|", cells.chunks(3).map(third).collect::<Vec<_>>().join("|")));
        lines.extend((row % 3 == 2).then(|| RULE.into()));
    }
    let guesses = if trace.is_visible() {
        count(position.guesses, "guess")
    } else {
        "its search is not seen".into()
    };
    // The ending takes the place of the board's last rule.
    if let Some(ending) = position.ending(trace) {
        let rule = style(format!("+{:-^1$}+", format!(" {ending} "), RULE.len() - 2)).bold();
        let rule = if trace.verdict == Verdict::Accepted { rule.green() } else { rule.red() };
        *lines.last_mut().expect("there is a rule") = rule.to_string();
    }
    lines.extend([count(position.steps, "step"), guesses]);
    lines
}

/// The diagnosis, if this is the step at which the search went wrong.
fn fault<'a>(trace: &'a Trace, position: &Position) -> Option<&'a Diagnosis> {
    trace.diagnosis.as_ref().filter(|diagnosis| diagnosis.step == Some(position.steps))
}

/// The cells that the message is about: those at fault, or else the one that has just changed.
fn marked(trace: &Trace, position: &Position) -> Vec<Cell> {
    match fault(trace, position) {
        Some(fault) => fault.named_cells().collect(),
        None => position.last.iter().map(|step| step.cell).collect(),
    }
}

/// Givens are bold, the search's digits are in colour, and the marked cells are in brackets.
fn three_cells(race: &Race, position: &Position, marked: &[Cell], cells: &[Cell]) -> String {
    let is_marked = |at: usize| cells.get(at).is_some_and(|cell| marked.contains(cell));
    let gap = |at: usize| match (at > 0 && is_marked(at - 1), is_marked(at)) {
        (false, true) => '[',
        (true, false) => ']',
        _ => ' ',
    };
    let cell = |(at, &cell): (usize, &Cell)| {
        let symbol = style(position.symbol(cell));
        let symbol = match position.symbol(cell) {
            '.' if is_marked(at) => symbol.red().reverse(),
            _ if is_marked(at) => symbol.green().reverse(),
            '.' => symbol.dim(),
            _ if race.board[cell].is_some() => symbol.bold(),
            _ => symbol.cyan(),
        };
        format!("{}{symbol}", gap(at))
    };
    format!("{}{}", String::from_iter(cells.iter().enumerate().map(cell)), gap(cells.len()))
}

/// The lines around the one that made the last step. They move only when that line leaves them.
/// The line of the repair has a `!`, and is brought into view where the search went wrong.
fn source(trace: &Trace, position: &Position, height: usize) -> Vec<String> {
    let current = position.last.map(|step| step.line);
    let wanted = trace.mistaken_line.filter(|_| fault(trace, position).is_some()).or(current);
    let anchor = trace.steps.first().map_or(1, |step| step.line);
    let around = |line: usize| line.saturating_sub(height / 3).max(1);
    let is_in_view = |line: &usize| (around(anchor)..around(anchor) + height).contains(line);
    let first = around(wanted.filter(|line| !is_in_view(line)).unwrap_or(anchor));

    let lines = (1..).zip(trace.solution.source.lines()).skip(first - 1).take(height);
    let lines: Vec<(usize, String)> =
        lines.map(|(n, line)| (n, escape(line).replace('\t', "    "))).collect();
    let indent = |line: &String| line.find(|c| c != ' ');
    let margin = lines.iter().filter_map(|(_, line)| indent(line)).min().unwrap_or(0);
    let draw = |(number, line): &(usize, String)| {
        let code = line.get(margin..).unwrap_or_default();
        match Some(*number) == current {
            _ if Some(*number) == trace.mistaken_line => {
                style(format!("!{number:3} {code}")).red().bold().to_string()
            }
            true => style(format!(">{number:3} {code}")).yellow().bold().to_string(),
            false => format!(" {} {code}", style(format!("{number:3}")).dim()),
        }
    };
    lines.iter().map(draw).collect()
}

fn message(player: &Player, position: &Position, width: usize) -> Vec<String> {
    let trace = player.trace();
    if let Some(diagnosis) = fault(trace, position).filter(|_| player.remark.is_none()) {
        return wrap(&escape(&diagnosis.text), width, 0)
            .lines()
            .map(|line| style(line).red().to_string())
            .collect();
    }
    let state = if player.is_playing { "Playing" } else { "Paused" };
    let what =
        position.last.as_ref().map_or(format!("This is {}.", player.race.board_name()), |step| {
            let back = if step.ended_guesses > 0 { ", which takes a guess back" } else { "" };
            format!("Last step: {}{back}.", describe(step))
        });
    let legend = trace
        .mistaken_line
        .map_or("Givens are bold.".into(), |line| format!("! is line {line}, the one to mend."));
    let remark = player.remark.or(trace.why_hidden).map(String::from);
    vec![
        remark.unwrap_or(what),
        format!(
            "{state} after {} of {}, at {} a second. {legend}",
            grouped(player.step),
            count(player.race.length(), "step"),
            grouped(player.speed())
        ),
    ]
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;
    use std::time::Duration;

    use console::measure_text_width;
    use crossterm::event::KeyCode;
    use rstest::rstest;
    use sudoku_board::Board;

    use super::*;
    use crate::judge::Judge;
    use crate::practice::Practice;

    /// A solver that fills three cells in row order, reads one back, and forgets to erase them.
    const FORGETFUL: &str = "\
fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    for (column, digit) in [(2, '1'), (3, '2'), (5, '4'), (3, '6'), (2, '2')] {
        if column == 2 || board[0][2] != '.' { board[0][column] = digit; }
    }
}
";

    fn race(names: &[&str]) -> Race {
        console::set_colors_enabled(false);
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("attempts")).unwrap();
        std::fs::write(folder.path().join("attempts/forgetful.rs"), FORGETFUL).unwrap();
        let judge = Judge { time_limit: Some(Duration::from_secs(60)), ..Judge::new().unwrap() };
        let board = Board::from_rows(&sudoku_fixtures::board("leetcode-example")).unwrap();
        let trace = |name| {
            Trace::of(&judge, &Practice::new(folder.path()).find(name, None).unwrap(), board)
        };
        Race { board, traces: names.iter().map(|name| trace(name).unwrap()).collect() }
    }

    static THREE: LazyLock<Race> =
        LazyLock::new(|| race(&["forgetful", "37/seen-tables", "37/simd"]));

    fn after<'a>(race: &'a Race, keys: &str) -> Player<'a> {
        let mut player = Player::new(race);
        keys.chars().for_each(|key| {
            player.press(if key == '\t' { KeyCode::Tab } else { KeyCode::Char(key) })
        });
        player
    }

    #[test]
    fn one_solution_has_its_source_beside_it() {
        insta::assert_snapshot!(frame(&after(&race(&["forgetful"]), "w"), 80, 24).join("\n"));
    }

    #[test]
    fn three_solutions_advance_together() {
        insta::assert_snapshot!(frame(&after(&THREE, "lllh"), 80, 24).join("\n"));
    }

    #[test]
    fn keys_move_through_the_steps() {
        let step = |keys| after(&THREE, keys).step;
        assert_eq!(["h", "ll", "d", "\tw", "es", "e"].map(step), [0, 2, 3, 4, 0, THREE.length()]);
        let mut player = after(&THREE, "+ ");
        player.wait(Duration::from_millis(1500));
        assert_eq!((player.step, player.is_playing), (150, true));
        player.wait(Duration::from_secs(1000));
        assert_eq!((player.step, player.is_playing), (THREE.length(), false));
    }

    #[rstest]
    fn a_frame_fits_any_terminal(
        #[values((0, 0), (1, 1), (30, 8), (80, 24), (200, 60))] size: (usize, usize),
    ) {
        let lines = frame(&after(&THREE, "\te"), size.0, size.1);
        assert_eq!(lines.len(), size.1);
        assert!(lines.iter().all(|line| measure_text_width(line) <= size.0), "{lines:#?}");
    }
}
