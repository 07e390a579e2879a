//! Treat the board as an exact cover problem, and search it with dancing links.
//!
//! A solution meets 324 constraints exactly once: each cell has a digit, and each row, column
//! and box has each digit. A placement, one digit in one cell, meets four of them. Knuth's
//! Algorithm X takes the constraint with the fewest placements left, and tries each. That one
//! rule covers both naked and hidden singles.
//!
//! Each constraint keeps its placements in a circular, doubly linked list. A node that is
//! unlinked still knows its neighbours, so it can step back in: that is the dance.
//!
//! Cost: up to 3,240 nodes to link before the search, then few guesses, even on sparse boards.
//!
//! Trap: restore in exactly the reverse order of removal, or the lists come back scrambled.

const CONSTRAINTS: usize = 4 * 81;

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    Links::new(board).search(&mut Vec::new(), &mut |solution| {
        for &Placement { row, column, digit } in solution {
            board[row][column] = char::from(b'1' + digit as u8);
        }
        true
    });
}

/// Counts the board's solutions, and stops at `limit`.
pub fn count_solutions(board: &Vec<Vec<char>>, limit: usize) -> usize {
    let mut count = 0;
    Links::new(board).search(&mut Vec::new(), &mut |_| {
        count += 1;
        count >= limit
    });
    count.min(limit)
}

#[derive(Clone, Copy)]
struct Placement {
    row: usize,
    column: usize,
    /// 0 to 8.
    digit: usize,
}

#[derive(Clone, Copy)]
struct Node {
    up: usize,
    down: usize,
    constraint: usize,
}

/// Node `c` heads the list of constraint `c`. After the heads come four nodes a placement, side
/// by side, so a node finds its siblings without links to the left and right.
struct Links {
    nodes: Vec<Node>,
    placements: Vec<Placement>,
    sizes: [usize; CONSTRAINTS],
    covered: [bool; CONSTRAINTS],
}

impl Links {
    /// A blank has nine placements. A given has one, so the search takes it first.
    fn new(board: &[Vec<char>]) -> Links {
        let mut links = Links {
            nodes: (0..CONSTRAINTS).map(|c| Node { up: c, down: c, constraint: c }).collect(),
            placements: Vec::new(),
            sizes: [0; CONSTRAINTS],
            covered: [false; CONSTRAINTS],
        };
        for row in 0..9 {
            for column in 0..9 {
                for (digit, symbol) in ('1'..='9').enumerate() {
                    if board[row][column] == '.' || board[row][column] == symbol {
                        links.add(Placement { row, column, digit });
                    }
                }
            }
        }
        links
    }

    fn add(&mut self, placement: Placement) {
        let Placement { row, column, digit } = placement;
        let box_index = row / 3 * 3 + column / 3;
        let met = [row * 9 + column, row * 9 + digit, column * 9 + digit, box_index * 9 + digit];
        for (kind, index) in met.into_iter().enumerate() {
            let constraint = kind * 81 + index;
            self.nodes.push(Node { up: self.nodes[constraint].up, down: constraint, constraint });
            self.link(self.nodes.len() - 1);
        }
        self.placements.push(placement);
    }

    /// Shows each solution to `is_enough`, and returns true as soon as that does.
    fn search(
        &mut self,
        chosen: &mut Vec<Placement>,
        is_enough: &mut impl FnMut(&[Placement]) -> bool,
    ) -> bool {
        let open = (0..CONSTRAINTS).filter(|&c| !self.covered[c]);
        let forced = open.clone().find(|&c| self.sizes[c] <= 1);
        let Some(constraint) = forced.or_else(|| open.min_by_key(|&c| self.sizes[c])) else {
            return is_enough(chosen);
        };

        self.cover(constraint);
        let mut node = self.nodes[constraint].down;
        while node != constraint {
            // This `if` only lets `kata compare` count guesses. Leave it out of your own.
            if self.nodes[node].down != constraint {
                // kata: guess
            }
            chosen.push(self.placements[(node - CONSTRAINTS) / 4]);
            siblings(node).for_each(|sibling| self.cover(self.nodes[sibling].constraint));
            if self.search(chosen, is_enough) {
                return true;
            }
            siblings(node).rev().for_each(|sibling| self.uncover(self.nodes[sibling].constraint));
            chosen.pop();
            node = self.nodes[node].down;
        }
        self.uncover(constraint);
        false
    }

    /// Marks the constraint as met, and takes its placements out of every other list.
    fn cover(&mut self, constraint: usize) {
        self.covered[constraint] = true;
        let mut node = self.nodes[constraint].down;
        while node != constraint {
            siblings(node).for_each(|sibling| self.unlink(sibling));
            node = self.nodes[node].down;
        }
    }

    fn uncover(&mut self, constraint: usize) {
        let mut node = self.nodes[constraint].up;
        while node != constraint {
            siblings(node).rev().for_each(|sibling| self.link(sibling));
            node = self.nodes[node].up;
        }
        self.covered[constraint] = false;
    }

    fn unlink(&mut self, node: usize) {
        let Node { up, down, constraint } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.sizes[constraint] -= 1;
    }

    fn link(&mut self, node: usize) {
        let Node { up, down, constraint } = self.nodes[node];
        self.nodes[up].down = node;
        self.nodes[down].up = node;
        self.sizes[constraint] += 1;
    }
}

/// The other three nodes of the same placement: the indexes that differ in the last two bits.
fn siblings(node: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..4).map(move |bits| node ^ bits)
}
