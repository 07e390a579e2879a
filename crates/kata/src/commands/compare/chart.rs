//! The comparison as a chart: a line for each solution, and a dot for each set, on a log scale.

use std::path::Path;

use anyhow::Result;
use console::truncate_str;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::commands::svg_file;
use crate::commands::terminal::one_line;
use crate::compare::{Comparison, Timing};
use crate::figures;
use crate::judge::Verdict;

const WIDTH: u32 = 820;
const ROW_HEIGHT: u32 = 46;
const FONT: (&str, u32) = ("sans-serif", 17);
/// From light to dark as the sets get harder, so that they differ without colour too.
const COLOURS: [RGBColor; 4] =
    [RGBColor(240, 180, 40), RGBColor(70, 170, 210), RGBColor(190, 60, 70), RGBColor(30, 30, 70)];

pub fn save(comparison: &Comparison, path: &Path) -> Result<()> {
    let mut svg = String::new();
    draw(comparison, &mut svg)?;
    svg_file::save(path, "compare", &svg)
}

fn draw(Comparison { problem, sets, rows, .. }: &Comparison, svg: &mut String) -> Result<()> {
    let times =
        || rows.iter().flat_map(|row| &row.timings).filter_map(|timing| timing.nanoseconds());
    let first = times().reduce(f64::min).unwrap_or(1.0).log10().floor();
    let last = times().reduce(f64::max).unwrap_or(1.0).log10().floor() + 1.0;
    let (fastest, slowest) = (10f64.powf(first), 10f64.powf(last));

    let height = 120 + ROW_HEIGHT * rows.len() as u32;
    let canvas = SVGBackend::with_string(svg, (WIDTH, height)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let title = format!("{problem}. {}: time for one board, log scale", problem.spec().title);
    canvas.draw_text(&title, &(FONT.0, 22).into(), (20, 14))?;
    let mut chart = ChartBuilder::on(&canvas)
        .margin_top(80)
        .margin_left(170)
        .margin_right(100)
        .x_label_area_size(40)
        .build_cartesian_2d((fastest..slowest).log_scale(), rows.len() as f64..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .light_line_style(TRANSPARENT)
        .x_labels((last - first) as usize + 2)
        .x_label_formatter(&|time| figures::time(time.round()))
        .label_style(FONT)
        .draw()?;

    let text = |side| TextStyle::from(FONT).pos(Pos::new(side, VPos::Center));
    for (index, row) in rows.iter().enumerate() {
        let top = index as f64;
        if index % 2 == 0 {
            let band = [(fastest, top), (slowest, top + 1.0)];
            chart.draw_series([Rectangle::new(band, BLACK.mix(0.04).filled())])?;
        }
        let (x, y) = chart.backend_coord(&(fastest, top + 0.5));
        canvas.draw_text(
            &truncate_str(&one_line(&row.name()), 20, "…"),
            &text(HPos::Right),
            (x - 12, y),
        )?;
        if row.verdict != Verdict::Accepted {
            canvas.draw_text(&row.verdict.to_string(), &text(HPos::Left), (x + 12, y))?;
        }
        for (set, colour) in COLOURS.iter().enumerate().take(sets.len()) {
            let y = top + (set + 1) as f64 / (sets.len() + 1) as f64;
            match row.timings[set] {
                Timing::Nanoseconds(time) => {
                    chart.draw_series([Circle::new((time, y), 5, colour.filled())])?;
                }
                Timing::TooSlow => {
                    let (x, y) = chart.backend_coord(&(slowest, y));
                    canvas.draw(&Cross::new((x + 50, y), 4, colour.stroke_width(2)))?;
                }
                Timing::Untimed => {}
            }
        }
    }
    if rows.iter().any(|row| row.timings.contains(&Timing::TooSlow)) {
        canvas.draw_text("too slow", &text(HPos::Center), (WIDTH as i32 - 50, 70))?;
    }
    for ((set, colour), x) in sets.iter().zip(COLOURS).zip((176..).step_by(110)) {
        canvas.draw(&Circle::new((x, 58), 5, colour.filled()))?;
        canvas.draw_text(set.name, &text(HPos::Left), (x + 12, 58))?;
    }
    Ok(canvas.present()?)
}
