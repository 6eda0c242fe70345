//! Printing a game or a match.

use std::io::Write;

use anyhow::Result;
use tilework::Seed;
use tilework::scrabble::Record;
use tilework_api::scrabble::record::SheetLine;

use super::result::MatchResult;
use super::sprt::{Sprt, Standing, Verdict};
use crate::cmd::scrabble::draw;
use crate::context::Context;
use crate::jobs::{CpuTime, Part};
use crate::output;
use crate::term::{self, row};

pub(super) fn show(record: &Record, seed: Seed) -> Result<()> {
    let mut out = output::styled();
    for (number, event) in record.events().iter().enumerate() {
        let (line, name) =
            (SheetLine::new(record, number), term::printable(record.names()[event.seat()]));
        writeln!(out, "{name}: {} {} {:+} = {}", line.rack, line.text, line.score, line.total)?;
        if let tilework::scrabble::EventKind::Turn(turn) = event.kind()
            && turn.play().is_some()
        {
            draw::board(&mut out, &record.position_before(number), Some(&turn), &[])?;
            writeln!(out)?;
        }
    }
    writeln!(out, "Final score: {} (seed {})", draw::totals(record), seed.value())?;
    Ok(out.flush()?)
}

pub(crate) fn report(part: &Part, context: &Context) -> Result<()> {
    let result = MatchResult::new(part)?;
    if context.json {
        return Ok(output::json(&result)?);
    }
    let mut out = output::styled();
    writeln!(out, "{} games, seed {}", result.games, term::printable(&result.seed))?;
    term::table(&mut out, "<>>>>>>", &rows(&result))?;
    if let Some(standing) = &result.sprt {
        writeln!(out, "{}", verdict(standing))?;
    }
    out.flush()?;
    // This differs from run to run, as nothing on standard output does.
    if let Some(cpu) = result.cpu.filter(|cpu| cpu.games > 0) {
        output::note(cost(cpu, &result));
    }
    Ok(())
}

fn rows(result: &MatchResult) -> Vec<Vec<String>> {
    let mut rows =
        vec![row!["Player", "Wins", "Ties", "Share (95%)", "Mean score", "Bingos", "Forfeits"]];
    for player in &result.players {
        rows.push(row![
            player.name,
            player.wins,
            player.ties,
            format!("{:.2}% ± {:.2}", 100.0 * player.share, 100.0 * player.margin),
            format!("{:.1}", player.mean_score),
            format!("{:.2}", player.mean_bingos),
            player.forfeits
        ]);
    }
    if result.players.iter().all(|player| player.forfeits == 0) {
        for row in &mut rows {
            row.pop();
        }
    }
    rows
}

fn verdict(standing: &Standing) -> String {
    let Standing { test: Sprt { low, high, .. }, llr, bound, verdict } = standing;
    let finding = match verdict {
        Verdict::High => format!("passed: the first player's share is {high}% rather than {low}%"),
        Verdict::Low => format!("failed: the first player's share is {low}% rather than {high}%"),
        Verdict::Undecided => format!("undecided between shares of {low}% and {high}%"),
    };
    format!("SPRT {finding} (LLR {llr:.2}, bounds ±{bound:.2})")
}

fn cost(cpu: CpuTime, result: &MatchResult) -> String {
    let [first, second] = [0, 1].map(|player| {
        let seconds = cpu.seconds[player] / cpu.games as f64;
        let name = &result.players[player].name;
        if seconds < 0.1 {
            format!("{:.3} ms for {name}", 1000.0 * seconds)
        } else {
            format!("{seconds:.3} s for {name}")
        }
    });
    let measured = if cpu.games < result.games {
        format!(", in {} of them", cpu.games)
    } else {
        String::new()
    };
    format!("CPU time a game{measured}: {first}, {second}")
}
