//! `tilework boggle solve`.

use std::io::{IsTerminal, Write};

use anyhow::Result;
use tilework::boggle::{Grid, Size};

use super::Scoring;
use crate::context::Context;
use crate::wire::boggle::SolvedBoard;
use crate::{files, output, term};

/// Find every word on a board
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework boggle solve O A A N E T R I I H K R I F L V\n  tilework boggle solve --bog oaan/etri/ihkr/iflv"
)]
pub(crate) struct Args {
    /// The cells, row by row: q is Qu, [th] a face of two letters, # blocked [default: standard input]
    board: Vec<String>,

    /// The shape of a board that is not square and has no / between its rows
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,

    /// Print only "bog WORD" lines, ready to paste
    #[arg(long)]
    bog: bool,

    /// Show each word's cells, as row and column from 0
    #[arg(long, conflicts_with = "bog")]
    paths: bool,

    #[command(flatten)]
    scoring: Scoring,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let solver = args.scoring.solver(context)?;
    let alphabet = solver.lexicon().alphabet();
    let mut text = args.board.join(" ");
    if text.is_empty() || text == "-" {
        if std::io::stdin().is_terminal() {
            output::note("Type or paste the board, and then press Ctrl-D.");
        }
        text = files::read_text("-".as_ref(), files::MB)?;
    }
    let grid = Grid::parse(&text, alphabet, args.size)?;
    let cells = grid.size().rows() * grid.size().columns();
    if text.trim().chars().count() == cells && text.to_lowercase().contains("qu") {
        output::hint("qu was read as two cells, Qu and U; a q alone is the Qu face");
    }
    let mut solved = SolvedBoard::new(&grid, &solver.solve(&grid), alphabet);
    if context.json {
        return Ok(output::json(&solved)?);
    }
    solved.words.sort_by_key(|found| std::cmp::Reverse(found.points));
    let mut out = output::styled();
    if args.bog {
        solved.words.iter().try_for_each(|found| writeln!(out, "bog {}", found.word))?;
        return Ok(out.flush()?);
    }
    super::draw(&mut out, &grid, alphabet)?;
    writeln!(out)?;
    for group in solved.words.chunk_by(|a, b| a.points == b.points && !args.paths) {
        let path = group[0]
            .path
            .iter()
            .filter(|_| args.paths)
            .map(|[row, column]| format!("({row} {column})"));
        term::wrapped(
            &mut out,
            &format!("{:3}  ", group[0].points),
            group.iter().map(|found| found.word.clone()).chain(path),
        )?;
    }
    writeln!(out, "\n{} words, {} points", solved.words.len(), solved.points)?;
    Ok(out.flush()?)
}
