//! Every colour that carries meaning.

use bevy::prelude::*;

pub const CLOTH: Color = Color::srgb_u8(33, 50, 48);
pub const CARD: Color = Color::srgb_u8(62, 37, 25);
/// A button darkens whatever it lies on.
pub const BUTTON: Color = Color::srgba(0.03, 0.02, 0.01, 0.7);
pub const BUTTON_EDGE: Color = Color::srgba(0.89, 0.75, 0.5, 0.2);
pub const RULE: Color = Color::srgb_u8(176, 134, 86);
pub const SCRIM: Color = Color::srgba(0.03, 0.05, 0.05, 0.9);

pub const CREAM: Color = Color::srgb_u8(252, 242, 222);
pub const SAND: Color = Color::srgb_u8(212, 192, 163);
pub const FADED: Color = Color::srgb_u8(150, 130, 110);
pub const INK: Color = Color::srgb_u8(30, 19, 12);

pub const AMBER: Color = Color::srgb_u8(250, 190, 72);
pub const TEAL: Color = Color::srgb_u8(104, 216, 204);
pub const LEAF: Color = Color::srgb_u8(132, 226, 96);
pub const CORAL: Color = Color::srgb_u8(255, 158, 134);

// The near and the far seat's routes, which are deeper in colour than any seed.
pub const FLAME: Color = Color::srgb_u8(255, 150, 40);
pub const LAGOON: Color = Color::srgb_u8(24, 200, 190);

pub fn linear(colour: Color) -> Vec3 {
    colour.to_linear().to_vec3()
}

/// The same colour in linear form. Bevy would convert any other form again in every frame.
pub fn for_drawing(colour: Color) -> Color {
    colour.to_linear().into()
}

/// The fill of a button under the pointer.
pub fn hovered(fill: Color) -> Color {
    Srgba::from(fill).mix(&CREAM.into(), 0.16).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn over(background: Color, fill: Color) -> Color {
        background.to_linear().mix(&fill.to_linear().with_alpha(1.0), fill.alpha()).into()
    }

    #[test]
    fn text_meets_wcag_aa_on_every_background() {
        // The palest thread of the cloth, and the palest streak of a card.
        let [cloth, card] = [(CLOTH, 1.8), (CARD, 1.25)]
            .map(|(colour, tone)| Color::from(LinearRgba::from_vec3(linear(colour) * tone)));
        let fills = [Color::NONE, INK, BUTTON, hovered(BUTTON)];
        for background in fills.into_iter().flat_map(|fill| [over(cloth, fill), over(card, fill)]) {
            for text in [CREAM, SAND, AMBER, TEAL, CORAL] {
                assert!(contrast(text, background) >= 4.5, "{text:?} on {background:?}");
            }
        }
        for background in [CREAM, AMBER, TEAL, CORAL, FLAME] {
            assert!(contrast(INK, background) >= 4.5, "ink on {background:?}");
        }
        assert!(contrast(RULE, card) >= 3.0);
    }
}
