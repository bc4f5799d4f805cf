//! The set-up board. Seeds are only ever moved, so there are always 54.

use super::{Game, Mode, Table};
use crate::ai::advisor::{Question, Value};
use crate::game::board::Place;
use crate::rules::{BySide, Pit, Position, PositionError, Rules, SEEDS, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Seeds,
    Wegs,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub setup: Setup,
    pub rules: Rules,
    pub tool: Tool,
    /// The place that seeds are being taken from.
    pub source: Option<Place>,
    pub shows_values: bool,
    values: Option<(Position, Vec<(Pit, Value)>)>,
}

impl Editor {
    pub fn table(from: &Position) -> Table {
        let (setup, rules) = (*from.setup(), from.rules());
        let editor = Editor {
            setup,
            rules,
            tool: Tool::Seeds,
            source: None,
            shows_values: false,
            values: None,
        };
        Table::new(Game::exercise(*from, Side::South), Mode::Editor(editor))
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        Position::new(self.rules, self.setup)
    }

    pub fn touch(&mut self, place: Place) {
        match (self.tool, place, self.source) {
            (Tool::Wegs, Place::Pit(pit), _) => {
                let weg = &mut self.edit().wegs[pit.index()];
                *weg = match weg {
                    None => Some(Side::South),
                    Some(Side::South) => Some(Side::North),
                    Some(Side::North) => None,
                };
            }
            (Tool::Wegs, ..) => {}
            (Tool::Seeds, _, None) => {
                self.source = (place.seeds_in(&self.setup) > 0).then_some(place)
            }
            (Tool::Seeds, _, Some(source)) if source == place => self.source = None,
            (Tool::Seeds, _, Some(source)) => {
                *self.heap(source) -= 1;
                *self.heap(place) += 1;
                self.source.take_if(|source| source.seeds_in(&self.setup) == 0);
            }
        }
    }

    pub fn reset(&mut self) {
        (self.setup, self.source) = (*Position::start(self.rules).setup(), None);
    }

    /// Puts every seed in the barns.
    pub fn clear(&mut self) {
        let setup = self.edit();
        (setup.seeds, setup.wegs) = ([0; Pit::COUNT], [None; Pit::COUNT]);
        setup.barns = BySide::from_fn(|_| SEEDS / 2);
        self.source = None;
    }

    /// A changed board is no opening, and has no history of wegless moves.
    fn edit(&mut self) -> &mut Setup {
        (self.setup.first_move, self.setup.wegless_moves) = (BySide::default(), 0);
        &mut self.setup
    }

    fn heap(&mut self, place: Place) -> &mut u8 {
        match place {
            Place::Pit(pit) => &mut self.edit().seeds[pit.index()],
            Place::Barn(side) | Place::Hand(side) => &mut self.edit().barns[side],
        }
    }

    /// Each move's value, if they are wanted and known for the board as it is now.
    pub fn values(&self) -> Option<&[(Pit, Value)]> {
        let (valued, values) = self.values.as_ref().filter(|_| self.shows_values)?;
        (self.position().as_ref() == Ok(valued)).then_some(values)
    }

    pub(super) fn question(&self) -> Option<Question> {
        let position = self.position().ok().filter(|position| !position.is_over())?;
        (self.shows_values && self.values().is_none()).then_some(Question::Values { position })
    }

    pub(super) fn accept(&mut self, values: Vec<(Pit, Value)>) {
        self.values = self.position().ok().map(|position| (position, values));
    }
}
