//! Ether and Verve, after Arthur Reyes: pseudo-matter drawn from a vessel by the measure and willed
//! into an element and a form.

mod aim;
mod antipathy;
mod blast;
mod cast;
mod catastrophe;
mod cost;
mod craft;
mod element;
mod evocation;
mod evoke;
mod evoker;
mod flight;
mod forecast;
pub mod formula;
mod gear;
mod imbue;
mod passage;
mod random;
mod shaping;
mod spill;
mod tables;
mod tinge;
mod verve;
mod zone;

pub use aim::Footprint;
pub use blast::Burning;
pub use cast::Cast;
pub use catastrophe::{Calamity, Catastrophe};
pub use cost::{Cost, check_draw};
pub use craft::Craft;
pub use element::{Affliction, Armour, Element, Matter, Mix, Rider, Stat, Sympathy};
pub use evocation::{Duration, Evocation, Object, Shape, Unit, Work};
pub use evoke::Evoke;
pub use evoker::{Art, Evoker, Gloves};
pub use forecast::{Fates, Forecast, Mark};
pub use gear::{Controller, Gear, Kit, gear_at_hand, reserve, sources};
pub use passage::Fit;
pub use shaping::Formed;
pub use tables::Tables;
pub use tinge::{Lapses, Tinge};
pub use verve::{Steel, Steeled, Steeling, Verve};
pub use zone::{Cloud, Zone};

use crate::{board::Hex, dice::Generator, engine::prelude::*, games::percentile::*};
use bevy_ecs::schedule::IntoScheduleConfigs;

parts! {
    evoker: Evoker,
    gear: Gear,
    controller: Controller,
    cast: Cast,
    flight: flight::Flight,
    blast: blast::Blast,
    burning: blast::Burning,
    zone: Zone,
    cloud: Cloud,
    formed: Formed,
    tinge: Tinge,
    lapses: Lapses,
    untinged: tinge::Untinged,
    touching: antipathy::Touching,
    gnawing: antipathy::Gnawing,
    squeezing: passage::Squeezing,
    imbuing: imbue::Imbuing,
    spill: spill::Spill,
    catastrophe: Catastrophe,
    opening: craft::Opening,
    verve: Verve,
    steeled: Steeled,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Cast>().task::<flight::Flight>().task::<blast::Blast>();
    rules.task::<antipathy::Touching>().task::<antipathy::Gnawing>().task::<passage::Squeezing>();
    rules.task::<imbue::Imbuing>().task::<spill::Spill>().task::<craft::Opening>();
    rules.question::<Catastrophe>();
    rules.on(Moment::SegmentBegins, (gear::rest_staves, zone::renew, tinge::lapse).chain());
    let turn = (tinge::look_through_goggles, antipathy::gnaw, blast::burn, zone::on_turn);
    rules.on(Moment::TurnBegins, turn.chain());
    rules.on(Moment::TurnEnds, tinge::lapse);
    rules.on(Moment::Stepping, (passage::squeeze, zone::on_walk).chain());
    rules.on(Moment::Arrived, zone::on_walk);
    rules.on(Moment::Shattered, spill::begin);
    rules.on(Moment::Aftermath, tinge::lapse);
}

/// Ends the figure's walk before its next hex, if it is on one.
fn halt(world: &mut World, who: Id) {
    let walk = world.all::<Walk>().find(|(_, walk)| walk.walker == who).map(|it| it.0);
    walk.into_iter().for_each(|walk| world.attach(walk, Halted));
}
