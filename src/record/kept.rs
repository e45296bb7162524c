//! Characters kept from one encounter for another, as files in a folder beside the saves.

use super::{Record, Shelf};
use crate::{
    content::{self, Character, Faults},
    engine::{Figure, Id, Side, Store},
};
use std::path::PathBuf;

/// A character on the shelf. Its label is its file's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub label: String,
    pub character: Character,
}

impl Record {
    /// Each figure that the scenario placed, as a character that carries what the game has left it.
    pub fn carried(&self) -> Vec<(Id, Character)> {
        let (world, playing) = (self.game.world(), self.seating.playing());
        let sides = (0..).map(Side).zip(&self.scenario.sides).filter(|it| playing.has(it.0));
        // Figures were made in the scenario's order, and before any that joined later.
        let placed = world.all::<Figure>().zip(sides.flat_map(|(_, side)| &side.figures));
        placed
            .filter_map(|((id, _), it)| {
                Some((id, self.scenario.character(&it.character)?.carried(world, id)))
            })
            .collect()
    }
}

impl Shelf {
    fn characters(&self) -> Self {
        Self { folder: self.folder.join("characters") }
    }

    /// Writes a character under a new name, so that no earlier one is lost.
    pub fn keep_character(&self, character: &Character) -> Result<PathBuf, Faults> {
        let shelf = self.characters();
        let path = shelf.place(&shelf.unused_name(&character.name))?;
        let implicit = ron::extensions::Extensions::IMPLICIT_SOME;
        let options = ron::Options::default().with_default_extension(implicit);
        let text =
            options.to_string_pretty(character, ron::ser::PrettyConfig::new().depth_limit(3));
        let text = text.map_err(|error| Faults::one(path.display(), None, error))?;
        content::write_text(&path, &text).map(|()| path)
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
