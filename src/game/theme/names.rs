//! What sides, levels and rule sets are called.

use super::words::{Words, say};
use crate::record::Level;
use crate::rules::{Opening, Rules, Side, WegOwner};

impl Words {
    pub fn side_name(&self, side: Side) -> String {
        say!(self, if side == Side::South { "south" } else { "north" })
    }

    pub fn level_title(&self, level: Level) -> String {
        say!(self, "level-title", level = level.number())
    }

    pub fn level_name(&self, level: Level) -> String {
        say!(self, "level-name", level = level.number(), title = self.level_title(level))
    }

    pub fn rules_name(&self, rules: Rules) -> String {
        let keys = match rules {
            Rules::Massawa => vec![Some("massawa-in-full")],
            Rules::Adowa => vec![Some("adowa-in-full")],
            Rules::Selus { opening, wegs } => {
                let opening = match opening {
                    Opening::Ends => None,
                    Opening::Long => Some("with-long-opening"),
                    Opening::Race => Some("with-race"),
                };
                let wegs = (wegs == WegOwner::Half).then_some("with-wegs-by-half");
                vec![Some("selus"), opening, wegs]
            }
        };
        keys.into_iter().flatten().map(|key| say!(self, key)).collect::<Vec<_>>().join(", ")
    }
}
