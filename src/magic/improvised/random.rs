//! Spells and lessons by chance, for random play.

use super::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

fn recipe(world: &World, caster: Id, generator: &mut Generator) -> Option<Recipe> {
    let mage = world.part::<Mage>(caster)?;
    let mut recipe = match mage.spells.choose(generator).filter(|_| generator.random_ratio(1, 3)) {
        Some(spell) => Recipe::new(spell.power.clone(), spell.noun),
        None => {
            let power =
                hero::any_power(world, caster, 2 * stat(world, caster, Stat::Ego), generator)?;
            Recipe::new(power, *mage.nouns.keys().choose(generator)?)
        }
    };
    let manners =
        [Manner::None, Manner::ToCast, Manner::ToCast, Manner::ToCast, Manner::Throughout];
    let mut one_in = |odds| generator.random_ratio(1, odds);
    let (accessible, focus, slow) = (one_in(2), one_in(2), one_in(6));
    let (spoken, spent, skilled) = (one_in(2), one_in(4), one_in(8));
    recipe.limits = Limits {
        gestures: *manners.choose(generator)?,
        incantations: *manners.choose(generator)?,
        tongue: mage.languages.choose(generator).filter(|_| spoken).cloned(),
        accessible,
        focus: focus && mage.focus.is_some(),
        material: mage.materials.choose(generator).filter(|_| spent).map(|it| it.name.clone()),
        skill: mage.skills.keys().choose(generator).filter(|_| skilled).cloned(),
        extra_time: slow.into(),
        other: 0,
    };
    recipe.risk = generator.random_range(-3..=3).max(0);
    Some(recipe)
}

pub(super) fn weave(world: &World, caster: Id, generator: &mut Generator) -> Option<Weave> {
    Some(match Weaving::of(world, caster) {
        Some((_, it)) if it.is_held() => {
            Weave::Loose(hero::any_aim(world, caster, &it.recipe.power, generator)?)
        }
        Some(_) if generator.random_ratio(1, 10) => Weave::Abandon,
        Some(_) => Weave::Continue,
        None => {
            let recipe = recipe(world, caster, generator)?;
            let aim = hero::any_aim(world, caster, &recipe.power, generator)?;
            Weave::Cast { recipe, aim: Some(aim).filter(|_| !generator.random_ratio(1, 20)) }
        }
    })
}

/// None once a spell is set or a few have failed, so that random play gets on to the fight.
pub(super) fn ready(world: &World, caster: Id, generator: &mut Generator) -> Option<Charm> {
    if Recipe::real_points_going(world, caster) > 0 || world.part::<Mage>(caster)?.fumble_points > 5
    {
        return None;
    }
    let mut recipe = recipe(world, caster, generator)?;
    recipe.power.trigger = hero::Trigger::ALL.choose(generator).copied();
    recipe.limits.extra_time = generator.random_range(0..TIME_CHART.len());
    let on = any_near(world, caster, |id| world.allied(caster, id), generator)?;
    Some(Charm { recipe, on })
}

pub(super) fn lesson(world: &World, actor: Id, generator: &mut Generator) -> Option<Lesson> {
    let mage = world.part::<Mage>(actor)?;
    let book = (0..mage.books.len()).choose(generator);
    Some(match generator.random_range(0..5) {
        0 => Lesson::Study {
            book: book?,
            hours: generator.random_range(1..=8),
            teacher: any_near(world, actor, |_| true, generator)
                .filter(|_| generator.random_ratio(1, 2)),
        },
        1 => Lesson::Cram(book?),
        2 => Lesson::Learn(book?),
        3 => Lesson::Improve((0..mage.spells.len()).choose(generator)?),
        _ => Lesson::Penance,
    })
}
