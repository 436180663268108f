//! Takes root's powers from the process, and limits what it leaves on the disk.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::Result;

const MAX_FILE_BYTES: u64 = 1 << 30;

pub fn restrict() -> Result<()> {
    // Landlock has set `no_new_privs`, so not even root gets these back by starting a program.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    lower(Resource::Core, 0)?;
    lower(Resource::Fsize, MAX_FILE_BYTES)
}

fn lower(resource: Resource, limit: u64) -> Result<()> {
    let limit = Some(getrlimit(resource).current.map_or(limit, |current| current.min(limit)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}
