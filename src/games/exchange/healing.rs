//! One game's healing on another game's sheet.

use super::{Amount, Parent, Tables};
use crate::{
    engine::prelude::*,
    games::{
        fate::{Track, Wounds},
        hero, percentile,
    },
};

/// A figure of another game has had the first aid that it can have in this encounter.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tended;

/// The highest marked box of physical stress that so many shifts reach.
fn box_within(world: &World, figure: Id, shifts: i32) -> Option<i32> {
    let track = world.part::<Wounds>(figure)?.track(Track::Physical);
    (1..=shifts.min(track.length())).rfind(|&number| track.is_marked(number))
}

/// Whether healing could do anything for the figure's body.
pub fn is_hurt(world: &World, figure: Id) -> bool {
    let hurt = || {
        Some(match Parent::of(world, figure)? {
            Parent::Fate => box_within(world, figure, i32::MAX).is_some(),
            Parent::Hero => {
                let (sheet, vitals) =
                    (world.part::<hero::Sheet>(figure)?, world.part::<hero::Vitals>(figure)?);
                vitals.stun < sheet.stun || vitals.body < sheet.body
            }
            Parent::Percentile => {
                let most = world.part::<percentile::Sheet>(figure)?.characteristics.hit_points();
                world.part::<percentile::Vitals>(figure)?.hp < most
            }
        })
    };
    hurt().unwrap_or(false)
}

/// Heals a figure of another game than the amount's. In Fate it clears one box, and no consequence.
pub fn heal(world: &mut World, figure: Id, amount: Amount) -> Option<()> {
    let (own, name) = (Parent::of(world, figure)?, world.name(figure).to_owned());
    let converted = world.resource::<Tables>().harm.convert(amount, own, false);
    tell!(world, Cue::Note, "Healing of {amount} counts as {converted} to {name}.");
    match own {
        Parent::Hero => hero::mend(world, figure, converted.damage()),
        Parent::Percentile => percentile::heal(world, figure, converted.points()),
        Parent::Fate => {
            let Some(number) = box_within(world, figure, converted.points()) else {
                tell!(world, Cue::Note, "That clears none of {name}’s boxes.");
                return Some(());
            };
            world.part_mut::<Wounds>(figure)?.clear(Track::Physical, number);
            tell!(world, Cue::Note, "{name} clears physical box {number}.");
            Some(())
        }
    }
}
