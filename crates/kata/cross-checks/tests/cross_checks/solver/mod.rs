//! Problem 37.

mod approaches;
mod deducing;
mod oracle;
mod properties;
mod root;
mod simd;
