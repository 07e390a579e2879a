//! Whether a paste is fit to go to LeetCode.

use super::Judge;
use super::render::paint_errors;
use super::report::Warning;
use crate::base::error::Error;
use crate::exec::compiler::LEETCODES_RUST;
use crate::exec::profile::Profile;
use crate::source::leftovers;
use crate::source::solution::Solution;

/// The errors that LeetCode's compiler would give the paste, or else warnings about it.
pub fn check_paste(
    judge: &Judge,
    solution: &Solution,
) -> Result<Result<Vec<Warning>, String>, Error> {
    let paste = match solution.paste() {
        Ok(paste) => paste,
        Err(why) => return Ok(Err(paint_errors(&judge.compiler.explain(solution, &why)?.text))),
    };
    let old = judge.compiler.of_leetcode();
    if let Err(error) =
        old.as_ref().unwrap_or(&judge.compiler).build(solution, &paste, Profile::LeetCode)?
    {
        let which =
            old.map(|_| format!("\nThat is from Rust {LEETCODES_RUST}, which LeetCode has."));
        return Ok(Err(paint_errors(&error.text) + &which.unwrap_or_default()));
    }
    let left_in = leftovers::find(&paste.text).into_iter().map(|found| Warning {
        line: Some(found.line),
        text: format!("line {} still has `{}!`, which {}", found.line, found.name, found.harm),
    });
    let unchecked = old.is_none().then(|| Warning {
        line: None,
        text: format!(
            "not checked with LeetCode's Rust {LEETCODES_RUST}; to get it, run `rustup toolchain install {LEETCODES_RUST}`"
        ),
    });
    Ok(Ok(left_in.chain(unchecked).collect()))
}
