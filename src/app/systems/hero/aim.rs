//! Choosing where a power goes, from a list or on the board.

use super::*;
use crate::board::Hex;

/// Keeps `aim` to the kind that the power takes, and fills it with the likeliest that `check` passes.
pub fn choose_aim(
    ui: &mut Ui,
    desk: &mut Desk,
    user: Id,
    power: &Power,
    aim: &mut Option<Aim>,
    check: impl Fn(Aim) -> Result<(), Refusal>,
) -> Option<Aim> {
    let (world, aiming) = (desk.world, power.aiming());
    let here = world.hex(user)?;
    let foe = nearest_foe(world, user, |_| true).and_then(|foe| world.hex(foe)).unwrap_or(here);
    let candidates = candidates(world, user, power, here, foe);
    let clicked = desk.click.and_then(|hex| match aiming {
        Aiming::Hex => Some(Aim::Hex(hex)),
        _ => candidates.iter().copied().find(|&it| covers(world, it, hex)),
    });
    let fits =
        |it: &Aim| candidates.contains(it) || (aiming == Aiming::Hex && matches!(it, Aim::Hex(_)));
    // Only a choice is kept, so that the likeliest aim can change with the power.
    *aim = clicked.or(aim.filter(fits));
    let likeliest =
        || candidates.iter().copied().find(|&it| check(it).is_ok()).or(candidates.first().copied());
    let mut shown = aim.or_else(likeliest);
    match aiming {
        Aiming::User => {}
        Aiming::Hex => {
            ui.label(muted(match power.kind {
                Kind::ForceWall => "Click the middle of the wall. It curves round its maker at that distance, over free hexes: move to turn it.",
                _ => "Click a hex to aim it.",
            }));
            if let Some(hex) = desk.hover.filter(|&hex| Some(Aim::Hex(hex)) != shown) {
                desk.picture.patch(
                    power.hexes(world, here, hex),
                    INK.gamma_multiply(0.6),
                    Style::Reach,
                );
            }
        }
        _ if candidates.is_empty() => drop(ui.label(muted("There is nothing to aim it at."))),
        _ => {
            let way = match aiming {
                _ if power.trigger.is_some() => "Carried by",
                Aiming::Friend => "On",
                _ => "At",
            };
            let options: Vec<_> = candidates
                .iter()
                .map(|&it| (Some(it), format!("{way} {}", it.name(world))))
                .collect();
            if list(ui, "Target", &mut shown, &options) {
                *aim = shown;
            }
        }
    }
    shown
}

fn covers(world: &World, aim: Aim, hex: Hex) -> bool {
    aim.hex(world) == Some(hex)
        || matches!(aim, Aim::Spell(spell) if world.hexes_of(spell).contains(&hex))
}

/// The likeliest first.
fn candidates(world: &World, user: Id, power: &Power, here: Hex, foe: Hex) -> Vec<Aim> {
    let aiming = power.aiming();
    let mut figures: Vec<Id> = world.active().filter(|&id| world.hex(id).is_some()).collect();
    let awake = |id| world.part::<Vitals>(id).is_none_or(|it| !it.is_knocked_out());
    figures.sort_by_key(|&id| (world.allied(user, id), !awake(id), apart(world, user, id)));
    match aiming {
        Aiming::Spell => {
            let mut spells: Vec<_> = world.all::<Spell>().collect();
            spells
                .sort_by_key(|(_, it)| world.allied(user, it.caster) != (power.kind == Kind::Aid));
            spells.into_iter().map(|(id, _)| Aim::Spell(id)).collect()
        }
        Aiming::Hex if power.is_attack() => {
            figures.into_iter().filter_map(|id| world.hex(id)).map(Aim::Hex).collect()
        }
        Aiming::Hex => {
            let mut near: Vec<Hex> = here.within(power.range(world.resource()).min(2)).collect();
            near.sort_by_key(|hex| hex.distance(foe));
            near.into_iter().map(Aim::Hex).collect()
        }
        _ => figures
            .into_iter()
            .filter(|&id| aiming.admits(world, user, id))
            .map(Aim::Figure)
            .collect(),
    }
}
