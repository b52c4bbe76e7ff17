//! `train`

use serde::Serialize;

use super::error::CliError;
use super::output::{Output, stored};
use super::play;
use crate::coach::{PATH, PathStep, StepKind};
use crate::formats::code;
use crate::game::Start;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// Print the path as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PathReport {
    rating: i32,
    next: Option<usize>,
    steps: Vec<StepReport>,
}

#[derive(Serialize)]
struct StepReport {
    chapter: String,
    kind: StepKind,
    code: String,
    done: bool,
    misses: Option<u32>,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    if !args.json {
        return play::interactive(Start::Train);
    }
    let snapshot = stored(Store::snapshot)?;
    let report = |step: &PathStep| StepReport {
        chapter: step.chapter().name(),
        kind: step.kind,
        code: code::write(&step.layout),
        done: snapshot.is_done(step),
        misses: snapshot.step_state(step).misses,
    };
    let mut out = Output::new();
    out.json(&PathReport {
        rating: snapshot.rating().points(),
        next: snapshot.next_step(),
        steps: PATH.steps.iter().map(report).collect(),
    })?;
    out.finish()
}
