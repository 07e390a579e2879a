//! `review`, from logs with fixed dates.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::Folder;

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

/// One attempt a day, from 1 January 2020. The Nth takes 20 - N minutes.
fn practised(attempts: &[Went]) -> Folder {
    let (folder, mut log) = (Folder::new(), String::new());
    for (day, went) in (1..).zip(attempts) {
        let mut add = |minute: u32, mut event: serde_json::Value| {
            event["version"] = 2.into();
            event["time"] = format!("2020-01-{day:02}T09:{minute:02}:00Z").into();
            (event["attempt"], event["problem"]) = (format!("day{day}").into(), 37.into());
            log += &format!("{event}\n");
        };
        add(0, json!({ "event": "started" }));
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
        folder.write(&format!("attempts/day{day}.rs"), format!("// Note: from day {day}"));
    }
    folder.write("log.jsonl", log);
    folder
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
