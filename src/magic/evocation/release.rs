//! What a spell does to each of its targets.

use super::{cast::look, *};
use crate::games::exchange::{self, Parent};

/// The spell's arrival at one target, or at one figure in a zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Blow {
    place: usize,
    defender: Option<Id>,
    /// A maneuver's strike, while the defender rolls.
    strike: Option<Id>,
}

impl Cast {
    /// Lines up the blows of a spell that is still whole enough to strike.
    pub(super) fn release(&mut self, world: &mut World, caster: Id) -> Option<()> {
        let (spell, reached) = (self.weakened(self.fallout), self.reached(self.fallout));
        if reached.is_empty() {
            let cue = Cue::Spared { who: caster };
            tell!(world, cue, "Too little power is left: {} fails.", spell.title());
            return None;
        }
        // A counterspell goes for the bonds themselves, so they do not hinder it.
        if spell.effect != Effect::Counterspell && !breaks_free(world, caster, self.targeting) {
            return None;
        }
        let shown = |target: &&Target| match target.holder(world) {
            Some(Holder::Figure(figure)) => !is_unseen(world, figure),
            _ => !matches!(target, Target::Spell(_)),
        };
        let targets = reached.iter().map(|&place| &spell.targets[place]);
        let hexes = targets.filter(shown).flat_map(|target| target.hexes(world)).collect();
        let cue = Cue::Released { who: caster, look: look(world, &spell.element)?, hexes };
        tell!(world, cue, "{} releases {}.", world.name(caster), spell.title());

        for &place in reached.iter().rev() {
            let defenders = spell.defenders(world, caster, place);
            let blow = |defender| Blow { place, defender, strike: None };
            if defenders.is_empty() {
                self.blows.push(blow(None));
            }
            self.blows.extend(defenders.into_iter().rev().map(Some).map(blow));
        }
        Some(())
    }

    pub(super) fn land_next(&mut self, world: &mut World, caster: Id) -> Option<()> {
        let blow = self.blows.pop()?;
        let spell = self.weakened(self.fallout);
        let (target, rating) = (spell.targets[blow.place], spell.ratings[spell.share(blow.place)]);
        match (blow.defender, blow.strike) {
            (Some(defender), None) => {
                let aim = *self.aims.get(blow.place)?;
                let strike = Strike::new(Some(caster), defender, aim, spell.effect.delivery()?);
                if let Effect::Attack(_) = spell.effect {
                    world.begin(strike.harming(spell.harm(world, caster, defender, rating)));
                } else {
                    self.blows.push(Blow { strike: Some(world.begin(strike)), ..blow });
                }
                Some(())
            }
            (_, Some(strike)) => {
                Strike::margin(world, strike)?;
                self.take_hold(world, caster, &spell, target, rating)
            }
            (None, None) => self.take_hold(world, caster, &spell, target, rating),
        }
    }

    /// Does what the spell does where nothing, or nothing more, resists it.
    fn take_hold(
        &mut self,
        world: &mut World,
        caster: Id,
        spell: &Evocation,
        target: Target,
        rating: i32,
    ) -> Option<()> {
        let part = match (&spell.effect, target) {
            (Effect::Block(ward), _) => raise_block(world, caster, *ward, target)?,
            (Effect::Maneuver(name, _), _) => {
                let kind = AspectKind::of_margin(spell.exchanges);
                let (holder, tag) = (target.holder(world)?, world.friends(caster));
                place_aspect(world, Aspect { name: name.clone(), holder, kind, tag })
            }
            (Effect::Remove(_), Target::Aspect(aspect)) => {
                let hold = world.strength(aspect);
                world.resource_mut::<Chronicle>().irrevocable |= hold.is_some();
                if hold <= Some(rating) {
                    return remove_aspect(world, aspect);
                }
                tell!(world, Cue::Note, "The magic behind {} is too strong.", target.name(world));
                return Some(());
            }
            (Effect::Counterspell, Target::Spell(other)) => return counter(world, other, rating),
            (Effect::Prolong, Target::Spell(own)) => {
                world.amend(own, |it: &mut Expires| it.0 = it.0.later(ROUND * rating as u32))?;
                let more = spell.effect.rated(rating);
                tell!(world, Cue::Note, "{} lasts {more}.", spell_name(world, own));
                return Some(());
            }
            _ => {
                tell!(world, Cue::Note, "Nobody is in {}.", target.name(world));
                return Some(());
            }
        };
        let whole = match self.lasting {
            Some(whole) => whole,
            None => *self.lasting.insert(sustain(world, caster, spell)?),
        };
        world.attach(part, (PartOf(whole), Strength(rating)));
        Some(())
    }
}

/// The entity that a lasting spell's parts belong to.
fn sustain(world: &mut World, caster: Id, spell: &Evocation) -> Option<Id> {
    let rounds = 1 + spell.exchanges as u32;
    let expires = Expires(world.resource::<Clock>().now.later(ROUND * rounds));
    let whole = Spell { caster, name: spell.title(), look: look(world, &spell.element)? };
    let id = world.create((whole, Strength(spell.power()), Secret(world.friends(caster)), expires));
    exchange::opposable(world, id, &super::cast::mastery(world, caster)?, vec![]);
    Some(id)
}

fn raise_block(world: &mut World, caster: Id, ward: Ward, target: Target) -> Option<Id> {
    let side = world.side(caster)?;
    let block =
        Block { ward, side: Some(side).filter(|_| !matches!(ward, Ward::Bind | Ward::Seal)) };
    let zones = world.resource::<Zones>();
    let seal = |border| (block, border, zones.edge_area(border));
    let id = match (ward, target) {
        (_, Target::Border(a, b)) => world.create(seal(Border(a, Some(b)))),
        (Ward::Seal, Target::Zone(zone)) => world.create(seal(Border(zone, None))),
        (_, Target::Zone(zone)) => world.create((block, zones.get(zone)?.area.clone())),
        (_, Target::Figure(figure)) => world.create((block, Attached(figure))),
        _ => return None,
    };
    if ward == Ward::Veil {
        world.attach(id, Veil(side));
    }
    Some(id)
}

/// All or nothing.
fn counter(world: &mut World, spell: Id, rating: i32) -> Option<()> {
    // Either outcome tells something of its strength, and a rote throws no dice.
    world.resource_mut::<Chronicle>().irrevocable = true;
    exchange::announce_strength(world, spell, Parent::Fate);
    if rating >= exchange::strength_in(world, spell, Parent::Fate)? {
        let who = world.part::<Spell>(spell)?.caster;
        tell!(
            world,
            Cue::Upset { who, upset: Upset::Dispelled },
            "{} is wiped out.",
            spell_name(world, spell)
        );
        exchange::end_spell(world, spell);
    } else {
        tell!(
            world,
            Cue::Note,
            "{} is not enough: {} stands.",
            plural(rating, "shift"),
            spell_name(world, spell)
        );
    }
    Some(())
}
