//! A position in play as the start of a new scenario.

use super::Record;
use crate::{
    content::{Character, Placement, ScenarioFile, Spent},
    engine::prelude::*,
    games::{
        exchange::Unholy,
        fate::{self, Aspect, AspectKind, Holder},
        percentile::Hazard,
    },
    magic::{ether::Verve, faith::Sites, improvised},
    rulebook::effects,
};
use std::collections::BTreeMap;

impl Record {
    /// Everyone still in the encounter, where they are and with what they have lost, the doors,
    /// places and objects as they are, and the rounds that are left.
    pub fn position(&self) -> ScenarioFile {
        let (world, mut file) = (self.game.world(), ScenarioFile::clone(&self.scenario));
        let placed: BTreeMap<Id, &Placement> = self.placed().collect();
        let round = self.game.clock().now.round();
        file.title = format!("{}, round {round}", file.title).chars().take(MAX_TEXT).collect();
        (file.map, file.preparation, file.characters) = (world.map().drawn(), 0, vec![]);
        file.rounds = (file.rounds + 1).saturating_sub(round.max(1)).max(1);
        file.sides.iter_mut().for_each(|side| side.figures.clear());
        let mut stands = BTreeMap::new();
        let seen = world.all_but::<Figure, Out>().map(|(id, it)| (id, it, world.hex(id)));
        let hidden = world.offstage::<Lurker>().map(|(id, it)| (id, &it.figure, it.at));
        for (id, figure, at) in seen.chain(hidden) {
            let was = placed.get(&id);
            let first = was.and_then(|it| self.scenario.character(&it.character));
            let Some((character, at)) =
                as_now(world, id, figure, first).zip(at.or(was.map(|it| it.at)))
            else {
                continue;
            };
            // One that flies, or is inside a host, needs ground of its own.
            let is_free =
                |&hex: &_| world.map().is_open(hex) && file.placements().all(|it| it.at != hex);
            let at = (0..8).find_map(|rings| at.within(rings).find(is_free)).unwrap_or(at);
            stands.insert(id, at);
            let placement = Placement {
                name: Some(figure.name.clone()).filter(|name| *name != character.name),
                hidden: world.has::<Lurker>(id),
                vital: world.has::<Vital>(id),
                bystander: world.has::<Bystander>(id),
                spent: Spent::of(world, id),
                ..Placement::new(file.adopt(&character), at)
            };
            if let Some(side) = file.sides.get_mut(usize::from(figure.side.0)) {
                side.figures.push(placement);
            }
        }
        file.sites = file.sites.as_now(world, |id| stands.get(&id).copied().or(world.hex(id)));
        keep_ground(world, &mut file);
        for (side, written) in (0..).map(Side).zip(&mut file.sides) {
            if let Goal::Ritual { rounds, .. } = &mut written.goal
                && let Some(&Remaining(left)) =
                    Objective::of(world, side).and_then(|it| world.part(it.0))
            {
                *rounds = u8::try_from(left.max(1)).unwrap_or(*rounds);
            }
        }
        // Secrets name the sides by their places, so only the last can go.
        while file.sides.len() > 2 && file.sides.last().is_some_and(|it| it.figures.is_empty()) {
            file.sides.pop();
        }
        file
    }

    /// What is in play that a scenario has no words for.
    pub fn left_out_of_position(&self) -> Vec<String> {
        let world = self.game.world();
        let lost = effects(world).into_iter().filter(|it| !is_kept(world, it.id));
        let taken = world.all::<Objective>().filter(|it| it.1.overrun);
        let taken = taken.map(|_| "the round that an enemy has spent on a place to be held".into());
        lost.map(|it| it.name).chain(taken).collect()
    }
}

fn is_kept(world: &World, id: Id) -> bool {
    match world.part::<Aspect>(id) {
        Some(Aspect { kind: AspectKind::Personal | AspectKind::Consequence, .. }) => true,
        _ if world.is_passing(id) => false,
        Some(it) => it.kind == AspectKind::Sticky && !matches!(it.holder, Holder::Figure(_)),
        None => {
            world.has::<Hazard>(id)
                || world.has::<improvised::Place>(id)
                || Sites::can_hold(world, id)
        }
    }
}

/// Hazards, places of power, and the aspects of zones and the scene.
fn keep_ground(world: &World, file: &mut ScenarioFile) {
    fn kept<T: Component + Clone>(world: &World) -> Vec<T> {
        world.all::<T>().filter(|it| is_kept(world, it.0)).map(|it| it.1.clone()).collect()
    }
    (file.hazards, file.places_of_power) = (kept(world), kept(world));
    (file.scene_aspects, file.zones.aspects) = Default::default();
    for Aspect { name, holder, .. } in kept(world) {
        let mut signs = file.zones.names.keys().copied();
        match (holder, signs.find(|&it| file.zones.id(it).map(Holder::Zone) == Some(holder))) {
            (Holder::Figure(_), _) => {}
            (_, Some(sign)) => file.zones.aspects.push((sign, name)),
            // With no zones drawn, the whole scene is one.
            (_, None) => file.scene_aspects.push(name),
        }
    }
}

/// Unlike a character that is kept, it has had no rest.
fn as_now(world: &World, id: Id, figure: &Figure, first: Option<&Character>) -> Option<Character> {
    let newcomer = || {
        let Figure { name, role, icon, .. } = figure;
        let fields = serde_json::json!({"id": name, "name": name, "role": role, "icon": icon});
        let bare: Character = serde_json::from_value(fields).ok()?;
        let (spirit, hedge) = (world.part(id).cloned(), world.part(id).cloned());
        let (verve, unholy) = (world.has::<Verve>(id), world.has::<Unholy>(id));
        Some(Character { spirit, hedge, verve, unholy, ..bare })
    };
    let first = first.cloned().or_else(newcomer)?;
    let mut character = Character { name: first.name.clone(), ..first.carried(world, id) };
    (character.evocation, character.invocation) =
        (world.part(id).cloned(), world.part(id).cloned());
    if let (Some(sheet), Some(wounds)) = (&mut character.fate, world.part::<fate::Wounds>(id)) {
        let taken = wounds.slots.iter().filter_map(|it| Some((it.severity, it.taken.clone()?)));
        sheet.consequences = taken.collect();
    }
    Some(character)
}
