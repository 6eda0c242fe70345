//! The word check and the word finder.

use axum::Json;
use axum::extract::{Query, State};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use tilework::Familiarity;
use tilework::scrabble::Rules;
use tilework::words::Finder;
use utoipa::{IntoParams, ToSchema};

use super::{MAX_ITEMS, QUICK, Shared, at_most};
use crate::ask::words::Sort;
use crate::web::refusal::{Refusal, Reply};
use crate::wire::words::{ListedWord, WordCheck};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Words {
    /// Up to 100, with commas or spaces between.
    words: String,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// A rack, with `?` for a blank.
    letters: String,
    all_letters: bool,
    pattern: String,
    contains: String,
    min_len: Option<usize>,
    max_len: Option<usize>,
    common: bool,
    /// `alphabet`, `length`, `score`, `probability` or `familiarity`.
    sort: String,
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FoundWords {
    /// How many there are, whatever the limit.
    total: usize,
    words: Vec<ListedWord>,
}

/// Whether words are valid, with their scores, hooks, anagrams and definitions
#[utoipa::path(get, path = "/api/v1/words/check", params(Words), responses((status = 200, body = WordCheck)))]
pub(super) async fn check(State(app): Shared, Query(query): Query<Words>) -> Reply<WordCheck> {
    let texts: Vec<_> = query.words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    at_most("the number of words", Some(texts.len()), 0, 100)?;
    let rules = app.rules(None, Rules::named(app.lexicon.alphabet().name()).ok())?;
    Ok(Json(WordCheck::new(texts.into_iter(), &app.lexicon, &rules)?))
}

/// The words that fit a rack, a pattern or both
#[utoipa::path(get, path = "/api/v1/words/find", params(Search), responses((status = 200, body = FoundWords)))]
pub(super) async fn find(State(app): Shared, Query(search): Query<Search>) -> Reply<FoundWords> {
    let (lexicon, limit) = (app.lexicon.clone(), at_most("limit", search.limit, 500, MAX_ITEMS)?);
    let rules = app.rules(None, Rules::named(lexicon.alphabet().name()).ok())?;
    let sort = Sort::from_str(if search.sort.is_empty() { "alphabet" } else { &search.sort }, true)
        .map_err(|_| {
            Refusal::new("query", "sort by alphabet, length, score, probability or familiarity")
        })?;
    let work = move |_: &_| {
        let mut finder = (Finder::new(&lexicon)
            .with_lengths(search.min_len.unwrap_or(0), search.max_len.unwrap_or(usize::MAX)))
        .containing(&lexicon.alphabet().read_phrase(&search.contains)?)
        .as_familiar_as(if search.common { Familiarity::EVERYDAY } else { Familiarity::default() });
        if !search.letters.is_empty() {
            finder = finder.from_letters(&search.letters, search.all_letters)?;
        }
        if !search.pattern.is_empty() {
            finder = finder.matching(&search.pattern)?;
        }
        let words = sort.words(&finder, rules)?;
        Ok(FoundWords {
            total: words.len(),
            words: words
                .iter()
                .take(limit)
                .map(|word| ListedWord { word: lexicon.alphabet().spell(word) })
                .collect(),
        })
    };
    app.quick.run(QUICK, work).await.map(Json)
}
