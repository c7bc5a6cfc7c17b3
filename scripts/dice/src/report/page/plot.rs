//! The plot of every solution's time on every case.
//!
//! Places are percentages of the plot's width and height, so that it fits any screen while its
//! labels keep their size. Time runs on a logarithmic scale, since one solution may take a
//! thousand times as long as another.

use super::case_times::Run;
use super::solution::Solution;
use super::tags::{Percent, Point, Slots};
use crate::base::text;
use crate::judging::contest::Attempt;
use crate::report::context::Context;
use itertools::Itertools;

const LEAST_SECONDS: f64 = 1e-4;
/// The factor by which the plot reaches past the limit, so that a TLE is inside it.
const HEADROOM: f64 = 2.0;
/// The most cases that get a dot and a tooltip each. More would merge, and would swell the page.
const MOST_CASES_IN_DETAIL: usize = 200;

/// The plot of one problem.
pub struct Plot {
    pub grid: Vec<Level>,
    pub limit: Level,
    pub series: Vec<Series>,
    pub tooltips: Vec<Tooltip>,
    pub first_case: String,
    pub last_case: String,
}

/// A horizontal line at one time.
pub struct Level {
    pub y: Percent,
    pub label: String,
}

/// One solution's times.
pub struct Series {
    pub solution: Solution,
    /// The SVG path of its line.
    pub line: String,
    /// The SVG path of the dots on its line.
    pub dots: String,
    /// The point of the case that it fails.
    pub failure: Option<Point>,
    pub tag: Option<Tag>,
}

/// A solution's number, which tells its line from the others without colour.
pub struct Tag {
    pub place: Point,
    /// The point of the solution's line that the tag is tied to.
    pub anchor: Point,
}

/// The strip of the plot that belongs to one case.
pub struct Tooltip {
    pub x: Percent,
    pub width: Percent,
    pub text: String,
}

/// The range of cases and of times that the plot spans.
struct Scale {
    cases: usize,
    bottom_seconds: f64,
    top_seconds: f64,
}

impl Plot {
    pub fn of(context: Context) -> Plot {
        let judged = context.judged;
        let limit = judged.rules.limits.time_seconds;
        let timed =
            judged.attempts.iter().filter(|attempt| attempt.scorecard.has_run()).collect_vec();
        let outcomes = timed.iter().flat_map(|attempt| attempt.scorecard.outcomes.iter().flatten());
        let quickest = outcomes.map(|outcome| outcome.seconds).fold(limit / 10.0, f64::min);
        let scale = Scale {
            cases: judged.cases.len(),
            bottom_seconds: quickest.max(LEAST_SECONDS) / HEADROOM,
            top_seconds: limit.max(LEAST_SECONDS) * HEADROOM,
        };

        let powers_of_ten = (-4..=6).map(|power| 10_f64.powi(power));
        let grid = powers_of_ten
            .filter(|seconds| (scale.bottom_seconds..scale.top_seconds).contains(seconds));
        let detailed_cases = if scale.is_detailed() { scale.cases } else { 0 };
        let case_name = |index: usize| text::visible(&judged.cases[index].name);
        let doubt = if judged.rules.is_time_assumed { ", derived or assumed" } else { "" };
        let all_points = timed.iter().flat_map(|attempt| scale.points_of(attempt)).collect_vec();
        let mut slots = Slots::clear_of(&all_points);
        Plot {
            grid: grid
                .map(|seconds| Level { y: scale.y(seconds), label: round_time(seconds) })
                .collect(),
            limit: Level { y: scale.y(limit), label: format!("limit {limit} s{doubt}") },
            series: timed
                .iter()
                .map(|attempt| series(context, attempt, &scale, &mut slots))
                .collect(),
            tooltips: (0..detailed_cases).map(|index| tooltip(context, index, &scale)).collect(),
            first_case: case_name(0),
            last_case: if scale.cases > 1 { case_name(scale.cases - 1) } else { String::new() },
        }
    }
}

fn series(context: Context, attempt: &Attempt, scale: &Scale, slots: &mut Slots) -> Series {
    let scorecard = &attempt.scorecard;
    let points = scale.points_of(attempt);
    // A stroke of no length with a round cap is a dot, and stays round when the plot is stretched.
    let dot = |point: &Point| format!("M{} {}h0", point.x, point.y);
    // Each tag is tied on further along its line than the one before, so that they spread out.
    let number = context.number_of(attempt);
    let anchor = points.get(points.len() * number / (context.judged.attempts.len() + 1));
    Series {
        tag: anchor.map(|&anchor| Tag { place: slots.take_near(anchor), anchor }),
        solution: Solution::of(context, attempt),
        line: format!(
            "M{}",
            points.iter().map(|point| format!("{} {}", point.x, point.y)).join(" ")
        ),
        dots: points.iter().filter(|_| scale.is_detailed()).map(dot).collect(),
        failure: scorecard
            .first_failure()
            .map(|(index, failure)| scale.point(index, failure.seconds)),
    }
}

fn tooltip(context: Context, case_index: usize, scale: &Scale) -> Tooltip {
    let Context { board, judged, .. } = context;
    let mut lines = vec![text::visible(&judged.cases[case_index].name)];
    for attempt in &judged.attempts {
        lines.push(format!("{}: {}", board.short_name(attempt), Run::of(attempt, case_index).text));
    }
    let width = 100.0 / scale.cases as f64;
    Tooltip { x: Percent(width * case_index as f64), width: Percent(width), text: lines.join("\n") }
}

impl Scale {
    fn is_detailed(&self) -> bool {
        self.cases <= MOST_CASES_IN_DETAIL
    }

    fn points_of(&self, attempt: &Attempt) -> Vec<Point> {
        let outcomes = attempt.scorecard.numbered_outcomes();
        outcomes.map(|(case_index, outcome)| self.point(case_index, outcome.seconds)).collect()
    }

    fn point(&self, case_index: usize, seconds: f64) -> Point {
        let x = Percent(100.0 * (case_index as f64 + 0.5) / self.cases as f64);
        Point { x, y: self.y(seconds) }
    }

    /// The height at which a time is drawn. It is measured from the top, as in SVG.
    fn y(&self, seconds: f64) -> Percent {
        let seconds = seconds.clamp(self.bottom_seconds, self.top_seconds);
        Percent(
            100.0 * (self.top_seconds / seconds).ln()
                / (self.top_seconds / self.bottom_seconds).ln(),
        )
    }
}

/// The label of a power of ten, such as "10 ms".
fn round_time(seconds: f64) -> String {
    match seconds < 1.0 {
        true => format!("{} ms", (seconds * 1e4).round() / 10.0),
        false => format!("{seconds} s"),
    }
}
