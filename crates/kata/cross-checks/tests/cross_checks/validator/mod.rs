//! Problem 36.

mod approaches;
mod properties;
mod simd;
