//! Anagrams. The conditions are those of the command line.

use std::ops::ControlFlow;

use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use tilework::anagram::{self, Anagrams};
use tilework::{Alphabet, Word};
use utoipa::{IntoParams, ToSchema};

use super::{MAX_ITEMS, QUICK, Shared, at_most};
use crate::ask::anagram::Conditions;
use crate::web::refusal::{Refusal, Reply};
use crate::wire::anagram::{NextWords, Solution, spelled};

const MEGABYTES: u32 = 128;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Phrase {
    letters: String,
    /// Words with commas between, as are `exclude` and `lengths`.
    include: String,
    exclude: String,
    lengths: String,
    sets: bool,
    common: bool,
    no_repeats: bool,
    min_len: Option<usize>,
    max_len: Option<usize>,
    max_words: Option<usize>,
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Solutions {
    solutions: Vec<Solution>,
    /// False if time ran out.
    complete: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Total {
    count: Option<String>,
}

impl Phrase {
    fn query(&self, alphabet: &Alphabet) -> Result<anagram::Query, Refusal> {
        let items = |text: &'_ str| {
            text.split([',', ' '])
                .filter(|item| !item.is_empty())
                .take(200)
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let lengths: Result<Vec<usize>, _> =
            items(&self.lengths).iter().map(|length| length.parse()).collect();
        let conditions = Conditions {
            sets: self.sets,
            common: self.common,
            include: items(&self.include),
            exclude: items(&self.exclude),
            min_len: self.min_len,
            max_len: self.max_len,
            max_words: self.max_words,
            lengths: lengths
                .map_err(|_| Refusal::new("query", "lengths are numbers, as in 5,4"))?,
            no_repeats: self.no_repeats,
            memory: MEGABYTES,
            ..Conditions::default()
        };
        Ok(conditions.query(&self.letters, alphabet)?)
    }

    /// What the program `volunteers` has no slurs in it, unless the server allows them.
    async fn ask<T: Send + 'static>(
        self,
        State(app): Shared,
        volunteers: bool,
        answer: fn(&mut Anagrams, usize, &Alphabet) -> Result<T, Refusal>,
    ) -> Reply<T> {
        let (lexicon, limit) = (app.lexicon.clone(), at_most("limit", self.limit, 50, MAX_ITEMS)?);
        let query =
            self.query(lexicon.alphabet())?.allowing_slurs(app.context.allow_slurs || !volunteers);
        app.quick
            .run(QUICK, move |control| {
                answer(
                    &mut Anagrams::new(&lexicon, &query)?.with_control(control),
                    limit,
                    lexicon.alphabet(),
                )
            })
            .await
            .map(Json)
    }
}

fn solutions(found: &[Vec<Word>], anagrams: &Anagrams, alphabet: &Alphabet) -> Solutions {
    Solutions {
        solutions: found.iter().map(|words| Solution { words: spelled(words, alphabet) }).collect(),
        complete: anagrams.interrupted().is_none(),
    }
}

/// The first solutions: fewest words first, and then alphabetical
#[utoipa::path(get, path = "/api/v1/anagram/list", params(Phrase), responses((status = 200, body = Solutions)))]
pub(super) async fn list(app: Shared, Query(phrase): Query<Phrase>) -> Reply<Solutions> {
    let answer = |anagrams: &mut Anagrams, limit, alphabet: &Alphabet| {
        let mut found = Vec::new();
        anagrams.each(|words| {
            found.extend((found.len() < limit).then(|| words.to_vec()));
            if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        Ok(solutions(&found, anagrams, alphabet))
    };
    phrase.ask(app, false, answer).await
}

/// The sets that read best
#[utoipa::path(get, path = "/api/v1/anagram/best", params(Phrase), responses((status = 200, body = Solutions)))]
pub(super) async fn best(app: Shared, Query(phrase): Query<Phrase>) -> Reply<Solutions> {
    phrase
        .ask(app, true, |anagrams, limit, alphabet| {
            Ok(solutions(&anagrams.best(limit), anagrams, alphabet))
        })
        .await
}

/// The exact number of solutions, or null if there are too many to count in the time allowed
#[utoipa::path(get, path = "/api/v1/anagram/count", params(Phrase), responses((status = 200, body = Total)))]
pub(super) async fn count(app: Shared, Query(phrase): Query<Phrase>) -> Reply<Total> {
    phrase
        .ask(app, false, |anagrams, _, _| {
            Ok(Total { count: anagrams.count().ok().map(|count| count.to_string()) })
        })
        .await
}

/// The letters that the included words leave, and the words that could come next
#[utoipa::path(get, path = "/api/v1/anagram/next", params(Phrase), responses((status = 200, body = NextWords)))]
pub(super) async fn next(app: Shared, Query(phrase): Query<Phrase>) -> Reply<NextWords> {
    phrase
        .ask(app, true, |anagrams, limit, alphabet| {
            Ok(NextWords {
                letters: anagrams.letters_left(),
                next: spelled(&anagrams.next_words(limit), alphabet),
            })
        })
        .await
}
