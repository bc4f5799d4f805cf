//! The card of a finished game's best moment. Its banner and its board are the picture that is sent.

use bevy::prelude::*;

use super::about_goal;
use super::recording::{ClipState, RecordClip};
use crate::game::board::{Layout, ScreenShape};
use crate::game::device::{Capture, Device, PlatformRequest};
use crate::game::frame::{Phase, Phases, Refresh};
use crate::game::hud::{name_in, seeds_from};
use crate::game::medallions::Medallions;
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{BODY, HEADING, LEAD, SMALL, button, buttons, note, switch};
use crate::game::ui::{Layer, MIN_TOUCH_SIZE, Notices, Screen};
use crate::game::view::{CloseView, FrontView, Navigation, PanelHeight, Presentation, Views};
use crate::ladder::{Mood, Rival};
use crate::moment::{Moment, MomentGoal};
use crate::rules::Side;
use crate::session::{Game, MoveInput, Session};

/// The cloth that a picture shows around the banner and the board.
const MARGIN: f32 = 6.0;
/// A moment that is smaller than this is worth sending only with a win.
const SIZE_WITHOUT_WIN: u8 = 3;

/// Opens the card of the front game's best moment.
#[derive(Event, Clone, Debug, PartialEq)]
struct OpenCard;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum SendAs {
    Picture,
    Clip,
    Link,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleNames;

/// The mode of a moment's card.
#[derive(Component)]
#[require(ClipState)]
pub(super) struct MomentCard {
    pub moment: Moment,
    /// The game that the moment is from.
    game: Game,
    shows_names: bool,
}

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(send).add_observer(toggle_names);
    app.add_to_phase(Phase::Describe, describe);
}

/// The best moment of the people who have played at this screen.
fn best_moment(game: &Game) -> Option<Moment> {
    let is_here = |&side: &Side| game.own_side() == Some(side) || game.is_shared_screen();
    Moment::best(&game.record, Side::BOTH.into_iter().filter(is_here))
}

/// The result's button that opens the card, if there is a win or a moment to tell of.
pub fn share_button(words: &Words, game: &Game) -> Option<Element> {
    let moment = best_moment(game)?;
    let goal = moment.goal();
    if goal.size() < SIZE_WITHOUT_WIN {
        winning_score(game, moment.board().turn())?;
    }
    let moment = about_goal(words, "moment-size", goal, goal.size());
    let button = words.button("share-result", OpenCard).named(say!(words, "moment-share", moment));
    Some(button.with_icon(picture(Shape::Share, 16.0, palette::AMBER)).tint(palette::AMBER))
}

/// The score, if this side has won the game by it.
fn winning_score(game: &Game, side: Side) -> Option<String> {
    let standing = game.contest().game_result().filter(|_| game.record.resigned().is_none())?;
    (standing.winner == Some(side)).then(|| seeds_from(standing.score, side))
}

/// The sentence that tells of this side's win. It names a rival, but never a person.
fn win_sentence(words: &Words, game: &Game, side: Side) -> Option<String> {
    let score = winning_score(game, side)?;
    Some(match game.person_and_opponent() {
        Some((_, rival)) => say!(words, "moment-beat", name = words.opponent_name(rival), score),
        None => say!(words, "moment-won-game", score),
    })
}

fn has_names(game: &Game) -> bool {
    Side::BOTH.into_iter().any(|side| game.name(side).is_some())
}

fn open(_: On<OpenCard>, views: Views, mut commands: Commands) {
    let game = views.game().clone();
    let Some(moment) = best_moment(&game) else { return };
    let board = moment.board();
    let session = Session::new(Game::exercise(board, board.turn()), MoveInput::Closed);
    let rows = if has_names(&game) { 3.0 } else { 2.0 };
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 52.0, tall: rows * (MIN_TOUCH_SIZE + 6.0) + 18.0 }),
        has_banner: true,
        has_plates: false,
        hides_gains: matches!(moment.goal(), MomentGoal::Relay(_)),
        is_read_only: true,
        ..default()
    };
    commands.open_view((MomentCard { moment, game, shows_names: false }, (session, presentation)));
}

fn toggle_names(
    _: On<ToggleNames>,
    view: FrontView<(&mut MomentCard, &mut ClipState)>,
    mut refresh: ResMut<Refresh>,
) {
    let (mut card, mut clip) = view.into_inner();
    card.shows_names ^= true;
    // A clip that is ready has the other banner.
    *clip = ClipState::Unrecorded;
    refresh.request();
}

/// The banner and the board, in shares of the window.
pub(super) fn picture_area(layout: &Layout) -> Rect {
    let window = Rect::from_corners(Vec2::ZERO, layout.viewport.size);
    layout.head.union(layout.board).inflate(MARGIN).intersect(window).normalize(window)
}

fn send(
    send: On<SendAs>,
    card: FrontView<&MomentCard>,
    words: Res<Words>,
    device: Res<Device>,
    layout: Res<Layout>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let headline = card.headline(&words);
    let question =
        say!(words, if *send == SendAs::Clip { "moment-try" } else { "moment-question" });
    let link = format!("{}{}", device.site, card.moment);
    let win = win_sentence(&words, &card.game, card.moment.board().turn());
    let caption = Vec::from_iter(win.into_iter().chain([headline, question, link])).join(" ");
    // A notice would cover the banner.
    notices.keep_only_warnings();
    match *send {
        SendAs::Picture => {
            commands.write_message(Capture::SendPicture { area: picture_area(&layout), caption })
        }
        SendAs::Clip => commands.write_message(Capture::SendClip { caption }),
        SendAs::Link => commands.write_message(PlatformRequest::Copy(caption)),
    };
}

impl MomentCard {
    /// A chain has the name by which it was called out.
    fn headline(&self, words: &Words) -> String {
        let goal = self.moment.goal();
        let captures = self.moment.moves().iter().filter(|it| it.captures()).count();
        match goal {
            MomentGoal::Gain(seeds) if captures > 1 => {
                let chain = say!(words, "callout-chain", captures);
                say!(words, "moment-chain", chain, seeds)
            }
            _ => about_goal(words, "moment-headline", goal, goal.size()),
        }
    }

    /// The headline, the question and the small print. People are named only if the player agrees.
    fn lines(&self, words: &Words, clip: ClipState) -> [String; 3] {
        let (game, side) = (&self.game, self.moment.board().turn());
        // A clip gives the answer away.
        let question =
            say!(words, if clip.is_recording() { "moment-watch" } else { "moment-question" });
        let standing = game.contest().game_result().filter(|_| self.shows_names);
        let names = standing.map(|standing| {
            let [own, other] = [side, !side].map(|side| name_in(words, game, side));
            format!("{own} {} {other}", seeds_from(standing.score, side))
        });
        let tagline = say!(words, "tagline-short");
        match winning_score(game, side).map(|score| say!(words, "moment-won", score)) {
            Some(win) => [win, self.headline(words), names.unwrap_or(question)],
            None => [self.headline(words), question, names.unwrap_or(tagline)],
        }
    }

    fn banner(
        &self,
        words: &Words,
        layout: &Layout,
        medallions: &Medallions,
        clip: ClipState,
    ) -> Element {
        let (large, middle, small) = match layout.shape {
            ScreenShape::Wide => (36, HEADING, LEAD),
            _ if layout.head.width() < 340.0 => (BODY, SMALL, SMALL),
            _ => (LEAD, BODY, SMALL),
        };
        let [headline, question, small_print] = self.lines(words, clip);
        let headline = text(headline, large);
        let question = text(question, middle).bold().tint(palette::AMBER);
        let brand = text(say!(words, "selus"), small).bold().tint(palette::AMBER).rigid();
        let result = row([brand, note(format!("· {small_print}")).text_size(small)]).gap(5.0);
        let lines = column([headline.bold().role(Role::Heading), question, result]).stretch();
        let portrait = self.game.person_and_opponent().map_or_else(nothing, |(_, opponent)| {
            medallions.portrait(Rival::of(opponent), Mood::Wincing, layout.head.height() - 8.0)
        });
        row([lines, portrait]).gap(8.0).padding(8.0, 0.0).at(layout.head)
    }

    fn panel(&self, words: &Words, layout: &Layout, clip: ClipState) -> Element {
        let is_idle = !clip.is_recording();
        let picture = words.button("send-picture", SendAs::Picture).single_press();
        let (picture, clip_button) = match clip {
            ClipState::Unrecorded => (picture.primary(), words.button("make-clip", RecordClip)),
            ClipState::Recording { .. } | ClipState::Encoding => {
                let label = say!(words, "making-clip");
                (picture, button(label, RecordClip).enabled(false))
            }
            ClipState::Ready => {
                (picture, words.button("send-clip", SendAs::Clip).primary().single_press())
            }
        };
        let names = switch(say!(words, "show-names"), self.shows_names, ToggleNames);
        let rows = [
            vec![picture.enabled(is_idle), clip_button],
            Vec::from_iter(has_names(&self.game).then(|| names.enabled(is_idle))),
            vec![
                words.button("copy-link", SendAs::Link).enabled(is_idle),
                words.button("close", CloseView),
            ],
        ];
        let rows = rows.into_iter().filter(|row| !row.is_empty());
        let rows = match layout.shape {
            ScreenShape::Wide => vec![buttons(rows.flatten().map(Element::equal_share))],
            _ => rows.map(|row| buttons(row.into_iter().map(Element::equal_share))).collect(),
        };
        let panel = column(rows).gap(6.0).padding(0.0, 6.0).at(layout.panel);
        panel.style(|node| node.justify_content = JustifyContent::Center)
    }
}

fn describe(
    view: FrontView<(&MomentCard, &ClipState)>,
    words: Res<Words>,
    layout: Res<Layout>,
    medallions: Res<Medallions>,
    mut screen: ResMut<Screen>,
) {
    let (card, &clip) = *view;
    let status = match clip {
        ClipState::Unrecorded => String::new(),
        ClipState::Ready => say!(words, "clip-ready"),
        _ => say!(words, "making-clip"),
    };
    let status = Element::default().role(Role::Status(status));
    let banner = card.banner(&words, &layout, &medallions, clip);
    screen
        .set(Layer::Panel, column([banner, status, card.panel(&words, &layout, clip)]).key("card"));
}
