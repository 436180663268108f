//! Runs a command confined, on Linux 6.2 or later: `launcher SCRATCH READABLE... -- COMMAND ARGUMENT...`.
//!
//! The command, and all that it starts, may write only under `SCRATCH`, read only there and under each `READABLE`, and
//! open no socket. With nothing after `--`, the launcher only finds out whether this system can confine.

mod files;
mod process;
mod system_calls;

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The exit status and the first word of a failure, by which node/command/runners/confinement.ts knows it.
const FAILED: u8 = 125;
const MARKER: &str = "@knightwork-launcher";

fn launch(arguments: &[OsString]) -> Result<()> {
    let separator = arguments.iter().position(|it| it == "--").ok_or("its arguments lack --")?;
    let (scratch, readable) = arguments[..separator].split_first().ok_or("its arguments lack a scratch folder")?;
    files::restrict(scratch, readable)?;
    process::restrict()?;
    system_calls::restrict()?;
    let Some((program, rest)) = arguments[separator + 1..].split_first() else { return Ok(()) };
    let error = Command::new(program).args(rest).exec();
    Err(format!("{} cannot be started: {error}", program.display()).into())
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let Err(error) = launch(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{MARKER} {error}");
    ExitCode::from(FAILED)
}
