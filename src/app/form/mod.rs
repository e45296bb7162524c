//! A form for any type that a file can hold, built from its [`Shape`].

mod collection;
mod compound;
mod leaf;
mod wording;

pub use wording::{label, plain_words};

use crate::{board::Hex, content::Shape, engine::Text};
use egui::Ui;
use serde::{Serialize, de::DeserializeOwned};

/// The names of the fields that lead to a value.
pub type Path<'a> = &'a [&'static str];

type ByField<'a, T> = &'a dyn Fn(Path) -> T;

/// `Form::default().show(ui, "name", &mut value)` is all that is needed.
#[derive(Default)]
pub struct Form<'a> {
    /// Fields to leave out. Their values are kept.
    pub hides: Option<ByField<'a, bool>>,
    /// The words that a field may hold, where they come from a list.
    pub choices: Option<ByField<'a, Vec<Text>>>,
    /// With this, hexes are pointed at instead of typed.
    pub pointer: Option<&'a mut Pointer>,
    /// The names of the sides, for fields that list those who know a secret.
    pub sides: &'a [Text],
    /// The way to the value itself, if it is part of something larger.
    pub path: Vec<&'static str>,
}

/// Carries a click on the board to the field that asked for one.
#[derive(Default)]
pub struct Pointer {
    pub wanted_by: Option<egui::Id>,
    pub clicked: Option<Hex>,
    /// The next such field asks without being pressed.
    pub is_eager: bool,
    /// The field that asked has been drawn in this frame.
    is_shown: bool,
}

impl Pointer {
    /// Call it as a frame ends. A field that has left the screen wants no click.
    pub fn forget_unshown(&mut self) -> bool {
        let is_gone = !std::mem::take(&mut self.is_shown);
        self.wanted_by.take_if(|_| is_gone).is_some()
    }
}

impl Form<'_> {
    /// Returns whether `thing` changed.
    pub fn show<T>(&mut self, ui: &mut Ui, name: &str, thing: &mut T) -> bool
    where
        T: Serialize + DeserializeOwned + 'static,
    {
        let Ok(before) = serde_json::to_value(&*thing) else { return false };
        let (shape, mut value) = (Shape::of::<T>(), before.clone());
        ui.push_id(name, |ui| {
            ui.spacing_mut().interact_size.y = 26.0;
            self.body(ui, name, &shape, &mut value);
        });
        let edited = (value != before).then(|| serde_json::from_value(value).ok()).flatten();
        edited.map(|edited| *thing = edited).is_some()
    }

    fn field(&self) -> &'static str {
        self.path.last().copied().unwrap_or_default()
    }

    fn options(&self) -> Vec<Text> {
        self.choices.map(|choices| choices(&self.path)).unwrap_or_default()
    }

    fn within<R>(&mut self, field: &'static str, work: impl FnOnce(&mut Self) -> R) -> R {
        self.path.push(field);
        let done = work(self);
        self.path.pop();
        done
    }
}
