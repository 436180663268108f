//! Tests `maxMoves`, from one pawn upwards.

use super::cases::{self, MOST_PAWNS, PAWNS_TO_PASS, SolvedCase};
use super::naming::name;
use super::shrink::shrink;
use super::trial::{Case, Trial};
use super::verdict::{Expected, FailedCase};
use super::{CaseSize, Input, Program, Reply, Stage, Verdict};
use crate::judge::mistakes::Rules;

/// A slow program then goes straight to the size that it must pass.
const HURRY_SECONDS: f64 = 24.0;

/// How many cases of a size are tried, unless its time runs out first.
fn allowance(pawns: usize) -> (usize, f64) {
    match pawns {
        ..=3 => (70, 3.0),
        4..=PAWNS_TO_PASS => (35, 1.2),
        _ => (14, 0.8),
    }
}

pub async fn test<P: Program>(trial: &mut Trial<P>) -> Result<Verdict, P::Error> {
    let mut passed = Vec::new();
    for pawns in 1..=MOST_PAWNS {
        let (size, (count, seconds), began) = (CaseSize::Pawns { pawns }, allowance(pawns), trial.seconds());
        if began > HURRY_SECONDS && pawns < PAWNS_TO_PASS {
            continue;
        }
        for (done, case) in cases::with_pawns(pawns).take(count).enumerate() {
            if done > 0 && trial.seconds() > began + seconds {
                break;
            }
            let share = (pawns as f64 - 1.0 + done as f64 / count as f64) / MOST_PAWNS as f64;
            trial.stage = Stage::Trying { size, share };
            let may_be_slow = pawns > PAWNS_TO_PASS;
            match if may_be_slow && trial.is_late() { Reply::Timeout } else { trial.ask(&case, false).await? } {
                reply if case.accepts(&reply) => passed.push(case),
                Reply::Timeout if may_be_slow => {
                    return Ok(Verdict { cases: passed.len(), slow: Some(size), failure: None });
                }
                reply => {
                    let failure = Some(investigate(trial, case, reply, &passed).await?);
                    return Ok(Verdict { cases: passed.len() + 1, slow: None, failure });
                }
            }
        }
    }
    Ok(Verdict { cases: passed.len(), slow: None, failure: None })
}

async fn investigate<P: Program>(
    trial: &mut Trial<P>,
    case: SolvedCase,
    reply: Reply,
    passed: &[SolvedCase],
) -> Result<FailedCase, P::Error> {
    let (reply, after) = trial.isolate(&case, reply).await?;
    let (mut failing, mut mistake) = ((case, reply), None);
    // The first case is as small as any.
    if after.is_none() && !passed.is_empty() {
        trial.stage = Stage::Shrinking;
        // Fresh starts are slow, so they are used only if the small case turns out to depend on earlier calls.
        let (case, reply) = shrink(trial, failing.clone(), false).await?;
        let is_same = case.pieces() == failing.0.pieces() || reply == Reply::Timeout;
        let alone = if is_same || trial.is_late() { reply } else { trial.ask(&case, true).await? };
        failing = if case.accepts(&alone) { shrink(trial, failing, true).await? } else { (case, alone) };
    }
    if after.is_none() {
        mistake = name(trial, &failing, passed).await?;
    }
    let (case, reply) = failing;
    let expected = Expected::Total(case.total);
    Ok(FailedCase { input: case.input(), reply, seconds: case.seconds(), expected, after, mistake, attempt: None })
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
