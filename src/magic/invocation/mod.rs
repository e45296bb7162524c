//! Invocation, after "Here There Be Monsters" at KillerShrike.com: name any power, call on something
//! beyond the world, and see what the dice grant.

mod boon;
mod cast;
pub mod formula;
mod invoker;
mod plea;

pub use boon::Boon;
use boon::Reusing;
pub use cast::{Cast, PURPOSE};
pub use invoker::{Blunder, Invoker, Patron, Tables};
pub use plea::{Invocation, Plea};

use crate::{
    engine::prelude::*,
    games::hero::{self, Aim, Power},
};

parts! {
    invoker: Invoker,
    cast: Cast,
    boon: Boon,
    reusing: Reusing,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Cast>().task::<Reusing>().on(Moment::SegmentBegins, boon::expire);
    rules.keyed::<Boon>().on(Moment::Aftermath, boon::expire);
}
