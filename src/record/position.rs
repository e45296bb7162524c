//! A position in play as the start of a new scenario.

use super::Record;
use crate::{
    content::{Character, Placement, ScenarioFile, Spent},
    engine::prelude::*,
    games::{exchange::Unholy, fate},
    magic::ether::Verve,
};
use std::collections::BTreeMap;

impl Record {
    /// Everyone still in the encounter, where they are and with what they have lost, the doors as
    /// they stand, and the rounds that are left.
    ///
    /// Lasting spells are not in the format, and places begin as they first were.
    pub fn position(&self) -> ScenarioFile {
        let (world, mut file) = (self.game.world(), ScenarioFile::clone(&self.scenario));
        let placed: BTreeMap<Id, &Placement> = self.placed().collect();
        let round = self.game.clock().now.round();
        file.title = format!("{}, round {round}", file.title).chars().take(MAX_TEXT).collect();
        (file.map, file.preparation, file.characters) = (world.map().drawn(), 0, vec![]);
        file.rounds = (file.rounds + 1).saturating_sub(round.max(1)).max(1);
        file.sides.iter_mut().for_each(|side| side.figures.clear());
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
        // Secrets name the sides by their places, so only the last can go.
        while file.sides.len() > 2 && file.sides.last().is_some_and(|it| it.figures.is_empty()) {
            file.sides.pop();
        }
        file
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
