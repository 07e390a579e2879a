//! The crates that LeetCode offers.

#[derive(Hash, PartialEq)]
pub struct Crate {
    pub name: &'static str,
    pub version: &'static str,
}

pub static CRATES: [Crate; 3] = [
    Crate { name: "itertools", version: "0.14" },
    Crate { name: "rand", version: "0.8" },
    Crate { name: "regex", version: "1" },
];
