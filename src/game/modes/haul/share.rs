//! The lines that a player sends about a haul. They show how each try went, and no move.

use bevy::prelude::*;

use super::streak::Streak;
use crate::game::device::{Device, PlatformRequest};
use crate::game::theme::{Words, say};
use crate::haul::HaulNumber;

/// A row has a daisy for each seed, but a longer one than this would wrap in a chat.
const LONGEST_ROW: u8 = 10;

/// Shares the result of a haul, with a link to it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShareHaul(pub HaulNumber);

pub fn plugin(app: &mut App) {
    app.add_observer(share);
}

fn share(
    share: On<ShareHaul>,
    streak: Streak,
    words: Res<Words>,
    device: Res<Device>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let ShareHaul(number) = *share;
    let progress = streak.history.of(number);
    let mut lines = vec![say!(words, "haul-shared", number)];
    for &gain in &progress.gains {
        let daisies = progress
            .daisies(gain, progress.best.min(LONGEST_ROW))
            .map(|is_earned| if is_earned { '🌼' } else { '⚪' });
        lines.push(format!("{} {gain}/{}", String::from_iter(daisies), progress.best));
    }
    let days = streak.days();
    if days > 1 && !progress.is_late {
        lines.push(format!("🔥 {}", say!(words, "streak", days)));
    }
    lines.push(format!("{}{}", device.site, number.link()));
    requests.write(PlatformRequest::Share(lines.join("\n")));
}
