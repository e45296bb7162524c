//! The characters that a skirmish can draw on, and the box in which one is chosen.

use crate::{
    app::{icons, theme::*, widgets::*},
    content::{
        Character, Faults,
        skirmish::{Recruit, roster},
    },
    engine::listed,
    record::Shelf,
};
use egui::Ui;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeMap;

pub struct Roster {
    stock: Vec<Recruit>,
    kept: Vec<Recruit>,
    unreadable: Vec<Faults>,
}

/// Such as "Wizard · Evocation".
pub fn calling(character: &Character) -> String {
    let role = Some(character.role.to_string()).filter(|role| !role.is_empty());
    role.into_iter().chain([kind(character)]).collect::<Vec<_>>().join(" · ")
}

/// Its magic, or else its game.
fn kind(character: &Character) -> String {
    match character.games().next() {
        _ if character.systems().next().is_some() => listed(character.systems().map(capitalised)),
        Some("hero") => "HERO".into(),
        game => capitalised(game.unwrap_or_default()),
    }
}

impl Roster {
    pub fn new(shelf: &Shelf) -> Result<Self, Faults> {
        let (mut kept, mut unreadable) = (Vec::new(), Vec::new());
        for file in shelf.kept_characters() {
            match file {
                Ok(it) => {
                    let note = format!("Kept from an earlier encounter, as “{}”.", it.label);
                    kept.push(Recruit { character: it.character, note });
                }
                Err(faults) => unreadable.push(faults),
            }
        }
        Ok(Self { stock: roster()?, kept, unreadable })
    }

    pub fn band(&self, ids: &[&str]) -> Vec<Character> {
        let find = |id: &&str| self.stock.iter().find(|it| it.character.id == *id);
        ids.iter().filter_map(find).map(|it| it.character.clone()).collect()
    }

    /// A caster, and anyone else to make up the number.
    pub fn deal(&self, size: usize) -> Vec<Character> {
        let (chance, all) = (&mut rand::rng(), || self.stock.iter().map(|it| &it.character));
        let leader = all().filter(|it| it.systems().next().is_some()).choose(chance);
        let others: Vec<&Character> = all().filter(|&it| Some(it) != leader).collect();
        leader.into_iter().chain(others.sample(chance, size - 1).copied()).cloned().collect()
    }

    /// Returns who is chosen, and whether the box was closed.
    pub fn show(&self, ui: &Ui, side: &str) -> (Option<Character>, bool) {
        let mut groups = BTreeMap::<(u8, String), Vec<&Recruit>>::new();
        self.kept.iter().for_each(|it| groups.entry((0, "Kept".into())).or_default().push(it));
        for recruit in &self.stock {
            let group = match recruit.character.systems().next() {
                Some(_) => (1, kind(&recruit.character)),
                None => (2, "Fighters and creatures".into()),
            };
            groups.entry(group).or_default().push(recruit);
        }
        let (mut chosen, mut cancelled) = (None, false);
        let closed = dialog(ui, "roster", 860.0, |ui| {
            row(ui, title(format!("Who joins {side}?"), 26.0), |ui| {
                cancelled = button(ui, icons::X_CIRCLE, "Cancel", &Ok(())).clicked();
            });
            ui.label(muted("Point at anyone to learn what they are good for."));
            for ((_, name), recruits) in groups {
                section(ui, &name);
                ui.horizontal_wrapped(|ui| {
                    for Recruit { character, note } in recruits {
                        let glyph = icons::named(&character.icon);
                        let entry = button(ui, glyph, &character.name, &Ok(()));
                        if entry.on_hover_text(format!("{}\n{note}", calling(character))).clicked()
                        {
                            chosen = Some(character.clone());
                        }
                    }
                });
            }
            for faults in &self.unreadable {
                ui.label(muted(format!("A kept character cannot be read. {faults}")).color(GOLD));
            }
        });
        (chosen, closed || cancelled)
    }
}
