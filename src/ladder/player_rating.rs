//! The player's rank on the ladder is a Glicko-2 rating, from their games against the rivals.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Rival;

/// A newcomer starts this far below the Innkeeper, so that beating the Guide leads to her.
const START_BELOW_INNKEEPER: f64 = 60.0;
/// A newcomer's rating is this unsure, so that a strong player climbs past the easy rivals in a few games.
const START_DEVIATION: f64 = 500.0;
/// The rivals' ratings come from hundreds of games, and so are about this sure.
const RIVALS_DEVIATION: f64 = 30.0;

/// A `PlayerRating` is a number, with how sure it is. It moves fast at first, and then settles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerRating(Glicko2Rating);

impl Default for PlayerRating {
    fn default() -> PlayerRating {
        let rating = f64::from(Rival::Innkeeper.rating()) - START_BELOW_INNKEEPER;
        PlayerRating(Glicko2Rating { rating, deviation: START_DEVIATION, ..Glicko2Rating::new() })
    }
}

impl PlayerRating {
    /// Returns the rating after one more game, which had this outcome for the player.
    pub fn after(self, rival: Rival, outcome: Outcomes) -> PlayerRating {
        let rating = rival.rating().into();
        let theirs = Glicko2Rating { rating, deviation: RIVALS_DEVIATION, ..Glicko2Rating::new() };
        let (after, _) = glicko2(&self.0, &theirs, &outcome, &Glicko2Config::new());
        // Below zero, wins would have to repay a debt that the player cannot see.
        PlayerRating(Glicko2Rating { rating: after.rating.max(0.0), ..after })
    }

    /// Returns the number that the player sees.
    pub fn points(self) -> u16 {
        self.0.rating.round() as u16
    }

    /// Returns the rival who is the most even match. A win leads up a rung at least, even if it has
    /// left the rating alone.
    pub fn next_rival(self, just_beaten: Option<Rival>) -> Rival {
        let gap = |rival: &Rival| rival.rating().abs_diff(self.points());
        let above = Rival::ALL.into_iter().filter(|&rival| Some(rival) > just_beaten);
        above.min_by_key(gap).unwrap_or(Rival::Oracle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rivals that a player meets after the Guide, if every game ends alike.
    fn rivals_met(outcome: Outcomes) -> Vec<Rival> {
        let first = PlayerRating::default().after(Rival::Guide, outcome);
        let next = |rating: &PlayerRating| Some(rating.after(rating.next_rival(None), outcome));
        std::iter::successors(Some(first), next).take(30).map(|it| it.next_rival(None)).collect()
    }

    #[test]
    fn wins_lead_from_the_guide_to_the_oracle_and_never_down() {
        let met = rivals_met(Outcomes::WIN);
        assert!(met.is_sorted(), "{met:?}");
        assert_eq!((met[0], met[29]), (Rival::Innkeeper, Rival::Oracle));
    }

    #[test]
    fn a_win_leads_up_a_rung_whatever_the_rating_until_the_top() {
        let next = |beaten| PlayerRating::default().next_rival(beaten);
        let beaten = [None, Some(Rival::Innkeeper), Some(Rival::Oracle)];
        assert_eq!(beaten.map(next), [Rival::Innkeeper, Rival::Runner, Rival::Oracle]);
    }

    #[test]
    fn a_player_who_keeps_losing_stays_with_the_guide_and_is_shown_no_rating_below_zero() {
        assert!(rivals_met(Outcomes::LOSS).iter().all(|&rival| rival == Rival::Guide));
        let lose = |rating: PlayerRating, _| rating.after(Rival::Guide, Outcomes::LOSS);
        assert_eq!((0..30).fold(PlayerRating::default(), lose).0.rating, 0.0);
    }
}
