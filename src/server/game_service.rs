//! The [`GameService`] creates, changes and polls games, within the server's limits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout_at};

use super::address_limits::AddressLimits;
use super::api_error::{ApiError, ApiResult};
use super::log::ThrottledLog;
use super::notifications::NewsScheduler;
use super::options::ServerLimits;
use super::proxy::ClientResult;
use super::store::{GameRow, GameStore, Source, StoreError};
use crate::live::{GameCode, NewGameRequest, PlayerAction, PollQuery, SideChoice, Snapshot};
use crate::referee::{ActionError, DAY, Presence, ServerGame, Subscriber, Timestamp, TokenHash};
use crate::rules::Side;

const CLEANUP_INTERVAL: Duration = Duration::from_secs(3600);
const EVICTION_INTERVAL: Duration = Duration::from_secs(10);

/// A caller is the client that made a request.
pub struct Caller {
    /// A seated player needs no address, so a misconfigured proxy cannot stop a running game.
    pub address: ClientResult,
    /// A spectator has no token.
    pub token_hash: Option<TokenHash>,
}

/// The game service connects the HTTP handlers to the referee and the store.
pub struct GameService {
    store: Arc<GameStore>,
    scheduler: Arc<NewsScheduler>,
    limits: ServerLimits,
    address_limits: AddressLimits,
    full_log: ThrottledLog,
    has_invite_pages: bool,
}

impl GameService {
    pub async fn open(
        store: Arc<GameStore>,
        scheduler: NewsScheduler,
        limits: ServerLimits,
        has_invite_pages: bool,
    ) -> Self {
        let address_limits = AddressLimits::new(&limits);
        let full_log = ThrottledLog::default();
        let service = GameService {
            store,
            scheduler: Arc::new(scheduler),
            limits,
            address_limits,
            full_log,
            has_invite_pages,
        };
        service.delete_expired().await;
        tokio::spawn(service.scheduler.clone().resume());
        service
    }

    /// Keeps deleting expired games, and evicting unpolled ones from the cache. It never returns.
    pub async fn run_cleanup(&self) {
        let deleting = async {
            loop {
                sleep(CLEANUP_INTERVAL).await;
                self.delete_expired().await;
            }
        };
        let evicting = async {
            loop {
                sleep(EVICTION_INTERVAL).await;
                self.store.cache.evict_unpolled();
            }
        };
        tokio::join!(deleting, evicting);
    }

    async fn delete_expired(&self) {
        let ago = |days: u16| Timestamp::now().minus(DAY * days.into());
        let unjoined = ago(self.limits.unjoined_days);
        let idle = ago(self.limits.idle_days);
        if let Err(cause) = self.store.delete_older(unjoined, idle).await {
            tracing::error!("cannot delete the expired games: {cause}");
        }
    }

    /// Creates a game, or returns the one that this caller's token has already created.
    pub async fn create(&self, caller: &Caller, request: NewGameRequest) -> ApiResult<Snapshot> {
        let token = caller.token_hash.as_ref().ok_or(ApiError::NoToken)?;
        let side = match request.side {
            SideChoice::South => Side::South,
            SideChoice::North => Side::North,
            SideChoice::Random => Side::BOTH[rand::random_range(..Side::BOTH.len())],
        };
        let game = ServerGame::new(&request, side, token, Timestamp::now())?;
        if let Some(row) = self.store.find_by_creator(token).await? {
            return Ok(self.snapshot(&row, caller));
        }
        self.address_limits.count_new_game(caller.address)?;

        // The code may be taken, a copy of this request may get there first, or a recount may find room.
        loop {
            let code = GameCode::random(&mut rand::rng());
            self.store.add(code, token, &game, self.limits.max_games).await?;
            let is_full = self.is_full().await?;
            if let Some(row) = self.store.find_by_creator(token).await? {
                return Ok(self.snapshot(&row, caller));
            }
            if is_full {
                return Err(ApiError::ServerFull);
            }
        }
    }

    /// Whether the database has reached `--max-games`, which is then logged.
    async fn is_full(&self) -> Result<bool, StoreError> {
        let max = self.limits.max_games;
        let is_full = self.store.is_full(max).await?;
        if is_full {
            self.full_log
                .report(format_args!("--max-games {max} is reached: new games are refused"));
        }
        Ok(is_full)
    }

    /// Applies an action, and returns once the result is on the disk.
    pub async fn act(
        self: Arc<Self>,
        code: GameCode,
        caller: Caller,
        action: PlayerAction,
    ) -> ApiResult<Snapshot> {
        // A separate task runs on even if the caller disconnects between saving and waking the polls.
        let task = tokio::spawn(async move {
            let apply = |game: &mut ServerGame, token: &TokenHash| {
                *game = game.apply(&action, token, Timestamp::now())?;
                Ok(())
            };
            let row = self.commit(code, &caller, apply).await?;
            self.scheduler.schedule(&row);
            Ok(self.snapshot(&row, &caller))
        });
        task.await.map_err(|_| StoreError::Stopped)?
    }

    /// Has a browser notified of the news of the caller's seat.
    pub async fn subscribe(
        &self,
        code: GameCode,
        caller: &Caller,
        subscriber: Subscriber,
    ) -> ApiResult<Snapshot> {
        self.scheduler.sender.check(&subscriber.request.subscription)?;
        let row =
            self.commit(code, caller, |game, token| game.subscribe(token, &subscriber)).await?;
        Ok(self.snapshot(&row, caller))
    }

    async fn commit(
        &self,
        code: GameCode,
        caller: &Caller,
        change: impl Fn(&mut ServerGame, &TokenHash) -> Result<(), ActionError>,
    ) -> ApiResult<Arc<GameRow>> {
        let token = caller.token_hash.as_ref().ok_or(ApiError::NoToken)?;
        let row = self.load(code, caller, Source::Cache).await?;
        let saved = self.store.update(row, |game| change(game, token).map_err(ApiError::from));
        saved.await?.ok_or(ApiError::NoSuchGame)
    }

    /// Returns the game once it has changed as `query` asks, or once the poll's time is up.
    pub async fn poll(
        &self,
        code: GameCode,
        caller: &Caller,
        query: PollQuery,
    ) -> ApiResult<Snapshot> {
        let deadline = Instant::now() + self.limits.poll_wait();
        // The poll is opened first, or a change just after the first read would be missed.
        let mut poll = self.store.cache.open_poll(code);
        // The caller may have seen a later game than the cache has, and must not be given an older one.
        let is_as_seen = |row: Arc<GameRow>| !has_changed(&self.snapshot(&row, caller), query);
        let is_cached = self.store.cache.get(code).is_some_and(is_as_seen);
        let source = if is_cached { Source::Cache } else { Source::Database };
        // The futures are boxed to keep a waiting poll small, as thousands wait at once.
        let mut row = Box::pin(self.load(code, caller, source)).await?;
        if !query.hidden {
            row = Box::pin(self.note_visit(row, caller)).await?;
        }
        loop {
            let snapshot = self.snapshot(&row, caller);
            if has_changed(&snapshot, query) || Instant::now() >= deadline {
                return Ok(snapshot);
            }
            if snapshot.you.is_none() && !poll.join_spectators(self.limits.watchers) {
                return Err(ApiError::TooManyWatchers);
            }
            let is_woken = timeout_at(deadline.into(), poll.changed()).await.is_ok();
            let source = if is_woken { Source::Cache } else { Source::Database };
            row = Box::pin(self.load(code, caller, source)).await?;
        }
    }

    /// Updates the time when the caller was last seen, if that is due.
    async fn note_visit(&self, row: Arc<GameRow>, caller: &Caller) -> ApiResult<Arc<GameRow>> {
        let is_due = |token: &&TokenHash| row.game.needs_visit_noted(token, self.presence());
        let Some(token) = caller.token_hash.as_ref().filter(is_due) else { return Ok(row) };
        let visit = |game: &mut ServerGame| {
            game.note_visit(token, Timestamp::now());
            ApiResult::Ok(())
        };
        self.store.update(row, visit).await?.ok_or(ApiError::NoSuchGame)
    }

    /// Loads a game. An address with too many wrong codes finds only its own games.
    async fn load(
        &self,
        code: GameCode,
        caller: &Caller,
        source: Source,
    ) -> ApiResult<Arc<GameRow>> {
        let Some(row) = self.store.find(code, source).await? else {
            return Err(self.wrong_code(caller, ApiError::NoSuchGame).await);
        };
        if caller.token_hash.as_ref().and_then(|token| row.game.side_of(token)).is_none() {
            self.address_limits.allow_right_code(caller.address).await?;
        }
        Ok(row)
    }

    /// Counts a wrong code against the caller. Returns `error`, or the rate limit's error.
    pub async fn wrong_code(&self, caller: &Caller, error: ApiError) -> ApiError {
        self.address_limits.count_wrong_code(caller.address).await.err().unwrap_or(error)
    }

    fn snapshot(&self, row: &GameRow, caller: &Caller) -> Snapshot {
        let snapshot = row.game.snapshot(row.code, caller.token_hash.as_ref(), self.presence());
        let push_key = snapshot.you.map(|_| self.scheduler.sender.public_key.clone());
        Snapshot { has_invite_page: self.has_invite_pages, push_key, ..snapshot }
    }

    fn presence(&self) -> Presence {
        Presence { now: Timestamp::now(), poll_wait: self.limits.poll_wait() }
    }
}

fn has_changed(snapshot: &Snapshot, query: PollQuery) -> bool {
    let is_online = |side: Side| snapshot.seats[side].as_ref().is_some_and(|seat| seat.online);
    query.seen != Some(snapshot.version) || query.awaiting.is_some_and(is_online)
}
