//! The percentile game: what Basic Roleplaying and OpenQuest have in common.

mod action;
mod attack;
mod bystander;
mod defence;
mod effect;
mod first_aid;
mod grade;
mod item;
mod knockback;
mod movement;
mod ordeal;
mod pool;
mod random;
mod sheet;
mod skill;
mod tables;
mod test;
mod upkeep;
mod venture;
mod wound;

pub use action::{Action, Stance, action_lost_to, check_action, take_action};
pub use attack::{Attack, Blow, Odds, has_cover, landing};
pub use bystander::{rouse, stand_by, stands_by};
pub use defence::{Defence, Defending, Threat, Threatened};
pub use effect::{
    Condition, Creed, Cushion, Hinders, Material, Modifier, Scope, Shelters, StandIn, afflict,
    effects_on, shelter,
};
pub use grade::{Grade, Grading, Score, Verdict, opposed, resistance};
pub use item::{Broken, ENC, Handle, Item, Place, batter, burden, carried, items_beside, load};
pub use knockback::{Knockback, floor, knockback_hexes};
pub use movement::Gait;
pub use ordeal::{Faculty, Hazard, Loss, Ordeal};
pub use pool::{Pool, Rolling};
pub use sheet::{Characteristics, Sheet, Trait, Weapon, characteristics, has_trait};
pub use skill::Skill;
pub use tables::Tables;
pub use test::{Basis, Contest, D100, Test, rating};
pub use venture::{Judging, Ruling, Setting, Terms, Upshot, Venture};
pub use wound::{
    Fallen, Harm, Hurt, Piercing, Vitals, Wound, drain, fell, heal, reckon, spend_mp, wound,
};
pub(super) use {
    defence::footing_terms,
    test::modifiers,
    wound::{armour, sap, suffer},
};

use crate::{board::Hex, dice::Generator, engine::prelude::*};

pub const METRES_A_HEX: i32 = 2;

parts! {
    sheet: Sheet,
    vitals: Vitals,
    stance: Stance,
    fallen: Fallen,
    witnessed: ordeal::Witnessed,
    item: Item,
    hazard: Hazard,
    condition: Condition,
    modifier: Modifier,
    stand_in: StandIn,
    hinders: Hinders,
    cushion: Cushion,
    creed: Creed,
material: Material,
    shelters: Shelters,
    test: Test,
    contest: Contest,
    rolling: Rolling,
    hurt: Hurt,
    attack: Attack,
    defending: Defending,
    threatened: Threatened,
    knockback: Knockback,
    shoving: knockback::Shoving,
    snatching: item::Snatching,
    tending: first_aid::Tending,
    ordeal: Ordeal,
    setting: Setting,
    venturing: venture::Venturing,
    judging: Judging,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Test>().task::<Contest>().task::<Rolling>().task::<Hurt>();
    rules.task::<Attack>().task::<Defending>().task::<Knockback>().task::<knockback::Shoving>();
    rules.task::<item::Snatching>().task::<first_aid::Tending>().task::<Ordeal>();
    rules.task::<venture::Venturing>().keyed::<Item>().keyed::<Sheet>();
    rules.question::<Threatened>().question::<Setting>().question::<Judging>();
    upkeep::install(rules);
}

/// Refuses unless the figure stands on the hex or next to it. `what` names what is there.
pub fn check_touch(
    world: &World,
    actor: Id,
    hex: Option<Hex>,
    what: impl std::fmt::Display,
) -> Result<(), Refusal> {
    let beside = world.hex(actor).zip(hex).is_some_and(|(here, there)| here.distance(there) <= 1);
    ensure!(beside, "{} must stand beside {what}.", world.name(actor));
    Ok(())
}
