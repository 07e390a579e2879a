//! The `--time-limit` flag.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::judge::Judge;

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The CPU time for each board [default: 2, or more for a large search]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    pub fn judge(&self) -> Result<Judge> {
        Ok(Judge { time_limit: self.time_limit, ..Judge::new()? })
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().unwrap_or(f64::NAN);
    ensure!((0.01..=3600.0).contains(&seconds), "give a number from 0.01 to 3600");
    Ok(Duration::from_secs_f64(seconds))
}
