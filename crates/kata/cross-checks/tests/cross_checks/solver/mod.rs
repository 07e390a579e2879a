//! Problem 37.

mod approaches;
mod oracle;
mod properties;
mod root;
mod simd;
