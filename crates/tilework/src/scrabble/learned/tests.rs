use super::*;
use crate::scrabble::eval::best_moves;
use crate::scrabble::testing::{engines, english, position, positions};

#[test]
fn a_move_is_described_alike_from_its_changes_and_from_the_whole_board() {
    for engine in engines() {
        for position in positions(&engine, 0..1).filter(|position| position.bag_len() > 0) {
            let mut searcher = engine.searcher_at(&position);
            let moves = best_moves(&mut searcher, &position, 4, &[]);
            let describer = || Describer::new(engine.tables(), &position);
            for (quick, found) in describer().each(searcher.lines(), &moves).iter().zip(&moves) {
                let mut after = position.clone();
                after.advance(&found.turn, found.score, &[]);
                let plain = describer().made(engine.searcher_at(&after).lines(), found);
                assert_eq!(quick.inputs, plain.inputs, "{}", position.to_cgp());
                assert!(plain.inputs.iter().all(|input| input.is_finite()));
            }
        }
    }
}

/// How much better the model likes one move than another, beyond their equity.
fn preference(cgp: &str, moves: [&str; 2]) -> f64 {
    let (engine, position) = (english(), position(cgp));
    let moves = moves.map(|text| engine.candidate(&position, position.parse_move(text).unwrap()));
    let lines = engine.searcher_at(&position).lines().clone();
    let described = Describer::new(engine.tables(), &position).each(&lines, &moves);
    let [first, second] =
        [0, 1].map(|at| Judgement::new(&engine.model(), &described[at]).lead - described[at].lead);
    first - second
}

#[test]
fn the_model_minds_opening_a_triple_word_square() {
    // Both keep the same tiles, and the first puts an E on the bottom row.
    let cgp = "15/15/15/15/15/15/15/7CAT5/9R5/9A5/9I5/9N5/15/15/15 EEGLORS/ 10/10 0";
    assert!(preference(cgp, ["J8 .....ERE", "8H ...ERE"]) < -2.0);
}

#[test]
fn a_model_reads_back_and_any_damage_is_refused() {
    let bytes = english().model().to_bytes();
    assert_eq!(Model::read(&bytes).unwrap(), english().model());
    let refusal = |bytes: &[u8]| Model::read(bytes).unwrap_err().to_string();
    let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 2], &bytes[at + 1..]].concat();
    assert!(refusal(b"A,1").contains("not made by"));
    assert!(refusal(&changed(8)).contains("newer release"));
    for damaged in
        [changed(100), bytes[..12].to_vec(), bytes[..100].to_vec(), [&bytes[..], b"\n"].concat()]
    {
        assert!(refusal(&damaged).contains("damaged"));
    }
}
