//! Solving Boggle boards, and playing in rooms.

use axum::Json;
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tilework::boggle::{Grid, Rules, Solver};
use utoipa::{IntoParams, ToSchema};

use super::{QUICK, Shared, at_most};
use crate::web::pool::blocking;
use crate::web::refusal::{Refusal, Reply};
use crate::web::room::Room;
use crate::web::{live, secret};
use crate::wire::boggle::SolvedBoard;
use crate::wire::room::{Claim, RoomView};

const MAX_CELLS: usize = 144;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Board {
    /// In any form that the command line takes, up to 144 cells.
    board: String,
    min_len: Option<usize>,
    max_len: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewRoom {
    dice: Option<String>,
    seconds: Option<u32>,
    box_rule: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RoomLink {
    /// Whoever knows this can join.
    room: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Newcomer {
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PlayerLink {
    /// This player's secret.
    token: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ClaimedWord {
    word: String,
}

/// Every word on a board
#[utoipa::path(get, path = "/api/v1/boggle/solve", params(Board), responses((status = 200, body = SolvedBoard)))]
pub(super) async fn solve(State(app): Shared, Query(query): Query<Board>) -> Reply<SolvedBoard> {
    let grid = Grid::parse(&query.board, app.lexicon.alphabet(), None)?;
    at_most("the number of cells", Some(grid.size().rows() * grid.size().columns()), 0, MAX_CELLS)?;
    let rules = query.max_len.into_iter().fold(
        query.min_len.into_iter().fold(Rules::new(), Rules::with_min_len),
        Rules::with_max_len,
    );
    let solver = Solver::new(&app.lexicon, rules);
    app.quick
        .run(QUICK, move |_| {
            Ok(SolvedBoard::new(&grid, &solver.solve(&grid), solver.lexicon().alphabet()))
        })
        .await
        .map(Json)
}

/// Opens a room
#[utoipa::path(post, path = "/api/v1/boggle/rooms", request_body = NewRoom, responses((status = 200, body = RoomLink)))]
pub(super) async fn create_room(State(app): Shared, Json(new): Json<NewRoom>) -> Reply<RoomLink> {
    let room = Room::new(
        &app.lexicon,
        new.dice.unwrap_or_else(|| "modern".to_owned()),
        new.seconds.unwrap_or(180),
        new.box_rule.unwrap_or(false),
    )?;
    blocking(move || Ok(Json(RoomLink { room: app.rooms.create(&app, &room, &[])? }))).await
}

/// Joins a room
#[utoipa::path(post, path = "/api/v1/boggle/rooms/{room}/players", params(("room" = String, Path)), request_body = Newcomer, responses((status = 200, body = PlayerLink)))]
pub(super) async fn join(
    State(app): Shared,
    Path(id): Path<String>,
    Json(newcomer): Json<Newcomer>,
) -> Reply<PlayerLink> {
    let token = secret()?;
    blocking(move || {
        app.rooms.get(&app, &id)?.update(&app, |room, seats| {
            seats.push((token.clone(), room.join(&newcomer.name)?));
            Ok(Json(PlayerLink { token }))
        })
    })
    .await
}

/// The room as this player sees it
#[utoipa::path(get, path = "/api/v1/boggle/players/{token}", params(("token" = String, Path)), responses((status = 200, body = RoomView)))]
pub(super) async fn room(State(app): Shared, Path(token): Path<String>) -> Reply<RoomView> {
    blocking(move || {
        app.rooms.seat(&app, &token).map(|(live, player)| {
            Json(live.read(|room| room.view(player, app.context.allow_slurs)))
        })
    })
    .await
}

/// A WebSocket that sends the room now, and again whenever it changes
#[utoipa::path(get, path = "/api/v1/boggle/players/{token}/live", params(("token" = String, Path)), responses((status = 101, body = RoomView)))]
pub(super) async fn watch_room(
    State(app): Shared,
    Path(token): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let ((room, player), allow_slurs) =
        (tokio::task::block_in_place(|| app.rooms.seat(&app, &token))?, app.context.allow_slurs);
    live::socket(&app, upgrade, move |socket| {
        live::watch(socket, room, move |room: &Room| {
            // The time is read first, so that a round that ends in between is shown again at once.
            let time_left = room.time_left();
            (room.view(player, allow_slurs), time_left)
        })
    })
}

/// Starts a round
#[utoipa::path(post, path = "/api/v1/boggle/players/{token}/start", params(("token" = String, Path)), responses((status = 200, body = RoomView)))]
pub(super) async fn start(State(app): Shared, Path(token): Path<String>) -> Reply<RoomView> {
    blocking(move || {
        let ((live, player), seed) = (app.rooms.seat(&app, &token)?, app.context.seed()?);
        live.update(&app, |room, _| {
            room.start(seed).map(|()| Json(room.view(player, app.context.allow_slurs)))
        })
    })
    .await
}

/// Claims a word
#[utoipa::path(post, path = "/api/v1/boggle/players/{token}/claims", params(("token" = String, Path)), request_body = ClaimedWord, responses((status = 200, body = Claim)))]
pub(super) async fn claim(
    State(app): Shared,
    Path(token): Path<String>,
    Json(claimed): Json<ClaimedWord>,
) -> Reply<Claim> {
    at_most("the length of a word", Some(claimed.word.len()), 0, 256)?;
    blocking(move || {
        let (live, player) = app.rooms.seat(&app, &token)?;
        live.update(&app, |room, _| Ok(Json(room.claim(player, &claimed.word))))
    })
    .await
}
