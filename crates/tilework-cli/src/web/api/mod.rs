//! The routes under `/api/v1`, and their description.

mod anagram;
mod analysis;
mod boggle;
mod games;
mod words;

use std::sync::Arc;
use std::time::Duration;

use axum::routing::{get, post};
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::{ContentBuilder, Ref, ResponseBuilder};

use super::{App, Refusal};
use crate::wire::error::Failure;

type Shared = axum::extract::State<Arc<App>>;

/// The time for a search that somebody is typing into, and the most items in its reply.
const QUICK: Duration = Duration::from_secs(2);
const MAX_ITEMS: usize = 5000;

fn at_most(name: &str, asked: Option<usize>, usual: usize, most: usize) -> Result<usize, Refusal> {
    Some(asked.unwrap_or(usual))
        .filter(|&count| count <= most)
        .ok_or_else(|| Refusal::new("limit", format!("{name} can be at most {most}")))
}

/// Lists each route once, for the router and for the description alike.
macro_rules! routes {
    ($($method:ident $path:literal $module:ident::$handler:ident,)*) => {
        #[derive(OpenApi)]
        #[openapi(
            info(title = "tilework", description = "Anagrams, Scrabble and Boggle."),
            paths($($module::$handler),*),
            components(schemas(Failure)),
        )]
        struct Api;

        pub(super) fn routes() -> Router<Arc<App>> {
            Router::new()$(.route(concat!("/api/v1", $path), $method($module::$handler)))*.route("/api/openapi.json", get(description))
        }

        #[test]
        fn every_route_is_described_at_its_own_path() {
            $(assert!(Api::openapi().paths.paths[concat!("/api/v1", $path)].$method.is_some());)*
        }
    };
}

routes! {
    get "/anagram/list" anagram::list,
    get "/anagram/best" anagram::best,
    get "/anagram/count" anagram::count,
    get "/anagram/next" anagram::next,
    get "/words/check" words::check,
    get "/words/find" words::find,
    get "/boggle/solve" boggle::solve,
    post "/boggle/rooms" boggle::create_room,
    post "/boggle/rooms/{room}/players" boggle::join,
    get "/boggle/players/{token}" boggle::room,
    get "/boggle/players/{token}/live" boggle::watch_room,
    post "/boggle/players/{token}/start" boggle::start,
    post "/boggle/players/{token}/claims" boggle::claim,
    get "/scrabble/rules" analysis::rules,
    post "/scrabble/position" analysis::position,
    post "/scrabble/moves" analysis::moves,
    post "/scrabble/sim" analysis::sim,
    get "/scrabble/sim/live" analysis::watch_sim,
    post "/scrabble/endgame" analysis::endgame,
    post "/scrabble/review" analysis::review,
    post "/scrabble/games" games::create_game,
    get "/scrabble/seats/{token}" games::game,
    get "/scrabble/seats/{token}/live" games::watch_game,
    post "/scrabble/seats/{token}/moves" games::make_move,
    post "/scrabble/seats/{token}/preview" games::preview,
    get "/scrabble/seats/{token}/hint" games::hint,
    get "/scrabble/seats/{token}/gcg" games::gcg,
}

async fn description() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Failure"))).build();
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", content)
        .build();
    for operation in
        api.paths.paths.values_mut().flat_map(|item| item.get.iter_mut().chain(&mut item.post))
    {
        operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
    }
    Json(api)
}
