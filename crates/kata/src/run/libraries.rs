//! The crates that a solution or its tests may use. Cargo builds them, and says where they are.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use fs_err as fs;

use super::cache::Cache;
use super::process::Process;
use crate::text::excerpt;

/// The package that runs the tests inside an attempt, and the crates that it has for them.
const HARNESS: &str = "your-attempts";
const FOR_TESTS: [&str; 4] = ["insta", "pretty_assertions", "rstest", "sudoku_fixtures"];

/// The crates that LeetCode offers.
pub static CRATES: [Crate; 3] = [
    Crate { name: "itertools", version: "0.14" },
    Crate { name: "rand", version: "0.8" },
    Crate { name: "regex", version: "1" },
];

#[derive(Hash, PartialEq)]
pub struct Crate {
    pub name: &'static str,
    pub version: &'static str,
}

/// A compiled crate.
pub struct Library {
    name: &'static str,
    /// Its code, and its metadata if that is in a file of its own.
    pub files: Vec<PathBuf>,
    /// Where the crates that it depends on are.
    folders: BTreeSet<PathBuf>,
}

impl Library {
    /// The crate in a folder of the cache.
    pub fn in_folder(name: &'static str, folder: &Path) -> Library {
        let [code, metadata] =
            ["rlib", "rmeta"].map(|extension| folder.join(format!("lib{name}.{extension}")));
        let files = [code].into_iter().chain(metadata.exists().then_some(metadata)).collect();
        Library { name, files, folders: [folder.into()].into() }
    }

    /// One of the crates that LeetCode offers. It is built on its first use, and the cache keeps it.
    pub fn of_leetcode(
        known: &Crate,
        rustc: &Path,
        version: &str,
        cache: &Cache,
    ) -> Result<Library> {
        let (key, name) = ((version, known), known.name);
        if let Some(folder) = cache.get(key) {
            return Ok(Library::in_folder(name, &folder));
        }
        let project = cache.scratch()?;
        // A profile of our own, since the user's settings for `release` would reach the library.
        let manifest = format!(
            "[package]\nname = 'fetch'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]\n\
             [dependencies]\n{name} = '{}'\n\
             [profile.kata]\ninherits = 'release'\nopt-level = 2\npanic = 'unwind'\nlto = false\n\
             debug = false\ndebug-assertions = false\noverflow-checks = false\n",
            known.version
        );
        fs::write(project.path().join("Cargo.toml"), manifest)?;
        fs::write(project.path().join("lib.rs"), "")?;

        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--profile=kata", "--target-dir=target", "--target", host]);
        // Even when it is empty, this variable overrides every other source of flags.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env("RUSTC", rustc).current_dir(&project);
        let artifacts = artifacts(cargo, cache).with_context(|| {
            format!(
                "cannot fetch or build the crate {name}; its first use needs cargo and a network"
            )
        })?;

        let folder = cache.scratch()?;
        for artifact in &artifacts {
            for file in library_files(artifact) {
                let mut kept = folder.path().join(file.file_name().unwrap_or_default());
                if artifact.target.name == name {
                    kept.set_file_name(format!("lib{name}"));
                    kept.set_extension(file.extension().unwrap_or_default());
                }
                fs::copy(file, kept)?;
            }
        }
        Ok(Library::in_folder(name, &cache.put(key, folder)?))
    }

    /// Those of the crates for tests that the text names. Cargo has just built them for the harness
    /// that calls this, so to build that again only asks where they are.
    pub fn for_tests(text: &str, cache: &Cache) -> Result<Vec<Library>> {
        let names: Vec<_> = FOR_TESTS.into_iter().filter(|name| text.contains(name)).collect();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--package", HARNESS, "--test", "attempts"]);
        let artifacts =
            artifacts(cargo, cache).context("cannot build the crates for your tests")?;
        let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
        let folders = BTreeSet::from_iter(files.filter_map(|file| Some(file.parent()?.into())));
        let library = |name| {
            let own = artifacts.iter().filter(|artifact| artifact.target.name == name);
            Library { name, files: own.flat_map(library_files).collect(), folders: folders.clone() }
        };
        Ok(names.into_iter().map(library).collect())
    }

    /// What tells rustc of the libraries.
    pub fn flags(libraries: &[Library]) -> Vec<OsString> {
        let flag = |start: String, path: &PathBuf| {
            OsString::from_iter([start.into(), path.clone().into_os_string()])
        };
        let folders: BTreeSet<_> = libraries.iter().flat_map(|library| &library.folders).collect();
        let mut flags =
            Vec::from_iter(folders.iter().map(|folder| flag("-Ldependency=".into(), folder)));
        for Library { name, files, .. } in libraries {
            flags.extend(files.iter().map(|file| flag(format!("--extern={name}="), file)));
        }
        flags
    }
}

/// Runs a build, and gives Cargo's account of each crate in it, whether or not it was built anew.
fn artifacts(mut cargo: Command, cache: &Cache) -> Result<Vec<Artifact>> {
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
    let scratch = cache.scratch()?;
    let log = scratch.path().join("log");
    let status = Process::start(cargo, Stdio::null(), &log)
        .and_then(|cargo| cargo.wait_for_build(Duration::MAX));
    let status = status.context("cannot run cargo")?;
    let (mut artifacts, mut words) = (Vec::new(), Vec::new());
    for message in Message::parse_stream(String::from_utf8_lossy(&fs::read(&log)?).as_bytes()) {
        match message? {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::TextLine(line) => words.push(line),
            _ => {}
        }
    }
    ensure!(
        status.is_some_and(|status| status.success()),
        "{}",
        excerpt(&words.join("\n"), 12, 200)
    );
    Ok(artifacts)
}

fn library_files(artifact: &Artifact) -> impl Iterator<Item = PathBuf> {
    let files = artifact.filenames.iter();
    files.filter(|file| matches!(file.extension(), Some("rlib" | "rmeta"))).map(PathBuf::from)
}
