//! Runs rustc, and keeps what it builds.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use fs_err as fs;

use super::cache::Cache;
use super::libraries::{Crate, Library};
use super::process::{Process, with_memory_limit};
use super::profile::Profile;
use super::program::Program;
use crate::text::excerpt;

/// The version of Rust that LeetCode has.
pub const LEETCODES_RUST: &str = "1.88";
const FILE: &str = "solution.rs";
/// The file beside a build that holds what rustc printed.
const LOG: &str = "log";
const FLAGS: [&str; 2] = ["--edition=2024", "--error-format=json"];
/// One lint alone, which no attribute in the source can turn off.
const CLIPPY_FLAGS: [&str; 4] = [
    "--emit=metadata",
    "-Copt-level=2",
    "--cap-lints=allow",
    "--force-warn=clippy::incompatible_msrv",
];
const BUILD_TIME_LIMIT: Duration = Duration::from_secs(60);
const BUILD_MEMORY_LIMIT: u64 = 2 << 30;
const RUSTC_FAILED: &str = "rustc failed, but not on a line of the solution:";

/// The driver's files, as the modules of one text.
macro_rules! driver {
    ($($name:literal)*) => {
        concat!($("pub mod ", $name, " {\n", include_str!(concat!("driver/", $name, ".rs")), "}\n"),*)
    };
}
const DRIVER: &str = driver! {
    "allocator" "cases" "end" "grid" "probe" "protocol" "system" "trial" "watchdog" "watched" "wire"
};

pub struct Compiler {
    rustc: PathBuf,
    /// What `rustc -vV` says.
    pub version: String,
    pub cache: Cache,
    /// Held while a library is built, so that parallel builds make it once.
    libraries: Mutex<()>,
}

/// A whole program, to be linked with the driver.
pub struct Source<'a> {
    /// Errors, panics and `dbg!` give this as its file.
    pub name: &'a str,
    pub text: &'a str,
    pub crates: &'a [&'static Crate],
}

/// Why rustc built nothing.
pub enum Refusal {
    /// At least one error. Each has a span.
    Errors(Vec<Diagnostic>),
    /// It broke a limit, as this says. So does a build that only explains, however else it fails.
    Limit(String),
}

impl Compiler {
    /// `KATA_RUSTC`, or else `rustc`.
    pub fn new() -> Result<Compiler> {
        Compiler::named_by("KATA_RUSTC")
    }

    /// The compiler that Cargo uses. No other can read the crates that Cargo has built.
    pub fn of_cargo() -> Result<Compiler> {
        Compiler::named_by("RUSTC")
    }

    fn named_by(variable: &str) -> Result<Compiler> {
        let chosen = env::var_os(variable).filter(|path| !path.is_empty());
        Compiler::at(chosen.unwrap_or("rustc".into()).into())
    }

    /// LeetCode's compiler, if it is the usual one or rustup has it already.
    pub fn of_leetcode(&self) -> Option<Compiler> {
        let is_leetcodes = |name: &&str| name.starts_with(LEETCODES_RUST);
        if self.version.split_whitespace().nth(1).filter(is_leetcodes).is_some() {
            return Compiler::at(self.rustc.clone()).ok();
        }
        let rustup = |arguments: &[&str]| {
            let output =
                Command::new("rustup").args(arguments).env("RUSTUP_AUTO_INSTALL", "0").output();
            String::from_utf8(output.ok()?.stdout).ok()
        };
        let installed = rustup(&["toolchain", "list"])?;
        let toolchain = installed.split_whitespace().find(is_leetcodes)?;
        Compiler::at(rustup(&["which", "--toolchain", toolchain, "rustc"])?.trim().into()).ok()
    }

    fn at(mut rustc: PathBuf) -> Result<Compiler> {
        if rustc.components().count() > 1 {
            rustc = path::absolute(&rustc)?;
        }
        let cache = Cache::open()?;
        // rustup picks a toolchain by folder, so ask where the builds will run.
        let output = Command::new(&rustc).arg("-vV").current_dir(cache.scratch()?.path()).output();
        let output = output.map_err(|error| {
            let advice = "The judge needs rustc. Install Rust, or set KATA_RUSTC to a compiler.";
            anyhow::anyhow!("cannot run {}: {error}\n{advice}", rustc.display())
        })?;
        ensure!(
            output.status.success(),
            "{RUSTC_FAILED}\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let version = String::from_utf8_lossy(&output.stdout).into();
        Ok(Compiler { rustc, version, cache, libraries: Mutex::new(()) })
    }

    /// Part of the key for a result that is remembered. The time of the running program stands for
    /// the tool's code and its built-in cases.
    pub fn edition(&self) -> impl Hash {
        (&self.version, env::current_exe().and_then(|path| path.metadata()?.modified()).ok())
    }

    /// A build that only explains is never an error, so that the verdict outlives a crash of rustc.
    pub fn build(&self, source: &Source, profile: Profile) -> Result<Result<Program, Refusal>> {
        match self.build_or_fail(source, profile) {
            Err(error) if profile.only_explains() => Ok(Err(Refusal::Limit(format!("{error:#}")))),
            built => built,
        }
    }

    fn build_or_fail(&self, source: &Source, profile: Profile) -> Result<Result<Program, Refusal>> {
        let mut libraries = self.libraries(source.crates)?;
        let mut flags: Vec<OsString> = profile.flags().iter().map(OsString::from).collect();
        let program = format!("solution{EXE_SUFFIX}");
        if profile == Profile::Tests {
            libraries.extend(Library::for_tests(source.text, &self.cache)?);
            flags.extend([own_crate_name(source.name), "-o".into(), program.clone().into()]);
        }
        flags.extend(Library::flags(&libraries));
        flags.push(rename(source.name));
        let built = self.compile(source.text, &flags)?;
        // rustc would blame a library that has just been deleted on the line that uses it.
        for file in libraries.iter().flat_map(|library| &library.files) {
            fs::metadata(file)?;
        }
        Ok(built.map(|folder| Program {
            path: folder.join(program),
            warnings: diagnostics(&fs::read_to_string(folder.join(LOG)).unwrap_or_default()),
            cache: self.cache.clone(),
            profile,
        }))
    }

    /// What rustc has against the text as a library, if anything.
    pub fn check(&self, name: &str, text: &str) -> Result<Option<Refusal>> {
        let flags = ["--crate-type=lib".into(), "--emit=metadata".into(), rename(name)];
        Ok(self.compile(text, &flags)?.err())
    }

    /// Clippy's message for each use of the standard library that is too new for LeetCode's Rust.
    /// `None` if this compiler has no Clippy beside it.
    pub fn too_new(&self, source: &Source) -> Result<Option<Vec<Diagnostic>>> {
        let clippy = Compiler::at(self.rustc.with_file_name(format!("clippy-driver{EXE_SUFFIX}")));
        let Some(clippy) = clippy.ok().filter(|clippy| clippy.version == self.version) else {
            return Ok(None);
        };
        let mut flags = Vec::from(CLIPPY_FLAGS.map(OsString::from));
        flags.extend(Library::flags(&self.libraries(source.crates)?));
        flags.push(rename(source.name));
        let Ok(folder) = clippy.compile(source.text, &flags)? else { return Ok(None) };
        let mut found = diagnostics(&fs::read_to_string(folder.join(LOG))?);
        found.retain(|message| {
            message.code.as_ref().is_some_and(|lint| lint.code.starts_with("clippy"))
        });
        Ok(Some(found))
    }

    /// Building the driver apart saves time on every solution, and keeps its names to itself.
    fn libraries(&self, crates: &[&Crate]) -> Result<Vec<Library>> {
        let _one_at_a_time = self.libraries.lock();
        let flags =
            ["--crate-type=lib", "--crate-name=kata_driver", "--cfg=kata_driver", "-Copt-level=2"];
        let driver = self.compile(DRIVER, &flags.map(OsString::from))?.ok().with_context(|| {
            format!("this rustc cannot build the judge's driver, which needs Rust {LEETCODES_RUST}")
        })?;
        let mut libraries = vec![Library::in_folder("kata_driver", &driver)];
        for known in crates {
            libraries.push(Library::of_leetcode(known, &self.rustc, &self.version, &self.cache)?);
        }
        Ok(libraries)
    }

    /// Compiles the text, unless the cache has the result, and gives the result's folder.
    fn compile(&self, text: &str, flags: &[OsString]) -> Result<Result<PathBuf, Refusal>> {
        // The crates for tests change in place, and the running program is then built again.
        let edition = flags.contains(&"--test".into()).then(|| self.edition());
        let key = (&self.version, FLAGS, flags, text, &edition);
        if let Some(folder) = self.cache.get(key) {
            return Ok(Ok(folder));
        }
        let folder = self.cache.scratch()?;
        fs::write(folder.path().join(FILE), text)?;
        let mut rustc = with_memory_limit(&self.rustc, BUILD_MEMORY_LIMIT);
        rustc.arg(FILE).args(FLAGS).args(flags).current_dir(&folder);
        // Clippy takes the oldest Rust to allow from this variable, if it finds no settings.
        rustc.env("CLIPPY_CONF_DIR", folder.path()).env("CARGO_PKG_RUST_VERSION", LEETCODES_RUST);
        let log = folder.path().join(LOG);
        let status = Process::start(rustc, Stdio::null(), &log)
            .and_then(|rustc| rustc.wait_for_build(BUILD_TIME_LIMIT))
            .with_context(|| format!("cannot run {}", self.rustc.display()))?;
        match status {
            Some(status) if status.success() => self.cache.put(key, folder).map(Ok),
            Some(_) => refusal(&String::from_utf8_lossy(&fs::read(&log)?)).map(Err),
            None => Ok(Err(Refusal::Limit(format!("Compiling took over {BUILD_TIME_LIMIT:?}.")))),
        }
    }
}

/// The messages that point into a source.
fn diagnostics(log: &str) -> Vec<Diagnostic> {
    let all = log.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    all.filter(|diagnostic| !diagnostic.spans.is_empty()).collect()
}

/// A failure that no line of the source caused, such as a missing linker, is an error of ours.
fn refusal(log: &str) -> Result<Refusal> {
    if log.lines().any(|line| line.starts_with("memory allocation of")) {
        let limit = BUILD_MEMORY_LIMIT >> 30;
        return Ok(Refusal::Limit(format!("Compiling needed over {limit} GiB of memory.")));
    }
    let mut errors = diagnostics(log);
    errors.retain(|error| error.level == DiagnosticLevel::Error);
    if errors.is_empty() {
        let render = |line: &str| match serde_json::from_str::<Diagnostic>(line) {
            Ok(message) if message.level == DiagnosticLevel::Warning => None,
            Ok(message) => message.rendered,
            Err(_) => Some(format!("{line}\n")),
        };
        bail!(
            "{RUSTC_FAILED}\n{}",
            excerpt(&String::from_iter(log.lines().filter_map(render)), 20, 600)
        );
    }
    Ok(Refusal::Errors(errors))
}

/// The line that a message is about, if it lies in the source that was given this name.
pub fn line_in(message: &Diagnostic, name: &str) -> Option<usize> {
    let mut primary = message.spans.iter().filter(|span| span.is_primary);
    primary.find(|span| is_in(span, name)).map(|span| span.line_start)
}

/// A span in the code that a macro made is taken to be at the macro's call.
pub fn outermost(span: &DiagnosticSpan) -> &DiagnosticSpan {
    span.expansion.as_ref().map_or(span, |expansion| outermost(&expansion.span))
}

pub fn is_in(span: &DiagnosticSpan, name: &str) -> bool {
    span.file_name == name.replace('=', "_")
}

/// The flag that names the crate after its file. insta names a snapshot after the crate, and the
/// snapshots of all the attempts share a folder.
fn own_crate_name(file: &str) -> OsString {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.replace(|symbol: char| !symbol.is_alphanumeric(), "_");
    format!("--crate-name=attempt_{name}").into()
}

/// The flag that gives the source another name. It has no way to quote an `=`.
fn rename(name: &str) -> OsString {
    format!("--remap-path-prefix={FILE}={}", name.replace('=', "_")).into()
}
