//! Choosing a spell's targets, from a list or on the board.

use super::*;
use crate::board::Hex;

/// A kind of target.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Figure,
    Zone,
    Scene,
    Border,
    Aspect,
    Spell,
}

impl Scope {
    /// The kinds that an effect can take, the most usual first.
    pub fn of(effect: &Effect) -> Vec<Self> {
        let (id, zone) = (Id::default(), ZoneId(0));
        let samples = [
            (Self::Figure, Target::Figure(id)),
            (Self::Border, Target::Border(zone, zone)),
            (Self::Zone, Target::Zone(zone)),
            (Self::Scene, Target::Scene),
            (Self::Aspect, Target::Aspect(id)),
            (Self::Spell, Target::Spell(id)),
        ];
        samples.into_iter().filter(|sample| effect.takes(sample.1)).map(|sample| sample.0).collect()
    }

    pub fn name(self) -> &'static str {
        ["Figure", "Zone", "Scene", "Border", "Aspect", "Spell"][self as usize]
    }

    /// All that might be meant, the likeliest first. Some may be out of sight.
    fn candidates(self, world: &World, caster: Id, effect: &Effect) -> Vec<Target> {
        let zones = world.resource::<Zones>();
        let friendly = matches!(effect, Effect::Block(ward) if *ward != Ward::Bind);
        let focus = if friendly {
            None
        } else {
            nearest_foe(world, caster, |foe| sees(world, caster, foe).is_ok())
        };
        let focus = world.hex(focus.unwrap_or(caster));
        let mut targets: Vec<Target> = match self {
            Self::Figure => {
                let fits = |&id: &Id| {
                    matches!(effect, Effect::Maneuver(..)) || world.allied(caster, id) == friendly
                };
                world.active().filter(fits).map(Target::Figure).collect()
            }
            Self::Zone => zones.all().map(|(id, _)| Target::Zone(id)).collect(),
            Self::Scene => vec![Target::Scene],
            Self::Border => {
                let borders = zones.all().flat_map(|(a, zone)| {
                    zone.neighbours.range(a..).map(move |(&b, _)| Target::Border(a, b))
                });
                borders.collect()
            }
            Self::Aspect => world
                .all::<Aspect>()
                .filter(|(_, it)| it.is_temporary())
                .map(|(id, _)| Target::Aspect(id))
                .collect(),
            Self::Spell => {
                let fits = |spell: &Spell| *effect != Effect::Prolong || spell.caster == caster;
                world
                    .all::<Spell>()
                    .filter(|(_, spell)| fits(spell))
                    .map(|(id, _)| Target::Spell(id))
                    .collect()
            }
        };
        targets.sort_by_cached_key(|target| distance(world, *target, focus));
        targets
    }
}

fn distance(world: &World, target: Target, from: Option<Hex>) -> i32 {
    target
        .hexes(world)
        .into_iter()
        .filter_map(|hex| Some(from?.distance(hex)))
        .min()
        .unwrap_or(i32::MAX)
}

/// Keeps `targets` to those still in play, and never empty while there is one to have.
pub fn choose(
    ui: &mut Ui,
    desk: &mut Desk,
    caster: Id,
    effect: &Effect,
    scope: Scope,
    several: bool,
    targets: &mut Vec<Target>,
) {
    let world = desk.world;
    let candidates = scope.candidates(world, caster, effect);
    let check = |target: Target| target.check(world, caster, effect);
    let under =
        |hex: Option<Hex>| candidates.iter().copied().find(|&it| distance(world, it, hex) == 0);
    let mut picked = desk.click.and_then(|hex| under(Some(hex)));
    if let Some(target) =
        desk.hover.and_then(|hex| under(Some(hex))).filter(|it| !targets.contains(it))
    {
        desk.picture.patch(target.hexes(world), INK.gamma_multiply(0.6), Style::Reach);
    }
    targets.retain(|target| candidates.contains(target));
    if several || (candidates.len() <= 4 && matches!(scope, Scope::Figure)) {
        ui.horizontal_wrapped(|ui| {
            for &target in candidates.iter().take(24) {
                let chosen = targets.contains(&target);
                let ready = if chosen { Ok(()) } else { check(target) };
                if chip(ui, &capitalised(target.name(world)), chosen, EMBER, &ready).clicked() {
                    picked = Some(target);
                }
            }
        });
    } else if scope != Scope::Scene && !candidates.is_empty() {
        let options: Vec<_> =
            candidates.iter().map(|&it| (Some(it), capitalised(it.name(world)))).collect();
        let mut target = targets.first().copied();
        if list(ui, "Target", &mut target, &options) {
            picked = target;
        }
    }
    match picked {
        Some(target) if !several => *targets = vec![target],
        Some(target) if targets.contains(&target) => targets.retain(|&other| other != target),
        other => targets.extend(other),
    }
    if !several {
        targets.truncate(1);
    }
    if targets.is_empty() {
        targets.extend(candidates.iter().find(|&&it| check(it).is_ok()).or(candidates.first()));
    }
}
