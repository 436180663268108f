//! Tests `maxMoves`, from one pawn upwards.

use super::cases::{self, FEW_PAWNS, MAX_PAWNS, SolvedCase};
use super::naming::name;
use super::outcome::{Expected, FailedCase, Outcome};
use super::protocol::{CaseSize, Input, Program, Reply, Stage};
use super::shrink::shrink;
use super::trial::{Case, Trial};
use crate::judge::mistakes::Rules;

/// Even trying every order of this many pawns takes no time.
pub const QUICK_PAWNS: usize = 5;

/// How many cases of one size are tried.
struct Allowance {
    /// A program must get this many right to pass, however slow it is.
    least: usize,
    most: usize,
    /// After this many seconds on one size, no cases beyond `least` are tried.
    seconds: f64,
}

fn allowance(pawns: usize) -> Allowance {
    match pawns {
        // With one pawn, the 28 are the corner cases of `hard_pairs`.
        1 => Allowance { least: 28, most: 70, seconds: 3.0 },
        2..=3 => Allowance { least: 8, most: 70, seconds: 3.0 },
        4..=FEW_PAWNS => Allowance { least: 3, most: 35, seconds: 1.2 },
        _ => Allowance { least: 1, most: 14, seconds: 0.8 },
    }
}

pub async fn test<P: Program>(trial: &mut Trial<P>) -> Result<Outcome, P::Error> {
    let mut passed: Vec<SolvedCase> = Vec::new();
    let so_far = |passed: &[SolvedCase]| Outcome {
        passed: passed.len(),
        // The first totals are 1, which any function might return.
        is_proven: passed.iter().any(|case| case.total > 1),
        ..Outcome::default()
    };
    for pawns in 1..=MAX_PAWNS {
        let size = CaseSize::Pawns { pawns };
        let Allowance { least, most, seconds } = allowance(pawns);
        let began = trial.seconds();
        for (done, case) in cases::with_pawns(pawns).take(most).enumerate() {
            if done >= least && trial.seconds() > began + seconds {
                break;
            }
            if done < least && trial.is_late() {
                return Ok(Outcome { slow: Some(size), ..so_far(&passed) });
            }
            let share = (pawns as f64 - 1.0 + done as f64 / most as f64) / MAX_PAWNS as f64;
            trial.stage = Stage::Trying { size, share };
            let Some(failure) = trial.check(&case).await? else {
                passed.push(case);
                continue;
            };
            let is_slow = failure.seen.reply == Reply::Timeout && failure.after.is_none() && pawns > QUICK_PAWNS;
            let failure = Some(investigate(trial, case, failure, &passed).await?);
            return Ok(Outcome { slow: is_slow.then_some(size), failure, ..so_far(&passed) });
        }
    }
    Ok(so_far(&passed))
}

/// Shrinks a failing case, and looks for a known mistake that explains it. A failure that cannot be repeated quickly
/// and reliably is left as it is.
async fn investigate<P: Program>(
    trial: &mut Trial<P>,
    case: SolvedCase,
    failure: FailedCase,
    passed: &[SolvedCase],
) -> Result<FailedCase, P::Error> {
    if failure.after.is_some() || failure.unsteady || matches!(failure.seen.reply, Reply::Timeout | Reply::Lost) {
        return Ok(FailedCase { expected: Some(Expected::Total(case.total)), ..failure });
    }
    let mut failing = (case, failure.seen);
    // The very first case is already as small as any.
    if !passed.is_empty() {
        trial.stage = Stage::Shrinking;
        // Fresh starts are slow, so they are used only if the small case turns out to depend on earlier calls.
        let (case, seen) = shrink(trial, failing.clone(), false).await?;
        let is_same = case.pieces() == failing.0.pieces();
        let alone = if is_same || trial.is_late() { seen } else { trial.ask(&case, true).await? };
        failing = if case.accepts(&alone) { shrink(trial, failing, true).await? } else { (case, alone) };
    }
    let mistake = name(trial, &failing, passed).await?;
    let (case, seen) = failing;
    Ok(FailedCase { expected: Some(Expected::Total(case.total)), mistake, ..case.failed(seen) })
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
