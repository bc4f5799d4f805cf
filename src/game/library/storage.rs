//! The Storage card: backups, making room, and how safe the saves are.

use std::collections::HashSet;

use bevy::prelude::*;

use super::shelf::{INDEX, Removed};
use super::stored::SavedGame;
use super::{Share, Shelf};
use crate::game::host::{self, Errand, Host};
use crate::game::save::{Backup, SaveTrouble, StoredElsewhere, Unreadable};
use crate::game::table::GameId;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{nothing, text};
use crate::game::ui::widgets::{BODY, grid, note};
use crate::game::ui::{Card, Notice, Tone, add_menu, add_menu_memory};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StorageMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Chore {
    Export,
    DeleteFinished,
    Restore,
}

/// The finished games that were deleted while the menus have been open.
#[derive(Resource, Default)]
struct Swept(Removed);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu_memory::<Swept>(app);
    app.add_observer(do_chore);
}

fn do_chore(
    chore: On<Chore>,
    mut shelf: Shelf,
    mut swept: ResMut<Swept>,
    mut errands: MessageWriter<Errand>,
) {
    match *chore {
        Chore::Export => {
            let name = format!("selus-backup-{}.json", host::date(host::now_millis()));
            errands.write(Errand::SaveFile { name, text: shelf.vault.export(INDEX) });
        }
        Chore::DeleteFinished => {
            let open = HashSet::<GameId>::from_iter(shelf.open_games());
            swept.0.extend(shelf.remove(|entry| !open.contains(&entry.id)));
        }
        Chore::Restore => shelf.restore(std::mem::take(&mut swept.0)),
    }
}

fn card(
    _: In<StorageMenu>,
    (words, host, trouble, swept): (Res<Words>, Res<Host>, Res<SaveTrouble>, Res<Swept>),
    shelf: Shelf,
) -> Card {
    let games = shelf.entries().len() - shelf.open_games().count();
    let safety = say!(words, if host.may_clear_store { "storage-at-risk" } else { "storage-kept" });
    let backups = [
        words.button("export", Chore::Export).once(),
        words.button("import", Share::OpenFile).once(),
    ];
    let sweeping = [
        words.button("delete-finished", Chore::DeleteFinished).enabled(games > 0),
        words.button("restore", Chore::Restore).enabled(!swept.0.is_empty()),
    ];
    let body = vec![
        text(safety, BODY),
        grid(2, backups),
        note(say!(words, "backup-note")),
        grid(2, sweeping),
        note(match swept.0.len() {
            0 => say!(words, "finished-note", games),
            games => say!(words, "deleted-note", games),
        }),
        trouble.in_full(&words).map_or_else(nothing, |why| note(why).tint(palette::CORAL)),
    ];
    Card { title: say!(words, "storage"), width: 500.0, keeps_still: true, body, ..default() }
}

pub fn import(In(read): In<Result<Backup, Unreadable>>, mut shelf: Shelf, mut commands: Commands) {
    let backup = match read {
        Ok(backup) => backup,
        Err(why) => {
            let key = if why == Unreadable::Newer { "backup-newer" } else { "backup-damaged" };
            return commands.trigger(Notice::keyed(Tone::Trouble, key));
        }
    };
    let ours = shelf.vault.names();
    // First, so that no line that has parted takes one of their names.
    shelf.vault.add_missing(&backup);
    let mut games = 0;
    for (name, id) in backup.names().filter_map(|it| Some((it, GameId::from_document(it)?))) {
        let Some(theirs) = backup.document::<SavedGame>(name) else { continue };
        games += usize::from(!ours.contains(name) || merge_game(&mut shelf, theirs.known_as(id)));
    }
    commands.trigger(backup);
    commands.trigger(StoredElsewhere);
    commands.trigger(Notice::new(Tone::Confirmation, move |words| {
        say!(words, "notice-imported", games)
    }));
}

/// The longer line of a game stands, and two that have parted are both kept. Tells whether
/// anything was new.
fn merge_game(shelf: &mut Shelf, mut theirs: SavedGame) -> bool {
    while let Some(mut ours) = SavedGame::load(&mut shelf.vault, theirs.game.id) {
        let [ours_goes_on, theirs_goes_on] = [(&ours, &theirs), (&theirs, &ours)]
            .map(|(later, earlier)| later.game.record.continues(&earlier.game.record));
        // A live game will hear from its server.
        if ours_goes_on || ours.game.ticket().is_some() {
            if theirs.game.helped && !ours.game.helped {
                ours.game.note_help();
                shelf.file(ours);
            }
            return false;
        } else if theirs_goes_on {
            theirs.game.helped |= ours.game.helped;
            break;
        }
        // Not by chance, so that importing twice adds nothing.
        theirs.game.branch(GameId(theirs.game.id.0.wrapping_add(1)));
    }
    shelf.file(theirs);
    true
}
