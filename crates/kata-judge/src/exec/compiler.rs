//! Runs rustc, and keeps what it builds.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, io};

use super::diagnostics::{self, CompileError};
use super::profile::Profile;
use super::program::Program;
use crate::base::cache::Cache;
use crate::base::error::{At, Error};
use crate::base::process::{Process, with_memory_limit};
use crate::source::crates::Crate;
use crate::source::markers::marked_region;
use crate::source::paste::Paste;
use crate::source::solution::Solution;
use crate::source::syntax::NoPaste;

/// The version of Rust that LeetCode has.
pub const LEETCODES_RUST: &str = "1.88";
const FILE: &str = "solution.rs";
const FLAGS: [&str; 3] = ["--edition=2024", "-Awarnings", "--error-format=json"];
const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT: u64 = 2 << 30;

#[derive(Hash)]
struct File<'a> {
    name: &'a str,
    text: &'a str,
}

macro_rules! driver {
    ($($name:literal),*) => { [$(File { name: $name, text: include_str!(concat!("driver/", $name)) }),*] };
}
const DRIVER: [File; 10] = driver![
    "mod.rs",
    "allocator.rs",
    "cases.rs",
    "end.rs",
    "grid.rs",
    "probe.rs",
    "protocol.rs",
    "system.rs",
    "watchdog.rs",
    "wire.rs"
];

pub(crate) struct Compiler {
    pub(super) rustc: PathBuf,
    /// What `rustc -vV` says.
    pub version: String,
    pub cache: Cache,
    /// Held while a library is built, so that parallel builds make it once.
    libraries: Mutex<()>,
}

/// Why rustc built nothing.
pub(super) enum Refusal {
    /// These messages, as JSON.
    Errors(String),
    /// It broke this limit.
    Limit(String),
}

impl Compiler {
    /// `KATA_RUSTC`, or else `rustc`.
    pub(crate) fn new() -> Result<Compiler, Error> {
        let chosen = env::var_os("KATA_RUSTC").filter(|path| !path.is_empty());
        Compiler::at(chosen.unwrap_or("rustc".into()).into())
    }

    /// LeetCode's compiler, if it is the usual one or rustup has it already.
    pub(crate) fn of_leetcode(&self) -> Option<Compiler> {
        let is_it = |name: &&str| name.starts_with(LEETCODES_RUST);
        if self.version.split_whitespace().nth(1).filter(is_it).is_some() {
            return Compiler::at(self.rustc.clone()).ok();
        }
        let rustup = |arguments: &[&str]| {
            let output =
                Command::new("rustup").args(arguments).env("RUSTUP_AUTO_INSTALL", "0").output();
            String::from_utf8(output.ok()?.stdout).ok()
        };
        let installed = rustup(&["toolchain", "list"])?;
        let toolchain = installed.split_whitespace().find(is_it)?;
        Compiler::at(rustup(&["which", "--toolchain", toolchain, "rustc"])?.trim().into()).ok()
    }

    fn at(mut rustc: PathBuf) -> Result<Compiler, Error> {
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

    /// The target that it builds for.
    pub(super) fn host(&self) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    pub(crate) fn build(
        &self,
        solution: &Solution,
        paste: &Paste,
        profile: Profile,
    ) -> Result<Result<Program<'_>, CompileError>, Error> {
        let name = match profile {
            Profile::Debugger(_) => self.file_to_debug(solution)?.display().to_string(),
            _ => solution.place(),
        };
        let flags = profile.flags().iter().map(OsString::from).collect();
        match self.link(&name, &profile.source(paste), &paste.crates, flags)? {
            Ok(path) => Ok(Ok(Program { cache: &self.cache, path, profile })),
            Err(refusal) => diagnostics::explain(refusal, &name, Some(paste)).map(Err),
        }
    }

    /// The file that a debugger should show. An approach or an old submission has none of its own.
    pub(crate) fn file_to_debug(&self, solution: &Solution) -> Result<PathBuf, Error> {
        if let Some(path) = &solution.path {
            return path::absolute(path).at(path);
        }
        let folder = self.cache.scratch()?;
        fs::write(folder.path().join(FILE), &solution.source).at(folder.path())?;
        Ok(self.cache.put((FILE, &solution.source), folder)?.join(FILE))
    }

    /// Says why there is no paste. For a syntax error, rustc has the better words.
    pub(crate) fn explain(
        &self,
        solution: &Solution,
        why: &NoPaste,
    ) -> Result<CompileError, Error> {
        let name = solution.place();
        let flags = ["--crate-type=lib".into(), "--emit=metadata".into(), rename(&name)];
        let region = marked_region(&solution.source);
        let text = region.as_ref().unwrap_or(&solution.source);
        if matches!(why, NoPaste::Syntax { .. })
            && let Err(refusal) = self.compile(&[File { name: FILE, text }], &flags)?
        {
            return diagnostics::explain(refusal, &name, None);
        }
        Ok(CompileError::new(format!("{name}: {why}")))
    }

    /// Builds a program of this source, the driver and these crates. Errors, panics and `dbg!`
    /// give `name` as its file.
    pub(super) fn link(
        &self,
        name: &str,
        source: &str,
        crates: &[&Crate],
        mut flags: Vec<OsString>,
    ) -> Result<Result<PathBuf, Refusal>, Error> {
        let libraries = self.libraries(crates)?;
        flags.extend(libraries.iter().flat_map(|library| library.flags()));
        flags.push(rename(name));
        let built = self.compile(&[File { name: FILE, text: source }], &flags)?;
        // rustc would blame a library that has just been deleted on the line that uses it.
        if let Some(lost) = libraries.iter().find(|library| !library.path.exists()) {
            return Err(io::Error::from(io::ErrorKind::NotFound)).at(&lost.path);
        }
        Ok(built.map(|folder| folder.join(format!("solution{EXE_SUFFIX}"))))
    }

    /// Building the driver apart saves time on every solution, and keeps its names to itself.
    fn libraries(&self, crates: &[&Crate]) -> Result<Vec<Library>, Error> {
        let _one_at_a_time = self.libraries.lock();
        let flags =
            ["--crate-type=lib", "--crate-name=kata_driver", "--cfg=kata_driver", "-Copt-level=2"];
        let driver = self.compile(&DRIVER, &flags.map(OsString::from))?;
        let mut libraries =
            vec![Library::in_folder("kata_driver", &driver.map_err(diagnostics::toolchain)?)];
        for known in crates {
            libraries.push(Library::in_folder(known.name, &known.build(self)?));
        }
        Ok(libraries)
    }

    /// Compiles the first file, unless the cache has the result, and gives the result's folder.
    fn compile(
        &self,
        files: &[File],
        flags: &[OsString],
    ) -> Result<Result<PathBuf, Refusal>, Error> {
        let key = (&self.version, FLAGS, flags, files);
        if let Some(folder) = self.cache.get(key) {
            return Ok(Ok(folder));
        }
        let folder = self.cache.scratch()?;
        for File { name, text } in files {
            fs::write(folder.path().join(name), text).at(folder.path())?;
        }
        let mut rustc = with_memory_limit(&self.rustc, MEMORY_LIMIT);
        rustc.arg(files[0].name).args(FLAGS).args(flags).current_dir(&folder);
        let log = folder.path().join("log");
        let status = Process::start(rustc, &log)
            .and_then(|rustc| rustc.wait_for_build(TIME_LIMIT))
            .map_err(|error| Error::NoCompiler(self.rustc.clone(), error))?;
        let Some(status) = status else {
            return Ok(Err(Refusal::Limit(format!("Compiling took over {TIME_LIMIT:?}."))));
        };
        if status.success() {
            return self.cache.put(key, folder).map(Ok);
        }
        let log = String::from_utf8_lossy(&fs::read(&log).at(&log)?).into_owned();
        Ok(Err(if log.lines().any(|line| line.starts_with("memory allocation of")) {
            Refusal::Limit(format!("Compiling needed over {} GiB of memory.", MEMORY_LIMIT >> 30))
        } else {
            Refusal::Errors(log)
        }))
    }
}

/// The flag that gives the source another name. It has no way to quote an `=`.
fn rename(name: &str) -> OsString {
    format!("--remap-path-prefix={FILE}={}", name.replace('=', "_")).into()
}

/// A compiled crate, whose dependencies lie beside it.
pub(super) struct Library {
    pub name: &'static str,
    pub path: PathBuf,
}

impl Library {
    fn in_folder(name: &'static str, folder: &Path) -> Library {
        Library { name, path: folder.join(format!("lib{name}.rlib")) }
    }

    pub(super) fn flags(&self) -> [OsString; 2] {
        let mut library = OsString::from(format!("--extern={}=", self.name));
        library.push(&self.path);
        let mut search = OsString::from("-Ldependency=");
        search.push(self.path.parent().unwrap_or(&self.path));
        [library, search]
    }
}
