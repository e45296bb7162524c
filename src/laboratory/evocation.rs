use super::*;
use crate::{
    dice::{Dice, Spread},
    engine::{Stresses, Term, is_under, refuse},
    games::fate::{Guard, INVOKE_BONUS, Skill},
    magic::evocation::{Use, formula::*},
    practice::evocation::Trial,
};

/// An attack of the first element, with all the power that is safe, and all backlash taken.
pub fn typical(character: &Character) -> Option<Trial> {
    let (evoker, sheet) = (character.evocation.as_ref()?, character.fate.as_ref()?);
    let bonus = evoker.bonus(evoker.elements.first()?, Use::Offence);
    let (conviction, power_bonus) = (sheet.skill(Skill::Conviction), Term::sum(&bonus.power));
    Some(Trial {
        conviction,
        discipline: sheet.skill(Skill::Discipline),
        power: (conviction + power_bonus).max(1),
        defence: 2,
        power_bonus,
        control_bonus: Term::sum(&bonus.control),
        backlash: u16::MAX,
        ..Trial::default()
    })
}

impl Subject for Trial {
    fn words(&self) -> Words {
        Words {
            system: "Evocation",
            power: "Shifts of power",
            outcome: "Shifts that break loose",
            success: "Controlled",
            failure: "",
            mishap: "Breaks loose",
            lands: "Wounds",
            harm: Some("stress"),
            costs: vec!["Casting stress", "Backlash", "Fallout"],
        }
    }

    fn power(&mut self) -> &mut i32 {
        &mut self.power
    }

    fn powers(&self) -> (i32, i32, i32) {
        (1, 1, 14)
    }

    fn exact(&self) -> Result<Exact, Refusal> {
        let (board, spell) = self.board()?;
        let (world, forecast) = (board.game.world(), self.forecast(&board, &spell)?);
        let guard = spell.effect.delivery();
        let guard = guard.and_then(|it| Guard::of(world, board.target, it, Some(&spell.element)));
        let guard = guard.ok_or_else(|| refuse!("The spell strikes nobody."))?;
        let (skill, least) = (Term::sum(&forecast.roll), spell.minimums(world, board.caster));
        let is_automatic = self.rote && !is_under::<Stresses>(world, board.caster);
        let mut exact =
            Exact { costs: vec![forecast.cost.stress.into(), 0.0, 0.0], ..Exact::default() };
        for (dice, chance) in Spread::of(Dice::FATE).chances() {
            let aim = skill + INVOKE_BONUS * self.invokes + dice;
            let loose = loose_shifts(self.power, if is_automatic { skill } else { aim });
            exact.add(
                loose,
                loose,
                if loose == 0 { Class::Success } else { Class::Mishap },
                chance,
            );
            let backlash = loose.min(self.backlash.into());
            exact.costs[1] += chance * f64::from(backlash);
            exact.costs[2] += chance * f64::from(loose - backlash);
            let mut ratings = spell.ratings.clone();
            weaken(&mut ratings, &least, &mut 0, loose - backlash);
            if ratings >= least {
                let stress = |weapon| guard.odds(weapon, |_| aim).stress;
                exact.harm += chance * stress(ratings[0]);
                // A point less of Weapon takes a point of stress off just the hits that wound.
                exact.lands += chance * (stress(ratings[0]) - stress(ratings[0] - 1));
            }
        }
        Ok(exact)
    }

    fn open(&self) -> Result<Board, Refusal> {
        self.board().map(|it| it.0)
    }

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal> {
        let it = self.play(board, vec![], seed)?;
        let costs = vec![it.casting_stress, it.backlash, it.fallout];
        Ok(Seen { key: it.uncontrolled, lands: it.hit, harm: it.stress, costs, story: it.story })
    }
}
