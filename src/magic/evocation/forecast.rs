//! The cost and exact odds of a spell, before anything is committed.

use super::{cast::Talent, formula::*, *};
use crate::games::exchange::Cover;
use crate::{
    board::Hex,
    dice::{Dice, Spread},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub power: i32,
    /// Conviction and power bonuses.
    pub safe: Vec<Term>,
    /// The mental hit for drawing the power.
    pub cost: Hit,
    /// What is added to the roll.
    pub roll: Vec<Term>,
    pub controlled: f64,
    /// The average number of loose shifts.
    pub loose: f64,
    pub hexes: Vec<Hex>,
    pub marks: Vec<Mark>,
}

/// One figure that the spell would strike.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub figure: Id,
    pub ally: bool,
    pub odds: Odds,
    /// A block of unknown strength, on it or on the caster, is left out of `odds`.
    pub uncertain: bool,
    /// What another game puts in the way. The stress is then in its unit.
    pub cover: Option<Cover>,
}

impl Forecast {
    /// The odds take loose shifts as backlash, and a spray's aim as evenly shared. `invoked` is what
    /// the caster means to add to the roll.
    pub fn of(
        world: &World,
        caster: Id,
        spell: &Evocation,
        rote: bool,
        invoked: i32,
    ) -> Option<Self> {
        let rote = rote && !is_under::<Stresses>(world, caster);
        let Talent { safe, roll, rote_control } = Talent::of(world, caster, spell)?;
        let (power, bonus, dice) =
            (spell.power(), Term::sum(&roll) + invoked, Spread::of(Dice::FATE));
        let loose = |sum| loose_shifts(power, if rote { rote_control } else { bonus + sum });
        let stress = casting_stress(power, Term::sum(&safe));
        let count = spell.targets.len();
        let bonds = Bonds::on(world, caster);
        let share =
            |total, place| if spell.is_spray() { even_share(total, count, place) } else { total };
        let aim = |sum, place| bonds.aim(bonus + sum, share(bonus + sum, place));
        let mut marks = Mark::all(world, caster, spell, 0..count, aim);
        marks.iter_mut().for_each(|mark| mark.uncertain |= bonds.are_unknown());
        Some(Self {
            power,
            cost: Hit::own(world, caster, stress, Track::Mental, Cause::Cost),
            controlled: dice.chance(|sum| loose(sum) == 0),
            loose: dice.mean(|sum| loose(sum).into()),
            hexes: spell.targets.iter().flat_map(|target| target.hexes(world)).collect(),
            marks,
            safe,
            roll,
        })
    }
}

impl Mark {
    /// Everyone struck at these places. `aim` works out the aim at a place from the caster's dice.
    pub fn all(
        world: &World,
        caster: Id,
        spell: &Evocation,
        places: impl IntoIterator<Item = usize>,
        aim: impl Fn(i32, usize) -> i32,
    ) -> Vec<Self> {
        let mark = |figure, place| {
            let (delivery, rating) =
                (spell.effect.delivery()?, *spell.ratings.get(spell.share(place))?);
            let harm =
                spell.harm(world, caster, figure, rating).abroad(Some(caster), figure, delivery);
            let guard =
                Guard::of(world, figure, delivery, Some(&spell.element))?.meeting(world, &harm);
            let odds = guard.odds(rating, |sum| aim(sum, place));
            let ally = world.allied(caster, figure);
            Some(Self {
                figure,
                ally,
                odds,
                uncertain: guard.has_unknown_block,
                cover: guard.cover,
            })
        };
        let struck =
            |place| spell.defenders(world, caster, place).into_iter().map(move |id| (id, place));
        places
            .into_iter()
            .flat_map(struck)
            .filter_map(|(figure, place)| mark(figure, place))
            .collect()
    }
}
