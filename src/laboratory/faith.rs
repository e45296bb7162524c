use super::{
    ether::{add_grade, key},
    *,
};
use crate::{
    games::percentile::Grade,
    practice::faith::{Chances, Trial},
};

/// Abjure Monster, against middling Persistence.
pub fn typical(character: &Character) -> Option<Trial> {
    let faith = character.faith.as_ref()?.faith;
    (faith > 0).then_some(Trial { faith, against: Some(50), spell: None })
}

impl Subject for Trial {
    fn words(&self) -> Words {
        let lands = match (self.spell, self.against) {
            (Some(_), _) => "Stops the spell",
            (None, Some(_)) => "Drives it back",
            (None, None) => "Blesses",
        };
        Words {
            system: "Faith",
            power: "Faith",
            outcome: "Grade of the Faith test",
            success: "Passed",
            failure: "Failure",
            mishap: "Fumble",
            lands,
            harm: None,
            costs: vec![],
        }
    }

    fn power(&mut self) -> &mut i32 {
        &mut self.faith
    }

    fn powers(&self) -> (i32, i32, i32) {
        (10, 10, 100)
    }

    fn exact(&self) -> Result<Exact, Refusal> {
        let Chances { success, critical, fumble, opposed, .. } = self.odds()?;
        let mut exact = Exact { lands: opposed.map_or(success, |it| it.win), ..Exact::default() };
        add_grade(&mut exact, Grade::Critical, critical);
        add_grade(&mut exact, Grade::Success, success - critical);
        add_grade(&mut exact, Grade::Failure, (1.0 - success - fumble).max(0.0));
        add_grade(&mut exact, Grade::Fumble, fumble);
        Ok(exact)
    }

    fn open(&self) -> Result<Board, Refusal> {
        self.board()
    }

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal> {
        let it = self.play(board, vec![], seed)?;
        let key =
            Grade::ALL.into_iter().find(|grade| grade.name() == it.grade).map_or(i32::MIN, key);
        Ok(Seen { key, lands: it.prevails, harm: 0, costs: vec![], story: it.story })
    }
}
