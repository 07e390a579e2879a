//! Who is timed. Each starts from its own form of board, made before the clock starts.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sudoku_board::Board;
use valid_sudoku::approaches::{seen_tables, simd};

use crate::race::Contestant;

type Rows = Vec<Vec<char>>;

/// The contestants of one table. The others are compared with the first.
pub struct Field {
    pub caption: &'static str,
    pub unit: Duration,
    pub contestants: Vec<Contestant>,
}

/// The `sudoku` crate if it is built, `simd` under the name of the back end that it picks, and the
/// slower back ends.
pub fn solvers() -> Field {
    let back_ends = sudoku_solver::back_ends::available();
    let mut contestants = vec![
        #[cfg(feature = "peer")]
        Contestant { name: "`sudoku` crate", take_turn: Box::new(sudoku_crate_turn) },
        solving(back_ends[0].name, sudoku_solver::approaches::simd::solve_sudoku),
    ];
    for back_end in back_ends.into_iter().skip(1) {
        contestants.push(solving(back_end.name, move |rows| _ = back_end.solve(rows)));
    }
    Field { caption: "Microseconds to solve a puzzle", unit: Duration::from_micros(1), contestants }
}

/// `seen-tables`, `simd` if it uses AVX2, and the portable back end.
pub fn validators() -> Field {
    let mut contestants = vec![validating("`seen-tables`", seen_tables::is_valid_sudoku)];
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        contestants.push(validating("AVX2", simd::is_valid_sudoku));
    }
    contestants.push(validating("portable", simd::is_valid_portably));
    Field { caption: "Nanoseconds to validate a board", unit: Duration::from_nanos(1), contestants }
}

fn solving(name: &'static str, solve: impl Fn(&mut Rows) + 'static) -> Contestant {
    let take_turn = move |puzzles: &[Board]| {
        let mut boards: Vec<Rows> = puzzles.iter().map(Board::to_rows).collect();
        let time = time_each(&mut boards, &solve);
        check_solutions(puzzles, boards).map(|()| time)
    };
    Contestant { name, take_turn: Box::new(take_turn) }
}

fn validating(name: &'static str, is_valid: fn(&Rows) -> bool) -> Contestant {
    let take_turn = move |puzzles: &[Board]| {
        let mut jobs: Vec<_> = puzzles.iter().map(|puzzle| (puzzle.to_rows(), false)).collect();
        let time = time_each(&mut jobs, |(rows, answer)| *answer = is_valid(rows));
        // Every puzzle has been solved by now, so every one is valid.
        jobs.iter().position(|(_, answer)| !answer).map_or(Ok(time), |index| Err(puzzles[index]))
    };
    Contestant { name, take_turn: Box::new(take_turn) }
}

#[cfg(feature = "peer")]
fn sudoku_crate_turn(puzzles: &[Board]) -> Result<Duration, Board> {
    let parse = |puzzle: &Board| sudoku::Sudoku::from_str_line(&puzzle.to_string());
    let job = |puzzle| Ok((parse(puzzle).map_err(|_| *puzzle)?, [[0; 81]]));
    let mut jobs: Vec<_> = puzzles.iter().map(job).collect::<Result<_, Board>>()?;
    let time =
        time_each(&mut jobs, |(puzzle, answer)| _ = puzzle.solutions_up_to_buffer(answer, 1));

    let row = |digits: &[u8]| digits.iter().map(|digit| char::from(b'0' + digit)).collect();
    let answers = jobs.iter().map(|(_, [answer])| answer.chunks(9).map(row).collect());
    check_solutions(puzzles, answers).map(|()| time)
}

fn time_each<Job>(jobs: &mut [Job], work: impl Fn(&mut Job)) -> Duration {
    let start = Instant::now();
    for job in jobs {
        work(black_box(job));
    }
    start.elapsed()
}

fn check_solutions(
    puzzles: &[Board],
    answers: impl IntoIterator<Item = Rows>,
) -> Result<(), Board> {
    let mut pairs = puzzles.iter().zip(answers);
    pairs.try_for_each(|(puzzle, answer)| puzzle.check_solution(&answer).map(drop).or(Err(*puzzle)))
}
