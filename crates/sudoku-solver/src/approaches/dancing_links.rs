// Solve it as an exact cover problem, with dancing links.
//
// A solution meets 324 constraints, each exactly once. There are 81 of each of four kinds: a cell
// has a digit, a row has a certain digit, a column has it, and a box has it. A placement, which is
// one digit in one cell, meets one constraint of each kind.
//
// Knuth's Algorithm X takes the constraint with the fewest placements left, and tries each of
// them. To try one, it covers the four constraints that the placement meets. Covering a constraint
// rules out every placement that would meet it a second time.
//
// Each constraint keeps its placements in a circular list, linked up and down. A placement has a
// node in each of its four lists, and those four nodes are siblings. These are the node indexes
// on a board whose r1c1 is a given 5:
//
//                cell r1c1    row 1 has 5   column 1 has 5   box 1 has 5
//   heads          [  0]         [ 85]          [166]          [247]
//                    |             |              |              |
//   5 in r1c1      [324] . . . . [325] . . . .  [326] . . . .  [327]      siblings
//                    |             |              |              |
//   and so on   other digits    5 in other     5 in other     5 in other
//                 in r1c1      row 1 cells   column 1 cells  box 1 cells
//                    |             |              |              |
//                  back to the head of the same list
//
// To unlink a node, point its two neighbours at each other. The node still points at them, so it
// can step back in later without any search. That is the dance.
//
//   linked     A <---> B <---> C        unlinked     A <-----------> C
//                                                    ^------ B ------^
//
// Cost: O(n^b * n²) time and O(n³) space for an n by n board with b blanks. It links up to 3,240
// nodes before it starts. After that it guesses little, because the smallest constraint reveals any
// cell with one digit, and any digit with one place in a unit.
//
// Trap: put nodes back in exactly the reverse order of their removal. A node's own links are right
// only when its list is again as it was when the node left.

const CONSTRAINTS: usize = 4 * 81;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board);
    }
}

/// Fills the board in place.
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    Links::new(board).search(board);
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

/// Node `c` is the head of the list of constraint `c`. After the heads come the four nodes of each
/// placement, side by side, so a node finds its siblings without links to the left and right.
struct Links {
    nodes: Vec<Node>,
    placements: Vec<Placement>,
    /// How many placements each constraint has left.
    sizes: [usize; CONSTRAINTS],
    covered: [bool; CONSTRAINTS],
}

impl Links {
    /// A blank has nine placements. A given has only one, so the search takes it before any guess.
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

    /// Appends a node to the list of each constraint that the placement meets.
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

    /// Meets every open constraint, or returns false with the links and the board as they were.
    fn search(&mut self, board: &mut [Vec<char>]) -> bool {
        let open = (0..CONSTRAINTS).filter(|&c| !self.covered[c]);
        // A constraint that leaves no choice is as good as any, so stop looking at the first.
        let forced = open.clone().find(|&c| self.sizes[c] <= 1);
        let Some(constraint) = forced.or_else(|| open.min_by_key(|&c| self.sizes[c])) else {
            return true;
        };

        self.cover(constraint);
        let mut node = self.nodes[constraint].down;
        while node != constraint {
            let Placement { row, column, digit } = self.placements[(node - CONSTRAINTS) / 4];
            // This is `.`, unless the placement is a given's own, which must stay on the board.
            let before = board[row][column];
            board[row][column] = char::from(b'1' + digit as u8);
            siblings(node).for_each(|sibling| self.cover(self.nodes[sibling].constraint));
            if self.search(board) {
                return true;
            }
            siblings(node).rev().for_each(|sibling| self.uncover(self.nodes[sibling].constraint));
            board[row][column] = before;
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

    /// Undoes `cover`, by walking the same nodes backwards.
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

/// The other three nodes of the same placement. Its four indexes start at a multiple of four, so
/// they differ only in their last two bits.
fn siblings(node: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..4).map(move |bits| node ^ bits)
}

// Hints
// 1. A solution meets 324 constraints exactly once: each cell has a digit, and each row, column and
//    box has each digit. One digit in one cell, a placement, meets four of them.
// 2. Give each constraint a circular, doubly linked list of its placements, with indexes into one
//    vector as links. A placement has four sibling nodes. A blank has nine placements, and a given
//    has one.
// 3. To cover a constraint, mark it as met, walk down its list, and unlink each node's siblings
//    from their own lists. Keep count of each list's size.
// 4. An unlinked node still knows its neighbours, so it can step back in. To uncover a constraint,
//    link the same nodes again, in exactly the reverse order.
// 5. If every constraint is covered, succeed. Otherwise cover the smallest one. For each of its
//    placements, write the digit, cover the other three constraints, search on, and undo that if it
//    fails. Then uncover the first, and fail.
