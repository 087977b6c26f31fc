//! `list`: the catalogue, as a table or as JSON.

use std::io::{self, Write};

use puri_core::judge::{Bounds, CATALOGUE, Problem};
use serde_json::{Value, json};

use crate::cases;
use crate::error::Error;

pub(crate) fn run(as_json: bool) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    if as_json {
        let problems: Value = CATALOGUE.iter().copied().map(describe).collect();
        return writeln!(out, "{problems:#}").map_err(Error::output);
    }
    let width =
        CATALOGUE.iter().map(|problem| problem.summary().chars().count()).max().unwrap_or(0);
    CATALOGUE.iter().try_for_each(|problem| {
        let (id, summary, title) = (problem.id(), problem.summary(), problem.title());
        writeln!(out, "{id:9}  {summary:width$}  {title}").map_err(Error::output)
    })
}

fn describe(problem: &Problem) -> Value {
    let range = |bounds: Bounds| json!({ "min": bounds.min, "max": bounds.max });
    let limits = problem.fields().map(|field| {
        json!({
            "name": field.name,
            "meaning": field.meaning,
            "judge": range(field.judge),
            "hard": range(field.hard),
            "step": field.step,
        })
    });
    let (fewest, most) = cases::counts(problem);
    json!({
        "id": problem.id(),
        "title": problem.title(),
        "summary": problem.summary(),
        "framing": format!("{:?}", problem.framing()).to_lowercase(),
        "cases": { "min": fewest, "max": most },
        "limits": limits.collect::<Value>(),
    })
}
