//! `scrabble/choices`: what a game can be set up with, in plain words.

use serde::{Deserialize, Serialize};
use tilework::Control;
use tilework::scrabble::{ChallengeRule, Rules, Strategy};

use crate::failure::Result;
use crate::question::{Progress, Question};
use crate::service::Service;

const OTHER_COMPUTERS: &[Strategy] = &[Strategy::Best, Strategy::Random];

const CHALLENGE_RULES: &[ChallengeRule] = &[
    ChallengeRule::Void,
    ChallengeRule::Single,
    ChallengeRule::Double,
    ChallengeRule::FivePoints,
    ChallengeRule::TenPoints,
];

/// The opponents and rules that a game can have, each with a name for people.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChoicesRequest {}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameChoices {
    /// The computer's levels, the weakest first.
    pub ladder: Vec<Choice>,
    /// Computer players that are no level.
    pub other_computers: Vec<Choice>,
    pub rules: Vec<RulesChoice>,
    /// The rules of a game that names none.
    pub usual_rules: RulesChoice,
    pub challenges: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Choice {
    /// What a request gives.
    pub name: String,
    pub title: &'static str,
    pub about: &'static str,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RulesChoice {
    /// What a request gives.
    pub name: String,
    pub title: String,
    /// The alphabet that its word list must have.
    pub alphabet: String,
}

impl Question for ChoicesRequest {
    type Reply = GameChoices;

    fn answer(
        &self,
        service: &Service,
        _: &Control,
        _: Progress<GameChoices>,
    ) -> Result<GameChoices> {
        let built_in = Rules::names().flat_map(Rules::named);
        Ok(GameChoices {
            ladder: Strategy::LADDER.iter().copied().map(Choice::of_computer).collect(),
            other_computers: OTHER_COMPUTERS.iter().copied().map(Choice::of_computer).collect(),
            rules: built_in.map(|rules| RulesChoice::new(&rules)).collect(),
            usual_rules: RulesChoice::new(&service.rules(None, None)?),
            challenges: CHALLENGE_RULES.iter().copied().map(Choice::of_challenge).collect(),
        })
    }
}

impl Choice {
    pub fn of_computer(strategy: Strategy) -> Self {
        let (title, about) = match strategy {
            Strategy::Beginner => ("Beginner", "Plays simple words, and misses most good places."),
            Strategy::Easy => ("Easy", "Plays common words, and misses many good places."),
            Strategy::Medium => ("Medium", "Knows everyday words and the two-letter ones."),
            Strategy::Hard => ("Hard", "Knows rare words too, and misses little."),
            Strategy::Equity => ("Expert", "Knows every word, and weighs the tiles that it keeps."),
            Strategy::Learned => {
                ("Master", "Also minds the score, the unseen tiles and what it opens.")
            }
            Strategy::Sim => ("Champion", "Looks ahead, guesses your rack and solves endgames."),
            Strategy::Best => ("Greedy", "Always takes the highest score."),
            Strategy::Random => ("Random", "Makes any legal play."),
            _ => ("Computer", ""),
        };
        Self { name: strategy.to_string(), title, about }
    }

    pub fn of_challenge(rule: ChallengeRule) -> Self {
        let (title, about) = match rule {
            ChallengeRule::Void => ("None", "A word that is not in the list is refused."),
            ChallengeRule::Single => ("Free", "A wrong challenge costs nothing."),
            ChallengeRule::Double => ("Lose a turn", "A wrong challenge costs the turn."),
            ChallengeRule::FivePoints => ("5 points", "A wrong challenge gives away 5 points."),
            ChallengeRule::TenPoints => ("10 points", "A wrong challenge gives away 10 points."),
            _ => ("Other", ""),
        };
        Self { name: rule.to_string(), title, about }
    }
}

impl RulesChoice {
    pub fn new(rules: &Rules) -> Self {
        let title = match rules.name() {
            "english" => "Classic".to_owned(),
            "super" => "Super, 21 × 21".to_owned(),
            "wwf" => "Words With Friends".to_owned(),
            "wwf-fast" => "Words With Friends, 11 × 11".to_owned(),
            other => capitalised(other),
        };
        Self { name: rules.name().to_owned(), title, alphabet: rules.alphabet().name().to_owned() }
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
