// Its links have three mistakes. Its loop that writes the answer back is right.
// verdict: Wrong Answer
// cause: none
// says: it wrote nothing, and line 91 returned false

#[cfg(test)]
struct Solution;

struct Dlx { l: Vec<usize>, r: Vec<usize>, u: Vec<usize>, d: Vec<usize>, col: Vec<usize>, row: Vec<usize>, size: Vec<usize>, ans: Vec<usize> }

impl Dlx {
    fn new(n: usize) -> Self {
        let mut x = Dlx { l: vec![], r: vec![], u: vec![], d: vec![], col: vec![], row: vec![], size: vec![0; n + 1], ans: vec![] };
        for i in 0..=n {
            x.l.push(if i == 0 { n } else { i - 1 });
            x.r.push(if i == n { 0 } else { i + 1 });
            x.u.push(i); x.d.push(i); x.col.push(i); x.row.push(0);
        }
        x
    }
    fn add(&mut self, id: usize, cols: [usize; 4]) {
        let first = self.l.len();
        for (k, &c) in cols.iter().enumerate() {
            let n = first + k;
            self.l.push(first + (k + 3) % 4);
            self.r.push(first + (k + 1) % 4);
            let up = self.u[c];
            self.u.push(up);
            self.d.push(c);
            self.d[up] = n;
            self.u[c] = n;
            self.col.push(c);
            self.row.push(id);
            self.size[c] += 1;
        }
    }
    fn cover(&mut self, c: usize) {
        let (l, r) = (self.l[c], self.r[c]);
        self.r[l] = r;
        self.l[r] = l;
        let mut i = self.d[c];
        while i != c {
            let mut j = self.r[i];
            while j != i {
                let (u, d) = (self.u[j], self.d[j]);
                self.d[u] = d;
                self.u[d] = u;
                self.size[self.col[j]] -= 1;
                j = self.r[j];
            }
            i = self.d[i];
        }
    }
    fn uncover(&mut self, c: usize) {
        let mut i = self.d[c];
        while i != c {
            let mut j = self.r[i];
            while j != i {
                let (u, d) = (self.u[j], self.d[j]);
                self.d[u] = j;
                self.u[d] = j;
                j = self.r[j];
            }
            i = self.d[i];
        }
        let (l, r) = (self.l[c], self.r[c]);
        self.r[l] = c;
        self.l[r] = c;
    }
    fn search(&mut self) -> bool {
        if self.r[0] == 0 { return true; }
        let mut c = self.r[0];
        let mut j = c;
        while j != 0 {
            if self.size[j] < self.size[c] { c = j; }
            j = self.r[j];
        }
        self.cover(c);
        let mut i = self.d[c];
        while i != c {
            self.ans.push(self.row[i]);
            let mut j = self.r[i];
            while j != i { self.cover(self.col[j]); j = self.r[j]; }
            if self.search() { return true; }
            let mut j = self.r[i];
            while j != i { self.uncover(self.col[j]); j = self.r[j]; }
            self.ans.pop();
            i = self.d[i];
        }
        self.uncover(c);
        false
    }
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut x = Dlx::new(324);
        for r in 0..9 {
            for c in 0..9 {
                for d in 0..9 {
                    if board[r][c] == '.' || board[r][c] as usize - '1' as usize == d {
                        let b = r / 3 * 3 + c / 3;
                        x.add(r * 81 + c * 9 + d, [r * 9 + c, 81 + r * 9 + d, 162 + c * 9 + d, 243 + b * 9 + d]);
                    }
                }
            }
        }
        x.search();
        for id in x.ans {
            board[id / 81][id / 9 % 9] = (b'1' + (id % 9) as u8) as char;
        }
    }
}
