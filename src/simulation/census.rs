//! Names the casts and mishaps of a game from its answers and dice, with no log to read.

use crate::{
    content::Scenario,
    dice::{self, Face},
    engine::prelude::*,
    games::{
        fate::Ward,
        hero::{self, Power},
        percentile::{Grade, Test},
    },
    magic::{ether, evocation, faith, improvised, invocation},
    rulebook::Answer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Cast,
    /// A cast that went wrong.
    Mishap,
    /// What the referee made of one.
    Upshot,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub system: &'static str,
    pub class: Class,
    pub name: Text,
}

const EFFECTS: [&str; 10] = [
    "Attack",
    "Shield",
    "Armour",
    "Veil",
    "Seal",
    "Bonds",
    "Maneuver",
    "Removal",
    "Counterspell",
    "Prolonging",
];
const SPLITS: [&str; 3] = ["Backlash", "Fallout", "Backlash and fallout"];
const SPENDS: [&str; 3] = ["Aspect", "Stress", "Scenery"];
const REFUSALS: [&str; 4] =
    ["Fizzle", "Blunder: Unluck", "Blunder: Side Effect", "Blunder: Long Term END"];
/// In the order of [`hero::Mishap::ALL`], and then a Side Effect.
const MISFORTUNES: [&str; 7] =
    ["Slip", "Winded", "Falter", "Spells fail", "Stunned", "New enemy", "Side Effect"];
const FAILURES: [&str; 2] = ["Failure", "Fumble"];
const SHAPES: [&str; 9] =
    ["Bolt", "Beam", "Ball", "Emanation", "Form", "Sympathy", "Antipathy", "Imbuing", "Charge"];
const CALAMITIES: [&str; 4] = ["Backfire", "Eruption", "Rupture", "Fog"];
const DEVOTIONS: [&str; 2] = ["Prayer", "Holy water"];
const CONJURINGS: [&str; 2] = ["Spell", "Ritual"];

/// Every kind that the systems of a scenario have.
pub(super) fn all(scenario: &Scenario) -> impl Iterator<Item = Kind> {
    let powers = || hero::Kind::ALL.map(|kind| &*scenario.hero_rules.price(kind).name).to_vec();
    let rites = faith::Invocation::ALL.map(faith::Invocation::name);
    let mut cast = scenario.placements().filter_map(|it| scenario.character(&it.character));
    let hedge = cast.any(|it| it.hedge.is_some()).then_some("hedge");
    scenario.systems().into_iter().chain(hedge).flat_map(move |system| {
        let names: [Vec<&str>; 3] = match system {
            "evocation" => [EFFECTS.into(), SPLITS.into(), SPENDS.into()],
            "invocation" => [powers(), REFUSALS.into(), MISFORTUNES.into()],
            "improvised" => {
                [powers(), FAILURES.into(), MISFORTUNES[..hero::Mishap::ALL.len()].into()]
            }
            "ether" => [SHAPES.into(), FAILURES.into(), CALAMITIES.into()],
            "faith" => [[&rites[..], &DEVOTIONS].concat(), FAILURES.into(), vec![]],
            "hedge" => [CONJURINGS.into(), FAILURES.into(), vec![]],
            _ => Default::default(),
        };
        let classes = [Class::Cast, Class::Mishap, Class::Upshot].into_iter().zip(names);
        classes.flat_map(move |(class, names)| {
            names.into_iter().map(move |name| class.of(system, name))
        })
    })
}

impl Class {
    fn of(self, system: &'static str, name: &str) -> Kind {
        Kind { system, class: self, name: name.into() }
    }
}

/// The cast or mishap that this answer to the open question is, if it is one.
pub(super) fn notice(game: &Game, answer: &Answer) -> Option<Kind> {
    use {Class::*, faith::Devotion, invocation::Plea};
    let world = game.world();
    let build = |system, power: &Power| {
        Cast.of(system, &world.resource::<hero::Tables>().price(power.kind).name)
    };
    let befall = |figure, place: usize| {
        let is_mage = world.has::<improvised::Mage>(figure);
        let system = if is_mage { "improvised" } else { "invocation" };
        (is_mage || world.has::<invocation::Invoker>(figure))
            .then(|| Upshot.of(system, MISFORTUNES[place]))
    };
    Some(match answer {
        Answer::Dice(Thrown(faces)) => return rolled(world, game.asked()?, faces),
        Answer::Evoke(evocation::Evoke::Spell(spell)) => evoked(&spell.effect),
        Answer::Evoke(evocation::Evoke::Rote { rote, .. }) => {
            let evoker = world.part::<evocation::Evoker>(game.asked::<Turn>()?.actor)?;
            evoked(&evoker.rotes.get(*rote)?.effect)
        }
        Answer::Split(split) => {
            let is_whole = split.backlash == game.asked::<evocation::Loose>()?.shifts;
            Mishap.of(
                "evocation",
                SPLITS[if is_whole { 0 } else { 1 + usize::from(split.backlash > 0) }],
            )
        }
        Answer::Spend(evocation::Spend::Aspect { .. }) => Upshot.of("evocation", SPENDS[0]),
        Answer::Spend(evocation::Spend::Stress { .. }) => Upshot.of("evocation", SPENDS[1]),
        Answer::Spend(evocation::Spend::Scenery) => Upshot.of("evocation", SPENDS[2]),
        Answer::Plea(Plea::Invoke(invocation)) => build("invocation", &invocation.power),
        Answer::Plea(Plea::Reuse { boon, .. }) => {
            build("invocation", &world.part::<invocation::Boon>(*boon)?.power)
        }
        Answer::Weave(improvised::Weave::Cast { recipe, .. })
        | Answer::Charm(improvised::Charm { recipe, .. }) => build("improvised", &recipe.power),
        Answer::Unluck(mishap) => {
            befall(game.asked::<hero::Misfortune>()?.figure, *mishap as usize)?
        }
        Answer::Decree(_) => {
            let ruling = game.asked::<hero::Ruling>().filter(|it| it.is_side_effect())?;
            // However a mage loses a spell, by the dice or from the mind, one Side Effect comes of it.
            if world.has::<improvised::Mage>(ruling.actor) {
                return Some(Mishap.of("improvised", FAILURES[1]));
            }
            befall(ruling.actor, hero::Mishap::ALL.len())?
        }
        Answer::Ether(ether::Evoke::Spell(spell)) => shaped(&spell.shape),
        Answer::Calamity(calamity) => {
            let place = match calamity {
                ether::Calamity::Backfire => 0,
                ether::Calamity::Eruption(_) => 1,
                ether::Calamity::Rupture => 2,
                ether::Calamity::Fog(_) => 3,
            };
            Upshot.of("ether", CALAMITIES[place])
        }
        Answer::Devotion(Devotion::Recite(rite)) | Answer::Perform(faith::Perform(rite)) => {
            Cast.of("faith", rite.invocation().name())
        }
        Answer::Retort(faith::Retort::Abjure) => {
            Cast.of("faith", faith::Invocation::AbjureMagic.name())
        }
        Answer::Devotion(Devotion::Pray) => Cast.of("faith", DEVOTIONS[0]),
        Answer::Water(_) => Cast.of("faith", DEVOTIONS[1]),
        Answer::Conjure(_) => Cast.of("hedge", CONJURINGS[0]),
        Answer::Ritual(_) => Cast.of("hedge", CONJURINGS[1]),
        _ => return None,
    })
}

fn evoked(effect: &evocation::Effect) -> Kind {
    use evocation::Effect::*;
    let place = match effect {
        Attack(_) => 0,
        Block(Ward::Shield(_)) => 1,
        Block(Ward::Armour(_)) => 2,
        Block(Ward::Veil) => 3,
        Block(Ward::Seal) => 4,
        Block(Ward::Bind) => 5,
        Maneuver(..) => 6,
        Remove(_) => 7,
        Counterspell => 8,
        Prolong => 9,
    };
    Class::Cast.of("evocation", EFFECTS[place])
}

fn shaped(shape: &ether::Shape) -> Kind {
    use ether::Shape::*;
    let place = match shape {
        Bolt(_) => 0,
        Beam(_) => 1,
        Ball { .. } => 2,
        Emanation { .. } => 3,
        Form(_) => 4,
        Sympathy(_) => 5,
        Antipathy(_) => 6,
        Imbue(_) => 7,
        Charge(_) => 8,
    };
    Class::Cast.of("ether", SHAPES[place])
}

/// The mishap that these faces come to, if they are the roll that decides a cast.
fn rolled(world: &World, roll: &Roll, faces: &[Face]) -> Option<Kind> {
    // The task that asked for the dice lies just beneath them.
    let asker = *world.resource::<Agenda>().0.iter().nth_back(1)?;
    let (system, name) = if let Some(test) = world.part::<Test>(asker) {
        let system = match &*test.purpose {
            "Evocation" => "ether",
            "Casting" => "hedge",
            name if faith::Invocation::ALL.iter().any(|it| it.name() == name) => "faith",
            _ => return None,
        };
        let grade = Some(test.grading.grade(test.rating(), dice::sum(faces)))
            .filter(|it| !it.succeeds())?;
        (system, FAILURES[usize::from(grade == Grade::Fumble)])
    } else if let Some(cast) =
        world.part::<invocation::Cast>(asker).filter(|_| roll.purpose == invocation::PURPOSE)
    {
        use invocation::{Blunder, formula::*};
        let effect = effect(&world.resource::<invocation::Tables>().chart, faces);
        let points = cast.invocation.power.cost(world.resource()).active;
        let place = match (upshot(effect, points), cast.invocation.blunder(world, roll.who)) {
            (Upshot::Success(_), _) => return None,
            (Upshot::Fizzle, _) => 0,
            (_, Blunder::Unluck) => 1,
            (_, Blunder::SideEffect) => 2,
            (_, Blunder::LongTermEnd(_)) => 3,
        };
        ("invocation", REFUSALS[place])
    } else {
        use improvised::formula::*;
        let weaving = world
            .part::<improvised::Weaving>(asker)
            .filter(|_| roll.purpose == improvised::CASTING)?;
        match upshot(dice::sum(faces), weaving.ledger.modifier(), weaving.recipe.risk) {
            Upshot::Success | Upshot::Fumble(_) => return None,
            Upshot::Failure(_) => ("improvised", FAILURES[0]),
        }
    };
    Some(Class::Mishap.of(system, name))
}
