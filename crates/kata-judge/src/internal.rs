//! What only `kata` and the practice harness need. Any release may change it.

pub use crate::judge::cause::Cause;
