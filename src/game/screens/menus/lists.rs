//! The lists of past games, of moves and of puzzles.

use super::{Card, Menu, note};
use crate::ai::puzzles;
use crate::game::actions::{Action, Go};
use crate::game::platform;
use crate::game::save::Entry;
use crate::game::screens::View;
use crate::game::screens::phrases::score_from;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, column, row, text};
use crate::game::ui::widgets::{BODY, button, buttons, choice, grid, pressable};
use crate::record::Level;

const GAMES_A_PAGE: usize = 10;

/// A whole-width button with a heading, a second line, and a figure at its end.
fn entry(heading: String, detail: String, figure: String, action: Action) -> Element {
    let spoken = format!("{heading}. {detail}. {figure}");
    let face = row([
        column([text(heading, BODY).bold(), note(detail)]).stretch(),
        text(figure, BODY).bold().rigid(),
    ]);
    pressable(face.gap(8.0).padding(12.0, 6.0), spoken, action)
}

impl View<'_> {
    pub(super) fn past_games_card(&self, page: usize) -> Card {
        let (words, games) = (&self.words, self.library.entries());
        let results = Level::all().filter_map(|level| {
            let results = Some(self.library.results_against(level))
                .filter(|results| *results != Default::default())?;
            let tally = say!(
                words,
                "results",
                won = results.won,
                drawn = results.drawn,
                lost = results.lost
            );
            Some(text(format!("{}: {tally}", self.level_name(level)), BODY))
        });
        let mut body = vec![column(results).gap(2.0)];
        body.extend(
            games
                .iter()
                .skip(page * GAMES_A_PAGE)
                .take(GAMES_A_PAGE)
                .map(|game| self.past_game(game)),
        );
        if games.is_empty() {
            body.push(text(say!(words, "no-games"), BODY).tint(palette::SAND));
        } else if games.len() > GAMES_A_PAGE {
            body.push(buttons([
                button(say!(words, "newer"), Action::Open(Menu::PastGames(page.saturating_sub(1))))
                    .enabled(page > 0),
                button(say!(words, "older"), Action::Open(Menu::PastGames(page + 1)))
                    .enabled((page + 1) * GAMES_A_PAGE < games.len()),
            ]));
        }
        Card {
            title: say!(words, "past-games"),
            width: 560.0,
            body,
            footer: self.open_buttons().into(),
        }
    }

    fn past_game(&self, Entry { id, saved, .. }: &Entry) -> Element {
        let (words, game) = (&self.words, &saved.game);
        let near = game.near_side();
        let state = match game.record.resigned() {
            Some(side) if game.is_over() => {
                say!(words, "resigned-by", name = self.name_in(game, side))
            }
            _ if game.is_over() => say!(words, "finished"),
            _ => say!(words, "unfinished", moves = game.ply()),
        };
        let date = platform::date(saved.saved_at);
        let detail = format!("{date} · {} · {state}", self.rules_name(game.record.rules()));
        let heading = format!("{} – {}", self.name_in(game, near), self.name_in(game, !near));
        entry(heading, detail, score_from(game.position(), near), Action::Go(Go::Saved(*id)))
    }

    pub(super) fn all_moves_card(&self) -> Card {
        let across = ((self.layout.size.x.min(560.0) - 60.0) / 76.0) as u16;
        let moves = (0..=self.table.game.length()).map(|ply| self.listed_move(ply));
        Card {
            title: say!(self.words, "all-moves"),
            width: 560.0,
            body: vec![grid(across, moves)],
            footer: Vec::new(),
        }
    }

    pub(super) fn puzzles_card(&self) -> Card {
        let (words, all) = (&self.words, puzzles::all());
        let is_solved = |index: usize| self.achievements.has_solved(&all[index]);
        // By the date at Greenwich, so that it is the same puzzle for everyone.
        let today = puzzles::of_the_day(platform::now_millis() / 86_400_000);
        let state = if is_solved(today) { say!(words, "solved") } else { String::new() };
        let daily = entry(
            say!(words, "puzzle-of-the-day"),
            self.grade_name(all[today].grade),
            state,
            Action::Go(Go::Puzzle(today)),
        );
        let mut body = vec![note(say!(words, "puzzles-note")), daily.primary()];

        let indices: Vec<usize> = (0..all.len()).collect();
        let across = ((self.layout.size.x.min(560.0) - 60.0) / 58.0) as u16;
        for grade in indices.chunk_by(|&a, &b| all[a].grade == all[b].grade) {
            let solved = grade.iter().filter(|&&index| is_solved(index)).count();
            body.push(
                text(
                    say!(
                        words,
                        "grade-progress",
                        grade = self.grade_name(all[grade[0]].grade),
                        solved = solved,
                        all = grade.len()
                    ),
                    BODY,
                )
                .bold(),
            );
            let puzzle = |&index: &usize| {
                let spoken = say!(
                    words,
                    "puzzle-caption",
                    number = index + 1,
                    grade = self.grade_name(all[index].grade)
                );
                choice((index + 1).to_string(), is_solved(index), Action::Go(Go::Puzzle(index)))
                    .padding(1.0, 2.0)
                    .named(spoken)
            };
            body.push(grid(across, grade.iter().map(puzzle)));
        }
        Card { title: say!(words, "puzzles"), width: 560.0, body, footer: Vec::new() }
    }
}
