//! `review`, from logs with fixed dates.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::{Folder, RIGHT_36, sample};

/// How one attempt at 37 went.
#[derive(Clone, Copy)]
enum Went {
    Failed,
    Mended,
    Hinted,
    Clean,
    Hard,
}
use Went::*;

/// One attempt a day at 37, from 1 January 2020. The Nth takes 20 - N minutes.
fn practised(attempts: &[Went]) -> Folder {
    let folder = Folder::new();
    for (day, &went) in (1..).zip(attempts) {
        practise(&folder, "37", day, 9, went);
    }
    folder
}

/// Adds an attempt at a problem or an approach, which begins on that day at that hour.
fn practise(folder: &Folder, subject: &str, day: u32, hour: u32, went: Went) {
    let name = if hour == 9 { format!("day{day}") } else { format!("day{day}-{hour}") };
    let mut log = std::fs::read_to_string(folder.path("log.jsonl")).unwrap_or_default();
    let mut add = |minute: u32, mut event: serde_json::Value| {
        (event["version"], event["id"], event["attempt"]) = (json!(3), json!(name), json!(name));
        event["time"] = format!("2020-01-{day:02}T{hour:02}:{minute:02}:00Z").into();
        event["problem"] = subject[..2].parse::<u8>().unwrap().into();
        log += &format!("{event}\n");
    };
    add(0, json!({ "event": "started", "approach": subject.contains('/').then_some(subject) }));
    if matches!(went, Failed | Mended) {
        add(
            1,
            json!({ "event": "judged", "source": "a", "note": "", "hard": false,
            "verdict": "Wrong Answer", "cause": "missed-undo" }),
        );
    }
    if !matches!(went, Failed) {
        add(
            20 - day,
            json!({ "event": "judged", "source": "b", "note": "", "verdict": "Accepted",
            "hard": matches!(went, Hard), "hints": u8::from(matches!(went, Hinted)) }),
        );
    }
    folder.write(&format!("attempts/{name}.rs"), format!("// Note: from day {day}"));
    folder.write("log.jsonl", log);
}

#[rstest]
#[case::nothing(&[], None, "Write your first attempt: kata start 37")]
#[case::failed(&[Failed], Some("2020-01-02"), "Get it Accepted: kata judge day1")]
#[case::mended(&[Clean, Mended], Some("2020-01-03"), "Pass at the first submission")]
#[case::hinted(&[Hinted], Some("2020-01-02"), "without hints")]
#[case::clean(&[Clean], Some("2020-01-03"), "kata judge day1 --hard")]
#[case::doubles(&[Mended, Clean, Hard], Some("2020-01-07"), "the next approach")]
#[case::longest_gap(&[Hard; 8], Some("2020-03-12"), "the next approach")]
fn the_date_and_the_step_follow_the_practice(
    #[case] attempts: &[Went],
    #[case] due: Option<&str>,
    #[case] next: &str,
) {
    let plan = &practised(attempts).kata("review --format json").json()["problems"][1];
    assert_eq!(plan["due"], json!(due));
    assert!(plan["next"].as_str().unwrap().contains(next), "{plan}");
}

#[test]
fn a_mistake_that_comes_back_is_counted_in_the_last_five_attempts() {
    let folder = practised(&[Mended, Mended, Clean, Mended, Hinted, Mended]);
    let mistakes = &folder.kata("review --format json").json()["problems"][1]["mistakes"];
    assert_eq!(*mistakes, json!([{ "cause": "missed-undo", "attempts": 3 }]));
    let text = folder.kata("review").expect(0, "due since 2020-01-07").out;
    insta::assert_snapshot!(text.split_once("days ago\n").unwrap().1);
}

#[rstest]
#[case::one_morning(&[(1, 8), (1, 9), (1, 10)], "2020-01-03")]
#[case::over_midnight(&[(1, 23), (2, 0)], "2020-01-04")]
#[case::two_mornings(&[(1, 9), (2, 8), (2, 9)], "2020-01-06")]
fn a_sitting_doubles_the_gap_once(#[case] times: &[(u32, u32)], #[case] due: &str) {
    let folder = Folder::new();
    times.iter().for_each(|&(day, hour)| practise(&folder, "37", day, hour, Clean));
    assert_eq!(folder.kata("review --format json").json()["problems"][1]["due"], due);
}

#[test]
fn each_approach_has_its_own_date_and_best_time() {
    let folder = Folder::new();
    practise(&folder, "37/bitmasks", 1, 9, Clean);
    practise(&folder, "37/propagation", 2, 9, Mended);
    practise(&folder, "37/bitmasks", 3, 9, Clean);
    let review = folder.kata("review --format json").json();
    let ladder = review["problems"][1]["approaches"].as_array().unwrap();
    let rung = |id| ladder.iter().find(|rung| rung["id"] == id).unwrap();
    for (id, due, minutes) in [
        ("37/bitmasks", Some("2020-01-07"), Some(17.0)),
        ("37/propagation", Some("2020-01-03"), Some(18.0)),
        ("37/rescan", None, None),
    ] {
        assert_eq!(*rung(id), json!({ "id": id, "due": due, "best_minutes": minutes }));
    }
    assert_eq!(review["next"], "Write it again from memory: kata start 37/propagation");
}

#[test]
fn after_a_clean_pass_comes_the_next_approach_that_has_not_passed() {
    let folder = Folder::new();
    folder.kata("start 36/bitmasks --name mine");
    folder.kata("review").expect(0, "Next: Write your solution, and judge it: kata judge mine");
    folder.submit("mine", &sample(RIGHT_36));
    folder.kata("review").expect(0, "Next: Learn the next approach: kata start 36/hash-sets");
}

#[rstest]
#[case::changed(
    "b = r / 3;",
    "b = r / 3 * 3; // Ah.",
    "    - b = r / 3;\n    + b = r / 3 * 3; // Ah.\n"
)]
#[case::added("", "undo();", "      place();\n    + undo();\n")]
#[case::removed("undo();", "", "      place();\n    - undo();\n")]
#[case::reformatted(
    "f(a, b);\ng();\nx = 1;",
    "f(\na,\nb,\n);\ng();\nx = 2;",
    "    - x = 1;\n    + x = 2;\n"
)]
#[case::rewritten("a();", &"b();\n".repeat(9), "  Note on")]
#[case::far_to_the_right(
    &format!("{}1", "a".repeat(90)),
    &format!("{}2", "a".repeat(90)),
    &format!("    - ...{}1\n", "a".repeat(30))
)]
fn the_fix_is_shown_for_a_mistake_that_comes_back(
    #[case] wrong: &str,
    #[case] right: &str,
    #[case] shown: &str,
) {
    let folder = practised(&[Mended, Mended]);
    folder.write("submissions/a.rs", format!("println!(\"here\");\nplace();\n{wrong}\ngo();\n"));
    folder.write("submissions/b.rs", format!("// Note: ah\nplace();\n  {right}\ngo();\n"));
    folder.kata("review").expect(0, &format!("your fix: kata diff day2@1 day2@2\n{shown}"));
}

#[test]
fn a_copy_of_an_attempt_does_not_double_the_gap() {
    let folder = Folder::new();
    practise(&folder, "36", 1, 9, Clean);
    let text = format!("// LeetCode 36. Started then, as attempt day1.\n{}", sample(RIGHT_36));
    folder.write("attempts/day1.rs", &text);
    folder.submit("copy", &text).expect(0, "Accepted");
    folder.kata("review").expect(0, "Valid Sudoku: due in 2 days");
}

#[test]
fn a_busy_history_fits_one_screen_with_one_next_step() {
    let folder = Folder::new();
    for (day, subject) in (1..).zip(["36/three-passes", "37/fewest-candidates"].repeat(6)) {
        practise(&folder, subject, day, 9, Mended);
    }
    folder.write("submissions/a.rs", "wrong(); ".repeat(20));
    folder.write("submissions/b.rs", "right();");
    let text = folder.kata("review").out;
    assert!(text.lines().count() < 24 && text.lines().all(|line| line.len() <= 80), "{text}");
    assert_eq!(["+ right();", "Next:"].map(|words| text.matches(words).count()), [2, 1]);
}
