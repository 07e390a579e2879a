//! A solution that never ends: is it stuck, and where?

use sudoku_board::{Board, Cell};

use super::Diagnosis;
use super::cause::Cause;
use super::record::Moment;
use super::solver::Control;
use crate::base::error::Error;
use crate::base::text::{count, list};
use crate::exec::driver::protocol::{Record, Write};
use crate::exec::program::Run;
use crate::judge::lab::Lab;
use crate::judge::shrink::Example;
use crate::problem::generate::{fixture, solved, without};

/// Fewer writes than this are too few to say that they repeat.
const FEWEST_REPEATING: usize = 200;

/// What keeps running.
pub(super) struct Runaway {
    pub line: usize,
    /// The middle of a sentence.
    pub words: String,
}

impl Runaway {
    pub fn of(record: &Record) -> Option<Runaway> {
        Some(match (record.recursion, record.endless_loop()) {
            (Some(line), _) => {
                Runaway { line, words: format!("the function at line {line} kept calling itself") }
            }
            (_, endless) => {
                let line = endless?.line;
                Runaway { line, words: format!("the loop at line {line} kept turning") }
            }
        })
    }
}

impl Lab<'_> {
    pub(super) fn diagnose_endless(
        &self,
        example: &Example,
        run: &Run,
        control: Option<&Control>,
    ) -> Result<Option<Diagnosis>, Error> {
        let (board, record) = (&example.case.board, &run.record);
        let runaway = Runaway::of(record);
        let is_visible = record.shows_search();
        // A recursion is stopped soon after it runs away, so its quiet time is short.
        let quiet = if record.recursion.is_some() { 1000 } else { record.now / 2 };
        let is_quiet = record.now - record.last_change >= quiet;

        if is_visible
            && !is_quiet
            && let Some(period) = period(&record.writes)
        {
            return Ok(Some(repeating(board, record, period, runaway)));
        }
        let Some(Runaway { line, words }) = runaway.filter(|_| is_quiet) else {
            return Ok(example
                .fault
                .is_slowness()
                .then(|| self.diagnose_slow(example, record, control))
                .flatten());
        };
        // With no search on the board, a stuck loop looks like a long search in another grid.
        let mut evidence = None;
        if !is_visible && record.recursion.is_none() {
            let Some(blanks) = self.hangs_on_a_small_board()? else { return Ok(None) };
            evidence = Some(format!(
                "It does not finish a board with only {} either.",
                count(blanks, "blank")
            ));
        }

        let moment = Moment::after(board, &record.writes);
        let state =
            Board::from_rows(&moment.rows()).ok().filter(|state| is_right_so_far(board, state));
        let text = match (moment.steps, state) {
            (0, _) => format!("It changed nothing on the board, and {words}."),
            (_, Some(state)) => {
                let filled = count(state.givens().count() - board.givens().count(), "cell");
                format!("It filled {filled} rightly. Then {words} without changing the board.")
            }
            (steps, None) => {
                format!("After {}, {words} without changing the board.", count(steps, "step"))
            }
        };
        let diagnosis = Diagnosis::new(Cause::Stuck, text).at(Some(line)).and(evidence);
        Ok(Some(match state.filter(|_| is_visible) {
            Some(state) => {
                let (marked, diagnosis) = forced_cells(&state, diagnosis);
                moment.show(&marked, diagnosis)
            }
            None if is_visible => moment.show(&[], diagnosis),
            None => diagnosis,
        }))
    }

    /// How many blanks a board has that any search finishes at once, and this solver does not.
    fn hangs_on_a_small_board(&self) -> Result<Option<usize>, Error> {
        let blog = fixture("blog");
        for board in [without(solved(&blog), blog.blanks().take(1)), without_forced_cells(blog)] {
            if self.try_alone(&self.case(board), self.brief())?.fault.is_some_and(|f| f.ran_on()) {
                return Ok(Some(board.blanks().count()));
            }
        }
        Ok(None)
    }
}

fn is_right_so_far(board: &Board, state: &Board) -> bool {
    let solution = solved(board);
    state.givens().all(|cell| state[cell] == solution[cell])
}

fn without_forced_cells(mut board: Board) -> Board {
    let solution = solved(&board);
    while let Some(cell) = most_forced(&board).filter(|&cell| board.candidates(cell).count() == 1) {
        board[cell] = solution[cell];
    }
    board
}

fn most_forced(board: &Board) -> Option<Cell> {
    board.blanks().min_by_key(|&cell| board.candidates(cell).count())
}

/// Says whether forced cells had run out on a board that is right so far. Gives the cell to mark.
pub(super) fn forced_cells(state: &Board, diagnosis: Diagnosis) -> (Vec<Cell>, Diagnosis) {
    let Some(cell) = most_forced(state) else {
        return (vec![], diagnosis.and("The board was already solved.".to_owned()));
    };
    let candidates: Vec<_> = state.candidates(cell).collect();
    if let [digit] = candidates[..] {
        let text = format!("Forced cells had not run out: {cell} can only hold {digit}.");
        return (vec![cell], diagnosis.and(text));
    }
    let text = format!(
        "Each of the {} has two candidates or more, so no cell is forced.\n\
         For example, {cell} can hold {}. A solver has to be able to guess.",
        count(state.blanks().count(), "blank"),
        list(candidates, "or"),
    );
    (vec![cell], Diagnosis { lacks_an_idea: true, ..diagnosis.and(text) })
}

fn repeating(board: &Board, record: &Record, period: usize, runaway: Option<Runaway>) -> Diagnosis {
    let writes = &record.writes;
    let start = (period..writes.len())
        .rfind(|&at| writes[at] != writes[at - period])
        .map_or(0, |at| at + 1 - period);
    let mut cells: Vec<Cell> =
        writes[start..start + period].iter().map(|w| super::record::cell(w.cell)).collect();
    cells.sort();
    cells.dedup();
    let place = if cells.len() <= 4 { list(&cells, "and") } else { count(cells.len(), "cell") };
    let text = format!(
        "It goes round in a circle: the same {}, in {place}, over and over.",
        count(period, "write")
    );
    let diagnosis =
        Diagnosis::new(Cause::Stuck, text).at(runaway.as_ref().map(|runaway| runaway.line));
    let diagnosis =
        diagnosis.and(runaway.map(|runaway| format!("All that time, {}.", runaway.words)));
    Moment::after(board, &writes[..start + period]).show(&cells, diagnosis)
}

/// The length of the cycle, if the later half of the writes is one cycle over and over. `border`
/// is the prefix function of Knuth, Morris and Pratt.
fn period(writes: &[Write]) -> Option<usize> {
    let later = &writes[writes.len() / 2..];
    let mut border = vec![0; later.len()];
    for at in 1..later.len() {
        let mut length = border[at - 1];
        while length > 0 && later[at] != later[length] {
            length = border[length - 1];
        }
        border[at] = length + usize::from(later[at] == later[length]);
    }
    let period = later.len() - border.last()?;
    (later.len() >= FEWEST_REPEATING.max(3 * period)).then_some(period)
}
