//! The race as one animated picture. It uses SMIL, which plays inside an `<img>` and needs no script.
//!
//! Each frame of each search is a group that is shown for its turn. The last frame is shown first,
//! and is all that a viewer without animation shows. The picture brings its own background, so it
//! reads the same on light and dark pages.

use console::truncate_str;
use sudoku_board::Cell;

use super::race::{Position, Race, rewrites};
use crate::commands::terminal::one_line;
use crate::explain::trace::Trace;
use crate::text::count;

/// Three searches of this many frames, at about 1 kB each, stay under 500 kB.
const FRAMES: usize = 120;
/// The end is held for as long as this many frames.
const HOLD: usize = 20;
const SECONDS: usize = 16;
const CELL: usize = 26;
const MARGIN: usize = 20;
const LANE: usize = 9 * CELL + MARGIN;
const TOP: usize = 62;
const HEIGHT: usize = TOP + 9 * CELL + 96;
const NARROWEST: usize = 2 * LANE + MARGIN;

pub fn draw(race: &Race) -> String {
    let width = NARROWEST.max(race.traces.len() * LANE + MARGIN);
    let left = (width - race.traces.len() * LANE + MARGIN) / 2;
    let most = race.traces.iter().flat_map(rewrites).max().unwrap_or(0);
    let lane = |(index, trace)| {
        format!(
            "<g transform='translate({} {TOP})'>\n{}</g>\n",
            left + index * LANE,
            lane(race, trace, most)
        )
    };
    let lanes: String = race.traces.iter().enumerate().map(lane).collect();
    let (title, middle) = (format!("The search on {}", race.board_name()), width / 2);
    let (most, legend) = (count(most, "time"), HEIGHT - 30);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{HEIGHT}' viewBox='0 0 {width} {HEIGHT}' \
         font-family='sans-serif' font-size='16' text-anchor='middle' fill='#1f2328'>\n\
         <title>{title}</title>\n\
         <rect x='.5' y='.5' width='{}' height='{}' rx='8' fill='#fff' stroke='#d0d7de'/>\n\
         <text x='{middle}' y='26' font-size='18'>{title}</text>\n{lanes}\
         <g font-size='12' fill='#57606a'>\n\
         <text x='{middle}' y='{legend}'>Black digits are givens. The darker a cell, the more it was rewritten: up to {most}.</text>\n\
         <text x='{middle}' y='{}'>The searches take their steps together, and the film speeds up as it goes.</text>\n\
         </g>\n</svg>\n",
        width - 1,
        HEIGHT - 1,
        legend + 16,
    )
}

fn lane(race: &Race, trace: &Trace, most_rewrites: usize) -> String {
    let name = xml(&truncate_str(&one_line(&trace.solution.id()), 24, "…"));
    let (side, middle) = (9 * CELL, 9 * CELL / 2);
    let mut svg = format!("<text x='{middle}' y='-10' font-weight='bold'>{name}</text>\n");
    for (cell, times) in Cell::all().zip(rewrites(trace)).filter(|&(_, times)| times > 0) {
        let shade = 0.7 * (times as f64).ln_1p() / (most_rewrites as f64).ln_1p();
        let (x, y) = (cell.column * CELL, cell.row * CELL);
        svg += &format!(
            "<rect x='{x}' y='{y}' width='{CELL}' height='{CELL}' fill='#ff8c1a' opacity='{shade:.2}'/>\n"
        );
    }
    for (every, colour) in [(CELL, "#c8ced4"), (3 * CELL, "#1f2328")] {
        let lines: String =
            (0..=side).step_by(every).map(|at| format!("M{at} 0v{side}M0 {at}h{side}")).collect();
        svg += &format!("<path d='{lines}' stroke='{colour}'/>\n");
    }
    let mut position = race.start();
    svg += &format!(
        "<g font-weight='bold'>{}</g>\n",
        digits(&position, 1, |cell| race.board[cell].is_some())
    );

    // The steps grow as a cube, so that a short search can be seen beside a long one.
    let step_at = |frame: usize| {
        let cubic = race.length() as f64 * (frame as f64 / (FRAMES - 1) as f64).powi(3);
        (cubic.round() as usize).max(frame * race.length().min(FRAMES - 1) / (FRAMES - 1))
    };
    let mut frame = 0;
    loop {
        position.advance(trace, step_at(frame));
        let next =
            (frame + 1..FRAMES).find(|&next| step_at(next).min(trace.steps.len()) > position.steps);
        svg += &group(race, trace, &position, frame, next);
        match next {
            Some(next) => frame = next,
            None => return svg,
        }
    }
}

/// One position, shown from this frame until the next. The last has no next, and is the default.
fn group(
    race: &Race,
    trace: &Trace,
    position: &Position,
    frame: usize,
    next: Option<usize>,
) -> String {
    let time = |frame: usize| (HOLD + frame) as f64 / (HOLD + FRAMES) as f64;
    let (default, values, times) = match next {
        Some(next) => ("none", "none;inline;none", [time(frame), time(next)]),
        None => ("inline", "inline;none;inline", [time(0), time(frame)]),
    };
    let mut counts = count(position.steps, "step");
    counts += &match trace.is_visible() {
        true => format!(", {}", count(position.guesses, "guess")),
        false => ", from a grid of its own".into(),
    };
    let (middle, under) = (9 * CELL / 2, 9 * CELL + 20);
    let ending = position.ending(trace).map(|ending| {
        format!(
            "<text x='{middle}' y='{}' font-size='14' font-weight='bold'>{ending}</text>",
            under + 19
        )
    });
    format!(
        "<g display='{default}'><animate attributeName='display' values='{values}' \
         keyTimes='0;{:.4};{:.4}' calcMode='discrete' dur='{SECONDS}s' repeatCount='indefinite'/>\
         <g fill='#0a3fa8'>{}</g><text x='{middle}' y='{under}' font-size='14'>{counts}</text>{}</g>\n",
        times[0],
        times[1],
        digits(position, if next.is_some() { 9 } else { 1 }, |cell| race.board[cell].is_none()),
        ending.unwrap_or_default(),
    )
}

/// A `<text>` for so many cells of a row at a time, with a place for each digit. Whole rows keep the
/// file small, but a viewer without animation may take only the first place of each.
fn digits(position: &Position, at_a_time: usize, is_wanted: impl Fn(Cell) -> bool) -> String {
    let text = |cells: &[Cell]| {
        let cells = cells.iter().filter(|&&cell| is_wanted(cell) && position.symbol(cell) != '.');
        let y = cells.clone().next()?.row * CELL + 19;
        let places = cells.clone().map(|cell| (cell.column * CELL + CELL / 2).to_string());
        let symbols = xml(&String::from_iter(cells.map(|&cell| position.symbol(cell))));
        Some(format!("<text x='{}' y='{y}'>{symbols}</text>", Vec::from_iter(places).join(" ")))
    };
    Vec::from_iter(Cell::all()).chunks(at_a_time).filter_map(text).collect()
}

fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
