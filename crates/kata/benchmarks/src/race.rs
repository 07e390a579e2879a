//! Times contestants in turns, so that a busy machine slows them all alike.

use std::time::Duration;

use fastrand::Rng;
use sudoku_board::Board;

/// Puzzles in a turn: few enough to stay in the cache, and too many to learn by heart.
const BATCH: usize = 500;

/// Converts a batch of puzzles, works on them, and checks the answers. It returns the time that the
/// work alone took, or the first puzzle that got a wrong answer.
type Turn = dyn Fn(&[Board]) -> Result<Duration, Board>;

pub struct Contestant {
    pub name: &'static str,
    pub take_turn: Box<Turn>,
}

/// Medians over the rounds.
#[derive(Debug, PartialEq)]
pub struct Figure {
    /// For one puzzle.
    pub seconds: f64,
    /// Over the first contestant in the same round.
    pub speed_up: f64,
}

#[derive(Debug, thiserror::Error)]
#[error("{contestant} gave a wrong answer, or none, for this shuffled puzzle: {puzzle}")]
pub struct WrongAnswer {
    contestant: &'static str,
    puzzle: Board,
}

/// A figure for each contestant. Every round shuffles every puzzle anew, the same way for all.
pub fn run(
    contestants: &[Contestant],
    puzzles: &[Board],
    rounds: usize,
) -> Result<Vec<Figure>, WrongAnswer> {
    let mut rng = Rng::with_seed(0);
    let mut times = vec![vec![Duration::ZERO; rounds]; contestants.len()];
    for round in 0..rounds {
        for batch in puzzles.chunks(BATCH) {
            let shuffle = |puzzle| sudoku_board::shuffled(puzzle, rng.u64(..));
            let batch: Vec<Board> = batch.iter().map(shuffle).collect();
            for (contestant, times) in contestants.iter().zip(&mut times) {
                let wrong = |puzzle| WrongAnswer { contestant: contestant.name, puzzle };
                times[round] += (contestant.take_turn)(&batch).map_err(wrong)?;
            }
        }
    }

    let figure = |own: &Vec<Duration>| Figure {
        seconds: median(own.iter().map(Duration::as_secs_f64)) / puzzles.len() as f64,
        speed_up: median(times[0].iter().zip(own).map(|(first, &own)| first.div_duration_f64(own))),
    };
    Ok(times.iter().map(figure).collect())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A contestant that claims these seconds a puzzle, in successive turns.
    fn claiming(seconds: [u64; 3]) -> Contestant {
        let turn = Cell::new(0);
        let take_turn = move |batch: &[Board]| {
            Ok(Duration::from_secs(seconds[turn.replace(turn.get() + 1)] * batch.len() as u64))
        };
        Contestant { name: "mock", take_turn: Box::new(take_turn) }
    }

    #[test]
    fn a_speed_up_is_the_median_of_each_rounds_ratio() {
        let figures = run(&[claiming([8, 40, 6]), claiming([2, 10, 6])], &[Board::EMPTY; 7], 3);
        let expected =
            [Figure { seconds: 8.0, speed_up: 1.0 }, Figure { seconds: 6.0, speed_up: 4.0 }];
        assert_eq!(figures.unwrap(), expected);
    }
}
