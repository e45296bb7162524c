//! Faith, after Frank Mitchell's rules for OpenQuest: not magic, but the answer to it.

mod abjure_magic;
mod believer;
mod ceremony;
mod chant;
mod desecrate;
mod discern;
mod domain;
mod haunt;
mod intervention;
mod invocation;
mod ministry;
mod portent;
mod possession;
mod random;
mod rebuke;
mod reckoning;
mod rite;
mod sanctity;
mod sites;
mod standing;
mod tables;
mod trespass;
mod water;

pub use abjure_magic::{Abjuring, Retort, Witness};
pub(crate) use believer::amend;
pub use believer::{Believer, believer, faith_test};
pub use ceremony::{Perform, Stroll, minutes};
pub use chant::{Chant, Devotion, chant_of};
pub use desecrate::Desecrate;
pub use discern::discerned_hexes;
pub use domain::{Domain, domain_at};
pub use haunt::Haunt;
pub use intervention::{Answering, Coincidence, intervention_chance};
pub use invocation::{Invocation, Notation};
pub use ministry::blessed_for;
pub use portent::{Fact, Query, Revealing, Sign};
pub use possession::{Choosing, Host, Possesses, Spirit, spirit_in};
pub(crate) use possession::{leave_host, quit_lost_hosts};
pub use rebuke::{Rebuked, exorcism_holds, rebuked_hexes};
pub use reckoning::{Judgement, Penance, Penitent, Reckoning};
pub use rite::Rite;
pub use sanctity::{Fixture, Hallowed, Kind, Sanctity, would_sear};
pub use sites::{DomainSite, Place as HolyPlace, Sites, Thing};
pub use tables::Tables;
pub use trespass::{is_unholy, persistence};
pub use water::{Splashing, Water};

use crate::{
    board::Hex,
    dice::Generator,
    engine::prelude::*,
    games::percentile::{self, *},
};

/// The reach of an invocation and of an altar: 30 m.
pub const RANGE: i32 = 30 / METRES_A_HEX;

parts! {
    believer: Believer,
    conduct: believer::Conduct,
    chant: Chant,
    steadying: chant::Steadying,
    invoking: rite::Invoking,
    offering: abjure_magic::Offering,
    witness: Witness,
    abjuring: Abjuring,
    scattering: abjure_magic::Scattering,
    rebuked: Rebuked,
    resisting: rebuke::Resisting,
    exorcising: rebuke::Exorcising,
    preaching: ministry::Preaching,
    domain: Domain,
    sanctity: Sanctity,
    fixture: Fixture,
    hallowed: Hallowed,
    defiling: desecrate::Defiling,
    trespass: trespass::Trespass,
    daring: trespass::Daring,
    searing: trespass::Searing,
    splashing: water::Splashing,
    spirit: Spirit,
    possesses: Possesses,
    choosing: Choosing,
    draining: haunt::Draining,
    fact: Fact,
    riddle: portent::Riddle,
    relic: sites::Relic,
    revealing: Revealing,
    praying: intervention::Praying,
    answering: Answering,
    reckoning: Reckoning,
    weighing: reckoning::Weighing,
    penitent: Penitent,
    atoning: reckoning::Atoning,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    use bevy_ecs::schedule::IntoScheduleConfigs;
    rules.table(tables).task::<rite::Invoking>().task::<chant::Steadying>();
    rules.task::<abjure_magic::Offering>().task::<Abjuring>().task::<abjure_magic::Scattering>();
    rules.task::<rebuke::Resisting>().task::<rebuke::Exorcising>().task::<ministry::Preaching>();
    rules.task::<desecrate::Defiling>().task::<trespass::Daring>().task::<trespass::Searing>();
    rules.task::<water::Splashing>().task::<haunt::Draining>().task::<intervention::Praying>();
    rules.task::<reckoning::Weighing>().task::<reckoning::Atoning>();
    rules.question::<Witness>().question::<Choosing>().question::<Revealing>();
    rules.question::<Answering>().question::<Reckoning>().question::<Penitent>();

    rules.on(Moment::Opening, possession::seek_hosts);
    rules.on(Moment::SegmentBegins, chant::finish_reciting);
    rules.on(Moment::TurnBegins, (chant::keep_up, rebuke::drive_back, trespass::stand).chain());
    rules.on(Moment::TurnEnds, (chant::mind_other_business, possession::quit_lost_hosts).chain());
    rules.on(Moment::Stepping, (rebuke::hold_at_bay, trespass::step).chain());
    rules.on(Moment::Arrived, (trespass::arrive, chant::keep_up).chain());
    rules.on(Moment::SpellRolled, abjure_magic::oppose);
    rules.on(Moment::Wounded, (chant::falter, reckoning::note_wound).chain());
    rules.on(Moment::Struck, sanctity::smite);
    rules.on(Moment::Aftermath, (possession::come_out, reckoning::open).chain());
}

/// How Faith is drawn.
pub fn look() -> Look {
    Look { icon: "prayer".into(), colour: (240, 200, 90) }
}

/// Tells one figure's side something that no other side learns.
fn confide(world: &mut World, figure: Id, sentence: &str) {
    world.resource_mut::<Chronicle>().irrevocable = true;
    tell!(world, to Audience::Only(world.friends(figure)), Cue::Note, "{sentence}");
}
