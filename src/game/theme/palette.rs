//! Every colour that carries meaning.

use bevy::prelude::*;

pub const NIGHT: Color = Color::srgb_u8(24, 17, 14);
pub const GLOW: Color = Color::srgb_u8(52, 36, 27);
pub const CARD: Color = Color::srgb_u8(45, 30, 22);
pub const BUTTON: Color = Color::srgb_u8(76, 49, 31);
pub const BUTTON_EDGE: Color = Color::srgb_u8(168, 122, 80);
pub const SCRIM: Color = Color::srgba(0.02, 0.01, 0.01, 0.88);

pub const CREAM: Color = Color::srgb_u8(252, 242, 222);
pub const SAND: Color = Color::srgb_u8(212, 192, 163);
pub const FADED: Color = Color::srgb_u8(150, 130, 110);
pub const INK: Color = Color::srgb_u8(30, 19, 12);

pub const AMBER: Color = Color::srgb_u8(250, 190, 72);
pub const TEAL: Color = Color::srgb_u8(104, 216, 204);
pub const CORAL: Color = Color::srgb_u8(255, 158, 134);
pub const MADDER: Color = Color::srgb_u8(168, 48, 38);
pub const LEAF: Color = Color::srgb_u8(52, 118, 78);

pub const NEAR_WOOD: Color = Color::srgb_u8(142, 91, 48);
pub const FAR_WOOD: Color = Color::srgb_u8(96, 56, 36);
pub const FRAME_WOOD: Color = Color::srgb_u8(117, 70, 39);

/// The fill of a button under the pointer.
pub fn hovered(fill: Color) -> Color {
    Srgba::from(fill).mix(&CREAM.into(), 0.09).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa_on_every_ground() {
        for ground in [NIGHT, GLOW, CARD, INK, BUTTON, hovered(BUTTON)] {
            for text in [CREAM, SAND, AMBER, TEAL, CORAL] {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
        for ground in [CREAM, AMBER, TEAL, CORAL] {
            assert!(contrast(INK, ground) >= 4.5, "ink on {ground:?}");
        }
    }

    #[test]
    fn marks_meet_wcag_aa_on_the_wood() {
        for wood in [NEAR_WOOD, FAR_WOOD, FRAME_WOOD] {
            for mark in [CREAM, AMBER, TEAL] {
                assert!(contrast(mark, wood) >= 3.0, "{mark:?} on {wood:?}");
            }
        }
        assert!(contrast(BUTTON_EDGE, CARD) >= 3.0);
    }
}
