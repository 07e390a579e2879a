//! `review`, from written logs.

use chrono::{DateTime, Days, FixedOffset, Local, TimeDelta};
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::{Folder, RIGHT_36, sample};

type Time = DateTime<FixedOffset>;

/// How one attempt went.
#[derive(Clone, Copy)]
enum Went {
    Failed,
    Mended,
    Hinted,
    Clean,
    Hard,
    /// It never compiled.
    Broken,
    /// It did not compile, and then it passed.
    Typo,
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
    let began = format!("2020-01-{day:02}T{hour:02}:00:00Z").parse().unwrap();
    write_attempt(folder, subject, &name, began, 20 - i64::from(day), went);
    folder.write(&format!("attempts/{name}.rs"), format!("// Note: from day {day}"));
}

/// Logs an attempt that passes after so many minutes, if it does. It has no file.
fn write_attempt(
    folder: &Folder,
    subject: &str,
    name: &str,
    began: Time,
    minutes: i64,
    went: Went,
) {
    let add =
        |minute, event| log(folder, &subject[..2], name, began + TimeDelta::minutes(minute), event);
    add(0, json!({ "event": "started", "approach": subject.contains('/').then_some(subject) }));
    match went {
        Failed | Mended => add(1, wrong_answer("a")),
        Broken | Typo => add(1, judged("a", "Compile Error")),
        Hinted | Clean | Hard => {}
    }
    if !matches!(went, Failed | Broken) {
        let mut pass = judged("b", "Accepted");
        pass["hard"] = matches!(went, Hard).into();
        pass["hints"] = u8::from(matches!(went, Hinted)).into();
        add(minutes, pass);
    }
}

/// Adds a line to the log. The attempt's name is its id too.
fn log(folder: &Folder, problem: &str, name: &str, time: Time, mut event: Value) {
    (event["version"], event["id"], event["attempt"]) = (json!(3), json!(name), json!(name));
    (event["time"], event["problem"]) = (json!(time), json!(problem.parse::<u8>().unwrap()));
    let earlier = std::fs::read_to_string(folder.path("log.jsonl")).unwrap_or_default();
    folder.write("log.jsonl", format!("{earlier}{event}\n"));
}

fn judged(source: &str, verdict: &str) -> Value {
    json!({ "event": "judged", "source": source, "note": "", "hard": false, "verdict": verdict })
}

fn wrong_answer(source: &str) -> Value {
    let mut event = judged(source, "Wrong Answer");
    event["cause"] = "missed-undo".into();
    event
}

/// What review says of 37.
fn plan(folder: &Folder) -> Value {
    folder.kata("review --format json").json()["problems"][1].take()
}

#[rstest]
#[case::nothing(&[], None, "Write your first attempt: kata start 37")]
#[case::failed(&[Failed], Some("2020-01-02"), "Get it Accepted: kata judge day1")]
#[case::mended(&[Clean, Mended], Some("2020-01-03"), "Pass at the first submission")]
#[case::hinted(&[Hinted], Some("2020-01-02"), "without hints")]
#[case::clean(&[Clean], Some("2020-01-03"), "kata judge day1 --hard")]
#[case::doubles(&[Mended, Clean, Hard], Some("2020-01-07"), "the next approach")]
#[case::typo(&[Hard, Typo], Some("2020-01-06"), "the next approach")]
#[case::not_compiling_yet(&[Hard, Hard, Broken], Some("2020-01-06"), "kata judge day3")]
#[case::longest_gap(&[Hard; 8], Some("2020-03-12"), "the next approach")]
fn the_date_and_the_step_follow_the_practice(
    #[case] attempts: &[Went],
    #[case] due: Option<&str>,
    #[case] next: &str,
) {
    let plan = plan(&practised(attempts));
    assert_eq!(plan["due"], json!(due));
    assert!(plan["next"].as_str().unwrap().contains(next), "{plan}");
}

#[test]
fn a_mistake_that_comes_back_is_counted_in_the_last_five_attempts() {
    let folder = practised(&[Mended, Mended, Clean, Mended, Hinted, Mended]);
    let mistakes = &plan(&folder)["mistakes"];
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
    assert_eq!(plan(&folder)["due"], due);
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
    let next = "Next: Learn the next approach: kata start 36/hash-sets\n";
    let report = folder.submit("mine", &sample(RIGHT_36)).expect(0, "kata export mine").out;
    assert!(report.ends_with(next), "{report}");
    folder.kata("review").expect(0, next);
    folder.kata("judge mine@1").expect(0, "Next: kata export mine@1");
}

#[test]
fn the_accepted_report_passes_over_an_approach_that_has_passed() {
    let folder = Folder::new();
    let began = Local::now().fixed_offset() - TimeDelta::hours(1);
    write_attempt(&folder, "36/hash-sets", "first", began, 5, Clean);
    folder.kata("start 36/bitmasks --name mine");
    folder.submit("mine", &sample(RIGHT_36)).expect(0, "approach: kata start 36/one-set\n");
}

#[test]
fn a_typo_stays_in_the_log_as_the_first_submission() {
    let attempt = &practised(&[Typo]).kata("log --format json").json()["attempts"][0];
    let fields = ["submissions", "first_passed", "first_mistake"].map(|field| &attempt[field]);
    assert_eq!(fields, [&json!(2), &json!(false), &json!("Compile Error")]);
}

#[test]
fn a_later_edit_that_does_not_compile_does_not_put_off_the_review() {
    let folder = practised(&[Hard]);
    let later = "2020-02-01T09:00:00Z".parse().unwrap();
    log(&folder, "37", "day1", later, judged("c", "Compile Error"));
    assert_eq!(plan(&folder)["due"], "2020-01-03");
}

#[rstest]
fn an_attempt_dated_in_the_future_gives_way_to_a_failure_since(
    #[values(3, 24 * 365)] hours_ahead: i64,
) {
    let (folder, now) = (Folder::new(), Local::now().fixed_offset());
    write_attempt(&folder, "37", "ahead", now + TimeDelta::hours(hours_ahead), 12, Hard);
    let due: chrono::NaiveDate = serde_json::from_value(plan(&folder)["due"].take()).unwrap();
    assert!((now.date_naive()..=Local::now().date_naive()).contains(&due), "{due}");

    let began = now - TimeDelta::minutes(5);
    write_attempt(&folder, "37", "since", began, 0, Failed);
    let (plan, failed) = (plan(&folder), began + TimeDelta::minutes(1));
    assert_eq!(plan["due"], json!(failed.date_naive() + Days::new(1)));
    assert_eq!(plan["next"], "Get an attempt Accepted: kata start 37");
    let first = &folder.kata("log --format json").json()["attempts"][0];
    assert_eq!([&first["attempt"], &first["minutes"]], [&json!("ahead"), &json!(12.0)]);
}

#[test]
fn an_attempt_during_which_the_clock_was_put_back_is_untimed() {
    let (folder, now) = (Folder::new(), Local::now().fixed_offset());
    log(&folder, "37", "mine", now + TimeDelta::days(365), json!({ "event": "started" }));
    log(&folder, "37", "mine", now, judged("b", "Accepted"));
    assert_eq!(plan(&folder)["due"], json!(now.date_naive() + Days::new(2)));
    assert_eq!(folder.kata("log --format json").json()["attempts"][0]["minutes"], Value::Null);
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

const FIRST_LINE: &str = "// LeetCode 37. Started then, as attempt day1.\n";

/// Adds an attempt on the second day that passes at once. The first day's code was `fn solve`.
fn pass_again(folder: &Folder, is_started: bool, text: &str) {
    let time = "2020-01-02T09:00:00Z".parse().unwrap();
    if is_started {
        log(folder, "37", "again", time, json!({ "event": "started" }));
    }
    let mut pass = judged("c", "Accepted");
    pass["hard"] = true.into();
    log(folder, "37", "again", time, pass);
    folder.write("submissions/b.rs", "fn solve() {}");
    folder.write("submissions/c.rs", text);
}

#[rstest]
#[case::edited_copy(false, &format!("{FIRST_LINE}fn edited() {{}}"), true)]
#[case::copy_without_its_first_line(false, "// Mine.\nfn solve() {}", true)]
#[case::pasted_over_a_new_attempt(true, &format!("{FIRST_LINE}fn solve() {{}}"), true)]
#[case::same_code_from_memory(true, "fn solve() {}", false)]
#[case::own_file_with_other_code(false, "fn other() {}", false)]
fn a_copy_neither_climbs_nor_doubles_the_gap(
    #[case] is_started: bool,
    #[case] text: &str,
    #[case] is_copy: bool,
) {
    let [unclean, clean] = [Mended, Clean].map(|went| {
        let folder = practised(&[went]);
        pass_again(&folder, is_started, text);
        plan(&folder)
    });
    let (next, due) = match is_copy {
        true => ("Pass at the first submission, without hints: kata start 37", "2020-01-04"),
        false => ("Learn the next approach: kata start 37/bitmasks", "2020-01-06"),
    };
    assert_eq!([&unclean["next"], &clean["due"]], [next, due]);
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
