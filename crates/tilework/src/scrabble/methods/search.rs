//! The searches, as methods of the engine.

use crate::scrabble::analyse::{self, Analysis, AnalysisOptions};
use crate::scrabble::endgame::{self, Endgame, EndgameOptions};
use crate::scrabble::eval::{Engine, RankedMove};
use crate::scrabble::model::Position;
use crate::scrabble::preendgame::{self, PreEndgame, PreEndgameOptions};
use crate::scrabble::record::Record;
use crate::scrabble::review::{self, ReviewOptions, TurnReview};
use crate::scrabble::sim::{self, SimOptions, Simulation};
use crate::{Control, Result};

impl Engine {
    /// Prices the best moves by their chances of winning, with the best method for the position and
    /// for the time that `control` leaves. `progress` is told of each better answer.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tilework::scrabble::{AnalysisOptions, Engine, Position, Rules};
    /// use tilework::{Control, Lexicon, Seed};
    ///
    /// let rules = Rules::english();
    /// let engine = Engine::new(&rules, &Lexicon::built_in())?;
    /// let position = Position::new(&rules).with_rack(rules.read_rack("AEINRST")?)?;
    /// let options = AnalysisOptions::new(Seed::new(1)).with_moves(&[position.parse_move("8G AT")?]);
    /// let control = Control::new().with_time_limit(Duration::from_millis(100));
    /// let analysis = engine.analyse(&position, &options, &control, |_| {})?;
    /// assert!(analysis.moves()[0].ranked().leave().is_empty());
    /// assert!(analysis.moves().iter().any(|priced| priced.is_named()));
    /// # Ok::<(), tilework::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position has other tiles or another board than the engine, or a named move cannot be made.
    pub fn analyse(
        &self,
        position: &Position,
        options: &AnalysisOptions,
        control: &Control,
        mut progress: impl FnMut(&Analysis),
    ) -> Result<Analysis> {
        analyse::analyse(self, position, options, control, &mut progress)
    }

    /// Ranks the best candidates by their chance of winning. All face the same deals, in which the
    /// opponent holds any tiles that the position says they do. `progress` is told after each round.
    ///
    /// # Errors
    /// If there are not two players, the mover's rack is not whole, or a named move cannot be made.
    pub fn simulate(
        &self,
        position: &Position,
        options: &SimOptions,
        control: &Control,
        mut progress: impl FnMut(&Simulation),
    ) -> Result<Simulation> {
        sim::simulate(self, position, options, control, &mut progress)
    }

    /// Ranks moves by their wins over every possible draw, with one to four tiles in the bag.
    /// Each round searches the open endgames four times as far, and then tells `progress`.
    ///
    /// # Errors
    /// If there are not two players, the rack is not full, the bag is empty or too full, or a named move cannot be made.
    pub fn pre_endgame(
        &self,
        position: &Position,
        options: &PreEndgameOptions,
        control: &Control,
        mut progress: impl FnMut(&PreEndgame),
    ) -> Result<PreEndgame> {
        preendgame::solve(self, position, options, control, &mut progress)
    }

    /// Finds the best play with the bag empty, stopping as soon as it is proven. Going out earns
    /// twice the other rack, and if both players pass, each loses their own.
    ///
    /// `progress` is told of each deeper result.
    ///
    /// # Errors
    /// If there are not two players, the bag is not empty, or the game is over.
    pub fn solve_endgame(
        &self,
        position: &Position,
        options: &EndgameOptions,
        control: &Control,
        mut progress: impl FnMut(&Endgame),
    ) -> Result<Endgame> {
        endgame::solve(self, position, options, control, &mut progress)
    }

    /// Reviews every turn. Past the time limit, the turns that are left are judged by static equity,
    /// apart from racks of three blanks or more. Once it is cancelled, none is judged.
    ///
    /// # Errors
    /// If the record has other tiles or another board than the engine.
    pub fn review(
        &self,
        record: &Record,
        options: &ReviewOptions,
        control: &Control,
    ) -> Result<Vec<TurnReview>> {
        review::review(self, record, options, control)
    }
}

impl Position {
    /// The mover's chance of winning a game of two after this move, from the lead, the equity and
    /// the size of the bag alone. It takes no time; a simulation knows better.
    pub fn win_chance(&self, ranked: &RankedMove) -> f64 {
        ranked.static_chance(self)
    }
}
