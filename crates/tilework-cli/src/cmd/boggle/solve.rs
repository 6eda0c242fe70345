//! `tilework boggle solve`.

use std::cmp::Reverse;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use tilework::boggle::Size;
use tilework_api::boggle::solve::{BoardWord, SolveRequest};
use tilework_api::{Progress, Question};

use super::draw;
use super::scoring::Scoring;
use crate::context::Context;
use crate::term::{self, END_OF_INPUT};
use crate::{files, output};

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
    let scoring = args.scoring.request()?;
    let request = SolveRequest { board: board_text(&args.board)?, size: args.size, ..scoring };
    let mut solved =
        request.answer(&context.service()?, &context.control(), Progress::unwatched())?;
    let cells = solved.rows.iter().flatten().count();
    let text = request.board.trim();
    if text.chars().count() == cells && text.to_lowercase().contains("qu") {
        output::hint("qu was read as two cells, Qu and U; a q alone is the Qu face");
    }
    if context.json {
        return Ok(output::json(&solved)?);
    }

    solved.words.sort_by_key(|found| Reverse(found.points));
    let mut out = output::styled();
    if args.bog {
        for found in &solved.words {
            writeln!(out, "bog {}", found.word)?;
        }
        return Ok(out.flush()?);
    }
    draw::board(&mut out, &solved.rows)?;
    writeln!(out)?;
    if args.paths {
        print_paths(&mut out, &solved.words)?;
    } else {
        print_by_points(&mut out, &solved.words)?;
    }
    let words = term::counted(solved.words.len(), "word");
    writeln!(out, "\n{words}, {}", term::counted(solved.points, "point"))?;
    Ok(out.flush()?)
}

fn board_text(arguments: &[String]) -> Result<String> {
    let text = arguments.join(" ");
    if !text.is_empty() && text != "-" {
        return Ok(text);
    }
    if io::stdin().is_terminal() {
        output::note(format_args!("Type or paste the board, and then press {END_OF_INPUT}."));
    }
    files::read_text("-".as_ref(), files::MB)
}

fn print_by_points(out: &mut impl Write, words: &[BoardWord]) -> io::Result<()> {
    for group in words.chunk_by(|a, b| a.points == b.points) {
        let words = group.iter().map(|found| found.word.clone());
        term::wrapped(out, &format!("{:3}  ", group[0].points), words)?;
    }
    Ok(())
}

fn print_paths(out: &mut impl Write, words: &[BoardWord]) -> io::Result<()> {
    for found in words {
        let cells = found.path.iter().map(|[row, column]| format!("({row} {column})"));
        let line = [found.word.clone()].into_iter().chain(cells);
        term::wrapped(out, &format!("{:3}  ", found.points), line)?;
    }
    Ok(())
}
