//! What the documents show is what happens.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, root};

fn page(name: &str) -> String {
    fs::read_to_string(root().join(name)).unwrap()
}

/// In a `console` block, each line after `$ ` is run, and the lines below it are its output.
#[test]
fn every_session_is_true() {
    // Times and memory differ from run to run.
    let steady = |text: &str| -> Vec<String> {
        text.trim_end()
            .lines()
            .map(|line| line.split("; worst time").next().unwrap().to_owned())
            .collect()
    };
    let mut commands = 0;
    for name in ["README.md", "docs/cli.md", "docs/input.md", "docs/problems.md"] {
        let folder = Folder::new();
        std::os::unix::fs::symlink(root().join("tests"), folder.path("tests")).unwrap();
        for block in page(name).split("```console").skip(1) {
            for step in block.split_once("```").unwrap().0.split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                assert_eq!(
                    steady(&folder.shell(&format!("({command}) 2>&1")).out),
                    steady(shown),
                    "{name}: {command}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 15);
}

#[test]
fn the_c_examples_are_shown_as_they_are() {
    for name in ["stream.c", "mask.cpp"] {
        assert!(page("docs/c.md").contains(&page(&format!("ffi/examples/{name}"))), "{name}");
    }
}

#[test]
fn the_table_of_limits_is_that_of_the_catalogue() {
    let list: Value = serde_json::from_str(&Folder::new().puri("list --json", "").out).unwrap();
    let range = |range: &Value| {
        let end = |end: &str| {
            range[end]
                .to_string()
                .replace(&u64::MAX.to_string(), "2⁶⁴−1")
                .replace(&u32::MAX.to_string(), "2³²−1")
        };
        if range["min"] == range["max"] {
            end("min")
        } else {
            format!("{}..{}", end("min"), end("max"))
        }
    };
    let mut table = String::new();
    for problem in list.as_array().unwrap() {
        let mut id = problem["id"].as_str().unwrap();
        for limit in problem["limits"].as_array().unwrap() {
            let (meaning, judge, hard) =
                (limit["meaning"].as_str().unwrap(), range(&limit["judge"]), range(&limit["hard"]));
            let step = if limit["step"] == 1 {
                String::new()
            } else {
                format!(", a multiple of {}", limit["step"])
            };
            table +=
                &format!("| {} | {meaning}{step} | {judge} | {hard} |\n", std::mem::take(&mut id));
        }
    }
    assert!(page("docs/limits.md").contains(&table), "docs/limits.md should hold:\n{table}");
}
