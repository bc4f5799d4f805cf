//! The illustrated page on where the game comes from.

use bevy::prelude::*;
use strum::VariantArray;

use crate::game::device::{AboutBoard, DrawPicture, PictureDrawn, PictureFile};
use crate::game::frame::refresh_on_change;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{Element, Role, column, painting, row, text};
use crate::game::ui::widgets::{BODY, LEAD, grid};
use crate::game::ui::{Card, add_menu, add_menu_state};

/// The games that Pankhurst described, and those of them that have three rows.
const GAMES: usize = 103;
const THREE_ROW_GAMES: usize = 12;

/// Opens the page about the game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AboutMenu;

/// The picture of each [`AboutBoard`] that has come. They are dropped when the page closes.
#[derive(Resource, Default)]
struct AboutPictures([Option<Handle<Image>>; AboutBoard::VARIANTS.len()]);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu_state::<AboutPictures>(app);
    refresh_on_change::<AboutPictures>(app);
    app.add_observer(request_pictures).add_observer(store_picture);
}

fn request_pictures(_: On<AboutMenu>, mut requests: MessageWriter<DrawPicture>) {
    for &board in AboutBoard::VARIANTS {
        requests.write(DrawPicture { file: PictureFile::About(board), pixels: AboutBoard::PIXELS });
    }
}

fn store_picture(
    mut drawn: On<PictureDrawn>,
    mut pictures: ResMut<AboutPictures>,
    mut images: ResMut<Assets<Image>>,
) {
    if let PictureFile::About(board) = drawn.request.file {
        pictures.0[board as usize] = drawn.take_image().map(|image| images.add(image));
    }
}

fn card(_: In<AboutMenu>, words: Res<Words>, pictures: Res<AboutPictures>) -> Card {
    let [stone, wood, earth] = pictures.0.clone().map(|image| Some(picture(image)));
    let section = |(key, picture): (&str, Option<Element>)| {
        let heading = text(say!(words, key), LEAD).bold().role(Role::Heading);
        let prose = text(say!(words, &format!("{key}.text")), BODY).tint(palette::SAND);
        column(picture.into_iter().chain([heading, prose])).gap(6.0).padding(0.0, 4.0)
    };
    let sections = [
        ("about-harvest", earth),
        ("about-age", stone),
        ("about-bent", wood),
        ("about-family", Some(family_chart())),
        ("about-words", None),
        ("about-doubts", None),
    ];
    let body = sections.map(section).into();
    Card { title: say!(words, "about"), width: 560.0, body, ..default() }
}

/// A dark box keeps the picture's place until it has come.
fn picture(image: Option<Handle<Image>>) -> Element {
    let aspect = AboutBoard::PIXELS.x as f32 / AboutBoard::PIXELS.y as f32;
    let frame = column(image.map(|image| painting(image, aspect).rounded(12.0)));
    frame.style(|node| node.aspect_ratio = Some(aspect)).fill(palette::INK).rounded(12.0)
}

/// A dot for each game, lit for those with three rows.
fn family_chart() -> Element {
    let dot = |game| {
        let colour = if game < THREE_ROW_GAMES { palette::AMBER } else { palette::FADED };
        row([Element::default().sized(9.0, 9.0).rounded(5.0).fill(colour)]).centred()
    };
    let dots = grid(21, (0..GAMES).map(dot)).style(|node| node.column_gap = px(0));
    dots.padding(10.0, 14.0).fill(palette::INK).rounded(12.0)
}
