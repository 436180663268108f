//! Names a known mistake, but only one that explains every answer of the program.

use super::cases::{self, SolvedCase, total_in};
use super::protocol::{Observation, Program, Stage};
use super::trial::Trial;
use crate::judge::mistakes::{Mistake, Rules};

/// How many wrong answers, besides the failing case's, a mistake must predict exactly before it is named.
const MIN_WRONG_ANSWERS: usize = 3;
/// The cases that are asked have up to this many pawns, so that they are quick.
const MAX_PAWNS: usize = 6;
const CASES_PER_SIZE: usize = 12;
/// After this many seconds, the probing stops as soon as a mistake has shown often enough.
const ENOUGH_SECONDS: f64 = 2.0;

/// Probes the program with more cases, and returns the mistake that predicts all its answers, if one does. `passed` are
/// the cases that it got right.
pub async fn name<P: Program>(
    trial: &mut Trial<P>,
    (case, seen): &(SolvedCase, Observation),
    passed: &[SolvedCase],
) -> Result<Option<Mistake>, P::Error> {
    let gives = |rules: &Rules, case: &SolvedCase| rules.total(&case.position).map(i64::from);
    let Some(answer) = total_in(seen) else { return Ok(None) };
    let is_right_too = |rules: &Rules, case: &SolvedCase| {
        case.pawns() > MAX_PAWNS || gives(rules, case).is_none_or(|total| total == case.total.into())
    };
    // Each suspect comes with the number of wrong answers that it has predicted.
    let mut suspects: Vec<(Rules, usize)> = Rules::all()
        .filter(|rules| gives(rules, case) == Some(answer) && passed.iter().all(|case| is_right_too(rules, case)))
        .map(|rules| (rules, 0))
        .collect();
    trial.stage = Stage::Naming;
    let enough = trial.seconds() + ENOUGH_SECONDS;
    let unseen = |pawns| cases::with_pawns(pawns).filter(|probe| probe.pieces() != case.pieces()).take(CASES_PER_SIZE);
    for (count, probe) in (1..=MAX_PAWNS).flat_map(unseen).enumerate() {
        let is_settled = suspects.iter().any(|&(_, shown)| shown >= MIN_WRONG_ANSWERS) && trial.seconds() > enough;
        if suspects.is_empty() || is_settled || trial.is_late() {
            break;
        }
        // A second mistake may hide behind the first, so a few cases of each size are asked whatever they show.
        let shows = |(rules, shown): &(Rules, usize)| *shown < 2 * MIN_WRONG_ANSWERS && !is_right_too(rules, &probe);
        if !suspects.iter().any(shows) && count % 4 != 0 {
            continue;
        }
        let answer = total_in(&trial.ask(&probe, false).await?);
        suspects.retain_mut(|(rules, shown)| {
            *shown += usize::from(!is_right_too(rules, &probe));
            gives(rules, &probe).is_none_or(|total| Some(total) == answer)
        });
    }
    Ok(suspects.into_iter().find(|&(_, shown)| shown >= MIN_WRONG_ANSWERS).map(|(rules, _)| rules.mistake))
}
