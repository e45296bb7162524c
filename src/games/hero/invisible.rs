//! What enemies are told of a power with the Invisible advantage: that there is one, and what it
//! does to them, but not its name or its points.

use super::*;

/// What an Invisible spell is called until everyone has made it out.
pub const UNKNOWN: &str = "Invisible spell";

pub(super) fn unknown_look() -> Look {
    Look { icon: "sparkle".into(), colour: (150, 158, 178) }
}

impl Power {
    /// The sides that know it for what it is, unless all do.
    pub fn knowers(&self, world: &World, user: Id) -> Option<Sides> {
        self.has(Advantage::Invisible).then(|| world.friends(user))
    }

    /// `words` about it, for a place that every side sees.
    pub fn in_public<'a>(&self, words: &'a str) -> &'a str {
        if self.has(Advantage::Invisible) { "an Invisible spell" } else { words }
    }

    /// Runs `telling`. If the power is Invisible, only the user's side hears what that tells.
    pub fn confide<T>(
        &self,
        world: &mut World,
        user: Id,
        telling: impl FnOnce(&mut World) -> T,
    ) -> T {
        let first = world.resource::<Chronicle>().events.len();
        let result = telling(world);
        if let Some(knowers) = self.knowers(world, user) {
            for event in world.resource_mut::<Chronicle>().events.iter_mut().skip(first) {
                event.audience = Audience::Only(knowers);
            }
        }
        result
    }

    /// If the power is Invisible, tells the other sides this much of what its user does.
    pub fn hint(&self, world: &mut World, user: Id, does: &str) {
        if let Some(knowers) = self.knowers(world, user) {
            tell!(world, to Audience::Except(knowers), Cue::Note, "{} {does}.", world.name(user));
        }
    }
}

/// Lets a side know the Invisible spells that `learned` accepts, by their casters. Returns whether
/// there were any.
pub(super) fn disclose(
    world: &mut World,
    to: Id,
    learned: impl Fn(&World, Id) -> bool,
) -> Option<bool> {
    let (side, mut any) = (world.side(to)?, false);
    for spell in ids::<Working>(world) {
        let Some(&Secret(knowers)) = world.part(spell) else { continue };
        let caster = effect::caster_of(world, spell)?;
        if knowers.has(side) || !learned(world, caster) {
            continue;
        }
        let knowers = knowers.with(side);
        world.attach(spell, Secret(knowers));
        let named = world.part::<Working>(spell)?.spell(caster, world.resource());
        let (finder, owner, name) = (world.name(to).to_owned(), world.name(caster), &named.name);
        let news = format!("{finder} makes out {owner}’s {name}.");
        tell!(world, to Audience::Only(knowers), Cue::Note, "{news}");
        if world.all::<Figure>().all(|(_, figure)| knowers.has(figure.side)) {
            world.attach(spell, named);
        }
        any = true;
    }
    Some(any)
}
