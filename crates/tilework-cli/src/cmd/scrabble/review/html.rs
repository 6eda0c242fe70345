//! A review as one HTML file, with no scripts and nothing to fetch. All text from a record is escaped.

use tilework::scrabble::{Position, Record, Square};

use super::{draw, remarks, totals};
use crate::wire::analysis::PlacedTile;
use crate::wire::review::{Review, ReviewedGame, ReviewedTurn};

/// A turn that gives up this much equity is marked, and gets its boards even in a report on many games.
const COSTLY: f64 = 10.0;
const FEW_GAMES: usize = 20;

fn escaped(text: &str) -> String {
    crate::term::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn cells(tag: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    texts.into_iter().map(|text| format!("<{tag}>{}</{tag}>", escaped(text.as_ref()))).collect()
}

pub(super) fn report(review: &Review, records: &[Record]) -> String {
    let rows = totals(review).into_iter().enumerate().map(|(number, row)| {
        format!("<tr>{}</tr>", cells(if number == 0 { "th" } else { "td" }, row))
    });
    let failed =
        cells("p", review.failed.iter().map(|failure| format!("Skipped {}", failure.message)));
    let games: String = review
        .games
        .iter()
        .zip(records)
        .map(|(reviewed, record)| game(reviewed, record, records.len() <= FEW_GAMES))
        .collect();
    format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>Game review</title><style>{}</style><h1>Game review</h1><p>Word list: {}</p>\
         <div class=scroll><table>{}</table></div>{failed}\n{games}</html>\n",
        include_str!("report.css"),
        escaped(&review.lexicon),
        rows.collect::<String>(),
    )
}

fn is_costly(turn: &ReviewedTurn) -> bool {
    turn.equity_lost >= Some(COSTLY)
}

fn game(game: &ReviewedGame, record: &Record, all_boards: bool) -> String {
    let row = |turn: &ReviewedTurn| {
        let position = record.position_before(turn.event - 1);
        let shown = |text: String, tiles: &[PlacedTile], class| match tiles {
            [_, ..] if all_boards || is_costly(turn) => format!(
                "<td><details><summary>{}</summary>{}</details></td>",
                escaped(&text),
                board(&position, tiles, class)
            ),
            _ => cells("td", [text]),
        };
        let made = shown(format!("{} {:+}", turn.made.text, turn.made.score), &turn.tiles, "made");
        let best = turn.best.as_ref().filter(|_| turn.equity_lost > Some(0.0));
        let best = best.map_or(cells("td", [""]), |best| {
            shown(format!("{} {:+}", draw::move_name(best), best.score), &best.tiles, "best")
        });
        let figure = |value: Option<f64>, unit| {
            value
                .filter(|&value| value >= 0.05)
                .map_or(String::new(), |value| format!("{value:.1}{unit}"))
        };
        let said = [remarks(turn)]
            .into_iter()
            .chain(turn.made.notes.iter().cloned())
            .collect::<Vec<_>>()
            .join(" ");
        let before =
            cells("td", [&turn.event.to_string(), &game.players[turn.made.seat], &turn.made.rack]);
        let after = cells(
            "td",
            [
                figure(turn.equity_lost, ""),
                figure(turn.win_chance_lost.map(|lost| 100.0 * lost), "%"),
                said,
            ],
        );
        format!(
            "<tr{}>{before}{made}{best}{after}</tr>\n",
            if is_costly(turn) { " class=costly" } else { "" }
        )
    };
    format!(
        "<h2>{}</h2>{}{}<div class=scroll><table><tr>{}</tr>{}</table></div>\n",
        escaped(&draw::totals(record)),
        cells(
            "p",
            [&game.file].into_iter().chain(game.warnings.iter().map(|warning| &warning.message))
        ),
        chart(game),
        cells("th", ["", "Player", "Rack", "Played", "Best", "Lost", "Win lost", ""]),
        game.turns.iter().map(row).collect::<String>(),
    )
}

/// The first player's chance of winning after each turn.
fn chart(game: &ReviewedGame) -> String {
    let place = |(number, turn): (usize, &ReviewedTurn)| {
        let chance = turn
            .win_chance
            .map(|chance| if turn.made.seat == 0 { chance } else { 1.0 - chance })?;
        Some((
            45 + 840 * number / game.turns.len(),
            150.0 - 130.0 * chance,
            is_costly(turn),
            turn.event,
        ))
    };
    let points: Vec<_> = game.turns.iter().enumerate().filter_map(place).collect();
    if points.len() < 2 {
        return String::new();
    }
    let grid = [(20, 100), (85, 50), (150, 0)].map(|(y, percent)| {
        format!("<line x1=40 x2=890 y1={y} y2={y} /><text y={}>{percent}%</text>", y + 4)
    });
    let line: String = points.iter().map(|(x, y, ..)| format!("{x},{y:.0} ")).collect();
    let dot = |&(x, y, costly, event): &(usize, f64, bool, usize)| {
        format!(
            "<circle cx={x} cy={y:.0} {}><title>Turn {event}</title></circle>",
            if costly { "r=5 class=costly" } else { "r=2.5" }
        )
    };
    let title = escaped(&format!("Chance that {} wins; red marks a costly turn", game.players[0]));
    let dots: String = points.iter().map(dot).collect();
    format!(
        "<svg class=chart viewBox=\"0 0 900 160\" role=img aria-label=\"{title}\"><text x=40 y=11>{title}</text>{}<polyline points=\"{line}\"/>{dots}</svg>",
        grid.concat()
    )
}

fn board(position: &Position, new: &[PlacedTile], class: &str) -> String {
    let (rules, size) = (position.rules(), 10 * position.rules().side());
    let cell = |square: Square| {
        let (x, y, premium) = (10 * square.column(), 10 * square.row(), rules.premium(square));
        let laid = new
            .iter()
            .find(|tile| (tile.row, tile.column) == (square.row(), square.column()))
            .map(|tile| (class.to_owned(), tile.tile.as_str()));
        let (class, label) = match (laid, position.board().get(square)) {
            (Some(laid), _) => laid,
            (_, Some(tile)) => ("tile".to_owned(), rules.label(tile)),
            _ if premium.word() > 1 => (format!("w{}", premium.word()), ""),
            _ if premium.letter() > 1 => (format!("l{}", premium.letter()), ""),
            _ => return String::new(),
        };
        let text = if label.is_empty() {
            String::new()
        } else {
            format!("<text x={} y={}>{}</text>", x + 5, y + 7, escaped(label))
        };
        format!("<path class={class} d=\"M{x}.3 {y}.3h9.4v9.4h-9.4\"/>{text}")
    };
    let cells: String = position.board().squares().map(cell).collect();
    format!(
        "<svg class=board viewBox=\"0 0 {size} {size}\" role=img aria-label=Board><rect class=empty width={size} height={size} />{cells}</svg>"
    )
}
