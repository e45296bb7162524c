//! Evocation, after Rick Neal's account of the Dresden Files RPG: raw power, drawn at a cost to the
//! mind and held by one roll.

mod assess;
mod cast;
mod evoke;
mod evoker;
mod fallout;
mod forecast;
pub mod formula;
mod loose;
mod random;
mod release;
mod spell;
mod spray;
mod tables;
mod target;

pub use assess::assessment;
pub use cast::Cast;
pub use evoke::Evoke;
pub use evoker::{Bonus, Evoker, Focus, Rote, Specialisation, Use};
pub use fallout::{Fallout, Scar, Spend};
pub use forecast::{Forecast, Mark};
pub use loose::{Loose, Split};
pub use spell::{Effect, Evocation, MAX_POWER};
pub use spray::{Aims, Spray};
pub use tables::{Element, Tables};
pub use target::Target;

use crate::{engine::prelude::*, games::fate::*};

parts! {
    evoker: Evoker,
    cast: Cast,
    loose: Loose,
    spray: Spray,
    fallout: Fallout,
    scar: Scar,
    assessing: assess::Assessing,
    studied: assess::Studied,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Cast>().task::<assess::Assessing>();
    rules.question::<Loose>().question::<Spray>().question::<Fallout>();
}
