//! The end of a game: who won, the count explained, and what to play next.

use bevy::prelude::*;

use super::{Card, Menu};
use crate::game::actions::{Action, Go};
use crate::game::screens::View;
use crate::game::table::Series;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, Role, column, picture, row, text};
use crate::game::ui::widgets::{BODY, HEADING, button};
use crate::record::Level;
use crate::rules::{BySide, GameEnd, Rules, Side, Tally, WegOwner};

/// A win or a loss by this many seeds suggests another level at once.
const CLEAR_MARGIN: u8 = 10;

impl View<'_> {
    pub(super) fn result_card(&self) -> Card {
        let (words, game) = (&self.words, &self.table.game);
        let why = match (game.record.resigned(), game.position().end()) {
            (Some(side), _) => {
                say!(words, "end-resigned", who = self.person(side), name = self.short_name(side))
            }
            (_, Some(GameEnd::TooFewSeeds)) => say!(words, "end-few-seeds"),
            (_, Some(GameEnd::Stalled)) => say!(words, "end-stalled"),
            _ => say!(words, "end-all-in-wegs"),
        };
        let mut body = vec![text(why, BODY).tint(palette::SAND), self.count_table()];
        body.extend(self.suggestion());

        let goes_on = game.series == Some(Series::First) && game.record.resigned().is_none();
        let title = match game.series_totals() {
            Some(totals) => say!(
                words,
                "series-result",
                verdict = self
                    .winner_line(Side::BOTH.into_iter().find(|&side| totals[side] > totals[!side]))
            ),
            None => self.winner_line(game.record.winner()),
        };
        let again = if goes_on {
            button(say!(words, "second-game"), Action::Go(Go::SecondGame))
        } else {
            button(say!(words, "rematch"), Action::Go(Go::Rematch(None)))
        };
        let footer = vec![
            button(say!(words, "review"), Action::Go(Go::Review)).enabled(game.length() > 0),
            button(say!(words, "new-game"), Action::Open(Menu::NewGame)),
            again.primary(),
        ];
        Card { title, width: 500.0, body, footer }
    }

    fn count_table(&self) -> Element {
        let (words, game) = (&self.words, &self.table.game);
        let sides = [self.layout.plan.near, !self.layout.plan.near];
        let cell = |content: Element| {
            row([content])
                .centred()
                .style(|node| (node.width, node.flex_shrink) = (percent(27), 0.0))
        };
        let line = |key, seeds: BySide<u8>, size| {
            let label: String = say!(words, key);
            let spoken =
                sides.map(|side| format!("{} {}", self.short_name(side), seeds[side])).join(", ");
            let figures = sides.map(|side| {
                cell(text(seeds[side].to_string(), size).bold().tint(self.seat(side).colour()))
            });
            row([text(label.as_str(), BODY).stretch()].into_iter().chain(figures))
                .role(Role::Described(format!("{label}: {spoken}")))
        };
        let part =
            |of: fn(Tally) -> u8| BySide::from_fn(|side| of(game.position().score().of(side)));
        let head = sides.map(|side| {
            let seat = self.seat(side);
            cell(
                column([
                    picture(seat.emblem(), 20.0, seat.colour()),
                    text(self.short_name(side), BODY).centred(),
                ])
                .centred(),
            )
        });
        let by_half = matches!(game.record.rules(), Rules::Selus { wegs: WegOwner::Half, .. });
        let mut lines = vec![
            row([Element::default().stretch()].into_iter().chain(head)).decorative(),
            line("count-barn", part(|tally| tally.barn), BODY),
            line(
                if by_half { "count-wegs-half" } else { "count-wegs-made" },
                part(|tally| tally.wegs),
                BODY,
            ),
        ];
        if game.position().end().is_some_and(|end| end != GameEnd::AllInWegs) {
            lines.push(line("count-leftover", part(|tally| tally.leftover), BODY));
        }
        lines.push(Element::default().fill(palette::BUTTON_EDGE).style(|node| node.height = px(1)));
        lines.push(line("count-total", part(Tally::total), HEADING));
        if let (Some(Series::Second(first)), Some(totals)) = (game.series, game.series_totals()) {
            lines.extend([
                line("count-first-game", first, BODY),
                line("count-series", totals, HEADING),
            ]);
        }
        column(lines).gap(5.0).padding(12.0, 10.0).fill(palette::INK).rounded(12.0)
    }

    /// Up after a win, and down after a clear loss or more losses than wins.
    fn suggestion(&self) -> Option<Element> {
        let game = &self.table.game;
        let (person, level) =
            game.person_and_level().filter(|_| game.series != Some(Series::First))?;
        let results = self.library.results_against(level);
        let is_struggling = results.lost > results.won + 1
            || game.position().score().margin(person).unsigned_abs() >= CLEAR_MARGIN;
        let (key, number) = match game.record.winner()? {
            winner if winner == person => ("level-up", level.number() + 1),
            _ if is_struggling => ("level-down", level.number() - 1),
            _ => return None,
        };
        let level = Level::try_from(number).ok()?;
        Some(button(
            say!(self.words, key, level = self.level_name(level)),
            Action::Go(Go::Rematch(Some(level))),
        ))
    }
}
