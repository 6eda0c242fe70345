//! Cuts the lines of a text list into entries: a word, and perhaps a score or a definition.

use unicode_normalization::UnicodeNormalization;

/// What the first line of a spreadsheet calls its columns.
const WORD_HEADINGS: [&str; 4] = ["word", "words", "entry", "answer"];
const OTHER_HEADINGS: [&str; 8] =
    ["count", "definition", "definitions", "freq", "frequency", "meaning", "score", "scores"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    pub(super) score: Option<f64>,
    pub(super) definition: Option<&'a str>,
}

/// A line, cut at the end of its first word.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    whole: &'a str,
    head: &'a str,
    separator: char,
    rest: &'a str,
    score: Option<f64>,
}

/// What most lines of a list look like, which settles how the odd one is read.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    scored: bool,
    defined: bool,
    upper_case: bool,
    /// Lines are runs of words, as in `cat, dog, emu`.
    runs: bool,
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        let (mut count, mut scored, mut defined, mut upper_case) = (0, 0, 0, 0);
        for line in lines(text) {
            count += 1;
            scored += usize::from(line.score.is_some());
            defined += usize::from(line.score.is_none() && !line.rest.is_empty());
            upper_case += usize::from(!line.head.contains(char::is_lowercase));
        }
        let most = |part: usize| 2 * part >= count;
        Self {
            scored: most(scored),
            defined: 2 * defined > count,
            upper_case: most(upper_case),
            runs: defined > 0 && are_runs(text, count),
        }
    }

    /// Every entry. A title or a phrase comes whole, so that it is refused and not cut down to its first word.
    pub(super) fn entries(self, text: &str) -> Box<dyn Iterator<Item = Entry<'_>> + '_> {
        if self.runs {
            let entries = lines(text)
                .flat_map(|line| fields(line.whole).map(move |word| bare(line.number, word)));
            return Box::new(entries);
        }
        Box::new(lines(text).map(move |line| match line.score {
            Some(score) => {
                Entry { score: self.scored.then_some(score), ..bare(line.number, line.head) }
            }
            None if line.rest.is_empty() => bare(line.number, line.head),
            None if self.is_defined(line) => {
                Entry { definition: Some(line.rest), ..bare(line.number, line.head) }
            }
            None => bare(line.number, line.whole),
        }))
    }

    fn is_defined(self, line: Line) -> bool {
        let head_is_upper = !line.head.contains(char::is_lowercase);
        let stands_out =
            line.rest.contains('[') || (head_is_upper && line.rest.contains(char::is_lowercase));
        line.separator != ' '
            || stands_out
            || (self.defined && !self.upper_case)
            || (self.defined && head_is_upper)
    }
}

fn bare(line: usize, word: &str) -> Entry<'_> {
    Entry { line, word, score: None, definition: None }
}

/// Bare words several to a line could be words with definitions. They are taken for a run if they
/// are all on one line, or all in order, or three or more to a line with something other than spaces between.
fn are_runs(text: &str, line_count: usize) -> bool {
    let words = || lines(text).flat_map(|line| fields(line.whole));
    let upper_case = words().next().is_some_and(|word| !word.contains(char::is_lowercase));
    let is_bare = |word: &str| {
        word.chars().all(char::is_alphabetic) && upper_case != word.contains(char::is_lowercase)
    };
    let delimited =
        |line: Line| line.whole.split([',', ';', '\t']).count() == fields(line.whole).count();
    let first_is_long = lines(text).next().is_some_and(|line| fields(line.whole).nth(2).is_some());
    words().all(is_bare)
        && first_is_long
        && (line_count == 1 || words().is_sorted() || lines(text).all(delimited))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).map(unquoted).filter(|field| !field.is_empty())
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.lines().zip(1..).filter_map(|(whole, number)| Line::cut(whole, number));
    lines.filter(|line| !line.is_heading())
}

impl<'a> Line<'a> {
    fn cut(whole: &'a str, number: usize) -> Option<Self> {
        let whole = whole.trim_matches(|c| is_separator(c) || c == '\x1a' || c == '\u{feff}');
        if whole.is_empty() || unquoted(whole).starts_with('#') {
            return None;
        }
        let (head, rest) = match whole.split_once(';') {
            // A crossword entry may be a phrase.
            Some((head, rest)) if score(rest).is_some() && !head.contains(['\t', '[']) => {
                (head.trim_end(), rest)
            }
            _ => whole.split_at(whole.find(is_separator).unwrap_or(whole.len())),
        };
        let text = rest.trim_start_matches(is_separator);
        let separator =
            rest[..rest.len() - text.len()].chars().find(|c| matches!(c, '\t' | ',' | ';'));
        Some(Self {
            number,
            whole,
            // Zyzzyva marks words that are in only some lists with a sign.
            head: unquoted(head).trim_end_matches(['#', '+', '$']),
            separator: separator.unwrap_or(' '),
            rest: if text.starts_with('#') { "" } else { unquoted(text) },
            score: score(text),
        })
    }

    fn is_heading(&self) -> bool {
        let among =
            |headings: &[&str], text: &str| headings.iter().any(|h| h.eq_ignore_ascii_case(text));
        self.number <= 5 && among(&WORD_HEADINGS, self.head) && among(&OTHER_HEADINGS, self.rest)
    }
}

/// The number that fills the first field of `text`.
fn score(text: &str) -> Option<f64> {
    let field = unquoted(text.split([';', ',', '\t', '#']).next()?.trim());
    // Digits may be typed in full width.
    let number =
        if field.is_ascii() { field.parse() } else { field.nfkc().collect::<String>().parse() };
    number.ok().filter(|score: &f64| score.is_finite())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

fn unquoted(text: &str) -> &str {
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside.unwrap_or(text)
}
