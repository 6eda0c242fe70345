//! Scrabble records.

use tilework::Lexicon;
use tilework::scrabble::{EventKind, Move, Record};

shapes! {
    struct Warning {
        line: Option<usize>,
        message: String,
    }

    /// A line of the score sheet.
    struct SheetLine {
        seat: usize,
        /// The rack, as far as it is known.
        rack: String,
        /// What happened, for people.
        text: String,
        score: i32,
        total: i32,
        notes: Vec<String>,
    }

    struct Phony {
        /// Counted from 1.
        event: usize,
        word: String,
    }

    struct Replay {
        players: Vec<String>,
        events: usize,
        totals: Vec<i32>,
        warnings: Vec<Warning>,
        phonies: Vec<Phony>,
        sheet: Vec<SheetLine>,
        cgp: String,
    }
}

impl Warning {
    pub(crate) fn all(record: &Record) -> Vec<Self> {
        record
            .warnings()
            .iter()
            .map(|warning| Self { line: warning.line(), message: warning.message().to_owned() })
            .collect()
    }
}

impl SheetLine {
    pub(crate) fn new(record: &Record, number: usize) -> Self {
        let (event, rules) = (&record.events()[number], record.rules());
        let text = match event.kind() {
            EventKind::Turn(Move::Pass) => "pass".to_owned(),
            EventKind::Turn(Move::Exchange(tiles)) => {
                format!("exchange {}", rules.write_tiles(&tiles))
            }
            EventKind::Turn(turn) => record.position_before(number).spelled_out(&turn),
            EventKind::HiddenExchange(count) => format!("exchange {count}"),
            EventKind::Withdrawal => "challenged off".to_owned(),
            EventKind::ChallengeBonus => "challenged, and stands".to_owned(),
            EventKind::OutBonus(tiles) => format!("out, against {}", rules.write_tiles(&tiles)),
            EventKind::RackPenalty(tiles) => format!("left with {}", rules.write_tiles(&tiles)),
            EventKind::TimePenalty => "over time".to_owned(),
            _ => "adjustment".to_owned(),
        };
        let notes = event.notes().map(str::to_owned).collect();
        Self {
            seat: event.seat(),
            rack: rules.write_tiles(&event.rack()),
            text,
            score: event.score(),
            total: event.total(),
            notes,
        }
    }

    pub(crate) fn all(record: &Record) -> Vec<Self> {
        (0..record.events().len()).map(|number| Self::new(record, number)).collect()
    }
}

impl Replay {
    /// `cgp` is the position before the event `shown`, or else the last one.
    pub(crate) fn new(record: &Record, lexicon: Option<&Lexicon>, shown: Option<usize>) -> Self {
        let mut phonies = Vec::new();
        for (number, event) in record.events().iter().enumerate() {
            if let (EventKind::Turn(turn), Some(lexicon)) = (event.kind(), lexicon) {
                let words = record.position_before(number).phonies(&turn, lexicon).into_iter();
                phonies.extend(words.map(|word| Phony {
                    event: number + 1,
                    word: lexicon.alphabet().spell(&word).to_uppercase(),
                }));
            }
        }
        Self {
            players: record.names().into_iter().map(str::to_owned).collect(),
            events: record.events().len(),
            totals: record.totals(),
            warnings: Warning::all(record),
            phonies,
            sheet: SheetLine::all(record),
            cgp: record.position_before(shown.unwrap_or(usize::MAX)).to_cgp(),
        }
    }
}
