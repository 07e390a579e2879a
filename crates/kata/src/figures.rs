//! Figures, short enough for a table.

/// Figures within this factor of each other are called about the same.
const ALIKE: f64 = 1.25;

/// A time in a fitting unit.
pub fn time(nanoseconds: f64) -> String {
    scaled(nanoseconds, &[" ns", " µs", " ms", " s"])
}

/// A size in a fitting unit.
pub fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, &[" B", " kB", " MB", " GB"])
}

/// A number such as `7.6k`.
pub fn count(count: f64) -> String {
    scaled(count, &["", "k", "M", "G"])
}

/// A factor, with two digits even where it is far below 1.
pub fn ratio(factor: f64) -> String {
    let decimals = (1.0 - factor.log10().floor()).clamp(0.0, 6.0) as usize;
    if factor < 1.0 { format!("{factor:.decimals$}") } else { count(factor) }
}

/// Such as `40 times as much`, or `about as much`.
pub fn times(factor: f64, comparison: &str) -> String {
    match factor {
        _ if (1.0 / ALIKE..=ALIKE).contains(&factor) => format!("about {comparison}"),
        _ => format!("{} times {comparison}", ratio(factor)),
    }
}

/// Two or three digits, and the unit that leaves them below 1000.
fn scaled(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if value >= 999.5 && !larger.is_empty() => scaled(value / 1000.0, larger),
        _ if value < 9.95 && value.fract() != 0.0 => format!("{value:.1}{}", units[0]),
        _ => format!("{value:.0}{}", units[0]),
    }
}

/// A bar on a log scale, of `width` characters for `largest` and a sliver for 1.
pub fn bar(ratio: f64, largest: f64, width: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let share = ratio.log10() / largest.log10().max(1.0);
    let eighths = ((share * (width * 8) as f64).round() as usize).max(1);
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_round_into_the_next_unit() {
        assert_eq!(
            [12.3, 999.7, 1_840.0, 2.5e12].map(time),
            ["12 ns", "1.0 µs", "1.8 µs", "2500 s"]
        );
    }

    #[test]
    fn bars_grow_with_the_logarithm() {
        assert_eq!([1.0, 10.0, 100.0].map(|ratio| bar(ratio, 100.0, 4)), ["▏", "██", "████"]);
    }
}
