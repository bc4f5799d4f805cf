//! The boards and seeds that the journey earns, and the card on which they are chosen.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::JourneyProgress;
use super::map::Map;
use super::medals::Medal;
use crate::game::board::paint_sample;
use crate::game::frame::{Phase, Phases};
use crate::game::save::SaveStore;
use crate::game::settings::{Setting, Settings};
use crate::game::theme::Cosmetic::{self, Board, Seeds};
use crate::game::theme::{BoardMaterial, Painter, SeedKind, Shape, Words, palette, say};
use crate::game::ui::element::{ControlKind, Element, Role, column, painting, picture, row, text};
use crate::game::ui::widgets::{BODY, SMALL, grid, pressable};
use crate::game::ui::{Card, CloseMenu, Menus, Viewport, add_menu, add_menu_state};
use crate::game::view::FrontView;
use crate::journey::{Region, Stop, stops};

const CARD_WIDTH: f32 = 720.0;

/// Opens the card of prizes.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PrizesMenu;

/// Switches to the prizes that have just been earned.
#[derive(Event, Clone, Debug, PartialEq)]
struct UsePrizes;

/// What the player must do to earn a prize.
#[derive(Clone, Copy, PartialEq)]
enum Unlock {
    Free,
    Medals(usize),
    /// A win at the region's last stop.
    RegionWon(Region),
}

/// Every prize, with the key of its name and how it is earned.
const PRIZES: [(Cosmetic, &str, Unlock); 8] = [
    (Board(BoardMaterial::Wood), "board-wood", Unlock::Free),
    (Board(BoardMaterial::Driftwood), "board-driftwood", Unlock::RegionWon(Region::Coast)),
    (Board(BoardMaterial::Clay), "board-clay", Unlock::RegionWon(Region::Adowa)),
    (Board(BoardMaterial::Stone), "board-stone", Unlock::RegionWon(Region::Aksum)),
    (Seeds(SeedKind::Nickernuts), "seeds-nickernuts", Unlock::Free),
    (Seeds(SeedKind::Cowries), "seeds-cowries", Unlock::Medals(6)),
    (Seeds(SeedKind::Coffee), "seeds-coffee", Unlock::Medals(22)),
    (Seeds(SeedKind::Beads), "seeds-beads", Unlock::Medals(42)),
];

/// What the card of prizes remembers while it is open.
#[derive(Resource, Default)]
struct PrizeSamples {
    /// Each prize's picture, and its width over its height.
    samples: [(Handle<Image>, f32); PRIZES.len()],
    /// The prizes that this card announces.
    new_prizes: BTreeSet<Cosmetic>,
}

impl Unlock {
    fn is_met(self, progress: &JourneyProgress) -> bool {
        match self {
            Unlock::Free => true,
            Unlock::Medals(medals) => progress.medals() >= medals,
            Unlock::RegionWon(_) => {
                self.stop().is_some_and(|stop| progress.has_medal(stop, Medal::Won))
            }
        }
    }

    fn stop(self) -> Option<&'static Stop> {
        stops().iter().rfind(|stop| self == Unlock::RegionWon(stop.region))
    }
}

/// The name of the prize that a win at this stop has yet to earn.
pub fn unearned_at(words: &Words, progress: &JourneyProgress, stop: &Stop) -> Option<String> {
    let &(_, key, unlock) = PRIZES.iter().find(|(.., unlock)| unlock.stop() == Some(stop))?;
    (!unlock.is_met(progress)).then(|| say!(words, key))
}

/// The prizes that are earned and have not been announced.
fn unannounced(progress: &JourneyProgress) -> BTreeSet<Cosmetic> {
    let earned =
        PRIZES.iter().filter(|(.., unlock)| *unlock != Unlock::Free && unlock.is_met(progress));
    earned.map(|prize| prize.0).filter(|it| !progress.announced.contains(it)).collect()
}

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu_state::<PrizeSamples>(app);
    app.add_observer(paint_samples).add_observer(use_prizes).add_to_phase(Phase::React, announce);
}

fn use_prizes(_: On<UsePrizes>, samples: Res<PrizeSamples>, mut commands: Commands) {
    for &cosmetic in &samples.new_prizes {
        commands.trigger(Setting::Cosmetic(cosmetic));
    }
    commands.trigger(CloseMenu);
}

/// A prize is announced only on the map, where that interrupts nothing.
fn announce(
    _: FrontView<&Map>,
    menus: Res<Menus>,
    progress: Res<JourneyProgress>,
    mut commands: Commands,
) {
    if !menus.is_open() && !unannounced(&progress).is_empty() {
        commands.trigger(PrizesMenu);
    }
}

fn paint_samples(
    _: On<PrizesMenu>,
    mut samples: ResMut<PrizeSamples>,
    mut painter: Painter,
    viewport: Res<Viewport>,
    mut progress: ResMut<JourneyProgress>,
    mut store: ResMut<SaveStore>,
) {
    for ((image, aspect), (cosmetic, ..)) in samples.samples.iter_mut().zip(PRIZES) {
        let size = paint_sample(&mut painter, image, cosmetic, 170.0 * viewport.density());
        *aspect = size.x / size.y;
    }
    samples.new_prizes = unannounced(&progress);
    progress.announce(samples.new_prizes.clone(), &mut store);
}

fn card(
    _: In<PrizesMenu>,
    words: Res<Words>,
    viewport: Res<Viewport>,
    samples: Res<PrizeSamples>,
    progress: Res<JourneyProgress>,
    settings: Res<Settings>,
) -> Card {
    let columns = if viewport.size.x < 600.0 { 2 } else { 4 };
    let width = (viewport.size.x.min(CARD_WIDTH) - 64.0) / f32::from(columns) - 24.0;
    let tile = |(&(cosmetic, key, unlock), (image, aspect)): (_, &(Handle<Image>, f32))| {
        let is_chosen = [Board(settings.board_material), Seeds(settings.seeds)].contains(&cosmetic);
        let is_earned = Unlock::is_met(unlock, &progress);
        let is_new = samples.new_prizes.contains(&cosmetic);
        let remark = match unlock {
            _ if is_new => Some(say!(words, "prize-new")),
            Unlock::Medals(medals) if !is_earned => Some(say!(words, "price-medals", medals)),
            Unlock::RegionWon(_) if !is_earned => {
                unlock.stop().map(|stop| say!(words, "price-stop", stop = words.stop_name(stop)))
            }
            _ => None,
        };
        // A grid misjudges the height of a picture that takes its width from its tile.
        let sample = painting(image.clone(), *aspect).sized(width, width / aspect.max(1.0));
        let sample = row([sample.dimmed(if is_earned { 1.0 } else { 0.25 })]).centred();
        let tile = tile(sample, say!(words, key), remark, is_chosen, cosmetic).enabled(is_earned);
        // The requirement must stay readable on a disabled tile.
        let tile = if is_earned { tile } else { tile.tint(palette::SAND) };
        if is_new && !is_chosen { tile.edge(2.0, palette::TEAL) } else { tile }
    };
    let mut boards = Vec::from_iter(PRIZES.iter().zip(&samples.samples).map(tile));
    let seeds = boards.split_off(PRIZES.iter().filter(|it| matches!(it.0, Board(_))).count());
    let section = |key, tiles| {
        column([text(say!(words, key), BODY).bold().role(Role::Heading), grid(columns, tiles)])
            .gap(6.0)
    };
    let mut body = vec![section("boards", boards), section("seeds", seeds)];
    // A new prize must be in view without scrolling.
    if samples.new_prizes.iter().any(|it| matches!(it, Seeds(_))) {
        body.reverse();
    }
    let done = words.button("done", CloseMenu);
    let (title, footer) = if samples.new_prizes.is_empty() {
        (say!(words, "prizes"), vec![done.primary()])
    } else {
        (say!(words, "prize-earned"), vec![done, words.button("use-prize", UsePrizes).primary()])
    };
    Card { title, width: CARD_WIDTH, body, footer, ..default() }
}

fn tile(
    sample: Element,
    name: String,
    remark: Option<String>,
    is_chosen: bool,
    cosmetic: Cosmetic,
) -> Element {
    let spoken = remark.as_ref().map_or(name.clone(), |remark| format!("{name}. {remark}"));
    let tick = is_chosen.then(|| picture(Shape::Tick, 12.0, palette::AMBER));
    let name = row(tick.into_iter().chain([text(name, SMALL).bold().centred()])).gap(4.0).centred();
    let remark = remark.map(|it| text(it, 11).tint(palette::TEAL).centred());
    let face = column([sample, name].into_iter().chain(remark)).gap(3.0).padding(8.0, 8.0);
    let tile = pressable(face, spoken, Setting::Cosmetic(cosmetic));
    let tile = tile.kind(ControlKind::Choice(is_chosen)).rounded(14.0);
    if is_chosen { tile.edge(2.0, palette::AMBER) } else { tile }
}
