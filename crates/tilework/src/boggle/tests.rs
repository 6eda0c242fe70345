use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{Alphabet, Control, Lexicon, Seed};

fn grid(text: &str) -> Grid {
    Grid::parse(text, &Alphabet::english(), None).unwrap()
}

fn solver() -> Solver {
    Solver::new(&Lexicon::built_in(), Rules::new())
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let usual = "[aeeinrsstqulpdo#]";
    let face = prop_oneof![60 => usual, 1 => Just("[th]".to_owned()), 1 => Just("[q]".to_owned())];
    (2..7_usize, 2..7_usize, prop::collection::vec(face, 36)).prop_map(|(rows, columns, faces)| {
        Grid::parse(
            &faces[..rows * columns].join(" "),
            &Alphabet::english(),
            Size::new(rows, columns).ok(),
        )
        .unwrap()
    })
}

#[test]
fn every_engine_agrees_with_binary_search() {
    for rules in [Rules::new(), Rules::new().with_min_len(1).with_max_len(5)] {
        let solver = Solver::new(&Lexicon::built_in(), rules);
        let [plain, portable] = [Engine::BinarySearch, Engine::Portable]
            .map(|engine| solver.clone().with_engine(engine));
        proptest!(crate::run::seeded_cases(25), |(mut grids in prop::collection::vec(any_grid(), 12))| {
            grids.sort();
            let solved: Vec<_> = grids.iter().map(|grid| plain.solve(grid)).collect();
            prop_assert_eq!(&grids.iter().map(|grid| solver.solve(grid)).collect::<Vec<_>>(), &solved);
            let scores: Vec<_> = solved.iter().map(|words| Score::of(words)).collect();
            for kernel in batch::Kernel::available() {
                prop_assert_eq!(&solver.scorer_with(Some(kernel)).score_all(&grids), &scores);
            }
            prop_assert_eq!(&portable.scorer().score_all(&grids), &scores);
        });
    }
}

#[test]
fn a_scorer_forgets_its_last_batch_and_takes_the_longest_rows() {
    let (solver, letters) = (solver(), "perslatgsinetersdesgnilatesrpoea");
    for kernel in batch::Kernel::available() {
        let mut scorer = solver.scorer_with(Some(kernel));
        for (rows, columns) in [(2, 14), (2, 15), (2, 16), (16, 2), (4, 8), (2, 2)] {
            let size = Size::new(rows, columns).ok();
            let board =
                Grid::parse(&letters[..rows * columns], &Alphabet::english(), size).unwrap();
            let wanted = Score::of(&solver.solve(&board));
            for _ in 0..2 {
                assert_eq!(scorer.score_all(&[board.clone(), board.clone()]), [wanted; 2]);
            }
        }
    }
}

/// Small boards share a run of cells, and no path may stray from one to the other.
#[test]
fn full_batches_agree_with_binary_search() {
    let solver = Solver::new(&Lexicon::built_in(), Rules::new().with_min_len(1));
    let plain = solver.clone().with_engine(Engine::BinarySearch);
    let mut scorers: Vec<_> =
        batch::Kernel::available().map(|kernel| solver.scorer_with(Some(kernel))).collect();
    let faces = "aaeeeiioubdlnprrsssttq#".as_bytes();
    let mut rng = Seed::new(1).stream("boards", 0);
    for (rows, columns) in [(4, 4), (5, 5), (2, 8), (8, 2), (3, 6), (3, 5), (2, 2), (4, 4)] {
        let mut roll = || {
            let cells = (0..rows * columns).map(|_| char::from(faces[rng.below(faces.len())]));
            let text: String = cells.flat_map(|face| [face, ' ']).collect();
            Grid::parse(&text, &Alphabet::english(), Size::new(rows, columns).ok()).unwrap()
        };
        let grids: Vec<_> = (0..19).map(|_| roll()).collect();
        let wanted: Vec<_> = grids.iter().map(|grid| Score::of(&plain.solve(grid))).collect();
        for scorer in &mut scorers {
            assert_eq!(scorer.score_all(&grids), wanted, "{rows}x{columns}");
        }
    }
}

#[test]
fn a_letter_that_begins_no_word_scores_as_it_should() {
    let solver = tiny_solver();
    let grids = ["zzzz", "zeta", "t#ez", "stze/atez"]
        .map(|text| Grid::parse(text, solver.lexicon().alphabet(), None).unwrap());
    let plain = solver.clone().with_engine(Engine::BinarySearch);
    let wanted = plain.scorer().score_all(&grids);
    for kernel in batch::Kernel::available() {
        assert_eq!(solver.scorer_with(Some(kernel)).score_all(&grids), wanted);
    }
}

#[test]
fn a_word_of_32_letters_earns_its_whole_bonus() {
    let lexicon = Lexicon::of(&Alphabet::english(), "abcdefghijklmnoprstuvwxyzabcdefg");
    let solver = Solver::new(&lexicon, Rules::new().with_long_bonus(true));
    assert_eq!(solver.scorer().score(&grid("abcdefgh/ponmlkji/rstuvwxy/gfedcbaz")).points(), 64);
}

proptest! {
    #![proptest_config(crate::run::seeded_cases(300))]

    #[test]
    fn every_board_that_is_printed_reads_back(board in any_grid()) {
        let english = Alphabet::english();
        let rows: Vec<_> = board.rows(&english).iter().map(|row| row.join(" ")).collect();
        for text in [board.to_text(&english), rows.join(" / "), rows.join("\n")] {
            prop_assert_eq!(&grid(&text), &board, "{}", text);
        }
    }
}

#[test]
fn boards_read_alike_however_they_are_typed() {
    for text in [
        "O A A N E T R I I H Qu R I F L V",
        "oaanetriihquriflv",
        "oaan etri ihqr iflv",
        "OAAN\r\nETRI\r\nIHQUR\r\nIFLV\r\n",
        "Tuesday's board\nOAAN\nETRI\nIHQR\nIFLV",
        "  1 2 3 4\nA o a a n\nB e t r i\nC i h q r\nD i f l v",
        "  A B C D\n1 o a a n\n2 e t r i\n3 i h q r\n4 i f l v",
        "12:00 <ann> !boggle\n12:00 <@bot> \x02Board:\x02 O A A N / E T R I / I H Qu R / I F L V\n12:01 <ann> bog oat",
        "12:00:01\tbot\tO A A N\n12:00:01\tbot\tE T R I\n12:00:02\tbot\tI H Qu R\n12:00:02\tbot\tI F L V\n12:00:09\tann\tbog oat",
    ] {
        assert_eq!(grid(text), grid("oaanetriihqriflv"), "{text}");
    }
    for (text, wanted) in [
        ("oaanetriihkrifl", "15 cells"),
        ("oaan/etr/ihkr", "row 2 has 3"),
        ("a1cd", "'1'"),
        ("a th c d", "[th]"),
    ] {
        assert!(
            Grid::parse(text, &Alphabet::english(), None).unwrap_err().to_string().contains(wanted),
            "{text}"
        );
    }
}

#[test]
fn accents_and_sharp_s_are_spelled_with_plain_cells() {
    for (language, word, board, letters) in
        [("german", "straße", "stra/xess", 7), ("dutch", "café", "cafe", 4)]
    {
        let lexicon = Lexicon::of(&Alphabet::named(language).unwrap(), word);
        let found = Solver::new(&lexicon, Rules::new())
            .solve(&Grid::parse(board, lexicon.alphabet(), None).unwrap());
        assert_eq!(found[0].word().len(), letters);
    }
}

#[test]
fn rolls_never_change() {
    let roll = |dice: Dice, words| dice.roll(&solver(), words, Seed::new(1)).unwrap();
    let rolled = [Dice::Classic, Dice::Modern, Dice::Big, Dice::SuperBig]
        .map(|dice| roll(dice, 0).to_text(&Alphabet::english()));
    assert_eq!(
        rolled.join(" "),
        "xnaywleeeihaemom ygaoyieemlnaeplo iihesnihptreuusqrtetaretn hwnnemunroqisotitehmnsbmstcafysojecb"
    );
    assert!(solver().solve(&roll(Dice::Modern, 400)).len() >= 400);
}

#[test]
fn a_round_answers_every_kind_of_claim_and_its_points_add_up() {
    let mut round = Round::new(&solver(), grid("cats/xxxx"), Duration::from_secs(60));
    let verdicts = [
        (0, "CAT", 1),
        (1, "cat", 2),
        (1, "at", 3),
        (1, "dog", 4),
        (1, "catx", 5),
        (1, "cats", 60),
    ]
    .map(|(player, word, time)| round.claim(player, word, Duration::from_secs(time)));
    use Verdict::*;
    assert_eq!(verdicts, [Accepted(1), Taken(0), TooShort, NotOnBoard, NotAWord, TooLate]);
    let (found, whole) = round.coverage();
    assert_eq!(
        found.points() + round.missed(true).iter().map(|found| found.points()).sum::<u32>(),
        whole.points()
    );
}

#[test]
fn under_the_box_rule_a_shared_word_counts_for_neither() {
    let mut round = Round::new(&solver(), grid("cats/xxxx"), Duration::MAX).with_box_rule(true);
    for (player, word) in [(0, "cat"), (1, "cat"), (1, "cats")] {
        assert_eq!(round.claim(player, word, Duration::ZERO), Verdict::Accepted(1));
    }
    assert_eq!(
        round
            .standings()
            .iter()
            .map(|standing| (standing.player(), standing.points()))
            .collect::<Vec<_>>(),
        [(1, 1), (0, 0)]
    );
}

/// No word has a Z, so some classes hold no word at all.
fn tiny_solver() -> Solver {
    let alphabet = Alphabet::new("tiny", ["a", "e", "s", "t", "z"]).unwrap();
    let words = "ate eat tea sat set sea tat tee see ass east eats seat teas test state taste asset tease estate attest settee";
    Solver::new(&Lexicon::of(&alphabet, words), Rules::new())
}

#[test]
fn a_proof_lists_what_brute_force_does() {
    let solver = tiny_solver();
    let (alphabet, mut scorer) = (solver.lexicon().alphabet(), solver.scorer());
    for (rows, columns, least) in [(2, 2, 0), (2, 3, 1), (3, 2, 14), (2, 4, 25)] {
        let size = Size::new(rows, columns).unwrap();
        let mut wanted = BTreeSet::new();
        for number in 0..5_usize.pow(size.cells() as u32) {
            let text: String = (0..size.cells() as u32)
                .map(|cell| ["a", "e", "s", "t", "z"][number / 5_usize.pow(cell) % 5])
                .collect();
            let board = Grid::parse(&text, alphabet, Some(size)).unwrap();
            let score = scorer.score(&board);
            wanted.extend((score.points() >= least).then(|| {
                format!(
                    "{}\t{}\t{}",
                    board.canonical().to_text(alphabet),
                    score.points(),
                    score.words()
                )
            }));
        }
        let (proof, mut lines) = (Proof::new(&solver, size, least).unwrap(), Vec::new());
        proof
            .run(0..proof.units(), &Control::new(), |unit| {
                lines.extend(unit.lines().map(str::to_owned))
            })
            .unwrap();
        lines.sort();
        assert!(
            !lines.is_empty() && lines.iter().eq(&wanted),
            "{size}: {} boards, not {}",
            lines.len(),
            wanted.len()
        );
    }
}

#[test]
fn annealing_finds_the_proven_best_on_any_number_of_threads() {
    let (solver, size) = (tiny_solver(), Size::new(2, 4).unwrap());
    let [one, two] = [1, 2].map(|threads| {
        solver.best_board(
            &Goal::points(size).with_runs(8),
            Seed::new(1),
            &Control::new().with_threads(threads),
            |_| {},
        )
    });
    assert_eq!(one.grid(), two.grid());
    let proof = Proof::new(&solver, size, one.score().points() + 1).unwrap();
    proof.run(0..proof.units(), &Control::new(), |unit| assert_eq!(unit, "")).unwrap();
}
