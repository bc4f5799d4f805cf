//! Actions that put something else on the table.

use rand::RngExt;

use super::Model;
use crate::game::platform;
use crate::game::save::{GameId, Order};
use crate::game::table::{
    Editor, Game, Guide, LESSONS, Lesson, Mode, PuzzleRun, Review, Series, Show, Table,
};
use crate::record::{Level, Link, Player, Record};
use crate::rules::{BySide, Position, Rules, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Go {
    Title,
    /// To the table that this one was opened from.
    Back,
    /// The one-tap game: default rules, moving first, at the last level chosen.
    QuickGame,
    /// The game that the New game form describes.
    FormGame,
    /// The same again, perhaps at another level.
    Rematch(Option<Level>),
    SecondGame,
    Saved(GameId),
    Link(Box<Link>),
    /// The page's address, and the saved game that it stood for before a reload.
    #[cfg(target_arch = "wasm32")]
    Address(Box<Link>, Option<GameId>),
    /// Plays on from the position of a review or the set-up board.
    FromHere,
    Lessons,
    Guide,
    Puzzle(usize),
    Moves,
    Review,
    Editor,
}

impl Model<'_> {
    pub(super) fn go(&mut self, destination: Go) {
        let is_aside = matches!(destination, Go::Guide | Go::Moves | Go::Review | Go::Editor);
        let Some(mut next) = self.table_for(destination) else { return };
        if is_aside {
            // One step back always leads to the game or the title, not through other asides.
            let returns_here = self.table.behind.is_none()
                || matches!((&self.table.mode, &next.mode), (Mode::Editor(_), Mode::Guide(_)));
            next.behind = if returns_here {
                Some(Box::new(self.table.clone()))
            } else {
                self.table.behind.take()
            };
        }
        *self.table = next;
        self.menus.close_all();
        self.notices.forget_errands();
    }

    fn table_for(&mut self, destination: Go) -> Option<Table> {
        let game = &self.table.game;
        Some(match destination {
            Go::Title => {
                self.library.refresh(&mut self.vault);
                Table::default()
            }
            Go::Back => match self.table.behind.take() {
                Some(behind) => Table { show: Some(Show::Jump), ..*behind },
                None => self.table_for(Go::Title)?,
            },
            Go::QuickGame => self.begin(
                Position::start(Rules::default()),
                against(self.settings.level, Side::South),
            ),
            Go::FormGame => self.begin_from_form(Position::start(self.settings.rules)),
            Go::Rematch(level) => self.rematch(level),
            Go::SecondGame => {
                let score = game.record.position().score();
                self.follow_up(
                    true,
                    Some(Series::Second(BySide::from_fn(|side| score.of(!side).total()))),
                )
            }
            Go::Saved(id) => {
                self.library.refresh(&mut self.vault);
                Table { slot: Some(id), ..Table::new(self.library.game(id)?.clone(), Mode::Play) }
            }
            Go::Link(link) => self.open_link(*link),
            #[cfg(target_arch = "wasm32")]
            Go::Address(link, slot) => {
                let saved = slot.and_then(|id| self.table_for(Go::Saved(id)));
                // If saving has failed, the address is ahead of the save.
                let saved =
                    saved.filter(|table| table.game.so_far().record.moves() == link.record.moves());
                Table { from_address: true, ..saved.unwrap_or_else(|| self.open_link(*link)) }
            }
            Go::FromHere => self.play_from_here()?,
            Go::Lessons => Lesson::table(self.achievements.lessons % LESSONS.len()),
            Go::Guide => Guide::table(self.table.rules(), 0),
            Go::Puzzle(index) => PuzzleRun::table(index),
            Go::Moves => Table::new(game.clone(), Mode::Review(Review::new(game, false))),
            Go::Review => Table::new(game.clone(), Mode::Review(Review::new(game, true))),
            Go::Editor if matches!(self.table.mode, Mode::Title) => {
                Editor::table(&Position::start(self.settings.rules))
            }
            Go::Editor => Editor::table(game.position()),
        })
    }

    fn begin(&mut self, start: Position, players: BySide<Player>) -> Table {
        let mut record = Record::new(start);
        record.set_tag("Date", platform::date(platform::now_millis()).replace('-', "."));
        self.resume(record, players)
    }

    fn resume(&mut self, record: Record, players: BySide<Player>) -> Table {
        Table::new(Game::new(record, players, self.dice.0.random()), Mode::Play)
    }

    fn begin_from_form(&mut self, start: Position) -> Table {
        let form = self.settings.clone();
        let moves_first = match form.order {
            Order::First => true,
            Order::Second => false,
            Order::ByLot => self.dice.0.random(),
        };
        let person = if moves_first { start.turn() } else { !start.turn() };
        let players = if form.against_friend {
            BySide::from_fn(|_| Player::Human)
        } else {
            against(form.level, person)
        };
        let mut table = self.begin(start, players);
        for side in Side::BOTH.into_iter().filter(|_| form.against_friend) {
            table.game.set_name(side, &form.names[side]);
        }
        table.game.series = form.series.then_some(Series::First);
        table
    }

    fn rematch(&mut self, level: Option<Level>) -> Table {
        let series = self.table.game.series;
        let mut table = self
            .follow_up(matches!(series, Some(Series::Second(_))), series.map(|_| Series::First));
        if let (Some(level), Some((person, _))) = (level, table.game.person_and_level()) {
            self.settings.level = level;
            table.game.players = against(level, person);
            table.game.set_name(!person, "");
        }
        table
    }

    /// Another game between the same players, from the same start.
    fn follow_up(&mut self, swap_sides: bool, series: Option<Series>) -> Table {
        let last = self.table.game.clone();
        let was = |side: Side| if swap_sides { !side } else { side };
        let mut table =
            self.begin(*last.record.start(), BySide::from_fn(|side| last.players[was(side)]));
        for side in Side::BOTH {
            table.game.set_name(side, last.name(was(side)).unwrap_or_default());
        }
        table.game.series = series;
        table
    }

    fn open_link(&mut self, link: Link) -> Table {
        let mut table = self.resume(
            link.record,
            BySide::from_fn(|side| link.players[side].unwrap_or(Player::Human)),
        );
        // Opening the same game twice does not list it twice.
        let is_same = |game: &Game| {
            game.is_at_latest()
                && game.series.is_none()
                && (&game.record, game.players) == (&table.game.record, table.game.players)
        };
        let twin = self.library.entries().iter().find(|entry| is_same(&entry.saved.game));
        table.slot = twin.map(|entry| entry.id);
        table
    }

    fn play_from_here(&mut self) -> Option<Table> {
        let level =
            self.table.game.person_and_level().map_or(self.settings.level, |(_, level)| level);
        match &self.table.mode {
            Mode::Editor(editor) => {
                let start = editor.position().ok()?;
                let players = if self.settings.against_friend {
                    BySide::from_fn(|_| Player::Human)
                } else {
                    against(self.settings.level, start.turn())
                };
                Some(self.begin(start, players))
            }
            Mode::Review(review) => {
                let game = &self.table.game;
                let mut record = game.record.clone();
                record.truncate(game.ply());
                let keeps_players = game.person_and_level().is_some() || !review.is_judged();
                let players = if keeps_players {
                    game.players
                } else {
                    against(level, game.position().turn())
                };
                Some(self.open_link(Link {
                    record,
                    players: BySide::from_fn(|side| Some(players[side])),
                }))
            }
            _ => None,
        }
    }
}

fn against(level: Level, person: Side) -> BySide<Player> {
    BySide::from_fn(|side| if side == person { Player::Human } else { Player::Computer(level) })
}
