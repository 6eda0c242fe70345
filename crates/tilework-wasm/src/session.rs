//! What lasts from one job to the next: the service, with its engines, and the lists that are open.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilework::Seed;
use tilework_api::{Profile, Service, Setup};

use crate::lists::{Lists, OwnList};

pub(crate) struct Session {
    service: Service,
    lists: Lists,
    seed: Arc<AtomicU64>,
}

impl Session {
    pub(crate) fn new() -> Self {
        let lists = Lists::new();
        let seed = Arc::new(AtomicU64::new(0));
        let latest_seed = seed.clone();
        let service = Service::new(Setup {
            profile: Profile::Browser,
            lists: Box::new(lists.clone()),
            rules: None,
            allow_slurs: false,
            seeds: Box::new(move || Ok(Seed::new(latest_seed.load(Relaxed)))),
        });
        Self { service, lists, seed }
    }

    /// The service, with one job's seed and lists.
    pub(crate) fn service(&self, seed: u64, own_lists: Vec<OwnList>) -> &Service {
        self.seed.store(seed, Relaxed);
        self.lists.replace_own(own_lists);
        &self.service
    }
}
