//! Games against the computer. The page stores each, and sends it along with whatever is to be done.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tilework::Control;
use tilework_api::scrabble::hosted::{
    Challenge, Dealt, GameSummary, GameView, HostedGame, NewGame, Preview, SeatLinks, SeatToken,
    Turn,
};
use tilework_api::scrabble::moves::MoveList;
use tilework_api::{Failure, Result, Service};

use crate::worker::now;

/// The longest that a computer has for a move, as on a server.
const THINKING_TIME: Duration = Duration::from_secs(3);

/// A game with one person at it.
#[derive(Clone, Serialize, Deserialize)]
struct StoredGame {
    token: String,
    seat: usize,
    /// From [`HostedGame::save`].
    saved: String,
}

#[derive(Deserialize)]
pub(crate) struct Deal {
    game: NewGame,
    /// An unused token, for the person's seat.
    new_token: String,
}

#[derive(Deserialize)]
pub(crate) struct Visit {
    game: StoredGame,
    deed: Deed,
    /// An unused token, for a rematch.
    new_token: String,
}

/// Those that a server has too are named as the last part of its route.
#[derive(Deserialize)]
#[serde(tag = "name", content = "fields", rename_all = "lowercase")]
enum Deed {
    View {},
    Summary {},
    Moves(Turn),
    Challenges(Challenge),
    Resign {},
    Rematch {},
    Preview(Turn),
    Hint {},
    Gcg {},
    /// Has the computer take its turn, if it is one's.
    Think {},
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Links(SeatLinks),
    View(Box<GameView>),
    Summary(Box<GameSummary>),
    Token(SeatToken),
    Preview(Box<Preview>),
    Hints(MoveList),
    Text(String),
}

#[derive(Serialize)]
pub(crate) struct Outcome {
    reply: Reply,
    /// The games that are new or changed. The reply holds only once they are stored.
    to_store: Vec<StoredGame>,
    awaits_computer: bool,
    /// Until the person loses on time, if their clock is running.
    seconds_to_forfeit: Option<f64>,
}

pub(crate) fn deal(Deal { game, new_token }: Deal, service: &Service) -> Result<Outcome> {
    if game.players.iter().filter(|player| player.kind == "human").count() > 1 {
        return Err(Failure::new("player", "a game with a friend needs a server"));
    }
    let (dealt, links) = game.deal(service, &|| Ok(new_token.clone()), now())?;
    Ok(Outcome::new(&dealt.hosted, Reply::Links(links), StoredGame::all_of(&dealt)))
}

pub(crate) fn at_seat(
    Visit { game, deed, new_token }: Visit,
    service: &Service,
) -> Result<Outcome> {
    let seat = game.seat;
    let mut hosted = HostedGame::load(&game.saved, service)?;
    hosted.check_seat(seat)?;
    // A loss on time follows from the stored clock, so a mere look stores nothing.
    hosted.settle(now());
    let before = hosted.save();

    let mut to_store = Vec::new();
    let view = |hosted: &HostedGame| Reply::View(Box::new(hosted.view(seat, now())));
    let reply = match deed {
        Deed::View {} => view(&hosted),
        Deed::Summary {} => Reply::Summary(Box::new(hosted.summary(seat, now()))),
        Deed::Preview(turn) => Reply::Preview(Box::new(hosted.preview(seat, &turn))),
        Deed::Hint {} => Reply::Hints(hosted.hints(seat)?),
        Deed::Gcg {} => Reply::Text(hosted.gcg(seat, now())),
        Deed::Moves(turn) => {
            hosted.make_move(seat, &turn, now())?;
            view(&hosted)
        }
        Deed::Challenges(challenge) => {
            hosted.challenge(seat, &challenge, now())?;
            view(&hosted)
        }
        Deed::Resign {} => {
            hosted.resign(seat, now())?;
            view(&hosted)
        }
        Deed::Think {} => {
            think(&mut hosted, service)?;
            view(&hosted)
        }
        Deed::Rematch {} => {
            let secrets = || Ok(new_token.clone());
            let store = |dealt| {
                to_store = StoredGame::all_of(&dealt);
                Ok(())
            };
            Reply::Token(hosted.join_rematch(seat, service, &secrets, store, now())?)
        }
    };

    let saved = hosted.save();
    if saved != before {
        to_store.push(StoredGame { saved, ..game });
    }
    Ok(Outcome::new(&hosted, reply, to_store))
}

fn think(hosted: &mut HostedGame, service: &Service) -> Result<()> {
    let Some((strategy, turn)) = hosted.computer_to_move().zip(hosted.computer_turn()) else {
        return Ok(());
    };
    let action = turn.think(strategy, service, &Control::new().with_time_limit(THINKING_TIME))?;
    hosted.take_computer_turn(action, now())
}

impl StoredGame {
    fn all_of(Dealt { hosted, keys }: &Dealt) -> Vec<Self> {
        let stored = |(token, seat)| Self { token, seat, saved: hosted.save() };
        keys.iter().cloned().map(stored).collect()
    }
}

impl Outcome {
    fn new(hosted: &HostedGame, reply: Reply, to_store: Vec<StoredGame>) -> Self {
        Self {
            reply,
            to_store,
            awaits_computer: hosted.computer_to_move().is_some(),
            seconds_to_forfeit: hosted.time_to_forfeit(now()).map(|time| time.as_secs_f64()),
        }
    }
}
