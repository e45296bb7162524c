//! Every modifier of a casting, from the base roll up. The cast and its preview both read this.

use super::*;
use crate::games::exchange::{self, Aptitude};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// The casting roll before skills.
    pub terms: Vec<Term>,
    /// Each adds half of what it is made by.
    pub skills: Vec<SkillRoll>,
    /// It adds nothing, and the spell fails without it.
    pub required: Option<SkillRoll>,
    pub end: i32,
    /// The place of power that is drawn on, and for how much.
    pub drawn: Option<(Id, i32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillRoll {
    pub name: Text,
    pub terms: Vec<Term>,
}

impl SkillRoll {
    pub(super) fn new(name: &str, roll: i32) -> Self {
        Self { name: name.into(), terms: vec![Term(name.into(), roll)] }
    }

    pub fn needed(&self) -> i32 {
        Term::sum(&self.terms)
    }
}

impl Ledger {
    /// `aim` is absent for a spell that will be held.
    pub fn of(world: &World, caster: Id, recipe: &Recipe, aim: Option<Aim>) -> Option<Self> {
        let (mage, tables) = (world.part::<Mage>(caster)?, world.resource::<Tables>());
        let (cost, limits) = (recipe.power.cost(world.resource()), recipe.all_limits(mage));
        let term = |name: &str, value| Term(name.into(), value);
        let mut terms = vec![
            term("base roll", tables.base_roll),
            term(&format!("{} base points", cost.base), size_penalty(cost.base)),
            term("advantages", -cost.advantages),
        ];
        let always = recipe.required(mage).terms(mage, recipe.noun, tables);
        terms.push(term("always required (× 1.5)", always_bonus(Term::sum(&always))));
        let taken = limits.terms(mage, recipe.noun, tables).into_iter().zip(always);
        terms.extend(taken.map(|(Term(name, all), Term(_, always))| Term(name, all - always)));
        terms.push(term("Fumble Points risked", recipe.risk));
        terms.push(term("ambient mana", tables.ambient.bonus));
        let place = Place::strongest(world, world.hex(caster)?, recipe.noun);
        terms.extend(place.map(|(_, place, bonus)| term(&place.name, bonus)));
        if let Some(Aim::Figure(target)) = aim.filter(|&aim| aim != Aim::Figure(caster)) {
            terms.push(term(
                "Vulnerability",
                world.part::<hero::Sheet>(target).map_or(0, |it| it.vulnerability),
            ));
        }
        let overall = mage.levels.iter().filter(|level| level.0 == Level::Overall);
        terms.push(term("overall levels", overall.map(|level| level.1).sum()));
        terms.push(term("practice", recipe.learned(mage).map_or(0, |spell| spell.bonus)));
        terms.extend(exchange::steps(world, caster, Aptitude::Magic));
        let mut place_in_list = 0..;
        terms.retain(|term| place_in_list.next() == Some(0) || term.1 != 0);

        let required = limits.skill.as_ref().and_then(|skill| {
            let mut roll = SkillRoll::new(skill, *mage.skills.get(skill)?);
            roll.terms.push(term("Active Points", -hero::formula::round_cost(cost.active, 10)));
            Some(roll)
        });
        let fed = place.filter(|it| it.1.feeds).map_or(0, |it| it.2.max(0));
        let end = if limits.material.is_some() {
            0
        } else {
            (cost.end - tables.ambient.end - fed).max(0)
        };
        let drawn = place.map(|(id, _, bonus)| (id, bonus.max(0)));
        Some(Self { terms, skills: skills(world, mage, recipe), required, end, drawn })
    }

    pub fn modifier(&self) -> i32 {
        Term::sum(&self.terms)
    }

    pub fn odds(&self) -> Odds {
        let skills: Vec<i32> = self.skills.iter().map(SkillRoll::needed).collect();
        odds(self.modifier(), &skills, self.required.as_ref().map(SkillRoll::needed))
    }
}

/// The spell's own skill, verb, noun and theory. Each level goes on the best roll that it may.
fn skills(world: &World, mage: &Mage, recipe: &Recipe) -> Vec<SkillRoll> {
    let (verb, noun) = (recipe.verb(mage, world.resource()), recipe.noun);
    let title = recipe.power.title(world.resource());
    let mut rolls = [
        recipe.learned(mage).map(|spell| SkillRoll::new(&title, spell.skill)),
        verb.map(|(verb, roll)| SkillRoll::new(verb.name(), roll)),
        mage.nouns.get(&noun).map(|&roll| SkillRoll::new(noun.name(), roll)),
        mage.theory.map(|roll| SkillRoll::new("Magical Theory", roll)),
    ];
    let verb = verb.map(|it| it.0);
    let borrows_name = recipe.learned(mage).is_none()
        && mage.spells.iter().any(|it| it.power.title(world.resource()) == title);
    for (level, count) in &mage.levels {
        let places = match level {
            Level::Spell(name) if *name == title && !borrows_name => 0..3,
            Level::Pair(a, b) if (Some(*a), *b) == (verb, noun) => 1..3,
            Level::Verbs(verbs) if verb.is_some_and(|it| verbs.contains(&it)) => 1..2,
            Level::Nouns(nouns) if nouns.contains(&noun) => 2..3,
            Level::AllMagic => 0..4,
            _ => continue,
        };
        if let Some(roll) = rolls[places].iter_mut().flatten().max_by_key(|roll| roll.needed()) {
            roll.terms.push(Term("skill levels".into(), *count));
        }
    }
    rolls.into_iter().flatten().collect()
}
