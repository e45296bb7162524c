//! Fate, as the Dresden Files RPG plays it.

mod action;
mod aspect;
mod attempt;
mod block;
mod check;
mod compel;
mod hit;
mod movement;
mod prepare;
mod random;
mod sheet;
mod skill;
mod strike;
mod tables;
mod upkeep;
mod venture;
mod wounds;
mod zones;

pub use action::{Action, Stance, casting_terms, main_terms};
pub use aspect::{Aspect, AspectKind, Holder, bearing_on, place_aspect, remove_aspect};
pub use attempt::{Attempt, Opposition};
pub(super) use block::{Beaten, shatter};
pub use block::{Block, Bonds, Border, Ward, armour_of_block, blocks_on, breaks_free, unveil};
pub use check::{Check, INVOKE_BONUS, Invoke, Invoking, Price};
pub use compel::{Bargain, Compel, Complication, Offer, Scheming};
pub use hit::{Absorb, Hit, Unbreakable};
pub(super) use movement::seals_between;
pub use movement::{Gait, routes};
pub use prepare::Preparation;
pub use random::{any_holder, any_passing_aspect, any_track, any_zone};
pub use sheet::{SKILL_RANGE, Sheet, Toughness, Weapon};
pub use skill::{Skill, ladder};
pub use strike::{Delivery, Guard, Harm, Odds, Strike, defence_terms};
pub use tables::Tables;
pub(super) use upkeep::{hostile_veils, see_through};
pub use venture::{Judging, Ruling, Setting, Terms, Upshot, Venture};
pub use wounds::{ConsequenceSlot, Landing, Severity, StressTrack, Track, Wounds};
pub use zones::{Zone, ZoneId, Zones, Zoning, figures_in, zone_of};

use crate::engine::prelude::*;

parts! {
    sheet: Sheet,
    wounds: Wounds,
    stance: Stance,
    unbreakable: Unbreakable,
    aspect: Aspect,
    block: Block,
    beaten: block::Beaten,
    border: Border,
    check: Check,
    invoking: Invoking,
    attempt: Attempt,
    strike: Strike,
    hit: Hit,
    scheming: Scheming,
    compel: Compel,
    setting: Setting,
    venturing: venture::Venturing,
    judging: Judging,
    readying: prepare::Readying,
    noticing: upkeep::Noticing,
}

pub fn install(rules: &mut Rules, tables: Tables, zones: Zones) {
    rules.table(tables).table(zones).keyed::<Aspect>();
    rules.task::<Check>().task::<Attempt>().task::<Strike>();
    rules.task::<venture::Venturing>().task::<prepare::Readying>().task::<upkeep::Noticing>();
    rules.question::<Invoking>().question::<Hit>().question::<Scheming>().question::<Compel>();
    rules.question::<Setting>().question::<Judging>();
    upkeep::install(rules);
}
