//! Characters kept from one encounter for another, as files in a folder beside the saves.

use super::{Record, Shelf};
use crate::{
    content::{self, Character, Faults, Placement},
    engine::{Figure, Id, Lurker, Side, Store},
};
use std::{collections::BTreeSet, path::PathBuf};

/// A character on the shelf. Its label is its file's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub label: String,
    pub character: Character,
}

impl Record {
    /// Each figure that the scenario placed, as a character that carries what the game has left it.
    pub fn carried(&self) -> Vec<(Id, Character)> {
        let world = self.game.world();
        let present = self.placed().filter(|it| world.has::<Figure>(it.0));
        present
            .filter_map(|(id, it)| {
                Some((id, self.scenario.character(&it.character)?.carried(world, id)))
            })
            .collect()
    }

    /// The id that each of the scenario's figures was given, hidden or not.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Id, &Placement)> {
        let (mut game, playing) = (self.scenario.rules().finish(), self.seating.playing());
        self.opening.restore(&mut game);
        let (seen, hidden) = (game.world().all::<Figure>(), game.world().offstage::<Lurker>());
        // Figures were made in the scenario's order.
        let ids: BTreeSet<Id> = seen.map(|it| it.0).chain(hidden.map(|it| it.0)).collect();
        let sides = (0..).map(Side).zip(&self.scenario.sides).filter(move |it| playing.has(it.0));
        ids.into_iter().zip(sides.flat_map(|(_, side)| &side.figures))
    }
}

impl Shelf {
    fn characters(&self) -> Self {
        Self { folder: self.folder.join("characters") }
    }

    /// Writes a character under a new name, so that no earlier one is lost.
    pub fn keep_character(&self, character: &Character) -> Result<PathBuf, Faults> {
        let shelf = self.characters();
        self.write_character(&shelf.unused_name(&character.name), character)
    }

    pub fn replace_character(&self, old: &Kept, character: &Character) -> Result<PathBuf, Faults> {
        self.write_character(&old.label, character)
    }

    fn write_character(&self, label: &str, character: &Character) -> Result<PathBuf, Faults> {
        let path = self.characters().place(label)?;
        let text = content::tidy(character);
        let text = text.map_err(|error| Faults::one(path.display(), None, error))?;
        content::write_text(&path, &text).map(|()| path)
    }

    pub fn forget_character(&self, kept: &Kept) -> Result<(), Faults> {
        let path = self.characters().place(&kept.label)?;
        std::fs::remove_file(&path).map_err(|error| {
            Faults::one(path.display(), None, format!("cannot be removed: {error}"))
        })
    }

    /// Newest first, each read or with what is wrong with it.
    pub fn kept_characters(&self) -> Vec<Result<Kept, Faults>> {
        let read = |file: super::Shelved| {
            let name = file.path.display().to_string();
            Ok(Kept {
                character: content::parse(&name, &content::read_text(&file.path)?)?,
                label: file.game,
            })
        };
        self.characters().all().into_iter().map(read).collect()
    }
}
