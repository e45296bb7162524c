//! Al casts by one of the five systems, and acts first. Bo has one of the three sheets, all with a
//! dodge of +2 and a will of +1, and armour of 1 (or PD 2 and ED 3).

pub use crate::support::*;
use hexcast::{
    ai,
    dice::{Die, Stream},
};
pub use hexcast::{
    board::Hex,
    engine::*,
    games::{
        exchange::{self, Aptitude, Parent},
        fate::{self, Track, Ward},
        hero::{self, Aim, Kind, Power},
        percentile,
    },
    magic::{ether, evocation, faith, hedge, improvised, invocation},
    rulebook::Answer,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Evocation,
    Invocation,
    Improvised,
    Ether,
    Faith,
}

pub use System::*;

pub const MAGIC: [System; 4] = [Evocation, Invocation, Improvised, Ether];

/// The starting figures, whatever the built-in table has been tuned to.
const RATES: &str =
    "(harm: (shifts: 1, hp: 2, body: 2, stun: 6), armour: (shifts: 1, hp: 2, defence: 3))";

/// `order` is its place in a segment, from 10 to 30.
pub fn caster(system: System, order: i32) -> String {
    let hero = format!("hero: (dex: {order}, spd: 3, ego: 30, con: 60, stun: 90, end: 200)");
    let percentile = format!(
        r#"percentile: (characteristics: (str: 10, con: 30, siz: 10, dex: {order}, int: 10, pow: 60, cha: 10),
        skills: {{Throw: 70, Melee: 70, Healing: 70, Dodge: 0, Persistence: 70}},
        weapons: [(name: "a sword", skill: Melee, damage: "1d8")])"#
    );
    match system {
        Evocation => format!(
            r#"fate: (skills: {{Conviction: 10, Discipline: 5, Lore: 1, Alertness: {}}}), evocation: (elements: ["Fire"],
            rotes: [(name: "Habit", element: "Fire", effect: Attack(Physical), rating: 5)])"#,
            (order - 10) / 2
        ),
        Invocation => format!("{hero}, invocation: (points: 100)"),
        Improvised => format!(
            "{hero}, improvised: (verbs: {{ThrowSpell: 12, Conjure: 12, Shape: 12, Disenchant: 12}},
            nouns: {{Fire: 12, Metamagic: 12}}, always: (incantations: ToCast))"
        ),
        Ether => format!(
            r#"{percentile}, ether: (gloves: Primed, forms: {{Bolt: 80, Ball: 80, Sympathy: 80}},
            elements: {{"Mineral": 70, "Mist": 70, "Fire": 70, "Water": 70, "Ooze": 70, "Smoke": 70, "Vacuum": 70, "Radiance": 70}},
            gear: [(name: "vessel", kind: Vessel(capacity: 30, measures: 30))])"#
        ),
        Faith => format!(r#"{percentile}, faith: (deity: "Sun", faith: 60, water: 2)"#),
    }
}

pub fn sheet(parent: Parent) -> &'static str {
    match parent {
        Parent::Fate => {
            "fate: (skills: {Athletics: 2, Discipline: 1, Endurance: 3, Conviction: 3, Fists: 2}, armour: 1)"
        }
        Parent::Hero => "hero: (dex: 15, ego: 12, con: 50, pd: 2, ed: 3, body: 30, stun: 60)",
        Parent::Percentile => {
            "percentile: (characteristics: (str: 10, con: 30, siz: 10, dex: 10, int: 10, pow: 20, cha: 10),
            skills: {Dodge: 50, Melee: 50, Persistence: 40}, armour: 1)"
        }
    }
}

/// One zone. The referee compels nobody and allows every power, and nobody reacts but to abjure.
pub fn field() -> Setup {
    let setup = Setup::new(&["................"; 9]).with("exchange_rules", RATES);
    setup.with("improvised_rules", "(base_roll: 12)").setting_aside(|game| {
        let declined = game.asked::<fate::Hit>().is_some()
            || game.asked::<hero::Threat>().is_some()
            || game.asked::<evocation::Loose>().is_some()
            || game.asked::<percentile::Threatened>().is_some();
        let allowed = game.asked::<hero::Review>().map(|_| hero::Verdict::Allow.into());
        let calm = game.asked::<fate::Scheming>().map(|_| fate::Offer(None).into());
        allowed
            .or(calm)
            .or_else(|| ai::routine(game, &mut Stream::Choices.at(0, 0)).filter(|_| declined))
    })
}

/// Al at (2, 4), and Bo so many hexes to the east.
pub fn facing(system: System, bo: impl std::fmt::Display, apart: i32) -> Setup {
    field().figure(0, "Al", (2, 4), caster(system, 30)).figure(1, "Bo", (2 + apart, 4), bo)
}

/// Cy, of this game, far off on Bo's side: enough to make the encounter a mixed one.
pub fn with_onlooker(setup: Setup, parent: Parent) -> Setup {
    setup.figure(1, "Cy", (15, 8), sheet(parent))
}

pub fn power(fields: &str) -> Power {
    crate::hero::kit::power(fields)
}

pub fn evocation(
    effect: evocation::Effect,
    target: evocation::Target,
    rating: i32,
    exchanges: i32,
) -> Answer {
    let (targets, ratings) = (vec![target], vec![rating]);
    let spell = evocation::Evocation {
        name: None,
        element: "Fire".into(),
        effect,
        targets,
        ratings,
        exchanges,
    };
    evocation::Evoke::Spell(spell).into()
}

pub fn plea(power: Power, aim: Aim) -> Answer {
    invocation::Plea::Invoke(invocation::Invocation { power, aim, dice: 4, entity: None }).into()
}

pub fn weave(power: Power, noun: improvised::Noun, aim: Aim) -> Answer {
    improvised::Weave::Cast { recipe: improvised::Recipe::new(power, noun), aim: Some(aim) }.into()
}

pub trait Mixed {
    fn ether(&self, element: &str, shape: ether::Shape, rounds: i32) -> ether::Evocation;
    fn ether_bolt(&self, element: &str, target: &str) -> Answer;
    fn block(&self, ward: Ward, on: &str, rating: i32) -> Answer;
    /// Weapon 3, 6d6, 1d6 of Mineral, or a vial of holy water.
    fn assault(&self, system: System, target: &str) -> Answer;
    /// A spell worth 4 shifts, on its caster or out of everyone's way.
    fn lasting(&self, system: System, caster: &str) -> Answer;
    /// Throws every die that is asked for. The actor's tests succeed and others' fail, Fate dice are
    /// blank, an Invocation is all sixes, and other dice show 4, but for the purposes named.
    fn throws(&mut self, but: &[(&str, &[i8])]) -> &mut Self;
    fn plays(&mut self, answer: impl Into<Answer>) -> &mut Self;
    /// Ends turns, and throws whatever dice come up, until this figure is asked for one.
    fn on_to(&mut self, name: &str) -> &mut Self;
    /// The terms of the latest roll for this purpose.
    fn terms_of(&self, purpose: &str) -> Vec<Term>;
    fn steps(&self, name: &str, aptitude: Aptitude) -> i32;
}

impl Mixed for Table {
    fn ether(&self, element: &str, shape: ether::Shape, rounds: i32) -> ether::Evocation {
        let duration = match rounds {
            0 => ether::Duration::Instant,
            _ => ether::Duration::Maintained(rounds, ether::Unit::Rounds),
        };
        let (elements, source) = (vec![element.into()], self.only::<ether::Gear>());
        ether::Evocation {
            elements,
            substance: None,
            shape,
            intensity: 2,
            duration,
            source,
            convert: 0,
        }
    }

    fn ether_bolt(&self, element: &str, target: &str) -> Answer {
        ether::Evoke::Spell(self.ether(element, ether::Shape::Bolt(self.id(target)), 0)).into()
    }

    fn block(&self, ward: Ward, on: &str, rating: i32) -> Answer {
        evocation(evocation::Effect::Block(ward), self.at(on), rating, 1)
    }

    fn assault(&self, system: System, target: &str) -> Answer {
        let (blast, aim) = (Power::new(Kind::Blast, 6), self.aim_at(target));
        match system {
            Evocation => {
                evocation(evocation::Effect::Attack(Track::Physical), self.at(target), 3, 0)
            }
            Invocation => plea(blast, aim),
            Improvised => weave(blast, improvised::Noun::Fire, aim),
            Ether => self.ether_bolt("Mineral", target),
            Faith => faith::Water::Throw(self.id(target)).into(),
        }
    }

    fn lasting(&self, system: System, caster: &str) -> Answer {
        let (field, aim) = (Power::new(Kind::ForceField, 20), self.aim_at(caster));
        match system {
            Evocation => self.block(Ward::Shield(Track::Physical), caster, 3),
            Invocation => plea(field, aim),
            Improvised => weave(field, improvised::Noun::Fire, aim),
            _ => {
                let ball = ether::Shape::Ball { at: Hex::at(4, 1), radius: 1 };
                ether::Evoke::Spell(self.ether("Mist", ball, 3)).into()
            }
        }
    }

    #[track_caller]
    fn throws(&mut self, but: &[(&str, &[i8])]) -> &mut Self {
        let actor = self.game().clock().now.figure;
        while let Some(Roll { who, dice, purpose }) = self.game().asked().cloned() {
            let face = match (dice.die, &*purpose) {
                (Die::Sided(100), _) if who == actor => 30,
                (Die::Sided(100), _) => 90,
                (_, "Invocation") => 6,
                (_, "the attack" | "the casting") => 1,
                (Die::Sided(sides), _) => sides.min(4),
                _ => 0,
            };
            let named = but.iter().find(|it| it.0 == purpose).map(|it| it.1.to_vec());
            self.throw(&named.unwrap_or(vec![face; dice.count.into()]));
        }
        self
    }

    #[track_caller]
    fn plays(&mut self, answer: impl Into<Answer>) -> &mut Self {
        self.say(answer).throws(&[])
    }

    #[track_caller]
    fn on_to(&mut self, name: &str) -> &mut Self {
        while self.throws(&[]).actor() != name {
            self.pass();
        }
        self
    }

    #[track_caller]
    fn terms_of(&self, purpose: &str) -> Vec<Term> {
        let terms = |event: Event| match event.cue {
            Cue::Rolled(tally) if tally.purpose == purpose => Some(tally.terms),
            _ => None,
        };
        self.log(REFEREE).into_iter().rev().find_map(terms).expect(purpose)
    }

    fn steps(&self, name: &str, aptitude: Aptitude) -> i32 {
        Term::sum(&exchange::steps(self.world(), self.id(name), aptitude))
    }
}

impl System {
    pub fn parent(self) -> Parent {
        match self {
            Evocation => Parent::Fate,
            Invocation | Improvised => Parent::Hero,
            Ether | Faith => Parent::Percentile,
        }
    }

    /// Another game than its own.
    pub fn abroad(self) -> Parent {
        Parent::ALL[(self.parent() as usize + 1) % 3]
    }
}
