//! Every parser, with sound input to start from. The property tests and the fuzzer share these.
//!
//! Each one uses what it has read, since input that parses must not cause a panic later either.

use std::sync::LazyLock;

use tilework::anagram::{Anagrams, Query};
use tilework::boggle::{self, Grid, Solver};
use tilework::scrabble::{
    Engine, Game, Leaves, Model, MoveQuery, Position, Record, ReviewOptions, Rules,
};
use tilework::words::{Finder, Import};
use tilework::{Alphabet, Control, Lexicon, Result, Seed, decode_text};

pub(crate) struct Parser {
    pub(crate) name: &'static str,
    pub(crate) samples: &'static [&'static [u8]],
    pub(crate) read: fn(&[u8]) -> Result<()>,
}

const CGP: &str = "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 DEIS?/Z 0/8 0 bb 35; lm 8g.CA.;";
const GCG: &[u8] = b"#player1 a Ann\n#player2 b Bo\n#title x\n>a: ACEHNRT 8G CAT +10 10\n#note one\ntwo\n>b: S? 8G (CAT)s +5 5\n\
    >b: S? -- -5 0\n>a: AEI -AE +0 10\n>b: -3 +0 0\n>a: (challenge) +5 15\n>a: (QV) +28 43\n>b: QV (time) -10 -10\n#rack1 AB";
const RULES: &[u8] = b"rack = 3\nbingo = 9\nchallenge = '5pt'\ntiles = '? 1/0, A 5/1, T 4/2'\nboard = '''\nT.d\n.D.\nq.t'''";
const KWG: &[u8] = b"\x02\0\x40\0\0\0\x40\0\x03\0\x40\x01\0\0\xc0\x14";
const DAWG: &[u8] =
    b"\x01aaaaaaaaaaaaaaaa\0\0\x01\x02A T \0\0\x01\x40\0\0\0\0\0\x02\x40\0\0\0\0\0\0\x41\0\0\x01";
const KLV: &[u8] = b"\x03\0\0\0\x01\0\x40\0\x02\0\xc0\0\0\0\xc0\x01\x02\0\0\0\0\x19\0\x1a";

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let words = Import::new()
        .read(b"at\nta\nas\ncat\ncats\nside\ndies\nquit\n")
        .expect("the list is sound");
    Engine::new(&Rules::english(), words.lexicon()).expect("both are English")
});
static TINY: LazyLock<Rules> =
    LazyLock::new(|| Rules::from_toml(str::from_utf8(RULES).unwrap()).unwrap());

fn lexicon() -> &'static Lexicon {
    ENGINE.lexicon()
}

fn analyse(position: &Position) -> Result<()> {
    for found in ENGINE.moves(position, &MoveQuery::top(3))? {
        assert_eq!(position.parse_move(&position.notation(&found.turn()))?, found.turn());
    }
    assert_eq!(Position::from_cgp(&position.to_cgp(), position.rules())?.board(), position.board());
    Ok(())
}

pub(crate) const PARSERS: &[Parser] = &[
    Parser {
        name: "word-list",
        samples: &[
            b"# pets\r\nCAT a pet [n -S]\nDOG\ta pet\n",
            "caf\u{e9};50\nold west;20\n".as_bytes(),
            b"\xff\xfea\0t\0\n\0",
            KWG,
            DAWG,
        ],
        read: |bytes| {
            let own = Import::new().with_own_alphabet().read(bytes).map(drop);
            let list = Import::new().read(bytes)?;
            assert_eq!(
                Lexicon::from_bytes(list.lexicon().as_bytes().to_vec())?.words().count(),
                list.lexicon().len()
            );
            own.or(Ok(()))
        },
    },
    Parser {
        name: "words",
        samples: &["Cat's side?".as_bytes(), b"q[^a-e]*t?", "a \u{e4} ch \u{131}/I".as_bytes()],
        read: |bytes| {
            let text = decode_text(bytes)?;
            let _ = Alphabet::new("mine", text.split(' '))
                .and_then(|alphabet| Ok(alphabet.spell(&alphabet.read_phrase(&text)?)));
            let _ = Finder::new(lexicon()).matching(&text).map(|finder| finder.words());
            let _ = Query::new(&text, lexicon().alphabet())
                .and_then(|query| Anagrams::new(lexicon(), &query.with_max_words(4))?.count());
            Ok(())
        },
    },
    Parser {
        name: "boggle",
        samples: &[
            b"Board: C A T / Qu [th] # / S I D",
            b"[12:00] <bot> c a\n[12:00] <bot> t s\n",
            b"  1 2\nA c a\nB t s",
        ],
        read: |bytes| {
            let grid = Grid::parse(&decode_text(bytes)?, lexicon().alphabet(), None)?;
            assert_eq!(
                Grid::parse(&grid.to_text(lexicon().alphabet()), lexicon().alphabet(), None)?,
                grid
            );
            Solver::new(lexicon(), boggle::Rules::new()).solve(&grid);
            Ok(())
        },
    },
    Parser {
        name: "cgp",
        samples: &[CGP.as_bytes()],
        read: |bytes| analyse(&Position::from_cgp(&decode_text(bytes)?, ENGINE.rules())?),
    },
    Parser {
        name: "grid-and-move",
        samples: &[
            b"  A B C\n1 . . .\n2 A t .\n3 . . .",
            b"i8 ti?e",
            b"side (8 8) (9 8) (10 8) (11 8)",
        ],
        read: |bytes| {
            let (text, position) = (decode_text(bytes)?, Position::from_cgp(CGP, ENGINE.rules())?);
            let turn =
                position.parse_typed(&text).and_then(|turn| ENGINE.appraise(&position, turn));
            Position::from_grid(&text, &TINY).map(drop).or(turn.map(drop))
        },
    },
    Parser {
        name: "gcg",
        samples: &[GCG],
        read: |bytes| {
            let record = Record::from_gcg(&decode_text(bytes)?, ENGINE.rules())?;
            let again = Record::from_gcg(&record.to_gcg(), ENGINE.rules())
                .expect("what is written reads back");
            assert_eq!(
                (again.totals(), again.events().len()),
                (record.totals(), record.events().len())
            );
            ENGINE.review(&record, &ReviewOptions::new(), &Control::new())?;
            Game::from_record(&record, lexicon(), Seed::new(1))?.undo();
            Ok(())
        },
    },
    Parser {
        name: "leaves",
        samples: &[
            b"leave,value\n?A,31.5\nT;-2,5\n",
            KLV,
            include_bytes!("../samples/tiny-v1.leaves"),
        ],
        read: |bytes| Leaves::read(&Leaves::read(bytes, &TINY)?.to_bytes(), &TINY).map(drop),
    },
    Parser {
        name: "model",
        samples: &[include_bytes!("../samples/english-v1.model")],
        read: |bytes| Model::read(bytes).map(drop),
    },
    Parser {
        name: "rules",
        samples: &[RULES],
        read: |bytes| {
            let rules = Rules::from_toml(&decode_text(bytes)?)?;
            assert_eq!(
                Rules::from_toml(&rules.to_toml()).expect("what is written reads back"),
                rules
            );
            let game = Game::new(&rules, lexicon(), &["a", "b"], Seed::new(1))?;
            Engine::new(&rules, lexicon())?
                .moves(&game.position(Some(0)), &MoveQuery::top(2))
                .map(drop)
        },
    },
    Parser {
        name: "saved-game",
        samples: &[include_bytes!("../samples/game-v1.toml")],
        read: |bytes| {
            let mut game = Game::resume(&decode_text(bytes)?, lexicon())?;
            game.undo();
            Game::resume(&game.save(), lexicon()).map(drop)
        },
    },
];
