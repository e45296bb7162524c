//! What the parts of a lasting HERO spell do, and the rolls that shake them off.

use super::*;
use crate::games::exchange::{self, Parent};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub enum Effect {
    /// Character points, which fade by 5 a Turn.
    Adjusted {
        stat: Stat,
        points: i32,
    },
    /// Active Points added to another spell, or taken from it.
    Swayed {
        spell: Id,
        points: i32,
    },
    Blinded,
    Bonds {
        body: i32,
        defence: i32,
        gag: bool,
    },
    Field(i32),
    Wall(i32),
    Dark {
        silent: bool,
    },
    Flying(i32),
    Unseen {
        fringe: bool,
    },
    Eye,
    /// By Telepathy, to this depth.
    Read(i32),
    /// `modifier` is on the EGO roll to break free.
    Commanded {
        betray: bool,
        modifier: i32,
    },
    /// A Continuous attack.
    Repeating,
    /// A power that waits for its Trigger.
    Armed,
    /// By a minor Transform: half OCV and DCV.
    Changed,
}

/// The effects that the rules look for wherever they may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    /// Of this spell.
    Sway(Id),
    Eye,
    // From here on, they carry the engine's marks.
    Blinded,
    Gag,
    Dark,
    Wall,
    Unseen,
}

impl Sort {
    pub(super) fn all(self, world: &World) -> impl Iterator<Item = (Id, &Effect)> {
        world.by(self)
    }
}

impl Keyed for Effect {
    type Key = Sort;

    fn keys(&self) -> impl IntoIterator<Item = Sort> {
        match *self {
            Self::Swayed { spell, .. } => Some(Sort::Sway(spell)),
            Self::Blinded => Some(Sort::Blinded),
            Self::Bonds { gag: true, .. } => Some(Sort::Gag),
            Self::Dark { .. } => Some(Sort::Dark),
            Self::Wall(_) => Some(Sort::Wall),
            Self::Unseen { .. } => Some(Sort::Unseen),
            Self::Eye => Some(Sort::Eye),
            _ => None,
        }
    }
}

pub(super) fn caster_of(world: &World, effect: Id) -> Option<Id> {
    Some(world.part::<Spell>(world.spell_of(effect))?.caster)
}

/// A spell's Active Points, with what Suppress and Aid have done to them.
pub fn potency(world: &World, effect: Id) -> i32 {
    let own = world.spell_of(effect);
    let sway = |(_, effect): (Id, &Effect)| match *effect {
        Effect::Swayed { points, .. } => points,
        _ => 0,
    };
    let active = world.part::<Working>(own).map(|working| working.active);
    let active = active.or_else(|| exchange::strength_in(world, own, Parent::Hero)).unwrap_or(0);
    (active + Sort::Sway(own).all(world).map(sway).sum::<i32>()).max(0)
}

/// A rating of this effect, in proportion to its spell's potency.
pub fn scaled(world: &World, effect: Id, rating: i32) -> i32 {
    let active = world.part::<Working>(world.spell_of(effect)).map_or(1, |it| it.active.max(1));
    rating * potency(world, effect) / active
}

/// The effects that go with a figure and are not wholly suppressed.
pub fn effects_on(world: &World, figure: Id) -> impl Iterator<Item = (Id, &Effect)> {
    world.attached::<Effect>(figure).filter(move |&(id, _)| potency(world, id) > 0)
}

pub(super) fn bonds(world: &World, figure: Id) -> Option<Id> {
    effects_on(world, figure).find(|it| matches!(it.1, Effect::Bonds { .. })).map(|it| it.0)
}

pub fn is_bound(world: &World, figure: Id) -> bool {
    bonds(world, figure).is_some()
}

/// The figure's fastest Flight: its hexes, and its spell.
pub(super) fn wings(world: &World, figure: Id) -> Option<(i32, Id)> {
    let hexes = |(id, effect): (Id, &Effect)| match *effect {
        Effect::Flying(hexes) => Some((scaled(world, id, hexes), world.spell_of(id))),
        _ => None,
    };
    effects_on(world, figure).filter_map(hexes).max().filter(|it| it.0 > 0)
}

/// The hexes of a full move in the air, or 0 for one on foot.
pub fn flight(world: &World, figure: Id) -> i32 {
    wings(world, figure).map_or(0, |it| it.0)
}

/// False only in the view of a side that has not made out the effect's Invisible spell.
pub fn is_known(world: &World, effect: Id) -> bool {
    world.has::<Strength>(world.spell_of(effect))
}

/// Gives each effect the engine's marks for sight, speech and the way, while it has any potency.
pub(super) fn mark_all(world: &mut World) {
    exchange::suppress(world);
    let marking = world.by_range::<Effect>(Sort::Blinded, Sort::Unseen);
    for (id, effect) in marking.map(|it| (it.0, *it.1)).collect::<Vec<_>>() {
        let works = potency(world, id) > 0;
        match effect {
            Effect::Blinded => mark(world, id, works.then_some(Blinds)),
            Effect::Bonds { .. } => mark(world, id, works.then_some(Silences)),
            Effect::Wall(_) => mark(world, id, works.then_some(Way::Barred)),
            Effect::Dark { silent } => {
                mark(world, id, works.then(|| Obscures("darkness".into())));
                mark(world, id, (works && silent).then_some(Silences));
            }
            _ => {
                if !works && world.has::<Veil>(id) {
                    world.resource_mut::<Chronicle>().irrevocable = true;
                }
                let wearer = world.part::<Attached>(id).and_then(|on| world.side(on.0));
                mark(world, id, wearer.filter(|_| works).map(Veil));
            }
        }
    }
}

fn mark<T: Component + PartialEq>(world: &mut World, effect: Id, mark: Option<T>) {
    match mark {
        _ if world.part(effect) == mark.as_ref() => {}
        Some(mark) => world.attach(effect, mark),
        None => world.detach::<T>(effect),
    }
}

/// Ends the Invisibility of those hiders that `found` accepts. Returns whether there were any.
pub(super) fn expose(world: &mut World, found: impl Fn(&World, Id, bool) -> bool) -> bool {
    let seen = Sort::Unseen.all(world).filter_map(|(id, effect)| match *effect {
        Effect::Unseen { fringe } => {
            Some((id, world.part::<Attached>(id)?.0)).filter(|it| found(world, it.1, fringe))
        }
        _ => None,
    });
    let seen: Vec<(Id, Id)> = seen.collect();
    for &(effect, hider) in &seen {
        world.end_effect(effect);
        tell!(world, Cue::Note, "{} comes into view.", world.name(hider));
    }
    !seen.is_empty()
}

/// A roll against a lasting effect. It stands beneath its [`Roll`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Struggle {
    /// STR against bonds.
    Escape {
        figure: Id,
        effect: Id,
    },
    /// EGO against Mind Control.
    Breakout {
        figure: Id,
        effect: Id,
    },
    /// Perception of the fringe of an invisible neighbour.
    Fringe {
        figure: Id,
    },
    Detect {
        figure: Id,
        bonus: i32,
    },
}

impl Struggle {
    fn purpose(self) -> &'static str {
        match self {
            Self::Escape { .. } => "breaking free",
            Self::Breakout { .. } => "EGO",
            Self::Fringe { .. } | Self::Detect { .. } => "perception",
        }
    }

    pub(super) fn begin(self, world: &mut World) {
        let (figure, dice) = match self {
            Self::Escape { figure, .. } => (figure, (stat(world, figure, Stat::Str) / 5).max(1)),
            Self::Breakout { figure, .. }
            | Self::Fringe { figure }
            | Self::Detect { figure, .. } => (figure, 3),
        };
        world.begin(self);
        ask_dice(world, figure, dice, self.purpose());
    }

    fn passes(self, world: &mut World, figure: Id, on: Stat, modifier: i32) -> Option<bool> {
        let own = Term(
            format!("{} roll", on.name()).into(),
            characteristic_roll(stat(world, figure, on)),
        );
        let modifier = (modifier != 0).then(|| Term("the spell".into(), modifier));
        let terms = [own].into_iter().chain(modifier).collect();
        read_test(world, figure, self.purpose(), terms).map(|(roll, needed)| succeeds(roll, needed))
    }
}

/// Strikes bonds with so much BODY.
pub(super) fn batter(world: &mut World, effect: Id, dealt: i32) -> Option<()> {
    let Effect::Bonds { body, defence, gag } = *world.part(effect)? else { return None };
    let body = body - (dealt - scaled(world, effect, defence)).max(0);
    if body > 0 {
        world.attach(effect, Effect::Bonds { body, defence, gag });
        tell!(world, Cue::Note, "{} holds, with {body} BODY left.", spell_name(world, effect));
    } else {
        tell!(world, Cue::Note, "{} is broken.", spell_name(world, effect));
        world.end_effect(effect);
    }
    Some(())
}

impl Task for Struggle {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        match *self {
            Self::Escape { figure, effect } => {
                let faces = read_dice(world, figure, self.purpose())?;
                batter(world, effect, normal_damage(&faces, None).body)?;
            }
            Self::Breakout { figure, effect } => {
                let Effect::Commanded { betray, modifier } = *world.part(effect)? else {
                    return None;
                };
                if self.passes(world, figure, Stat::Ego, modifier)? {
                    let (name, spell) = (world.name(figure).to_owned(), spell_name(world, effect));
                    tell!(world, Cue::Note, "{name} throws off {spell}.");
                    world.end_effect(effect);
                } else {
                    world.attach(effect, Effect::Commanded { betray, modifier: modifier + 1 });
                }
            }
            Self::Fringe { figure } => {
                if self.passes(world, figure, Stat::Int, 0)? {
                    expose(world, |world, hider, fringe| {
                        shows_fringe(world, figure, hider, fringe)
                    });
                }
            }
            Self::Detect { figure, bonus } => {
                let made = self.passes(world, figure, Stat::Int, bonus)?;
                let finds = |world: &World, other: Id| {
                    let marked = world
                        .part::<Sheet>(other)
                        .is_some_and(|it| it.distinctive_features.is_some());
                    !world.allied(figure, other) && (made || marked)
                };
                let mut exposed = expose(world, |world, hider, _| finds(world, hider));
                exposed |= made && exchange::pierce_veils(world, figure);
                if !invisible::disclose(world, figure, finds)? && !exposed {
                    tell!(world, Cue::Note, "{} senses nothing hidden.", world.name(figure));
                }
            }
        }
        Some(Flow::Done)
    }
}

pub(super) fn shows_fringe(world: &World, looker: Id, hider: Id, fringe: bool) -> bool {
    fringe && !world.allied(looker, hider) && apart(world, looker, hider).is_some_and(|it| it <= 1)
}
