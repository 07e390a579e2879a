//! The crates that LeetCode offers. Cargo builds each on its first use, and the cache keeps it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fs_err as fs;

use super::cache::Cache;
use crate::run::crates::Crate;
use crate::run::process::Process;
use crate::text::excerpt;

impl Crate {
    /// The folder that holds its library and those of its dependencies.
    pub(super) fn build(&self, rustc: &Path, version: &str, cache: &Cache) -> Result<PathBuf> {
        let key = (version, self);
        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        if let Some(folder) = cache.get(key) {
            return Ok(folder);
        }
        let Crate { name, version } = *self;
        let scratch = cache.scratch()?;
        let project = scratch.path();
        // A profile of our own, since the user's settings for `release` would reach the library.
        let manifest = format!(
            "[package]\nname = 'fetch'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]\n\
             [dependencies]\n{name} = '{version}'\n\
             [profile.kata]\ninherits = 'release'\nopt-level = 2\npanic = 'unwind'\nlto = false\n\
             debug = false\ndebug-assertions = false\noverflow-checks = false\n"
        );
        fs::write(project.join("Cargo.toml"), manifest)?;
        fs::write(project.join("lib.rs"), "")?;

        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--profile=kata", "--target-dir=target", "--target", host]);
        cargo.args(["--quiet", "--message-format=json-render-diagnostics"]).current_dir(project);
        // Even when it is empty, this variable overrides every other source of flags.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env("RUSTC", rustc);
        let log = project.join("log");
        let status = Process::start(cargo, &log)
            .and_then(|cargo| cargo.wait_for_build(Duration::MAX))
            .with_context(|| format!("cannot run cargo, to build the crate {name}"))?;
        let log = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
        if !status.is_some_and(|status| status.success()) {
            let words: Vec<&str> = log.lines().filter(|line| !line.starts_with('{')).collect();
            let words = excerpt(&words.join("\n"), 12, 200);
            bail!(
                "cannot fetch or build the crate {name}; its first use needs cargo and a network\n{words}"
            );
        }

        let folder = cache.scratch()?;
        for artifact in log.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok()) {
            for file in
                artifact.filenames.iter().filter(|f| f.extension().is_some_and(|e| e == "rlib"))
            {
                let kept = match file.file_name() {
                    Some(file) if artifact.target.name != name => folder.path().join(file),
                    _ => folder.path().join(format!("lib{name}.rlib")),
                };
                fs::copy(file, kept)?;
            }
        }
        cache.put(key, folder)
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
