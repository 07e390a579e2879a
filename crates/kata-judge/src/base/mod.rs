//! What every layer needs. It knows nothing of cases, sources or verdicts.

pub(crate) mod cache;
pub(crate) mod error;
pub(crate) mod names;
pub(crate) mod process;
pub(crate) mod text;
