//! Tests `maxMoves`, from one pawn upwards.

use super::cases::{self, FEW_PAWNS, MOST_PAWNS, SolvedCase};
use super::naming::name;
use super::shrink::shrink;
use super::trial::{Case, Trial};
use super::verdict::{Expected, FailedCase};
use super::{CaseSize, Input, Program, Reply, Stage, Verdict};
use crate::judge::mistakes::Rules;

/// A slow program then gets only the largest size that needs no memo, and the largest of all.
const HURRY_SECONDS: f64 = 24.0;

/// How many cases of a size are tried, unless its time runs out first.
fn allowance(pawns: usize) -> (usize, f64) {
    match pawns {
        ..=3 => (70, 3.0),
        4..=FEW_PAWNS => (35, 1.2),
        _ => (14, 0.8),
    }
}

pub async fn test<P: Program>(trial: &mut Trial<P>) -> Result<Verdict, P::Error> {
    let mut passed = Vec::new();
    for pawns in 1..=MOST_PAWNS {
        let (size, (count, seconds), began) = (CaseSize::Pawns { pawns }, allowance(pawns), trial.seconds());
        if began > HURRY_SECONDS && ![FEW_PAWNS, MOST_PAWNS].contains(&pawns) {
            continue;
        }
        for (done, case) in cases::with_pawns(pawns).take(count).enumerate() {
            if done > 0 && trial.seconds() > began + seconds {
                break;
            }
            let share = (pawns as f64 - 1.0 + done as f64 / count as f64) / MOST_PAWNS as f64;
            trial.stage = Stage::Trying { size, share };
            let Some(failure) = trial.check(&case).await? else {
                passed.push(case);
                continue;
            };
            let is_slow = failure.reply == Reply::Timeout && failure.after.is_none() && pawns > FEW_PAWNS / 2;
            let failure = Some(investigate(trial, case, failure, &passed).await?);
            return Ok(Verdict { cases: passed.len() + 1, slow: is_slow.then_some(size), failure });
        }
    }
    Ok(Verdict { cases: passed.len(), slow: None, failure: None })
}

async fn investigate<P: Program>(
    trial: &mut Trial<P>,
    case: SolvedCase,
    failure: FailedCase,
    passed: &[SolvedCase],
) -> Result<FailedCase, P::Error> {
    if failure.after.is_some() || failure.unsteady || failure.reply == Reply::Timeout {
        return Ok(FailedCase { expected: Some(Expected::Total(case.total)), ..failure });
    }
    let mut failing = (case, failure.reply);
    // The first case is as small as any.
    if !passed.is_empty() {
        trial.stage = Stage::Shrinking;
        // Fresh starts are slow, so they are used only if the small case turns out to depend on earlier calls.
        let (case, reply) = shrink(trial, failing.clone(), false).await?;
        let is_same = case.pieces() == failing.0.pieces();
        let alone = if is_same || trial.is_late() { reply } else { trial.ask(&case, true).await? };
        failing = if case.accepts(&alone) { shrink(trial, failing, true).await? } else { (case, alone) };
    }
    let mistake = name(trial, &failing, passed).await?;
    let (case, reply) = failing;
    Ok(FailedCase { expected: Some(Expected::Total(case.total)), mistake, ..FailedCase::new(&case, reply) })
}

/// A few small cases to try by hand. Each known mistake fails on one, and the last has a large total.
pub fn small_cases() -> Vec<Input> {
    let mut chosen: Vec<SolvedCase> = Vec::new();
    for rules in Rules::all() {
        let fails = |case: &SolvedCase| rules.total(&case.position).is_some_and(|total| total != case.total);
        if !chosen.iter().any(fails) {
            chosen.extend((1..=4).flat_map(|pawns| cases::with_pawns(pawns).take(40)).find(fails));
        }
    }
    chosen.sort_by_key(SolvedCase::pawns);
    chosen.extend(cases::with_pawns(7).take(3).max_by_key(|case| case.total));
    chosen.iter().map(Case::input).collect()
}
