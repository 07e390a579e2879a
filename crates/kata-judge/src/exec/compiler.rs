//! Compiles a paste and the driver into a program, with LeetCode's settings.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs};

use super::diagnostics;
use crate::base::cache::Cache;
use crate::base::error::{At, Error};
use crate::base::process::Process;
use crate::source::crates::Crate;
use crate::source::paste::Paste;
use crate::source::solution::Solution;
use crate::source::syntax::NoPaste;

/// The paste's file, as rustc and the driver see it.
pub(super) const FILE: &str = "solution.rs";
const FLAGS: [&str; 3] = ["--edition=2024", "-Copt-level=2", "-Awarnings"];
const DRIVER: [(&str, &str); 2] = [
    ("driver.rs", include_str!("driver/mod.rs")),
    ("allocator.rs", include_str!("driver/allocator.rs")),
];
const TIME_LIMIT: Duration = Duration::from_secs(60);
const GUESS: &str = "// kata: guess";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    /// The paste as it stands.
    Plain,
    /// With a counter in place of each `// kata: guess`.
    Counted,
    /// With line tables, to trace a panic inside `std` back to the solution.
    Traced,
}

/// What the compiler has to say about the solution.
pub(crate) struct CompileError(pub String);

pub(crate) struct Compiler {
    pub(super) rustc: PathBuf,
    pub(super) version: String,
    pub cache: Cache,
    /// Held while a library is built, so that parallel tests build it once.
    libraries: Mutex<()>,
}

/// How rustc ended.
enum Outcome {
    Built(PathBuf),
    Failed(String),
    TimedOut,
}

impl Compiler {
    pub(crate) fn new() -> Result<Compiler, Error> {
        let chosen = env::var_os("KATA_RUSTC").filter(|path| !path.is_empty());
        let mut rustc = PathBuf::from(chosen.unwrap_or("rustc".into()));
        if rustc.components().count() > 1 {
            rustc = path::absolute(&rustc).at(&rustc)?;
        }
        let cache = Cache::open()?;
        // rustup picks a toolchain by folder, so ask where the builds will run.
        let output = Command::new(&rustc).arg("-vV").current_dir(cache.scratch()?.path()).output();
        let output = output.map_err(|error| Error::NoCompiler(rustc.clone(), error))?;
        if !output.status.success() {
            return Err(Error::Toolchain(String::from_utf8_lossy(&output.stderr).into()));
        }
        let version = String::from_utf8_lossy(&output.stdout).into();
        Ok(Compiler { rustc, version, cache, libraries: Mutex::new(()) })
    }

    pub(crate) fn version(&self) -> &str {
        &self.version
    }

    /// The program's path.
    pub(crate) fn build(
        &self,
        solution: &Solution,
        paste: &Paste,
        variant: Variant,
    ) -> Result<Result<PathBuf, CompileError>, Error> {
        let counted = |line: &'_ str| variant == Variant::Counted && line.trim() == GUESS;
        let lines = paste
            .text
            .lines()
            .map(|line| if counted(line) { "::kata_driver::guess();" } else { line });
        let source = format!(
            "{}\n\nstruct Solution;\n\nfn main() {{\n    {}\n}}\n",
            lines.collect::<Vec<_>>().join("\n"),
            paste.problem.spec().main,
        );
        let debug = if variant == Variant::Traced {
            "-Cdebuginfo=line-tables-only"
        } else {
            "-Cstrip=symbols"
        };
        let mut flags = vec![OsString::from(debug)];
        flags.extend(self.libraries(&paste.crates)?);

        Ok(match self.compile(&[(FILE, &source)], &flags)? {
            Outcome::Built(folder) => Ok(folder.join(format!("solution{EXE_SUFFIX}"))),
            Outcome::Failed(json) => Err(diagnostics::explain(&json, solution, Some(paste))?),
            Outcome::TimedOut => Err(CompileError(format!("Compiling took over {TIME_LIMIT:?}."))),
        })
    }

    /// Says why there is no paste. For a syntax error, rustc has the better words.
    pub(crate) fn explain(
        &self,
        solution: &Solution,
        why: &NoPaste,
    ) -> Result<CompileError, Error> {
        let flags = ["--crate-type=lib".into(), "--emit=metadata".into()];
        if matches!(why, NoPaste::Syntax { .. })
            && let Outcome::Failed(json) = self.compile(&[(FILE, &solution.source)], &flags)?
        {
            return diagnostics::explain(&json, solution, None);
        }
        Ok(CompileError(format!("{}: {why}", solution.place())))
    }

    /// The flags that link the driver and these crates. Building the driver apart saves time on
    /// every solution, and keeps its names from the solution's.
    fn libraries(&self, crates: &[&Crate]) -> Result<Vec<OsString>, Error> {
        let _one_at_a_time = self.libraries.lock();
        let mut flags = Vec::new();
        for known in crates {
            flags.extend(link(known.name, &known.build(self)?));
        }
        let as_driver = ["--crate-type=lib".into(), "--crate-name=kata_driver".into()];
        match self.compile(&DRIVER, &as_driver)? {
            Outcome::Built(folder) => flags.extend(link("kata_driver", &folder)),
            Outcome::Failed(json) => return Err(diagnostics::toolchain(&json)),
            Outcome::TimedOut => return Err(Error::Toolchain("it did not finish".into())),
        }
        Ok(flags)
    }

    /// Compiles the first file, unless the cache has the result.
    fn compile(&self, files: &[(&str, &str)], flags: &[OsString]) -> Result<Outcome, Error> {
        let key = (&self.version, FLAGS, flags, files);
        if let Some(folder) = self.cache.get(key) {
            return Ok(Outcome::Built(folder));
        }
        let folder = self.cache.scratch()?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text).at(folder.path())?;
        }
        let mut rustc = Command::new(&self.rustc);
        rustc
            .arg(files[0].0)
            .args(FLAGS)
            .args(flags)
            .arg("--error-format=json")
            .current_dir(&folder);
        let (log, start) = (folder.path().join("log"), Instant::now());
        let status = Process::start(rustc, &log)
            .and_then(|rustc| rustc.wait(|| (start.elapsed() > TIME_LIMIT).then_some(())))
            .map_err(|error| Error::NoCompiler(self.rustc.clone(), error))?;
        Ok(match status {
            Ok(status) if status.success() => Outcome::Built(self.cache.put(key, folder)?),
            Ok(_) => Outcome::Failed(String::from_utf8_lossy(&fs::read(&log).at(&log)?).into()),
            Err(()) => Outcome::TimedOut,
        })
    }
}

/// Whether the paste asks for its guesses to be counted.
pub(crate) fn marks_guesses(paste: &Paste) -> bool {
    paste.text.lines().any(|line| line.trim() == GUESS)
}

fn link(name: &str, folder: &Path) -> [OsString; 2] {
    let (mut library, mut search) =
        (OsString::from(format!("--extern={name}=")), OsString::from("-Ldependency="));
    library.push(folder.join(format!("lib{name}.rlib")));
    search.push(folder);
    [library, search]
}
