//! The dialog in which a file is picked or named.

use super::{icons, widgets::note_focus};
use crate::content::battlemap::{PICTURE_ENDINGS, VTT_ENDINGS};
use egui::{Align2, Ui};
use egui_file_dialog::{DialogMode, DialogState, FileDialog, Filter};
use std::path::{Path, PathBuf};

/// The files that a browser lists, until it is asked for all.
#[derive(Clone, Copy)]
pub enum Wanted {
    Games,
    Maps,
    Both,
}

/// Kept from one use to the next, it opens where it was left.
pub struct Browser(FileDialog);

pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|it| endings.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

/// Whether it is a picture or a Universal VTT file.
pub fn is_map(path: &Path) -> bool {
    ends_in(path, &PICTURE_ENDINGS) || ends_in(path, &VTT_ENDINGS)
}

impl Default for Browser {
    fn default() -> Self {
        let dialog =
            FileDialog::new().anchor(Align2::CENTER_CENTER, [0.0; 2]).default_size([860.0, 500.0]);
        let mut dialog = dialog.default_file_icon(icons::FILE).default_folder_icon(icons::FOLDER);
        let labels = dialog.labels_mut();
        [labels.open_button, labels.save_button, labels.cancel_button] =
            ["Open", "Save", "Cancel"].map(String::from);
        Self(dialog)
    }
}

impl Browser {
    pub fn at(folder: &Path) -> Self {
        Self(Self::default().0.initial_directory(folder.into()))
    }

    pub fn pick(&mut self, title: &str, wanted: Wanted) {
        let (name, fits): (_, fn(&Path) -> bool) = match wanted {
            Wanted::Games => ("Games", |path| ends_in(path, &["ron"])),
            Wanted::Maps => ("Maps", is_map),
            Wanted::Both => ("Games and maps", |path| ends_in(path, &["ron"]) || is_map(path)),
        };
        let config = self.0.config_mut();
        *config = config.clone().add_file_filter(name, Filter::new(fits));
        (config.title, config.default_file_filter) = (Some(title.into()), Some(name.into()));
        self.0.pick_file();
    }

    /// `kind` names the type of file, and `ending` is put on whatever name is typed.
    pub fn name(&mut self, title: &str, stem: &str, (kind, ending): (&str, &str)) {
        let config = self.0.config_mut();
        config.save_extensions.clear();
        *config = config.clone().add_save_extension(kind, ending);
        (config.title, config.default_save_extension) = (Some(title.into()), Some(kind.into()));
        config.default_file_name = format!("{}.{ending}", stem.replace(['/', '\\', ':'], " "));
        self.0.save_file();
    }

    pub fn is_naming(&self) -> bool {
        self.0.mode() == DialogMode::SaveFile
    }

    /// Call it before any panel: an open browser has the keyboard, which it does not say for itself.
    pub fn take_keys(&self, ui: &Ui) {
        if *self.0.state() == DialogState::Open {
            note_focus(ui, true);
        }
    }

    /// Returns the path, in the frame in which it is chosen.
    pub fn show(&mut self, ui: &Ui) -> Option<PathBuf> {
        self.take_keys(ui);
        self.0.update(ui.ctx());
        self.0.take_picked()
    }
}
