use super::*;
use crate::{
    games::hero::{self, Aim, Kind, Power, Stat, Trigger, Working, stat},
    magic::improvised::{
        Charm, Ledger, Lesson, Limits, Mage, Manner, Place, Recipe, Tables, Weave, Weaving,
        formula::{TIME_CHART, ego_limit, skill_bonus},
    },
};

pub struct Improvised;

const FUMBLE_POINT: i32 = 7;
const MATERIAL: i32 = 25;

/// A casting roll that is made nine times in ten, and one below which a spell is not begun.
const SAFE: i32 = 14;
const DOUBTFUL: i32 = 9;

/// The mean of 3d6, rounded down.
const USUAL_ROLL: i32 = 10;

/// With more Fumble Points than this, it sets no more spells before the fight.
const WARY: i32 = 5;

fn limit(world: &World, caster: Id) -> i32 {
    ego_limit(stat(world, caster, Stat::Ego))
}

/// The casting roll that a recipe is likely to come to.
fn likely(world: &World, caster: Id, recipe: &Recipe) -> i32 {
    Ledger::of(world, caster, recipe, None).map_or(i32::MIN, |ledger| {
        ledger.modifier()
            + ledger.skills.iter().map(|it| skill_bonus(it.needed(), USUAL_ROLL)).sum::<i32>()
    })
}

/// The surest way to cast a power with the limitations that cost nothing, and its likely roll.
fn plain(world: &World, caster: Id, power: &Power) -> Option<(Recipe, i32)> {
    let mage = world.part::<Mage>(caster)?;
    let manner = |is_free| if is_free { Manner::ToCast } else { Manner::None };
    let (has_hands, has_voice) = (!hero::is_bound(world, caster), can_speak(world, caster).is_ok());
    let limits = Limits {
        gestures: manner(has_hands),
        incantations: manner(has_voice),
        focus: has_hands && mage.focus.is_some(),
        ..Limits::default()
    };
    let tongues = &world.resource::<Tables>().tongues;
    let recipe = |noun| {
        let fits = tongues.iter().filter(|it| it.only.is_none_or(|only| only == noun));
        let tongue = fits
            .filter(|it| has_voice && mage.languages.contains(&it.name))
            .max_by_key(|it| it.bonus);
        let limits = Limits { tongue: tongue.map(|it| it.name.clone()), ..limits.clone() };
        Recipe { limits, ..Recipe::new(power.clone(), noun) }
    };
    let learned = mage.spells.iter().filter(|it| it.power == *power).map(|it| it.noun);
    let mut nouns: Vec<_> = mage.nouns.iter().map(|(&noun, &skill)| (-skill, noun)).collect();
    nouns.sort_unstable();
    let recipes = learned.chain(nouns.into_iter().take(3).map(|it| it.1)).map(recipe);
    let recipes = recipes.filter(|it| it.check_words(mage, "", world.resource()).is_ok());
    recipes.map(|it| (likely(world, caster, &it), it)).max_by_key(|it| it.0).map(|it| (it.1, it.0))
}

/// Makes a doubtful roll surer: by dropping its guard, then with a material, then by a little risk.
fn shore_up(world: &World, caster: Id, (mut recipe, mut roll): (Recipe, i32)) -> Option<Recipe> {
    let mage = world.part::<Mage>(caster)?;
    if roll < SAFE {
        recipe.limits.accessible = true;
        roll = likely(world, caster, &recipe);
    }
    if roll < SAFE - 2 && !hero::is_bound(world, caster) {
        let stock = mage.materials.iter().filter(|it| it.count > 0);
        let material = stock.max_by_key(|it| (it.suits == Some(recipe.noun), it.quarters));
        recipe.limits.material = material.map(|it| it.name.clone());
        roll = likely(world, caster, &recipe);
    }
    recipe.risk = (SAFE - 2 - roll).clamp(0, 3);
    (roll + recipe.risk >= DOUBTFUL).then_some(recipe)
}

/// A spell to be set off by this Trigger, cast as slowly as time allows.
fn charm(world: &World, survey: &Survey, power: &Power, trigger: Trigger) -> Option<Answer> {
    let me = survey.me;
    let is_set = |(id, it): (Id, &Working)| {
        it.power.trigger == Some(trigger)
            && world.part::<Spell>(id).is_some_and(|it| it.caster == me)
    };
    let power = Power { trigger: Some(trigger), ..power.clone() };
    let power = powers::sized(world, &power, limit(world, me))
        .filter(|_| !world.all::<Working>().any(is_set))?;
    let (mut recipe, left) = (plain(world, me, &power)?.0, world.part::<Preparing>(me)?.0);
    recipe.limits.extra_time = TIME_CHART.iter().rposition(|step| 2 * step.0 <= left).unwrap_or(0);
    (likely(world, me, &recipe) >= SAFE - 2).then(|| Charm { recipe, on: me }.into())
}

impl Tactics for Improvised {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        if !world.has::<Mage>(figure) || Mage::check_powers(world, figure).is_err() {
            return vec![];
        }
        powers::arms_of(world, figure, limit(world, figure) * 3 / 4)
    }

    fn weigh(&self, scales: &mut Scales) {
        for (figure, mage) in scales.world.all::<Mage>() {
            let materials: i32 = mage.materials.iter().map(|it| it.count).sum();
            scales.purse(figure, MATERIAL * materials - FUMBLE_POINT * mage.fumble_points);
            scales.body(figure, -3 * ACTION * i32::from(mage.powerless));
        }
        for (_, weaving) in scales.world.all::<Weaving>() {
            scales.purse(weaving.caster, ACTION);
        }
    }

    fn vantages(&self, world: &World, survey: &Survey) -> Vec<(Hex, i32)> {
        let places = world.all::<Place>().filter(|_| world.has::<Mage>(survey.me));
        let near = |(_, place): (Id, &Place)| -> Vec<_> {
            survey.here.within(STRIDE).map(|hex| (hex, 8 * place.strength_at(hex))).collect()
        };
        places.flat_map(near).filter(|it| it.1 > 0).collect()
    }

    fn acts_unmoved(&self, world: &World, actor: Id) -> bool {
        world.has::<Mage>(actor)
    }

    fn chores(&self, world: &World, survey: &Survey) -> Vec<Answer> {
        let is_unfinished = Weaving::of(world, survey.me).is_some_and(|it| !it.1.is_held());
        if is_unfinished { vec![Weave::Continue.into(), Weave::Abandon.into()] } else { vec![] }
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        let Some(mage) = world.part::<Mage>(me) else { return };
        if let Some((_, held)) = Weaving::of(world, me) {
            // A spell that is held too long turns on its caster, so any aim is better than none.
            let foes = survey.quarry().flat_map(|it| [Aim::Figure(it.id), Aim::Hex(it.hex)]);
            for aim in held.aim.into_iter().chain(foes).chain([Aim::Figure(me)]) {
                ideas.lean(Weave::Loose(aim), 3 * ACTION);
            }
            return;
        }
        if hero::Stance::check_full(world, me, "").is_err() {
            return;
        }
        let (wanted, most) = (powers::wanted(world, survey), limit(world, me));
        let wanted: Vec<&Power> =
            wanted.iter().filter(|it| plain(world, me, it).is_some()).collect();
        let large = wanted.iter().filter_map(|it| powers::sized(world, it, most));
        let small = wanted.iter().filter(|it| it.is_harmful()).take(2);
        let small = small.filter_map(|it| powers::sized(world, it, most * 2 / 3));
        let learned = mage.spells.iter().map(|it| it.power.clone());
        let learned = learned.filter(|it| powers::serves(world, survey, it));
        for (place, power) in large.chain(learned).chain(small).enumerate() {
            let Some(recipe) = plain(world, me, &power).and_then(|it| shore_up(world, me, it))
            else {
                continue;
            };
            let cast = |aim| Some(Weave::Cast { recipe: recipe.clone(), aim: Some(aim) });
            powers::offer(world, survey, &power, if place == 0 { 2 } else { 1 }, ideas, cast);
        }
    }

    /// An attack that waits for a word, and a ward that waits for a blow.
    fn preparations(&self, world: &World, survey: &Survey) -> Vec<Answer> {
        if world.part::<Mage>(survey.me).is_none_or(|it| it.fumble_points > WARY) {
            return vec![];
        }
        let wanted = powers::wanted(world, survey);
        let attacks = wanted.iter().filter(|it| it.is_harmful() && !it.is_touch());
        let attack = attacks.filter_map(|it| charm(world, survey, it, Trigger::Word)).take(1);
        let ward = charm(world, survey, &Power::new(Kind::ForceField, 1), Trigger::Struck);
        attack.chain(ward).collect()
    }

    fn lessons(&self, world: &World, actor: Id) -> Vec<Answer> {
        let Some(mage) = world.part::<Mage>(actor) else { return vec![] };
        let books = (0..mage.books.len()).flat_map(|book| {
            [8, 1]
                .map(|hours| Lesson::Study { book, hours, teacher: None })
                .into_iter()
                .chain([Lesson::Learn(book)])
        });
        let lessons =
            [Lesson::Penance].into_iter().chain((0..mage.spells.len()).map(Lesson::Improve));
        lessons.chain(books).map(Answer::from).collect()
    }
}
