use super::*;
use crate::{
    games::percentile::{Grade, Skill},
    magic::ether::Art,
    practice::ether::{Form, Setting, Trial, play},
};

/// A bolt of the best element.
pub fn typical(character: &Character) -> Option<Trial> {
    let evoker = character.ether.as_ref()?;
    let (element, form) = (evoker.elements.values().max()?, evoker.forms.get(&Art::Bolt)?);
    Some(Trial {
        form: Form::Bolt,
        intensity: 6,
        length: 3,
        radius: 1,
        elements: 1,
        specific: false,
        skill: *element.min(form),
        throw: character.percentile.as_ref()?.skill(Skill::Throw),
        setting: Setting::default(),
    })
}

/// Adds the outcome of a d100 that has this grade. The best come first.
pub fn add_grade(exact: &mut Exact, grade: Grade, chance: f64) {
    let class = match grade {
        Grade::Fumble => Class::Mishap,
        Grade::Failure => Class::Failure,
        _ => Class::Success,
    };
    exact.add(key(grade), grade.name(), class, chance);
}

pub fn key(grade: Grade) -> i32 {
    -(grade as i32)
}

impl Subject for Trial {
    fn words(&self) -> Words {
        Words {
            system: "Ether",
            power: "Intensity",
            outcome: "Grade of the evocation test",
            success: "Evoked",
            failure: "Ether lost",
            mishap: "Catastrophe",
            lands: "On target",
            harm: Some("HP"),
            costs: vec!["Measures", "MP"],
        }
    }

    fn power(&mut self) -> &mut i32 {
        &mut self.intensity
    }

    fn powers(&self) -> (i32, i32, i32) {
        (1, 1, 18)
    }

    fn exact(&self) -> Result<Exact, Refusal> {
        let (board, forecast) = self.board()?;
        let (mut exact, cost) = (Exact::default(), forecast.cost);
        let mut mp = f64::from(cost.access);
        for grade in Grade::ALL {
            let chance = forecast.test.chance(|it| it == grade);
            mp += chance * f64::from(cost.due(grade.succeeds()));
            if chance > 0.0 {
                add_grade(&mut exact, grade, chance);
            }
        }
        let mark = forecast.marks.iter().find(|mark| mark.target == board.target);
        let harm = forecast.arrives * mark.and_then(|mark| mark.harm).unwrap_or(0.0);
        Ok(Exact { lands: forecast.arrives, harm, costs: vec![cost.drawn().into(), mp], ..exact })
    }

    fn open(&self) -> Result<Board, Refusal> {
        self.board().map(|it| it.0)
    }

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal> {
        let it = play(board, Default::default(), seed)?;
        Ok(Seen {
            key: it.grade.map_or(i32::MIN, key),
            lands: it.arrived,
            // The forecast leaves out a ball that strays and still catches its target.
            harm: if it.arrived { it.harm } else { 0 },
            costs: vec![it.measures_spent, it.mp_spent],
            story: it.story,
        })
    }
}
