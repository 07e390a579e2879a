//! The command line of Rust's own test harness, since Cargo passes the same one to every target.

#[derive(clap::Parser)]
#[command(
    bin_name = "cargo test --",
    about = "Judges each of your attempts as a test",
    args_override_self = true
)]
pub struct Arguments {
    /// Run only the tests whose names contain one of these
    pub filters: Vec<String>,
    /// Leave out the tests whose names contain this
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// Match whole names
    #[arg(long)]
    exact: bool,
    /// Run only what is ignored: the tests marked `#[ignore]`, and attempts that are not started
    #[arg(long)]
    ignored: bool,
    /// Run what is ignored too
    #[arg(long)]
    include_ignored: bool,
    /// List the tests, and run none
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    _unused: Unused,
}

/// The flags that change nothing here. A report always shows what the attempt printed.
#[derive(clap::Args)]
#[command(next_help_heading = "Accepted, as by any test target")]
struct Unused {
    #[arg(
        long,
        short = 'q',
        aliases = [
            "no-capture", "nocapture", "show-output", "test", "bench", "shuffle", "report-time",
            "ensure-time", "exclude-should-panic", "force-run-in-process", "fail-fast",
        ],
    )]
    quiet: bool,
    #[arg(long, short = 'Z', aliases = ["format", "color", "logfile", "shuffle-seed"])]
    test_threads: Option<String>,
}

impl Arguments {
    pub fn runs_ignored(&self) -> bool {
        self.ignored || self.include_ignored
    }

    pub fn selects(&self, name: &str, is_ignored: bool) -> bool {
        let matches =
            |filter: &String| if self.exact { name == filter } else { name.contains(filter) };
        (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skip.iter().any(matches)
            && (is_ignored || !self.ignored)
    }
}
