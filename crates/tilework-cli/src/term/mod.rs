//! What the terminal front ends share: styles, safe text and progress bars.

mod progress;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub(crate) use progress::{clear_line, counted_lines, progress_bar, spinner, while_busy};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const LINE_WIDTH: usize = 80;
/// What a person presses to end standard input.
pub(crate) const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };

/// Text from a file or another person, as one line that cannot steer the terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let unsafe_to_print = |c: char| c.is_control() || reorders(c);
    if !text.contains(unsafe_to_print) {
        return text.into();
    }
    let tamed = text.chars().map(|c| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if unsafe_to_print(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    });
    tamed.collect()
}

/// Writes rows in columns, the first row as their heading. `aligns` has `<` or `>` for each column.
pub(crate) fn table(out: &mut impl Write, aligns: &str, rows: &[Vec<String>]) -> io::Result<()> {
    columns(out, aligns, rows, DIM)
}

/// Continues a [`table`] that is too long to hold whole.
pub(crate) fn more_rows(
    out: &mut impl Write,
    aligns: &str,
    rows: &[Vec<String>],
) -> io::Result<()> {
    columns(out, aligns, rows, Style::new())
}

fn columns(
    out: &mut impl Write,
    aligns: &str,
    rows: &[Vec<String>],
    first_style: Style,
) -> io::Result<()> {
    let aligns: Vec<char> = aligns.chars().collect();
    let widths: Vec<usize> = (0..aligns.len()).map(|column| column_width(rows, column)).collect();
    for (number, row) in rows.iter().enumerate() {
        let cells = row
            .iter()
            .zip(&widths)
            .zip(&aligns)
            .map(|((cell, &width), &align)| padded(cell, width, align));
        let style = if number == 0 { first_style } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

fn column_width(rows: &[Vec<String>], column: usize) -> usize {
    let cells = rows.iter().filter_map(|row| row.get(column));
    cells.map(|cell| printable(cell).width()).max().unwrap_or(0)
}

fn padded(cell: &str, width: usize, align: char) -> String {
    let cell = printable(cell);
    let padding = " ".repeat(width - cell.width());
    if align == '>' { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
}

/// Writes a label and then words, in lines that hang under the first word.
pub(crate) fn wrapped(
    out: &mut impl Write,
    label: &str,
    words: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let mut line = label.to_owned();
    for word in words {
        let has_a_word = line.width() > label.width();
        if has_a_word && line.width() + word.width() > LINE_WIDTH {
            writeln!(out, "{}", line.trim_end())?;
            line = " ".repeat(label.width());
        }
        line += &format!("{word} ");
    }
    writeln!(out, "{}", line.trim_end())
}

/// A row for [`table`], from values that can be displayed.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

/// A number with its noun, as in "1 point" and "2 points".
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Minutes and seconds, as a clock shows them.
pub(crate) fn clock(seconds: f64) -> String {
    let whole = seconds.abs().ceil() as u64;
    format!("{}{}:{:02}", if seconds < 0.0 { "-" } else { "" }, whole / 60, whole % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_tamed() {
        assert_eq!(printable("Ż\x1b[2J\u{9b}a\nb"), "Ż\u{fffd}[2J\u{fffd}a b");
    }
}
