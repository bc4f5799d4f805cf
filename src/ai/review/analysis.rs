//! An analysis decides what to ask the advisor about a game, and turns the answers into verdicts.
//!
//! Every move first gets a quick verdict. Proofs about the positions then correct those verdicts.

use super::proofs::{GameProofs, ProofProgress};
use super::schedule::{self, ProofAttempt};
use crate::ai::advisor::{Answer, MarginBounds, MoveReview, PositionProof, Question, Value};
use crate::record::Record;

/// A `GameAnalysis` holds what is known so far about one game, or one round of a match.
#[derive(Clone, Debug)]
pub struct GameAnalysis {
    proofs: GameProofs,
    /// A verdict for each move, as it was first given or last saved. Proofs correct it.
    quick_verdicts: Vec<Option<MoveReview>>,
}

impl GameAnalysis {
    /// Starts from the saved `verdicts` on the first moves of `record`, and the `progress` that was
    /// saved with them. Either may be empty.
    pub fn new(
        record: Record,
        verdicts: &[MoveReview],
        progress: &[ProofProgress],
    ) -> GameAnalysis {
        // Beyond the verdicts, the saved game may have had other positions.
        let positions = if verdicts.is_empty() { 0 } else { verdicts.len() + 1 };
        let progress = progress.iter().copied().take(positions);
        GameAnalysis::resume(record, verdicts.iter().copied().map(Some), progress)
    }

    /// Turns to a record with other or more moves, and keeps what is known of the moves it shares.
    pub fn follow(&mut self, record: Record) {
        let shared = record.moves_shared_with(&self.proofs.record);
        let verdicts = self.quick_verdicts.iter().copied().take(shared.unwrap_or(0));
        let progress = self.progress().iter().copied().take(shared.map_or(0, |moves| moves + 1));
        *self = GameAnalysis::resume(record, verdicts, progress);
    }

    /// Returns what to ask next, or `None` once there is nothing more to try.
    pub fn question(&self) -> Option<Question> {
        let record = &self.proofs.record;
        let Some(ply) = self.next_quick_verdict() else {
            let ProofAttempt { ply, aim, .. } = self.next_attempt()?;
            return Some(Question::Proof { position: *record.position_at(ply), aim });
        };
        let (position, played) = (*record.position_at(ply), record.moves()[ply]);
        // Each earlier move is harder to solve, so after a failure the rest are only estimated.
        Some(if self.verdict(ply + 1).is_none_or(|later| later.value.exact) {
            Question::Review { position, played }
        } else {
            Question::Estimate { position, played }
        })
    }

    /// Takes the answer to [`GameAnalysis::question`].
    pub fn accept(&mut self, answer: Answer) {
        match (answer, self.next_quick_verdict(), self.next_attempt()) {
            (Answer::Review(verdict), Some(ply), _) => self.add_quick_verdict(ply, verdict),
            (Answer::Proof(proof), _, Some(ProofAttempt { ply, number, .. })) => {
                self.proofs.add(ply, proof);
                self.proofs.progress[ply].attempts = number;
            }
            _ => return,
        }
        self.proofs.propagate();
    }

    /// Returns the verdict on the move that is played from `ply`, corrected by all that is proved.
    pub fn verdict(&self, ply: usize) -> Option<MoveReview> {
        let quick = (*self.quick_verdicts.get(ply)?)?;
        let PositionProof { bounds: before, best: proved_best } = self.proofs.at(ply);
        let after = if quick.exact {
            MarginBounds::exactly(quick.margin_after())
        } else {
            self.proofs.after(ply)
        };

        // The estimated loss grows only if the proofs force it to.
        let mut margin = before.nearest(quick.value.margin);
        let margin_after =
            after.nearest(quick.margin_after().max(margin.saturating_sub_unsigned(quick.lost)));
        if quick.lost == 0 || margin < margin_after {
            margin = before.nearest(margin_after);
        }
        let lost = u8::try_from(margin.saturating_sub(margin_after)).unwrap_or(0);

        // A move that is proved best, better or winning beats one that only looks best.
        let is_surer =
            before.is_exact() || before.low > after.high || before.low > after.low.max(0);
        let best = match proved_best {
            _ if lost == 0 => self.proofs.record.moves()[ply],
            Some(best) if is_surer => best,
            _ => quick.best,
        };
        Some(MoveReview {
            best,
            value: Value { margin, exact: before.is_exact() },
            lost,
            exact: before.is_exact() && after.is_exact(),
            loses_win: (before.wins(), after.wins()) == (Some(true), Some(false)),
        })
    }

    /// Returns every verdict, once none is missing.
    pub fn verdicts(&self) -> Option<Vec<MoveReview>> {
        (0..self.quick_verdicts.len()).map(|ply| self.verdict(ply)).collect()
    }

    /// Returns the progress of each position's proof, to be saved with the verdicts.
    pub fn progress(&self) -> &[ProofProgress] {
        &self.proofs.progress
    }

    fn resume(
        record: Record,
        verdicts: impl Iterator<Item = Option<MoveReview>>,
        progress: impl Iterator<Item = ProofProgress>,
    ) -> GameAnalysis {
        let moves = record.moves().len();
        let mut analysis =
            GameAnalysis { proofs: GameProofs::new(record), quick_verdicts: vec![None; moves] };
        for (ply, ProofProgress { proof, attempts }) in (0..=moves).zip(progress) {
            analysis.proofs.add(ply, proof);
            analysis.proofs.progress[ply].attempts = attempts;
        }
        for (ply, verdict) in (0..moves).zip(verdicts) {
            if let Some(verdict) = verdict {
                analysis.add_quick_verdict(ply, verdict);
            }
        }
        analysis.proofs.propagate();
        analysis
    }

    /// The last move comes first, because its proof helps the one before it.
    fn next_quick_verdict(&self) -> Option<usize> {
        self.quick_verdicts.iter().rposition(Option::is_none)
    }

    fn next_attempt(&self) -> Option<ProofAttempt> {
        schedule::next_attempt(&self.proofs, &self.verdicts()?)
    }

    fn add_quick_verdict(&mut self, ply: usize, verdict: MoveReview) {
        self.quick_verdicts[ply] = Some(verdict);
        let MoveReview { best, value: Value { margin, exact }, lost, .. } = verdict;
        if exact {
            // A played move that is only estimated to lose nothing is not proved to achieve the margin.
            let is_achieved = verdict.exact || lost > 0;
            let bounds = if is_achieved {
                MarginBounds::exactly(margin)
            } else {
                MarginBounds::at_most(margin)
            };
            self.proofs.add(ply, PositionProof { bounds, best: Some(best) });
        }
    }
}
