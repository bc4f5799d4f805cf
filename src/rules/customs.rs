//! The points on which the rule sets differ, as one table.

use super::{Ending, Opening, Pit, Rules, Side, Territory, WEG_SEEDS, WegOwner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Customs {
    pub starts_with_race: bool,
    /// A first move starts at an end of the outer row.
    pub opens_at_ends: bool,
    pub first_move_makes_wegs: bool,
    /// The fewest seeds with which a1 or f3 is played while its owner has another move.
    pub first_pit_needs: u8,
    weg_places: WegPlaces,
    pub keeps_empty_wegs: bool,
    weg_owner: WegOwner,
    prey: Prey,
}

/// Where a four becomes a weg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WegPlaces {
    Anywhere,
    TheirPits,
    Nowhere,
}

/// What a last seed captures from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prey {
    /// With a bonus move.
    WegsInTheirPits,
    /// With a bonus move from the mover's own wegs, and from one in the opponent's first pit.
    WegsOutsideOwnFirstPit,
    WegsThatTheyMade,
    /// From an empty pit of the mover's, and the seed is sown on.
    Column,
}

const SELUS: Customs = Customs {
    starts_with_race: false,
    opens_at_ends: true,
    first_move_makes_wegs: true,
    first_pit_needs: 1,
    weg_places: WegPlaces::Anywhere,
    keeps_empty_wegs: false,
    weg_owner: WegOwner::Maker,
    prey: Prey::WegsInTheirPits,
};
const MASSAWA: Customs = Customs {
    opens_at_ends: false,
    first_move_makes_wegs: false,
    keeps_empty_wegs: true,
    prey: Prey::WegsOutsideOwnFirstPit,
    ..SELUS
};
const ADOWA: Customs =
    Customs { weg_places: WegPlaces::TheirPits, prey: Prey::WegsThatTheyMade, ..MASSAWA };
const AKSUM: Customs = Customs { first_pit_needs: WEG_SEEDS, ..ADOWA };
const ABALALAE: Customs = Customs {
    starts_with_race: true,
    opens_at_ends: false,
    weg_places: WegPlaces::Nowhere,
    prey: Prey::Column,
    ..SELUS
};

impl Rules {
    #[inline]
    pub(crate) fn customs(self) -> Customs {
        match self {
            Rules::Selus { opening, wegs } => Customs {
                starts_with_race: opening == Opening::Race,
                first_move_makes_wegs: opening != Opening::Long,
                weg_owner: wegs,
                ..SELUS
            },
            Rules::Massawa => MASSAWA,
            Rules::Adowa => ADOWA,
            Rules::Aksum => AKSUM,
            Rules::Abalalae => ABALALAE,
        }
    }

    /// Whether the game has wegs. Only such a game can be played as a match of conquest.
    pub fn has_wegs(self) -> bool {
        self.customs().weg_places != WegPlaces::Nowhere
    }
}

impl Customs {
    /// Whom a weg at `pit` counts for.
    pub fn weg_counts_for(self, pit: Pit, maker: Side, territory: Territory) -> Side {
        match self.weg_owner {
            WegOwner::Maker => maker,
            WegOwner::Half => territory.owner(pit),
        }
    }

    /// Whether a four at `pit` becomes a weg, first moves aside.
    pub fn allows_weg(self, pit: Pit, mover: Side, territory: Territory) -> bool {
        match self.weg_places {
            WegPlaces::Anywhere => true,
            WegPlaces::TheirPits => territory.owner(pit) != mover,
            WegPlaces::Nowhere => false,
        }
    }

    pub fn captures_columns(self) -> bool {
        self.prey == Prey::Column
    }

    /// What follows a last seed in a weg that was not empty.
    pub fn landing_in_weg(
        self,
        pit: Pit,
        maker: Side,
        mover: Side,
        territory: Territory,
    ) -> Ending {
        match self.prey {
            Prey::WegsInTheirPits if territory.owner(pit) == mover => Ending::WegOnOwnHalf,
            Prey::WegsInTheirPits => Ending::CaptureAndMoveAgain,
            Prey::WegsOutsideOwnFirstPit if pit == Pit::first_of(mover) => Ending::WegInOwnFirstPit,
            Prey::WegsOutsideOwnFirstPit if pit == Pit::first_of(!mover) || maker == mover => {
                Ending::CaptureAndMoveAgain
            }
            Prey::WegsThatTheyMade if maker == mover => Ending::OwnWeg,
            Prey::WegsOutsideOwnFirstPit | Prey::WegsThatTheyMade | Prey::Column => Ending::Capture,
        }
    }
}
