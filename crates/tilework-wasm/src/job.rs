//! What the page can ask for.

use serde::{Deserialize, Serialize};
use tilework::{Alphabet, Control};
use tilework_api::{Failure, Fields, Input, Progress, Result, Service, read_fields};

use crate::lists::OwnList;
use crate::session::Session;
use crate::worker::{self, Channel};
use crate::{games, import, selfplay};

#[derive(Deserialize)]
struct Job {
    /// The name of a question, or of one of the site's own tasks.
    ask: String,
    fields: Fields,
    /// Whether somebody is waiting for progress.
    is_watched: bool,
    /// In decimal, since JavaScript's numbers have too few bits.
    seed: String,
    lists: Vec<OwnList>,
}

/// Gives the reply, in JSON.
pub(crate) fn carry_out(job: &[u8], session: &Session) -> Result<String> {
    let Job { ask, fields, is_watched, seed, lists } =
        serde_json::from_slice(job).map_err(|error| Failure::new("usage", error.to_string()))?;
    let seed = seed.parse().map_err(|_| {
        Failure::new("usage", format!("a seed is a whole number from 0 to {}", u64::MAX))
    })?;
    let service = session.service(seed, lists);
    let reply = match ask.as_str() {
        "site/deal" => to_json(&games::deal(read_fields(&fields)?, service)?),
        "site/seat" => to_json(&games::at_seat(read_fields(&fields)?, service)?),
        "site/alphabets" => to_json(&Alphabet::names().collect::<Vec<_>>()),
        "site/import" => to_json(&import::compile(&read_fields(&fields)?)?),
        "site/selfplay" => to_json(&selfplay::play(&read_fields(&fields)?, service)?),
        question => answer(question, fields, is_watched, service)?,
    };
    Ok(reply)
}

fn answer(name: &str, mut fields: Fields, is_watched: bool, service: &Service) -> Result<String> {
    let route = tilework_api::route(name)?;
    if let Input::Text(field) = route.input {
        fields.insert(field.to_owned(), tilework::decode_text(&worker::read("file"))?.into());
    }
    let mut pass_on = |so_far| worker::send(Channel::Progress, so_far);
    let progress = if is_watched { Progress::to(&mut pass_on) } else { Progress::unwatched() };
    route.read(fields)?.answer(service, &Control::new(), progress)
}

fn to_json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("every reply is plain JSON")
}
