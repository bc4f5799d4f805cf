//! Each player's score, as a number and a bar that leads to the goal. Both are sprites, as they
//! change during a sowing.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::Hud;
use super::narration::with_sign;
use super::plates::NamePlate;
use crate::game::board::{
    Count, MotionProgress, Seat, SeedHolder, SeedPile, ShownBoard, Weg, visible_if,
};
use crate::game::frame::{Pace, Phase, Phases};
use crate::game::sowing::{SLOW_PART, Sowing};
use crate::game::theme::{Art, Fonts, Shape, max_text_width, palette};
use crate::game::ui::Screen;
use crate::game::view::Place;
use crate::rules::{Setup, Side};

/// How much of the bar is filled one seed short of the goal. The rest is filled only by a win.
const NEARLY_WON: f32 = 0.88;
/// While the scores are hidden, both bars stand here.
const HIDDEN_SHARE: f32 = 0.75;
const TRACK_COLOUR: Color = Color::srgb_u8(18, 26, 25);

/// A score as it is shown.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(MotionProgress, Transform, Visibility)]
pub struct ScoreDisplay {
    pub seat: Seat,
    /// `None` while the score is kept back for the count.
    pub total: Option<u8>,
    /// What the previewed move adds.
    pub gain: i16,
    has_won: bool,
    /// How much of the bar is filled, which is all of it only after a win.
    pub share: f32,
    /// The share that the bar is sliding from.
    old_share: f32,
}

/// One of the numbers on a plate.
#[derive(Component, Clone, Copy)]
enum ScoreText {
    Score,
    Gain,
    Goal,
}

/// One of the sprites of a bar, from the lowest to the topmost.
#[derive(Component, Clone, Copy)]
#[require(Sprite)]
enum BarPart {
    Track,
    TrackEnd,
    Fill,
    FillStart,
    FillEnd,
    /// The daisy that takes the goal's place after a win.
    Prize,
}

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<Screen>.or_eager(|seeds: Query<(), SeedsChanged>| !seeds.is_empty());
    let draw = (count_scores.run_if(has_changed), draw_scores);
    app.add_systems(Startup, spawn_scores).add_to_phase(Phase::Draw, draw);
}

type SeedsChanged = Or<(Changed<SeedPile>, Changed<Count>, Added<Weg>)>;

fn spawn_scores(mut commands: Commands) {
    use BarPart::*;
    for seat in [Seat::Near, Seat::Far] {
        let texts = [ScoreText::Score, ScoreText::Gain, ScoreText::Goal]
            .map(|it| (it, Text2d::default(), Anchor::CENTER_LEFT));
        let bar = [Track, TrackEnd, Fill, FillStart, FillEnd, Prize];
        let parts = Children::spawn((SpawnIter(texts.into_iter()), SpawnIter(bar.into_iter())));
        commands.spawn((
            ScoreDisplay {
                seat,
                total: Some(0),
                gain: 0,
                has_won: false,
                share: 0.0,
                old_share: 0.0,
            },
            parts,
        ));
    }
}

impl Hud<'_, '_> {
    fn side(&self, seat: Seat) -> Side {
        seat.pick(self.layout.geometry.near, !self.layout.geometry.near)
    }

    fn shows_end(&self) -> bool {
        self.views.front().is_at_end() && !self.sowing.is_moving()
    }

    /// A side's score on a board that shows `setup`, with `landed` seeds in its barn. `None` while it is secret.
    fn shown_total(&self, side: Side, setup: &Setup, landed: u8) -> Option<u8> {
        let view = self.views.front();
        let game = &view.session.game;
        if view.keeps_secret() {
            // A close count shows a score only as it nears the goal, or it would seem to have fallen.
            let is_near = landed + SLOW_PART >= game.goal(side)
                || landed == view.session.shown().score().of(side).total();
            return (!view.hides_score() && is_near).then_some(landed);
        }
        let total = setup.score(view.rules(), self.shows_end()).of(side).total();
        // The seed that captures from a side's weg is never that side's, though it lands there first.
        let sown = if *self.sowing == Sowing::Move { game.last_move() } else { None };
        let robbery = sown.filter(|it| it.captures() && it.mover() != side);
        Some(robbery.map_or(total, |it| total.min(it.after.score().of(side).total() + 1)))
    }

    /// A win shows once the move that has made it certain is sown, and then stays.
    fn shows_win(&self, side: Side, total: u8, has_shown: bool) -> bool {
        let view = self.views.front();
        match view.session.prospect().winner() {
            _ if view.draft.is_some() || view.session.game.is_resigned() => false,
            Some(winner) => winner == side && (has_shown || !self.sowing.is_active()),
            None => self.shows_end() && total >= view.session.game.goal(side),
        }
    }
}

fn count_scores(
    mut commands: Commands,
    hud: Hud,
    shown: ShownBoard,
    pace: Res<Pace>,
    counts: Query<(&SeedHolder, &Count)>,
    mut displays: Query<(Entity, &mut ScoreDisplay, &MotionProgress)>,
) {
    let setup = shown.setup();
    for (entity, mut display, progress) in &mut displays {
        let side = hud.side(display.seat);
        let barn = counts.iter().find(|(holder, _)| holder.0 == Place::Barn(side));
        let total = hud.shown_total(side, &setup, barn.map_or(0, |(_, count)| count.0));
        let has_won = total.is_some_and(|total| hud.shows_win(side, total, display.has_won));
        let goal = hud.views.game().goal(side);
        let share = match total {
            None => HIDDEN_SHARE,
            Some(_) if has_won => 1.0,
            Some(total) => NEARLY_WON * (f32::from(total) / f32::from(goal.max(2) - 1)).min(1.0),
        };
        let after = hud.scored_preview().map(|it| it.after.score().of(side).total());
        let gain = after.zip(total).map_or(0, |(after, total)| i16::from(after) - i16::from(total));
        let next = ScoreDisplay { total, gain, has_won, share, ..*display };
        if (total, share) == (display.total, display.share) {
            display.set_if_neq(next);
        } else {
            *display = ScoreDisplay { old_share: display.shown_share(*progress), ..next };
            MotionProgress::start(&mut commands.entity(entity), 0.3 * pace.0.min(1.0));
        }
    }
}

impl ScoreDisplay {
    fn shown_share(&self, progress: MotionProgress) -> f32 {
        FloatExt::lerp(self.old_share, self.share, progress.eased(EaseFunction::CubicOut))
    }
}

fn draw_scores(
    hud: Hud,
    art: Res<Art>,
    fonts: Res<Fonts>,
    screen: Res<Screen>,
    mut displays: Query<(
        Ref<ScoreDisplay>,
        Ref<MotionProgress>,
        &mut Transform,
        &mut Visibility,
        &Children,
    )>,
    mut texts: Query<(&ScoreText, &mut Text2d, &mut TextFont, &mut TextColor)>,
    mut bars: Query<(&BarPart, &mut Sprite)>,
    mut transforms: Query<&mut Transform, Without<ScoreDisplay>>,
    mut name_widths: Local<[f32; 2]>,
) {
    for (display, progress, mut transform, mut visibility, children) in &mut displays {
        if !display.is_changed() && !progress.is_changed() && !screen.is_changed() {
            continue;
        }
        let layout = &hud.layout;
        let side = hud.side(display.seat);
        let turn = Quat::from_rotation_z(f32::from(hud.faces_away(side)) * PI);
        *transform = layout.in_world(layout.plate(display.seat).center(), 1.0).with_rotation(turn);
        // The scores lie over the hands.
        transform.translation.z = 35.0;
        visibility.set_if_neq(visible_if(hud.views.is_in_play()));

        let plate = NamePlate::of(layout, side);
        let name_end = &mut name_widths[display.seat as usize];
        if screen.is_changed() {
            let name = plate.name(&hud.narrator, side);
            *name_end = name.left + max_text_width(&name.text, name.size);
        }
        let at = |x: f32, y: f32| Vec3::new(x - plate.size.x / 2.0, plate.size.y / 2.0 - y, 0.0);
        let goal_room = if plate.size.x < 190.0 { 0.0 } else { 22.0 };
        let bar_y = (plate.line + plate.size.y) / 2.0 - 2.0;
        let height = plate.size.y * 0.18;
        let start = plate.margin + height / 2.0;
        let end = plate.size.x - plate.margin - goal_room - height / 2.0;
        let fill_end = FloatExt::lerp(start, end, display.shown_share(*progress));
        let fill = match display.total {
            _ if fill_end == start => TRACK_COLOUR,
            None => display.seat.colour().mix(&TRACK_COLOUR, 0.55),
            Some(_) => display.seat.colour(),
        };

        let goal = hud.views.game().goal(side);
        let has_won = display.has_won;
        let number = display.total.map_or("?".to_owned(), |total| total.to_string());
        let score_x = *name_end + plate.margin;
        let gain_x = score_x + max_text_width(&number, plate.score_size) + plate.margin / 2.0;
        for &child in children {
            let Ok(mut transform) = transforms.get_mut(child) else { continue };
            if let Ok((&part, mut sprite)) = bars.get_mut(child) {
                let span = |to: f32, colour| {
                    (art.rectangle(Vec2::new(to - start, height), colour), start.midpoint(to))
                };
                let disc = |x, colour| (art.sprite(Shape::Disc, Vec2::splat(height), colour), x);
                let prize_size = Vec2::splat(2.6 * height);
                let x;
                (*sprite, x) = match part {
                    BarPart::Track => span(end, TRACK_COLOUR),
                    BarPart::TrackEnd => disc(end, TRACK_COLOUR),
                    BarPart::Fill => span(fill_end, fill),
                    BarPart::FillStart => disc(start, fill),
                    BarPart::FillEnd => disc(fill_end, fill),
                    BarPart::Prize if !has_won => disc(end, Color::NONE),
                    BarPart::Prize => {
                        (art.sprite(Shape::Daisy, prize_size, Color::WHITE), end + goal_room * 0.6)
                    }
                };
                transform.translation = at(x, bar_y).with_z(0.1 * f32::from(part as u8));
            }
            let Ok((kind, text, mut font, mut ink)) = texts.get_mut(child) else { continue };
            let mut swell = 0.0;
            let (label, size, colour, place) = match kind {
                ScoreText::Score => {
                    if display.share > display.old_share {
                        swell = 0.28 * (1.0 - progress.0).powi(2);
                    }
                    (
                        number.clone(),
                        plate.score_size,
                        palette::CREAM,
                        at(score_x, plate.line / 2.0 + 1.0),
                    )
                }
                ScoreText::Gain => {
                    let label =
                        if display.gain == 0 { String::new() } else { with_sign(display.gain) };
                    let colour =
                        if display.gain < 0 { palette::CORAL } else { display.seat.colour() };
                    (label, plate.score_size * 3 / 4, colour, at(gain_x, plate.line / 2.0 + 2.0))
                }
                ScoreText::Goal => {
                    // A score that has reached the goal and is not safe must not look like a win.
                    let label = match display.total {
                        _ if goal_room == 0.0 || has_won => String::new(),
                        Some(total)
                            if total >= goal
                                && hud.views.session().prospect().winner().is_none() =>
                        {
                            "?".to_owned()
                        }
                        _ => goal.to_string(),
                    };
                    (label, 14, palette::SAND, at(end + height / 2.0 + 5.0, bar_y))
                }
            };
            text.map_unchanged(|text| &mut text.0).set_if_neq(label);
            font.set_if_neq(fonts.at((f32::from(size) * layout.viewport.scale) as u8, true));
            ink.set_if_neq(TextColor(colour));
            // Text is set at its size on the screen, and scaled back to stay sharp.
            let scale = Vec2::splat((1.0 + swell) / layout.viewport.scale).extend(1.0);
            *transform = Transform::from_translation(place).with_scale(scale);
        }
    }
}
