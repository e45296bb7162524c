//! Lasting HERO spells: what they cost to keep, and when they lapse.

use super::*;

/// Where a use of a power comes from, and the terms that come with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// In place of the power's own.
    pub look: Option<Look>,
    /// The kind of magic, for those who would work on the spell.
    pub college: Option<Text>,
    pub real_points: i32,
    /// END on each of the caster's Phases, if it is constant.
    pub upkeep: i32,
    /// When a constant power ends at the latest.
    pub until: Option<Slot>,
    /// The segments for which it can run, counted from when its Trigger is set off.
    pub fuel: Option<u32>,
    /// It lapses if the caster cannot speak, or cannot gesture.
    pub voice: bool,
    pub hands: bool,
    /// It needs no attack roll.
    pub sure: bool,
    /// A mishap: it passes all defences, and its caster has no hold on it.
    pub wild: bool,
    /// What other games meet in it, if it is a spell and there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub magic: Option<Magic>,
}

/// Beside a [`Spell`].
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub power: Power,
    pub active: i32,
    pub source: Source,
}

impl Working {
    /// One caster's, oldest first.
    pub fn of(world: &World, caster: Id) -> impl Iterator<Item = (Id, &Self)> {
        world.by::<Spell>(caster).filter_map(|(id, _)| Some((id, world.part(id)?)))
    }

    /// Whether its caster keeps it up, and so may also let it go.
    pub fn is_kept_up(&self) -> bool {
        let attended =
            matches!(self.power.kind, Kind::Telepathy | Kind::MindControl | Kind::Summon);
        !self.source.wild && (self.power.is_maintained() || attended)
    }

    /// The END that it takes on each of its caster's Phases.
    pub fn upkeep(&self) -> i32 {
        let running = self.power.is_constant() && self.power.trigger.is_none();
        if running { self.source.upkeep } else { 0 }
    }

    /// Its true name and look.
    pub(super) fn spell(&self, caster: Id, tables: &Tables) -> Spell {
        let look = self.source.look.as_ref().unwrap_or(&tables.price(self.power.kind).look);
        Spell { caster, name: self.power.title(tables).into(), look: look.clone() }
    }

    /// Makes a spell that has no parts yet.
    pub(super) fn create(world: &mut World, caster: Id, power: &Power, source: &Source) -> Id {
        let tables = world.resource::<Tables>();
        let active = power.cost(tables).active;
        let working = Self { power: power.clone(), active, source: source.clone() };
        let spell = world.create((working.spell(caster, tables), Strength(active), working));
        source.magic.iter().for_each(|magic| world.attach(spell, magic.clone()));
        if let Some(until) = source.until.filter(|_| power.is_maintained()) {
            world.attach(spell, Expires(until));
        }
        if let Some(knowers) = power.knowers(world, caster) {
            let masked = Spell { caster, name: UNKNOWN.into(), look: invisible::unknown_look() };
            world.attach(spell, (masked, Secret(knowers)));
        }
        spell
    }
}

/// Moves an adjustment to a new number of points. STUN, BODY and END follow it at once.
pub(super) fn readjust(world: &mut World, effect: Id, to: i32) -> Option<()> {
    let Effect::Adjusted { stat, points } = *world.part(effect)? else { return None };
    let Attached(figure) = *world.part(effect)?;
    world.attach(effect, Effect::Adjusted { stat, points: to });
    let (before, full) = (*world.part::<Vitals>(figure)?, stat::stat(world, figure, stat));
    let vitals = world.part_mut::<Vitals>(figure)?;
    if stat == Stat::Body {
        vitals.drained += stat.bought_by(points).min(0) - stat.bought_by(to).min(0);
    }
    let pool = vitals.pool(stat)?;
    let moved = *pool + stat.bought_by(to) - stat.bought_by(points);
    *pool = if to.abs() > points.abs() {
        if stat == Stat::End { moved.max(0) } else { moved }
    } else if points > 0 {
        // Aided points that have been spent are not lost a second time.
        moved.max(full.min(*pool))
    } else {
        moved.min(full.max(*pool))
    };
    harm::reckon(world, figure, before)
}

/// Ends a spell, and gives back what it had drained or lent.
pub fn undo(world: &mut World, spell: Id) {
    for part in world.parts_of(spell) {
        readjust(world, part, 0);
    }
    world.end_spell(spell);
    effect::mark_all(world);
}

/// Why a spell can no longer stand, if it cannot.
fn lapse(world: &World, spell: Id, segment_over: bool) -> Option<&'static str> {
    let (working, caster) = (world.part::<Working>(spell)?, effect::caster_of(world, spell)?);
    let stands = |part: &Id| match (world.part::<Effect>(*part), world.part::<Attached>(*part)) {
        (Some(&Effect::Swayed { spell, .. }), _) => world.has::<Spell>(spell),
        (_, Some(on)) => world.is_active(on.0),
        _ => !world.has::<Out>(*part),
    };
    if !world.by::<PartOf>(spell).any(|it| stands(&it.0)) {
        return Some("");
    }
    if !working.is_kept_up() {
        return None;
    }
    let vitals = world.part::<Vitals>(caster).filter(|_| world.is_active(caster));
    let needs_mind = working.power.trigger.is_none() && working.power.kind != Kind::Summon;
    match vitals {
        None => Some("its caster is out"),
        Some(vitals) if needs_mind && segment_over && !vitals.can_act() => {
            Some("nobody keeps it up")
        }
        _ if working.source.voice && can_speak(world, caster).is_err() => {
            Some("the chant is broken")
        }
        _ if working.source.hands && is_bound(world, caster) => Some("the gestures are broken"),
        _ => None,
    }
}

/// Clears away what cannot stand, and takes out a side that has nobody awake.
pub(super) fn settle(world: &mut World, segment_over: bool) {
    let is_down = |id| world.part(id).is_some_and(Vitals::is_knocked_out);
    let fighting = world.resource::<Clock>().phase == Phase::Encounter;
    let awake = if fighting { world.sides_with_any(|id| !is_down(id)) } else { Sides::ALL };
    let beaten = world.sides_with_any(|_| true).iter().filter(|&side| !awake.has(side));
    let mut helpless: Vec<Id> = beaten.flat_map(|side| world.active_of(side)).collect();
    helpless.sort_unstable();
    for figure in helpless {
        harm::take_out(world, figure, "is down, with no friend left standing");
    }
    for spell in ids::<Working>(world) {
        if let Some(why) = lapse(world, spell, segment_over) {
            if !why.is_empty() {
                tell!(world, Cue::Note, "{} ends: {why}.", spell_name(world, spell));
            }
            world.end_spell(spell);
        }
    }
    effect::mark_all(world);
}
