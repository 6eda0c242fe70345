//! Analysing Scrabble positions and records.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tilework::scrabble::{
    EndgameOptions, Engine, MoveQuery, Position, Ranking, Record, ReviewOptions, Rules, SimOptions,
};
use utoipa::{IntoParams, ToSchema};

use super::{MAX_ITEMS, QUICK, Shared, at_most};
use crate::lists;
use crate::web::refusal::{Refusal, Reply};
use crate::web::{App, live};
use crate::wire::analysis::{EndgameReport, MoveList, SimReport};
use crate::wire::review::{Review, ReviewedGame};
use crate::wire::table::PositionView;

const MAX_SECONDS: f64 = 60.0;
const MAX_PLAYOUTS: usize = 2_000_000;

/// A position, as CGP or as a typed grid and a rack, and the options of whichever search it is sent to.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Question {
    cgp: Option<String>,
    grid: Option<String>,
    rack: Option<String>,
    rules: Option<String>,
    /// For `moves`: how many, and by `equity` or `score`.
    top: Option<usize>,
    by: Option<String>,
    /// For `sim`.
    candidates: Option<usize>,
    plies: Option<usize>,
    playouts: Option<usize>,
    /// For `sim` and `endgame`: at most 60.
    seconds: Option<f64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ReviewQuery {
    rules: Option<String>,
    /// Review deeply, for at most 60.
    seconds: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RuleNames {
    rules: Vec<&'static str>,
}

fn time(seconds: Option<f64>, usual: f64) -> Result<Duration, Refusal> {
    let seconds =
        Some(seconds.unwrap_or(usual)).filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        Refusal::new("limit", format!("a search can take at most {MAX_SECONDS} seconds"))
    })
}

impl Question {
    fn position(&self, app: &App) -> Result<Position, Refusal> {
        let rules =
            app.rules(self.rules.as_deref(), self.cgp.as_deref().and_then(Rules::implied_by_cgp))?;
        let position = match (&self.cgp, &self.grid) {
            (Some(cgp), _) => Position::from_cgp(cgp, &rules)?,
            (None, Some(grid)) => Position::from_grid(grid, &rules)?,
            (None, None) => Position::new(&rules),
        };
        Ok(self
            .rack
            .iter()
            .try_fold(position, |position, rack| position.with_rack(rules.read_rack(rack)?))?)
    }

    fn load(&self, app: &App) -> Result<(Engine, Position), Refusal> {
        let position = self.position(app)?;
        Ok((app.engine(position.rules())?, position))
    }

    async fn simulate(
        self,
        app: Arc<App>,
        progress: impl Fn(SimReport) + Send + 'static,
    ) -> Result<SimReport, Refusal> {
        let options = (SimOptions::new(app.context.seed()?)
            .with_plies(at_most("plies", self.plies, 2, 10)?))
        .with_candidates(at_most("candidates", self.candidates, 10, 50)?)
        .with_playouts(at_most(
            "playouts",
            self.playouts,
            if self.seconds.is_some() { MAX_PLAYOUTS } else { 10_000 },
            MAX_PLAYOUTS,
        )? as u64);
        let (limit, shared) = (time(self.seconds, 10.0)?, app.clone());
        let work = move |control: &_| {
            let (engine, position) = self.load(&shared)?;
            Ok(SimReport::new(
                &position,
                &engine.simulate(&position, &options, control, |so_far| {
                    progress(SimReport::new(&position, so_far))
                })?,
            ))
        };
        app.heavy.run(limit, work).await
    }
}

/// The names of the built-in rules
#[utoipa::path(get, path = "/api/v1/scrabble/rules", responses((status = 200, body = RuleNames)))]
pub(super) async fn rules() -> Json<RuleNames> {
    Json(RuleNames { rules: Rules::names().collect() })
}

/// A position, spelled out square by square
#[utoipa::path(post, path = "/api/v1/scrabble/position", request_body = Question, responses((status = 200, body = PositionView)))]
pub(super) async fn position(
    State(app): Shared,
    Json(question): Json<Question>,
) -> Reply<PositionView> {
    Ok(Json(PositionView::new(&question.position(&app)?)))
}

/// The best moves
#[utoipa::path(post, path = "/api/v1/scrabble/moves", request_body = Question, responses((status = 200, body = MoveList)))]
pub(super) async fn moves(State(app): Shared, Json(question): Json<Question>) -> Reply<MoveList> {
    let query = MoveQuery::top(at_most("top", question.top, 10, MAX_ITEMS)?).by(
        match question.by.as_deref() {
            None | Some("equity") => Ranking::Equity,
            Some("score") => Ranking::Score,
            _ => return Err(Refusal::new("usage", "rank by equity or by score")),
        },
    );
    let shared = app.clone();
    let work = move |_: &_| {
        let (engine, position) = question.load(&shared)?;
        Ok(MoveList::new(&position, &engine.moves(&position, &query)?))
    };
    app.quick.run(QUICK, work).await.map(Json)
}

/// The best moves by their chance of winning
#[utoipa::path(post, path = "/api/v1/scrabble/sim", request_body = Question, responses((status = 200, body = SimReport)))]
pub(super) async fn sim(State(app): Shared, Json(question): Json<Question>) -> Reply<SimReport> {
    question.simulate(app, |_| {}).await.map(Json)
}

/// A WebSocket that takes one question, and sends ever better reports until it is done or closed
#[utoipa::path(get, path = "/api/v1/scrabble/sim/live", responses((status = 101, body = SimReport)))]
pub(super) async fn watch_sim(
    State(app): Shared,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    live::socket(&app.clone(), upgrade, async move |mut socket| {
        if let Err(refusal) = stream_sim(app, &mut socket).await {
            live::send(&mut socket, &refusal.0).await;
        }
        let _ = socket.send(Message::Close(None)).await;
    })
}

async fn stream_sim(app: Arc<App>, socket: &mut WebSocket) -> Result<(), Refusal> {
    let Ok(Some(Ok(message))) = tokio::time::timeout(Duration::from_secs(10), socket.recv()).await
    else {
        return Ok(());
    };
    let question: Question = serde_json::from_slice(&message.into_data())
        .map_err(|error| Refusal::new("usage", error.to_string()))?;
    let (sender, mut reports) = tokio::sync::mpsc::channel(1);
    let mut search =
        std::pin::pin!(question.simulate(app, move |report| drop(sender.try_send(report))));
    loop {
        let report = tokio::select! {
            last = &mut search => {
                live::send(socket, &last?).await;
                return Ok(());
            }
            Some(report) = reports.recv() => report,
            _ = socket.recv() => return Ok(()),
        };
        live::send(socket, &report).await;
    }
}

/// The value and the best line, with the bag empty
#[utoipa::path(post, path = "/api/v1/scrabble/endgame", request_body = Question, responses((status = 200, body = EndgameReport)))]
pub(super) async fn endgame(
    State(app): Shared,
    Json(question): Json<Question>,
) -> Reply<EndgameReport> {
    let (limit, shared) = (time(question.seconds, 10.0)?, app.clone());
    let work = move |control: &_| {
        let (engine, position) = question.load(&shared)?;
        Ok(EndgameReport::from(&engine.solve_endgame(
            &position,
            &EndgameOptions::new(),
            control,
            |_| {},
        )?))
    };
    app.heavy.run(limit, work).await.map(Json)
}

/// Reviews a GCG record, which is the body, in any usual encoding
#[utoipa::path(post, path = "/api/v1/scrabble/review", params(ReviewQuery), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = Review)))]
pub(super) async fn review(
    State(app): Shared,
    Query(options): Query<ReviewQuery>,
    body: Bytes,
) -> Reply<Review> {
    let (limit, shared) = (time(options.seconds, 0.0)?, app.clone());
    let work = move |control: &_| {
        let text = tilework::decode_text(&body)?;
        let record = Record::from_gcg(
            &text,
            &shared.rules(options.rules.as_deref(), Rules::implied_by_gcg(&text))?,
        )?;
        at_most("the number of events", Some(record.events().len()), 0, 300)?;
        let (engine, depth) = (
            shared.engine(record.rules())?,
            ReviewOptions::new().deep(limit, shared.context.seed()?),
        );
        let is_own_list = engine.lexicon().fingerprint() == shared.lexicon.fingerprint();
        let list = if is_own_list {
            lists::name(&shared.context)
        } else {
            record.rules().alphabet().name().to_owned()
        };
        let game = ReviewedGame::new(
            String::new(),
            &record,
            &engine.review(&record, &depth, control)?,
            &list,
        );
        Ok(Review::new(list, vec![game], Vec::new()))
    };
    if limit.is_zero() { &app.quick } else { &app.heavy }.run(limit + QUICK, work).await.map(Json)
}
