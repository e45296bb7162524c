//! The HERO System, 5th edition, with the power builder that its magic systems share.

mod action;
mod aim;
mod combat;
mod decree;
mod effect;
mod forecast;
mod foreign;
pub mod formula;
mod harm;
mod impact;
mod invisible;
mod kind;
mod lasting;
mod luck;
mod meddle;
mod movement;
mod phase;
mod power;
mod random;
mod review;
mod sheet;
mod stat;
mod summon;
mod tables;
mod trigger;
mod unleash;
mod upkeep;
mod venture;

pub use action::Action;
pub use aim::{Aim, Aiming};
pub use combat::{Dodge, Threat, attack_terms, dcv, mental_dcv, ocv};
pub use decree::{Decree, Occasion, Ruling};
pub(crate) use effect::Sort;
pub use effect::{Effect, effects_on, flight, is_bound, is_known, potency, scaled};
pub use forecast::{Forecast, Mark};
pub(crate) use harm::reckon;
pub use harm::{Unbreakable, Vitals, own_share, pay_for, tire};
pub use invisible::UNKNOWN;
pub use kind::{Kind, Mode};
pub use lasting::{Source, Working};
pub use luck::{Call, Misfortune, Mishap, Tempting, goes_well, levels_of, roll_fortune};
pub use movement::routes;
pub use phase::{Interlude, Opportunity, Seize, Stance};
pub use power::{Adder, Advantage, Cost, Power, Shape, Trigger};
pub use random::{any_aim, any_power};
pub use review::{Review, Reviewed, Verdict};
pub use sheet::{Reserve, Sheet};
pub use stat::{Stat, stat};
pub use tables::{Creature, Price, Tables, Upshot};
pub use trigger::armed;
pub use unleash::Unleash;
pub use venture::{Setting, Terms, Venture};
pub(super) use {
    aim::wall_between,
    combat::is_changed,
    foreign::{take_foreign, unmask},
    harm::{defence, field, mend},
    lasting::undo,
};

use crate::games::exchange::{self};
use crate::{
    board::Hex,
    dice::{self, Dice, Die, Face, Generator},
    engine::prelude::*,
};
use formula::*;
use harm::pay_end;

parts! {
    sheet: Sheet,
    vitals: Vitals,
    stance: Stance,
    unbreakable: Unbreakable,
    reviewed: Reviewed,
    review: Review,
    working: Working,
warped: foreign::Warped,
    effect: Effect,
    unleash: Unleash,
    threat: Threat,
    overdrawn: harm::Overdrawn,
    opening: phase::Opening,
    opportunity: Opportunity,
    interlude: Interlude,
    struggle: effect::Struggle,
    contest: summon::Contest,
    ruling: Ruling,
    tempting: Tempting,
    fortune: luck::Fortune,
    misfortune: Misfortune,
    setting: Setting,
    venturing: venture::Venturing,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Unleash>().task::<harm::Overdrawn>().task::<effect::Struggle>();
    rules.keyed::<Effect>().keyed::<Stance>();
    rules.task::<phase::Opening>().task::<Interlude>().task::<summon::Contest>();
    rules.task::<luck::Fortune>().task::<venture::Venturing>();
    rules.question::<Review>().question::<Threat>().question::<Opportunity>();
    rules.question::<Ruling>().question::<Tempting>().question::<Misfortune>();
    rules.question::<Setting>();
    upkeep::install(rules);
}

pub fn d6(count: i32) -> Dice {
    Dice { count: count.clamp(0, u8::MAX.into()) as u8, die: Die::Sided(6) }
}

/// Asks for six-sided dice.
pub fn ask_dice(world: &mut World, who: Id, count: i32, purpose: &str) {
    world.begin(Roll { who, dice: d6(count), purpose: purpose.into() });
}

/// Takes the dice just thrown, and tells of them.
pub fn read_dice(world: &mut World, who: Id, purpose: &str) -> Option<Vec<Face>> {
    let faces = Thrown::take(world)?;
    let (dice, terms) = (d6(faces.len() as i32), vec![]);
    let (purpose, shown) = (Text::from(purpose), dice.show(&faces));
    let tally = Tally::plain(who, purpose, dice, faces, terms);
    let name = world.name(who).to_owned();
    tell!(world, Cue::Rolled(tally.clone()), "{name} rolls {shown} for {}.", tally.purpose);
    Some(tally.faces)
}

/// Takes 3d6 just thrown against the sum of `terms`, and tells of them. Returns roll and sum.
pub fn read_test(
    world: &mut World,
    who: Id,
    purpose: &str,
    terms: Vec<Term>,
) -> Option<(i32, i32)> {
    read_test_up_to(world, who, purpose, terms, formula::HIGHEST_SUCCESS)
}

/// The same, where no roll above `highest` succeeds.
pub fn read_test_up_to(
    world: &mut World,
    who: Id,
    purpose: &str,
    terms: Vec<Term>,
    highest: i32,
) -> Option<(i32, i32)> {
    let (faces, sum) = (Thrown::take(world)?, Term::sum(&terms));
    let (roll, needed) = (dice::sum(&faces), Some(sum.clamp(3, highest)));
    exchange::use_up(world, who, &terms);
    let (dice, name) = (d6(3), purpose.into());
    tell!(
        world,
        Cue::Rolled(Tally {
            who,
            purpose: name,
            dice,
            faces,
            terms,
            needed,
            under: true,
            grade: None
        }),
        "{} rolls {roll} for {purpose}, and needed {} or less{}.",
        world.name(who),
        sum.to_string().replace('-', "−"),
        match sum {
            ..3 => ", but a 3 always succeeds".into(),
            _ if sum > highest => format!(", but above {highest} always fails"),
            _ => String::new(),
        }
    );
    Some((roll, sum))
}

/// Hexes between two figures, if both places are known.
pub fn apart(world: &World, a: Id, b: Id) -> Option<i32> {
    Some(world.hex(a)?.distance(world.hex(b)?))
}

/// The ids that have a component, free of the World's borrow.
pub fn ids<T: Component>(world: &World) -> Vec<Id> {
    world.all::<T>().ids().collect()
}
