//! The New game form.

use super::{Card, note};
use crate::ai::advisor::is_unbeatable;
use crate::game::actions::{Action, Go, Setting};
use crate::game::save::Order;
use crate::game::screens::View;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, nothing};
use crate::game::ui::widgets::{button, buttons, choice, field, grid, switch};
use crate::record::Level;
use crate::rules::{Opening, Position, Rules, Side, WegOwner};

impl View<'_> {
    /// A row of which one is chosen. Each option is a key and a value.
    pub(super) fn one_of<T: PartialEq + Copy, const N: usize>(
        &self,
        current: T,
        options: [(&str, T); N],
        set: impl Fn(T) -> Setting,
    ) -> Element {
        buttons(options.map(|(key, value)| {
            choice(say!(self.words, key), value == current, Action::Set(set(value)))
        }))
    }

    pub(super) fn new_game_card(&self) -> Card {
        let (words, form) = (&self.words, &self.settings);
        let mut body = Vec::from(self.opponent_choices());
        body.push(if form.against_friend {
            let names = Side::BOTH.map(|side| {
                field(
                    say!(words, "name-of", side = self.side_name(side)),
                    &form.names[side],
                    Action::name_field(side),
                )
            });
            let face_to_face = switch(
                say!(words, "face-to-face"),
                form.face_to_face,
                Action::Set(Setting::ToggleFaceToFace),
            );
            self.labelled(say!(words, "players"), [grid(2, names), face_to_face])
        } else {
            let orders = [
                ("order-first", Order::First),
                ("order-second", Order::Second),
                ("order-lot", Order::ByLot),
            ];
            self.labelled(
                say!(words, "order"),
                [self.one_of(form.order, orders, Setting::Order), self.unbeatable_warning()],
            )
        });
        body.extend(self.rule_choices(form.rules));
        body.push(self.labelled(
            say!(words, "series"),
            [switch(say!(words, "series-switch"), form.series, Action::Set(Setting::ToggleSeries))],
        ));
        let footer = vec![
            button(say!(words, "set-up"), Action::Go(Go::Editor)),
            button(say!(words, "start"), Action::Go(Go::FormGame)).primary(),
        ];
        Card { title: say!(words, "new-game"), width: 680.0, body, footer }
    }

    pub(super) fn opponent_choices(&self) -> [Element; 2] {
        let (words, form) = (&self.words, &self.settings);
        let opponent = self.one_of(
            form.against_friend,
            [("computer", false), ("friend", true)],
            Setting::AgainstFriend,
        );
        let level = |level: Level| {
            choice(level.to_string(), level == form.level, Action::Set(Setting::Level(level)))
                .named(self.level_name(level))
        };
        let about = say!(
            words,
            "level-about",
            level = form.level.number(),
            title = say!(words, "level-title", level = form.level.number())
        );
        let levels =
            self.labelled(say!(words, "level"), [grid(6, Level::all().map(level)), note(about)]);
        [
            self.labelled(say!(words, "opponent"), [opponent]),
            if form.against_friend { nothing() } else { levels },
        ]
    }

    /// Said only where it is proved.
    fn unbeatable_warning(&self) -> Element {
        let form = &self.settings;
        let winning_side =
            Side::BOTH.into_iter().find(|&side| is_unbeatable(&Position::start(form.rules), side));
        let Some(side) = winning_side.filter(|_| form.level == Level::STRONGEST) else {
            return nothing();
        };
        let losing_order = if side == Side::South { Order::Second } else { Order::First };
        let key =
            if form.order == losing_order { "unbeatable-now" } else { "unbeatable-sometimes" };
        note(say!(self.words, key, order = if side == Side::South { "first" } else { "second" }))
            .tint(palette::CORAL)
    }

    pub(super) fn rule_choices(&self, rules: Rules) -> Vec<Element> {
        let words = &self.words;
        let (selus, about) = match rules {
            Rules::Selus { .. } => (rules, "selus-about"),
            Rules::Massawa => (Rules::default(), "massawa-about"),
            Rules::Adowa => (Rules::default(), "adowa-about"),
        };
        let games = self.one_of(
            rules,
            [("selus", selus), ("massawa", Rules::Massawa), ("adowa", Rules::Adowa)],
            Setting::Rules,
        );
        let game = self.labelled(say!(words, "rules"), [games, note(say!(words, about))]);
        let Rules::Selus { opening, wegs } = rules else { return vec![game, nothing(), nothing()] };

        let openings = [
            ("opening-ends", Opening::Ends),
            ("opening-long", Opening::Long),
            ("opening-race", Opening::Race),
        ];
        let about = match opening {
            Opening::Ends => "opening-ends-about",
            Opening::Long => "opening-long-about",
            Opening::Race => "opening-race-about",
        };
        let openings = self
            .one_of(opening, openings, |opening| Setting::Rules(Rules::Selus { opening, wegs }));
        let owners = [("wegs-maker", WegOwner::Maker), ("wegs-half", WegOwner::Half)];
        let owners =
            self.one_of(wegs, owners, |wegs| Setting::Rules(Rules::Selus { opening, wegs }));
        vec![
            game,
            self.labelled(say!(words, "opening"), [openings, note(say!(words, about))]),
            self.labelled(say!(words, "wegs-count"), [owners]),
        ]
    }
}
