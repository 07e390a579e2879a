//! Questions about a fault that only the judge asks, so they are no part of the driver.

use super::driver::protocol::Fault;

impl Fault {
    /// Whether a longer time limit might have helped.
    pub fn is_slowness(&self) -> bool {
        matches!(self, Fault::Time { .. } | Fault::Idle { .. } | Fault::Flood)
    }

    /// Whether a limit stopped a solution that would have gone on.
    pub fn ran_on(&self) -> bool {
        !matches!(self, Fault::Wrong { .. } | Fault::Panic { .. } | Fault::Exit { .. })
    }

    /// The solution's line, if a panic is the fault.
    pub fn line(&self) -> Option<usize> {
        if let Fault::Panic { line, .. } = self { *line } else { None }
    }
}
