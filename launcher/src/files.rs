//! Limits the files that can be opened, with Landlock.

use std::ffi::{OsStr, OsString};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use crate::Result;

/// Linux 6.2. Before it, Landlock lets a program empty any file of the user's.
const NEEDED: ABI = ABI::V3;
/// The sanitisers and Java read their own memory map here. The folders of other processes stay closed.
const OWN_PROCESS: &str = "/proc/self";

/// A readable path that does not exist is passed over.
pub fn restrict(scratch: &OsStr, readable: &[OsString]) -> Result<()> {
    // The kernel forgets a folder of /proc that nobody holds open, and its rule with it.
    std::mem::forget(rustix::fs::open(OWN_PROCESS, OFlags::PATH, Mode::empty()));

    let everything = AccessFs::from_all(NEEDED);
    let reading = AccessFs::from_read(NEEDED);
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(everything)
        .map_err(|_| "this kernel lacks Landlock, or is older than Linux 6.2")?
        .set_compatibility(CompatLevel::BestEffort)
        // From Linux 6.12, this keeps it from signalling the user's other processes.
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([scratch, OsStr::new("/dev/null")], everything))?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules([OWN_PROCESS], reading))?
        .restrict_self()?;
    Ok(())
}
