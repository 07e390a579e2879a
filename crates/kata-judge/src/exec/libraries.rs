//! The crates that LeetCode offers. Cargo builds each on its first use, and the cache keeps it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::compiler::Compiler;
use crate::base::error::{At, Error};
use crate::base::process::Process;
use crate::base::text::excerpt;
use crate::source::crates::Crate;

impl Crate {
    /// The folder that holds its library and those of its dependencies.
    pub(super) fn build(&self, compiler: &Compiler) -> Result<PathBuf, Error> {
        let key = (&compiler.version, self);
        if let Some(folder) = compiler.cache.get(key) {
            return Ok(folder);
        }
        let Crate { name, version } = *self;
        let scratch = compiler.cache.scratch()?;
        let project = scratch.path();
        // A profile of our own, since the user's settings for `release` would reach the library.
        let manifest = format!(
            "[package]\nname = 'fetch'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]\n\
             [dependencies]\n{name} = '{version}'\n\
             [profile.kata]\ninherits = 'release'\nopt-level = 2\npanic = 'unwind'\nlto = false\n\
             debug = false\ndebug-assertions = false\noverflow-checks = false\n"
        );
        fs::write(project.join("Cargo.toml"), manifest).at(project)?;
        fs::write(project.join("lib.rs"), "").at(project)?;

        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--profile=kata", "--target-dir=target", "--target", compiler.host()]);
        cargo.args(["--quiet", "--message-format=json-render-diagnostics"]).current_dir(project);
        // Even when it is empty, this variable overrides every other source of flags.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env("RUSTC", &compiler.rustc);
        let log = project.join("log");
        let status = Process::start(cargo, &log)
            .and_then(|cargo| cargo.wait_for_build(Duration::MAX))
            .map_err(|error| Error::Crate(name, format!("cargo: {error}")))?;
        let log = String::from_utf8_lossy(&fs::read(&log).at(&log)?).into_owned();
        if !status.is_some_and(|status| status.success()) {
            let words: Vec<&str> = log.lines().filter(|line| !line.starts_with('{')).collect();
            return Err(Error::Crate(name, excerpt(&words.join("\n"), 12, 200)));
        }

        let folder = compiler.cache.scratch()?;
        for artifact in log.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok()) {
            for file in
                artifact.filenames.iter().filter(|f| f.extension().is_some_and(|e| e == "rlib"))
            {
                let kept = match file.file_name() {
                    Some(file) if artifact.target.name != name => folder.path().join(file),
                    _ => folder.path().join(format!("lib{name}.rlib")),
                };
                fs::copy(file, kept).at(file)?;
            }
        }
        compiler.cache.put(key, folder)
    }
}

/// Cargo's message about something that it built.
#[derive(serde::Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(serde::Deserialize)]
struct Target {
    name: String,
}
