//! The journey's map: a painted panel that scrolls, with a medallion on each stop.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::medals::Medal;
use super::painting::{MapPainting, SIZE};
use super::prizes::PrizesMenu;
use super::{JourneyProgress, PlayStop, StopMenu, texts};
use crate::game::board::{Layout, ScreenShape};
use crate::game::device::{DrawPicture, PictureDrawn, PictureFile};
use crate::game::frame::{Phase, Phases, Refresh, WakeTimer};
use crate::game::medallions::Medallions;
use crate::game::theme::{Medallion, Painter, Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, column, nothing, row, text};
use crate::game::ui::widgets::{
    BODY, HEADING, LEAD, SMALL, icon_button, portrait_button, pressable, scroller,
};
use crate::game::ui::{Action, Layer, MIN_TOUCH_SIZE, Screen};
use crate::game::view::{CloseView, GoHome, Navigation, Presentation, is_in_front};
use crate::journey::{Stop, stops};
use crate::rules::{Position, Side};
use crate::session::{Game, MoveInput, Session};

/// The width of the sidebar that a wide screen has beside the map.
const SIDEBAR_WIDTH: f32 = 270.0;
/// The key of each region's name, and its centre, where the painting leaves room for it.
const REGION_SIGNS: [(&str, Vec2); 5] = [
    ("region-red-sea", Vec2::new(2.0, 0.55)),
    ("region-coast", Vec2::new(3.1, 9.75)),
    ("region-highlands", Vec2::new(2.7, 11.1)),
    ("region-adowa", Vec2::new(2.9, 15.75)),
    ("region-aksum", Vec2::new(2.9, 19.95)),
];

/// Opens the map. It closes every other view first, so that closing the map leads to the title.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenMap;

/// The mode that shows the map.
#[derive(Component)]
pub(super) struct Map;

pub fn plugin(app: &mut App) {
    app.init_resource::<MapPainting>()
        .add_observer(open)
        .add_observer(receive_strip)
        .add_to_phase(Phase::Animate, request_strips.run_if(is_in_front::<Map>))
        .add_to_phase(Phase::Describe, describe.run_if(is_in_front::<Map>));
}

fn open(_: On<OpenMap>, mut map: ResMut<MapPainting>, mut commands: Commands) {
    map.retry();
    let game = Game::exercise(Position::start(default()), Side::South);
    let presentation = Presentation { has_board: false, has_music: true, ..default() };
    commands.trigger(GoHome);
    commands.open_view((Map, (Session::new(game, MoveInput::Closed), presentation)));
}

/// The part of the window that the map scrolls in.
fn map_area(layout: &Layout) -> Rect {
    let size = layout.viewport.size;
    let (width, top, bottom) = match layout.shape {
        ScreenShape::Tall => (size.x.min(560.0), MIN_TOUCH_SIZE + 12.0, 70.0),
        ScreenShape::Short => ((size.x - 280.0).min(420.0), 0.0, 0.0),
        ScreenShape::Wide => ((size.x - 340.0).min(560.0), 0.0, 0.0),
    };
    let beside = if layout.shape == ScreenShape::Tall { 0.0 } else { SIDEBAR_WIDTH };
    let left = (size.x - width + beside) / 2.0;
    Rect::new(left + 6.0, top, left + width - 6.0, size.y - bottom)
}

/// The scroll offset, in map units, that puts the next stop in the middle of the area.
fn scroll_offset(area: Rect, progress: &JourneyProgress) -> f32 {
    let height = area.height() / area.width() * SIZE.x;
    let here = progress.next_stop().map_or(SIZE.y, |stop| stop.at[1]);
    (here - height / 2.0).min(SIZE.y - height).max(0.0)
}

fn request_strips(
    layout: Res<Layout>,
    progress: Res<JourneyProgress>,
    mut map: ResMut<MapPainting>,
    mut requests: MessageWriter<DrawPicture>,
    mut timer: ResMut<WakeTimer>,
) {
    let area = map_area(&layout);
    let radius = area.height() / area.width() * SIZE.x / 2.0;
    let centre = scroll_offset(area, &progress) + radius;
    let pixels = area.width() * layout.viewport.density();
    for request in map.request(progress.stops_behind(), pixels, centre, radius) {
        requests.write(request);
        timer.request_frames();
    }
}

fn receive_strip(
    mut drawn: On<PictureDrawn>,
    mut map: ResMut<MapPainting>,
    mut painter: Painter,
    mut refresh: ResMut<Refresh>,
) {
    if let PictureFile::MapStrip(strip) = drawn.request.file {
        map.receive(strip, &mut drawn, &mut painter);
        refresh.request();
    }
}

/// A system parameter that makes the elements on and around the map.
#[derive(SystemParam)]
struct MapDescriber<'w> {
    words: Res<'w, Words>,
    medallions: Res<'w, Medallions>,
    progress: Res<'w, JourneyProgress>,
    layout: Res<'w, Layout>,
}

fn describe(describer: MapDescriber, map: Res<MapPainting>, mut screen: ResMut<Screen>) {
    let area = map_area(&describer.layout);
    let unit = area.width() / SIZE.x;
    let signs = REGION_SIGNS.map(|(key, at)| describer.sign(key, at * unit));
    let mut sheet = map.show(area.width());
    sheet.children.extend(signs);
    sheet.children.extend(stops().iter().map(|stop| describer.stop(stop, unit)));
    let sheet = scroller(0.0, [sheet]).scrolled(scroll_offset(area, &describer.progress) * unit);
    let whole =
        column([describer.header_and_buttons(area), column([sheet]).padding(0.0, 5.0).at(area)]);
    screen.set(Layer::Panel, whole.key("map"));
}

impl MapDescriber<'_> {
    fn sign(&self, key: &str, at: Vec2) -> Element {
        let name = say!(self.words, key);
        let plate = row([text(name, SMALL).bold()]).padding(10.0, 3.0).rounded(6.0).rigid();
        let plate = plate.fill(palette::INK.with_alpha(0.88)).edge(1.0, palette::RULE);
        row([plate]).centred().at(Rect::from_center_size(at, Vec2::new(140.0, 30.0))).decorative()
    }

    fn stop(&self, stop: &'static Stop, unit: f32) -> Element {
        let words = &self.words;
        let progress = &self.progress;
        let centre = Vec2::from(stop.at) * unit;
        let size = (0.6 * unit).max(MIN_TOUCH_SIZE);
        let is_open = progress.is_open(stop);
        let is_next = progress.next_stop() == Some(stop);
        let state = if !is_open {
            say!(words, "stop-not-reached")
        } else if !progress.is_passed(stop) {
            say!(words, "next-stop")
        } else {
            let all = Medal::offered(stop).len();
            say!(words, "medals-of", medals = progress.medals_at(stop), all)
        };
        let task = texts::opponent_or_task_name(words, stop);
        let spoken = format!("{}. {task}. {state}", words.stop_name(stop));
        let medallion =
            texts::picture(&self.medallions, stop, size * if is_open { 0.92 } else { 0.7 });
        let face = row([medallion.dimmed(if is_open { 1.0 } else { 0.4 })]).centred();
        let square = |side: f32| Rect::from_center_size(centre, Vec2::splat(side));
        let control =
            pressable(face, spoken, StopMenu(stop)).quiet().rounded(size).at(square(size));
        let ring = |side: f32, width, colour| {
            Element::default().at(square(side)).edge(width, colour).rounded(side)
        };
        let halo = is_next.then(|| {
            let rings =
                [ring(size + 22.0, 7.0, palette::INK), ring(size + 19.0, 4.0, palette::CREAM)];
            column(rings).at(Rect::default())
        });

        let medal = |&medal: &Medal| {
            medal.picture(&self.medallions, 0.19 * unit, progress.has_medal(stop, medal))
        };
        let medals = progress.is_passed(stop).then(|| {
            let plate = row(Medal::offered(stop).iter().map(medal)).padding(3.0, 1.0).rigid();
            let under =
                Rect::from_center_size(centre + Vec2::Y * 0.38 * unit, Vec2::new(unit, 0.3 * unit));
            row([plate.fill(palette::INK).rounded(unit)]).centred().at(under)
        });
        let parts = [halo, Some(control), medals].map(|it| it.unwrap_or_else(nothing));
        column(parts).at(Rect::default())
    }

    /// The heading and the buttons: above and below the map, or beside it.
    fn header_and_buttons(&self, map: Rect) -> Element {
        let words = &self.words;
        let size = self.layout.viewport.size;
        let is_tall = self.layout.shape == ScreenShape::Tall;
        let title = text(say!(words, "journey"), if is_tall { LEAD } else { HEADING }).bold();
        let title = title.tint(palette::AMBER).role(Role::Heading).stretch();
        let close = icon_button(Shape::Cross, say!(words, "close"), CloseView);
        let next = self.progress.next_stop().map_or_else(
            || text(say!(words, "journey-complete"), BODY).centred(),
            |stop| next_stop_button(words, &self.medallions, &self.progress, stop),
        );
        if is_tall {
            let bar =
                |top: f32, height| Rect::new(map.min.x + 4.0, top, map.max.x - 4.0, top + height);
            let head =
                row([title, self.medal_count(), close]).gap(6.0).at(bar(6.0, MIN_TOUCH_SIZE));
            return column([head, column([next]).at(bar(map.max.y + 8.0, 54.0))]);
        }
        let about = text(say!(words, "journey-about"), BODY).tint(palette::SAND);
        let side = column([row([title, close]), about, self.medal_count(), next]).gap(14.0);
        let side = side.style(|node| node.justify_content = JustifyContent::Center);
        side.at(Rect::new(map.min.x - SIDEBAR_WIDTH, 0.0, map.min.x - 18.0, size.y))
    }

    /// A button that shows how many medals are won, and opens the prizes.
    fn medal_count(&self) -> Element {
        let medals = self.progress.medals();
        let all = stops().iter().map(|it| Medal::offered(it).len()).sum::<usize>();
        let prizes = say!(self.words, "prizes");
        let spoken = format!("{prizes}. {}", say!(self.words, "medals-of", medals, all));
        let is_tall = self.layout.shape == ScreenShape::Tall;
        let label = if is_tall { nothing() } else { text(prizes, BODY).stretch() };
        let count = text(format!("{medals}/{all}"), BODY).bold().rigid();
        let face = row([label, self.medallions.show(Medallion::Gold, 24.0), count]);
        pressable(face.gap(6.0).padding(14.0, 2.0), spoken, PrizesMenu)
    }
}

/// The main button of the map, which leads to the next stop.
fn next_stop_button(
    words: &Words,
    medallions: &Medallions,
    progress: &JourneyProgress,
    stop: &'static Stop,
) -> Element {
    let why = say!(words, if progress.is_passed(stop) { "more-medals" } else { "next-stop" });
    let name = words.stop_name(stop);
    // A short stop tells its idea over its board, so its card would only be one more tap.
    let starts_at_once =
        stop.idea.is_some() && !progress.is_passed(stop) && !progress.needs_help(stop);
    let action: Action =
        if starts_at_once { PlayStop::Standard(stop).into() } else { StopMenu(stop).into() };
    portrait_button(texts::picture(medallions, stop, 44.0), why, name, action).primary()
}
