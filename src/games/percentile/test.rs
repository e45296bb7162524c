//! The one way in which a d100 is rated and rolled.

use super::*;
use crate::dice::{self, Dice, Die};
use crate::games::exchange::{self, Aptitude, Parent, Scale};
use smol_str::ToSmolStr;

pub const D100: Dice = Dice { count: 1, die: Die::Sided(100) };

/// What a test is rolled against, before modifiers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    Skill(Skill),
    /// A magic system's own skill.
    Magic(Term),
    /// Any other rating that is not on the sheet.
    Other(Term),
    /// One force against another on the resistance table. No effect modifies it.
    Resistance {
        active: Term,
        passive: Term,
    },
}

impl From<Skill> for Basis {
    fn from(skill: Skill) -> Self {
        Self::Skill(skill)
    }
}

/// A figure's rating, with its working: the sheet or what stands in for it, and then every modifier.
pub fn rating(world: &World, who: Id, basis: &Basis) -> Vec<Term> {
    let foreign = Parent::Percentile.is_foreign(world, who);
    let mut terms = match basis {
        Basis::Skill(skill) => vec![skill_term(world, who, *skill)],
        Basis::Magic(term) | Basis::Other(term) => vec![term.clone()],
        Basis::Resistance { active: Term(force, active), passive: Term(against, passive) } => {
            let (even, lead) =
                (resistance(0, 0), format!("{force} {active} against {against} {passive}:"));
            vec![Term("even".into(), even), Term(lead.into(), resistance(*active, *passive) - even)]
        }
    };
    // A converted rating has had its modifiers already.
    if !(foreign && matches!(basis, Basis::Skill(_))) {
        terms.extend(modifiers(world, who, basis).into_iter().map(|(_, it)| it.term.clone()));
    }
    let aptitude = match basis {
        Basis::Skill(skill) => Some((*skill).into()),
        Basis::Magic(_) | Basis::Other(_) => Some(Aptitude::Magic),
        Basis::Resistance { .. } => None,
    };
    for Term(name, steps) in
        aptitude.filter(|_| !foreign).iter().flat_map(|&it| exchange::steps(world, who, it))
    {
        terms.push(Term(name, steps * world.resource::<exchange::Tables>().step.percent));
    }
    if matches!(basis, Basis::Skill(Skill::Dodge | Skill::Athletics)) {
        let penalty = burden(world, who) * world.resource::<Tables>().modifiers.burden;
        terms.extend((penalty != 0).then(|| Term("burdened".into(), penalty)));
    }
    terms
}

fn skill_term(world: &World, who: Id, skill: Skill) -> Term {
    let named = |own| Term(skill.to_smolstr(), own);
    let own = match (skill, world.part::<Vitals>(who), world.part::<Sheet>(who)) {
        (Skill::Sanity, Some(vitals), _) => named(vitals.sanity),
        (Skill::Integrity, Some(vitals), _) => named(vitals.integrity),
        (_, _, Some(sheet)) => named(sheet.skill(skill)),
        _ => exchange::rating(world, who, skill.into())
            .map_or_else(|| named(0), |it| it.term(Scale::Percent, world.resource())),
    };
    let stand_ins = effects_on::<StandIn>(world, who).filter(|(_, it)| it.skills.contains(&skill));
    let best =
        stand_ins.map(|(_, it)| &it.term).filter(|term| term.1 > own.1).max_by_key(|it| it.1);
    best.cloned().unwrap_or(own)
}

pub fn modifiers<'a>(world: &'a World, who: Id, basis: &Basis) -> Vec<(Id, &'a Modifier)> {
    let mut all: Vec<_> =
        effects_on::<Modifier>(world, who).filter(|(_, it)| it.scope.includes(basis)).collect();
    all.sort_by_key(|&(_, it)| (&it.term.0, -it.term.1.abs()));
    all.dedup_by_key(|(_, it)| it.term.0.clone());
    all
}

/// A graded d100. Previews make one to read its odds; the rules make the same one and begin it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub who: Id,
    pub purpose: Text,
    pub terms: Vec<Term>,
    pub grading: Grading,
    /// The effects that this test uses up.
    spends: Vec<Id>,
    /// What a figure of another game brings to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    converts: Option<Aptitude>,
    asked: bool,
    roll: i32,
}

impl Test {
    pub fn new(world: &World, who: Id, purpose: &str, basis: impl Into<Basis>) -> Self {
        let basis = basis.into();
        let once = modifiers(world, who, &basis).into_iter().filter(|(_, it)| it.once);
        Self {
            who,
            purpose: purpose.into(),
            terms: rating(world, who, &basis),
            grading: world.resource::<Tables>().grading,
            spends: once.map(|(id, _)| id).collect(),
            converts: match basis {
                Basis::Skill(skill) if Parent::Percentile.is_foreign(world, who) => {
                    Some(skill.into())
                }
                _ => None,
            },
            asked: false,
            roll: 0,
        }
    }

    /// A test of a skill, named for it.
    pub fn of(world: &World, who: Id, skill: Skill) -> Self {
        Self::new(world, who, &skill.to_smolstr(), skill)
    }

    /// Adds a modifier of the moment, unless it is 0.
    pub fn with(mut self, name: &str, amount: i32) -> Self {
        self.terms.extend((amount != 0).then(|| Term(name.into(), amount)));
        self
    }

    pub fn graded(self, grading: Grading) -> Self {
        Self { grading, ..self }
    }

    pub fn rating(&self) -> i32 {
        Term::sum(&self.terms)
    }

    pub fn chance(&self, holds: impl Fn(Grade) -> bool) -> f64 {
        self.grading.chance(self.rating(), holds)
    }

    pub fn success(&self) -> f64 {
        self.chance(Grade::succeeds)
    }

    /// Takes the result of a finished test.
    pub fn score(world: &mut World, id: Id) -> Option<Score> {
        world.collect::<Self>(id).map(|test| test.grading.score(test.rating(), test.roll))
    }

    pub fn grade(world: &mut World, id: Id) -> Option<Grade> {
        Self::score(world, id).map(|score| score.grade)
    }
}

impl Task for Test {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let (who, purpose) = (self.who, self.purpose.clone());
        if !std::mem::replace(&mut self.asked, true) {
            let private = world.part(id).copied().unwrap_or(Private(Sides::ALL));
            self.converts.and_then(|it| exchange::announce(world, who, it, Scale::Percent));
            world.begin((Roll { who, dice: D100, purpose }, private));
            return Some(Flow::Continue);
        }
        let faces = Thrown::take(world)?;
        self.roll = dice::sum(&faces);
        self.spends.drain(..).for_each(|effect| world.end_effect(effect));
        let (rating, grading) = (self.rating(), self.grading);
        let needed = (1..=100).rfind(|&roll| grading.grade(rating, roll).succeeds()).or(Some(0));
        let grade = grading.grade(rating, self.roll);
        let rare = (!matches!(grade, Grade::Failure | Grade::Success)).then(|| grade.name().into());
        let terms = self.terms.clone();
        let tally =
            Tally { who, purpose, dice: D100, faces, terms, needed, under: true, grade: rare };
        let audience = world.part::<Private>(id).map_or(Audience::All, |it| Audience::Only(it.0));
        tell!(
            world,
            to audience,
            Cue::Rolled(tally),
            "{} · {}: {:02} against {}%, a {}.",
            world.name(who),
            self.purpose,
            self.roll,
            needed.unwrap_or(0),
            grade.name()
        );
        Some(Flow::Leave)
    }
}

/// Two opposed tests. The first one's grading serves both.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// Yet to be rolled, last first.
    waiting: Vec<Test>,
    rolling: Option<Id>,
    scores: Vec<Score>,
}

impl Contest {
    pub fn new(first: Test, second: Test) -> Self {
        Self { waiting: vec![second.graded(first.grading), first], rolling: None, scores: vec![] }
    }

    /// Takes the result of a finished contest: how the first test fared, and both scores.
    pub fn verdict(world: &mut World, id: Id) -> Option<(Verdict, [Score; 2])> {
        let scores: [Score; 2] = world.collect::<Self>(id)?.scores.try_into().ok()?;
        Some((opposed(scores[0], scores[1]), scores))
    }
}

impl Task for Contest {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if let Some(test) = self.rolling.take() {
            self.scores.push(Test::score(world, test)?);
        }
        self.rolling = self.waiting.pop().map(|test| world.begin(test));
        Some(if self.rolling.is_some() { Flow::Continue } else { Flow::Leave })
    }
}
