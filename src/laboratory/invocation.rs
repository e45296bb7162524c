use super::*;
use crate::{
    engine::{Term, signed},
    magic::invocation::{Invocation, Tables, formula::*},
    practice::invocation::{Penalty, Trial},
};

pub fn typical(character: &Character) -> Option<Trial> {
    let pool = character.invocation.as_ref()?.dice();
    Some(Trial {
        pool,
        points: 5 * (pool + 2),
        lasting: false,
        blunder: Penalty::Unluck,
        lte_ratio: 1,
        chart: Tables::default().chart,
        domain: 0,
        blast: Some(hero::blast(character.hero.as_ref()?)),
    })
}

impl Subject for Trial {
    fn words(&self) -> Words {
        let price =
            ["Dice of Unluck", "Side Effect points", "Long Term END"][self.blunder as usize];
        Words {
            system: "Invocation",
            power: hero::POWER,
            outcome: "Invocation Effect",
            success: "Granted",
            failure: "Fizzle",
            mishap: "Blunder",
            lands: "Hits",
            harm: Some("STUN"),
            costs: vec!["END", price],
        }
    }

    fn power(&mut self) -> &mut i32 {
        &mut self.points
    }

    fn powers(&self) -> (i32, i32, i32) {
        (5, 5, 100)
    }

    fn exact(&self) -> Result<Exact, Refusal> {
        let (board, invocation) = self.board()?;
        let tables = board.game.world().resource();
        let (mut exact, mut price) = (Exact::default(), 0.0);
        let points = invocation.power.cost(tables).active;
        let modifier = Term::sum(&Invocation::modifiers(board.game.world(), board.caster));
        for (dice, chance) in chances(&self.chart, self.pool) {
            let effect = dice + modifier;
            let class = match upshot(effect, points) {
                Upshot::Success(_) => Class::Success,
                Upshot::Fizzle => Class::Failure,
                Upshot::Blunder(depth) => {
                    let blunder = invocation.blunder(board.game.world(), board.caster);
                    price += chance * f64::from(blunder.price(depth));
                    Class::Mishap
                }
            };
            exact.add(effect, signed(effect), class, chance);
        }
        let (granted, (hit, stun)) =
            (exact.chance(Class::Success), hero::strike(&board, &invocation.power));
        let costs = vec![granted * f64::from(invocation.power.end(tables)), price];
        Ok(Exact { lands: granted * hit, harm: granted * stun, costs, ..exact })
    }

    fn open(&self) -> Result<Board, Refusal> {
        self.board().map(|it| it.0)
    }

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal> {
        let it = self.play(board, vec![], seed)?;
        let costs = vec![it.impact.end, it.unluck_dice + it.side_effect_points + it.long_term_end];
        let (lands, harm) = (it.impact.hit, it.impact.stun);
        Ok(Seen { key: it.effect, lands, harm, costs, story: it.story })
    }
}
