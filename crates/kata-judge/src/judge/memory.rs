//! Remembered verdicts.

use std::fs;
use std::hash::Hash;

use crate::base::error::{At, Error};
use crate::judge::Judge;
use crate::judge::report::{Outcome, Report};
use crate::source::solution::Solution;

impl Judge {
    pub(crate) fn remembered(
        &self,
        solution: &Solution,
        own_cases: impl Hash,
        judge: impl FnOnce() -> Result<Report, Error>,
    ) -> Result<Report, Error> {
        let key = (self.identity(), &solution.source, solution.meant_for, own_cases);
        let cache = &self.compiler.cache;
        let remembered = cache.get(&key).and_then(|folder| fs::read(folder.join("accepted")).ok());
        if let Some((problem, cases)) =
            remembered.and_then(|json| serde_json::from_slice(&json).ok())
        {
            return Ok(Report {
                solution: solution.clone(),
                problem,
                hard: self.hard,
                outcome: Outcome::Accepted { cases },
            });
        }

        let report = judge()?;
        if let Outcome::Accepted { cases } = report.outcome {
            let (folder, json) = (cache.scratch()?, serde_json::json!([report.problem, cases]));
            fs::write(folder.path().join("accepted"), json.to_string()).at(folder.path())?;
            cache.put(&key, folder)?;
        }
        Ok(report)
    }
}
