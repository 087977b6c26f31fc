//! `list`: the catalogue, as a table or as JSON.

use std::io::{self, Write};

use puri_core::judge::{Bounds, Problem};
use serde_json::{Value, json};

use crate::console::count;
use crate::error::Error;
use crate::names::Library;

pub(crate) fn run(catalogue: &[&Problem], as_json: bool) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    if as_json {
        let problems: Value = catalogue.iter().copied().map(describe).collect();
        return writeln!(out, "{problems:#}").map_err(Error::output);
    }
    let widest = |text: fn(&Problem) -> &str| {
        catalogue.iter().map(|problem| text(problem).chars().count()).max().unwrap_or(0)
    };
    let (id_width, width) = (widest(|problem| problem.id()), widest(|problem| problem.summary()));
    catalogue.iter().try_for_each(|problem| {
        let (id, summary, title) = (problem.id(), problem.summary(), problem.title());
        writeln!(out, "{id:id_width$}  {summary:width$}  {title}").map_err(Error::output)
    })?;
    let library = Library::from_environment();
    if library.is_set {
        let folders = count(library.folders().len(), "problem folder");
        writeln!(out, "PURI_PATH holds {folders}, as ROOT/JUDGE/NUMBER.").map_err(Error::output)?;
    }
    Ok(())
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
    json!({
        "id": problem.id(),
        "title": problem.title(),
        "summary": problem.summary(),
        "framing": problem.framing().name(),
        "cases": { "min": problem.fewest_cases(), "max": problem.most_cases() },
        "limits": limits.collect::<Value>(),
        "example": problem.example(),
    })
}
