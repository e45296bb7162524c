use super::*;
use crate::{
    games::percentile::{METRES_A_HEX, Sheet, Vitals},
    magic::hedge::{self, Conjure, Effect, Ritual, Tables},
};

pub struct Hedge;

/// A divine spell is cast only once.
const DIVINE: i32 = 35;

impl Tactics for Hedge {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let caster = world.part::<hedge::Hedge>(figure).and(world.part::<Sheet>(figure));
        let Some((sheet, vitals)) = caster.zip(world.part::<Vitals>(figure)) else { return vec![] };
        let spells =
            Conjure::repertoire(world, figure).filter(|it| it.divine || it.magnitude < vitals.mp);
        let punches = spells.filter_map(|spell| match &spell.effect {
            Effect::Harm(dice) => Some(percentile::punch(dice.most() + 4, 60)),
            _ => spell.is_hostile().then_some(15),
        });
        Vec::from_iter(
            punches.max().map(|it| Arm::new(3 * sheet.characteristics.pow / METRES_A_HEX, it)),
        )
    }

    fn weigh(&self, scales: &mut Scales) {
        let (world, tables) = (scales.world, scales.world.resource::<Tables>());
        for (figure, hedge) in world.all::<hedge::Hedge>() {
            let divine =
                hedge.spells.iter().filter(|it| tables.spell(it).is_some_and(|it| it.divine));
            scales.purse(figure, DIVINE * divine.count() as i32);
            let turns = Ritual::of(world, figure).map_or(0, |it| it.1.turns);
            scales.purse(figure, 2 * ACTION * i32::from(turns));
        }
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        if !world.has::<hedge::Hedge>(me) {
            return;
        }
        for formula in Conjure::repertoire(world, me) {
            let at = |target| Conjure { spell: formula.name.clone(), target };
            let fighter =
                || survey.friends().max_by_key(|it| it.pressure * it.punch()).map(|it| it.id);
            let friend = match formula.effect {
                _ if formula.is_hostile() => {
                    ideas.attack(survey, 2, |foe| Some(at(foe.id)));
                    continue;
                }
                Effect::Heal(_) => survey.patient(i32::MAX),
                _ => fighter(),
            };
            ideas.test_each(friend.map(at));
        }
        // Any wound breaks the ritual, so it is worth less to one who is under attack.
        let needed = i32::from(world.resource::<Tables>().ritual_turns);
        let left = needed - Ritual::of(world, me).map_or(0, |it| i32::from(it.1.turns));
        let risen = 600 * Ritual::fallen(world, me).len() as i32;
        ideas.guess(Ritual, risen / left.max(1) * (150 - survey.pressure(me)) / 150);
    }
}
