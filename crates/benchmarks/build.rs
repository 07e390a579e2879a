//! Copies the source of both `simd` approaches to where the benchmark can `include!` it. That
//! reaches their back ends, which are not public, and gives the same code as a paste.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let solver = sudoku_solver::approaches::ALL.iter().find(|approach| approach.name == "simd");
    let validator = valid_sudoku::approaches::ALL.iter().find(|approach| approach.name == "simd");
    copy(solver.expect("the solver has a simd approach").source, "solver.rs")?;
    copy(validator.expect("the validator has a simd approach").source, "validator.rs")?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

fn copy(source: &str, name: &str) -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join(name), source.replace("//!", "//"))
}
