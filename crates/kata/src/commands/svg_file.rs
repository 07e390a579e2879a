//! Saving a picture. Only a picture that kata drew is ever replaced.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};

const SIGNATURE: &str = "<!-- Drawn by kata ";

/// Refuses a bad path before the work starts.
pub fn check(path: &Path) -> Result<()> {
    let name = path.display();
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "{name}: a chart's name must end in .svg");
    ensure!(
        Path::new(".").join(path).parent().is_some_and(Path::is_dir),
        "{name}: its folder does not exist"
    );
    let mut start = Vec::new();
    match File::open(path)
        .and_then(|file| file.take(SIGNATURE.len() as u64).read_to_end(&mut start))
    {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        result => drop(result.with_context(|| name.to_string())?),
    }
    let is_ours = start.is_empty() || start == SIGNATURE.as_bytes();
    ensure!(is_ours, "{name} exists and is not one of kata's charts; choose another name");
    Ok(())
}

pub fn save(path: &Path, command: &str, svg: &str) -> Result<()> {
    check(path)?;
    fs::write(path, format!("{SIGNATURE}{command}. -->\n{svg}"))
        .with_context(|| path.display().to_string())
}
