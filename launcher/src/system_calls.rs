//! Refuses the system calls that reach past Landlock, with seccomp.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use crate::Result;

/// The network and local sockets. An io_uring could open them unseen.
const SOCKETS: &[c_long] = &[libc::SYS_socket, libc::SYS_bind, libc::SYS_connect, libc::SYS_io_uring_setup];

/// A process that left its group would outlive the test.
const NEW_GROUPS: &[c_long] = &[libc::SYS_setsid, libc::SYS_setpgid];

/// What the user's processes share outside any file: keys, memory, semaphores and queues.
const SHARED_OBJECTS: &[c_long] = &[
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
];

// These have one number on every processor, and `libc` does not name them on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// Changes to a file's mode, owner, times and attributes, which Landlock allows on any path.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
];

/// Older calls for the same changes, which only x86 still has.
#[cfg(target_arch = "x86_64")]
const OLD_METADATA: &[c_long] =
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA: &[c_long] = &[];

/// Some x86 kernels take each call under a second number too, with this bit set.
const X32_BIT: c_long = 0x4000_0000;

/// Runtimes talk to their children through pairs of stream sockets. A datagram socket could write to any local one.
fn datagram_pairs() -> Result<Vec<SeccompRule>> {
    const TYPE_ARGUMENT: u8 = 1;
    const WITHOUT_FLAGS: SeccompCmpOp = SeccompCmpOp::MaskedEq(0xf);
    let of_type = |kind: i32| {
        let condition = SeccompCondition::new(TYPE_ARGUMENT, SeccompCmpArgLen::Dword, WITHOUT_FLAGS, kind as u64)?;
        Ok(SeccompRule::new(vec![condition])?)
    };
    [libc::SOCK_DGRAM, libc::SOCK_RAW].into_iter().map(of_type).collect()
}

pub fn restrict() -> Result<()> {
    let always = [SOCKETS, NEW_GROUPS, SHARED_OBJECTS, METADATA, OLD_METADATA].concat();
    let mut refused: BTreeMap<c_long, Vec<SeccompRule>> = always.into_iter().map(|call| (call, Vec::new())).collect();
    refused.insert(libc::SYS_socketpair, datagram_pairs()?);
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));

    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
