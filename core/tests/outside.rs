//! The built-in problems compile outside the core, so they use nothing that is not public.

use puri_core::{judge, solvers};

#[path = "../src/judge/problems/mod.rs"]
#[expect(unreachable_pub)]
mod problems;

#[test]
fn the_problems_are_the_same_from_outside() {
    let answers = |problem: &judge::Problem| {
        let (mut buffer, mut scratch, mut output) = ([0; 256], Vec::new(), Vec::new());
        let session = judge::Session::new(&mut buffer, &mut scratch).unwrap();
        session.solve(problem, problem.example().as_bytes(), &mut output).unwrap();
        output
    };
    let [inside, outside] = [judge::CATALOGUE, problems::CATALOGUE].map(|all| all.iter().copied());
    assert!(inside.map(answers).eq(outside.map(answers)));
}
