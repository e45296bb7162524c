//! The Lore assessment that tells a counterspeller how much power is needed.

use super::*;
use crate::games::exchange::{self, Aptitude, Parent, Scale};

/// The spells that a figure has already tried to read in one turn.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Studied(Slot, Vec<Id>);

fn studied_this_turn(world: &World, actor: Id) -> &[Id] {
    let now = world.resource::<Clock>().now;
    world
        .part::<Studied>(actor)
        .filter(|studied| studied.0 == now)
        .map_or(&[], |studied| &studied.1)
}

/// The assessor's Lore, and the caster's Discipline that it must match.
pub fn assessment(world: &World, actor: Id, spell: Id) -> Option<(Term, i32)> {
    let caster = world.part::<Spell>(spell)?.caster;
    let converted = || {
        Some(exchange::rating(world, caster, Aptitude::Will)?.on(Scale::Ladder, world.resource()))
    };
    let needed =
        world.part::<Sheet>(caster).map(|it| it.skill(Skill::Discipline)).or_else(converted)?;
    Some((world.part::<Sheet>(actor)?.term(Skill::Lore), needed))
}

pub(super) fn check(world: &World, actor: Id, spell: Id) -> Result<(), Refusal> {
    Target::Spell(spell).check(world, actor, &Effect::Counterspell)?;
    let known = knows_strength(world, Viewer::Seat(world.seat_of(actor)), spell);
    ensure!(!known, "Its strength is already known.");
    ensure!(
        !studied_this_turn(world, actor).contains(&spell),
        "A spell can be assessed once a turn."
    );
    Ok(())
}

pub(super) fn begin(world: &mut World, actor: Id, spell: Id) -> Option<()> {
    let studied = [studied_this_turn(world, actor), &[spell]].concat();
    world.attach(actor, Studied(world.resource::<Clock>().now, studied));
    tell!(world, Cue::Note, "{} studies {}.", world.name(actor), spell_name(world, spell));
    let (lore, needed) = assessment(world, actor, spell)?;
    let check = Check::new(actor, "Assessment", vec![lore]).needing(Some(needed));
    world.chain(check, |roll| Assessing { actor, spell, needed, roll });
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessing {
    actor: Id,
    spell: Id,
    needed: i32,
    roll: Id,
}

impl Task for Assessing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { actor, spell, needed, roll } = *self;
        if Check::total(world, roll)? < needed {
            tell!(world, Cue::Note, "{} cannot read it, and can only guess.", world.name(actor));
            return Some(Flow::Done);
        }
        let knowers = world.part::<Secret>(spell)?.0.with(world.side(actor)?);
        world.attach(spell, Secret(knowers));
        let power = plural(exchange::strength_in(world, spell, Parent::Fate)?, "shift");
        tell!(world, to Audience::Only(knowers), Cue::Note, "{} reads it: {power}.", world.name(actor));
        tell!(world, to Audience::Except(knowers), Cue::Note, "{} reads it.", world.name(actor));
        Some(Flow::Done)
    }
}
