//! Improvised magic, after Christopher A. Goodwin: any power, put together from a verb and a noun,
//! on a roll that starts at nothing and is earned point by point.

mod downtime;
pub mod formula;
mod fumble;
mod ledger;
mod lesson;
mod ley;
mod limits;
mod mage;
mod random;
mod recipe;
mod study;
mod tables;
mod weave;
mod weaving;
mod words;

pub use ledger::{Ledger, SkillRoll};
pub use lesson::{Book, Lesson, Talent};
pub use ley::Place;
pub use limits::{Focus, Limits, Manner, Material};
pub use mage::{Condition, Lapse, Learned, Level, Loss, Mage};
pub use recipe::Recipe;
pub use study::{Studied, time_span};
pub use tables::{Ambient, Tables, Tongue};
pub use weave::{Charm, Weave};
pub use weaving::{CASTING, Weaving};
pub use words::{Noun, Verb};

use crate::{
    dice::Generator,
    engine::prelude::*,
    games::hero::{self, Advantage, Aim, Kind, Power, Stat, stat},
};
use formula::*;

parts! {
    mage: Mage,
    weaving: Weaving,
    place: Place,
    studying: study::Studying,
    studied: Studied,
    downtime: downtime::Downtime,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Weaving>().task::<study::Studying>().task::<downtime::Downtime>();
    rules.keyed::<Mage>().on(Moment::SegmentBegins, ley::refresh);
    rules.on(Moment::Arrived, mage::suffer_conditions);
    rules.on(Moment::TurnEnds, mage::suffer_conditions);
    rules.on(Moment::TurnEnds, fumble::lose_grip);
    rules.on(Moment::Aftermath, downtime::open);
}
