//! `tilework scrabble train`.

mod args;
mod job;
mod leaves;
mod model;

use anyhow::Result;

pub(crate) use args::Args;
pub(crate) use leaves::report;

use crate::context::Context;

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    args.memory.enforce(context);
    if args.model { model::run(&args, context) } else { leaves::run(args, context) }
}
