use super::*;
use crate::Control;
use crate::scrabble::EndgameOptions;
use crate::scrabble::testing::{english, positions};

#[test]
fn a_plan_is_nearer_to_the_solver_than_greedy_play_is() {
    let engine = english();
    let options = EndgameOptions::new().with_nodes(2000);
    let control = Control::new().with_threads(1);
    let mut errors = [0.0; 2];
    for mut position in positions(&engine, 0..12).filter(|position| position.bag_len() == 0) {
        position.deduce_racks();
        let solved = engine.solve_endgame(&position, &options, &control, |_| {}).unwrap();
        let lead = f64::from(position.spread() + solved.value());
        let playout = Playout::new(&position, position.racks[1]);
        let searcher = &mut engine.searcher();
        errors[0] += (playout.estimate_ending(searcher).lead - lead).abs();
        errors[1] += (f64::from(playout.greedy_lead(searcher)) - lead).abs();
    }
    assert!(errors[0] < errors[1], "{errors:?}");
}
