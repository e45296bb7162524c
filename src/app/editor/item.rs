//! The figures and places on the board, handled alike.

use crate::{
    app::{form::Form, widgets::capitalised},
    board::Hex,
    content::{Placement, ScenarioFile},
    games::percentile::Hazard,
    magic::{
        faith::{DomainSite, HolyPlace, Thing},
        improvised,
    },
};
use egui::Ui;

/// A place in one of a scenario's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// Its side, and its place there.
    Figure(usize, usize),
    Thing(usize),
    Power(usize),
    Holy(usize),
    Hazard(usize),
    Domain(usize),
}

pub trait Placed {
    fn name(&self, file: &ScenarioFile) -> String;
    /// The hexes by which it is picked. The first is its own.
    fn area(&self) -> Vec<Hex>;
    /// Every hex that it names.
    fn spots(&mut self) -> Vec<&mut Hex>;
}

/// Runs `$work` with the list that an item is in, whatever its type, and its place there.
macro_rules! in_list {
    ($item:expr, $file:expr, $sides:ident, ($($borrow:tt)+), |$list:ident, $place:ident| $work:expr) => {
        match $item {
            Item::Figure(side, $place) => { let $list = $($borrow)+ $file.sides.$sides(side)?.figures; $work }
            Item::Thing($place) => { let $list = $($borrow)+ $file.sites.things; $work }
            Item::Power($place) => { let $list = $($borrow)+ $file.places_of_power; $work }
            Item::Holy($place) => { let $list = $($borrow)+ $file.sites.places; $work }
            Item::Hazard($place) => { let $list = $($borrow)+ $file.hazards; $work }
            Item::Domain($place) => { let $list = $($borrow)+ $file.sites.domains; $work }
        }
    };
}

impl Item {
    /// The small before the large, as they are picked.
    pub fn all(file: &ScenarioFile) -> impl Iterator<Item = Self> {
        let sides = file.sides.iter().enumerate();
        sides
            .flat_map(|(side, it)| {
                (0..it.figures.len()).map(move |place| Self::Figure(side, place))
            })
            .chain((0..file.sites.things.len()).map(Self::Thing))
            .chain((0..file.places_of_power.len()).map(Self::Power))
            .chain((0..file.sites.places.len()).map(Self::Holy))
            .chain((0..file.hazards.len()).map(Self::Hazard))
            .chain((0..file.sites.domains.len()).map(Self::Domain))
    }

    pub fn all_at(file: &ScenarioFile, hex: Hex) -> Vec<Self> {
        Self::all(file)
            .filter(|it| it.get(file).is_some_and(|it| it.area().contains(&hex)))
            .collect()
    }

    pub fn at(file: &ScenarioFile, hex: Hex) -> Option<Self> {
        Self::all_at(file, hex).first().copied()
    }

    pub fn get(self, file: &ScenarioFile) -> Option<&dyn Placed> {
        in_list!(self, file, get, (&), |list, place| Some(list.get(place)?))
    }

    pub fn figure(self, file: &ScenarioFile) -> Option<(usize, &Placement)> {
        let Self::Figure(side, place) = self else { return None };
        Some((side, file.sides.get(side)?.figures.get(place)?))
    }

    pub fn shift(self, file: &mut ScenarioFile, step: Hex) -> Option<()> {
        let spots =
            in_list!(self, file, get_mut, (&mut), |list, place| list.get_mut(place)?.spots());
        spots.into_iter().for_each(|hex| *hex = *hex + step);
        Some(())
    }

    pub fn remove(self, file: &mut ScenarioFile) -> Option<()> {
        in_list!(self, file, get_mut, (&mut), |list, place| {
            (place < list.len()).then(|| drop(list.remove(place)))
        })
    }

    /// The copy stands on the nearest free hex.
    pub fn duplicate(self, file: &mut ScenarioFile) -> Option<Self> {
        let own = *self.get(file)?.area().first()?;
        let near = if self.figure(file).is_some() { own } else { own + Hex::STEPS[0] };
        let at = file.free_hex(near)?;
        if let Some((side, figure)) = self.figure(file) {
            let copy = Placement { at, ..figure.clone() };
            return Some(Self::Figure(side, file.enlist(side, copy)?));
        }
        in_list!(self, file, get_mut, (&mut), |list, place| {
            list.insert(place, list.get(place)?.clone())
        });
        self.shift(file, Hex { q: at.q - own.q, r: at.r - own.r }).map(|()| self)
    }

    pub fn form(self, ui: &mut Ui, file: &mut ScenarioFile, form: &mut Form) -> Option<bool> {
        let name = format!("{self:?}");
        form.path = vec![if self.figure(file).is_some() { "figure" } else { "place" }];
        in_list!(self, file, get_mut, (&mut), |list, place| {
            Some(form.show(ui, &name, list.get_mut(place)?))
        })
    }
}

/// `rings` may be any number in a file that is being mended.
fn patch(at: Hex, rings: i32, more: &[Hex]) -> Vec<Hex> {
    [at].into_iter().chain(at.within(rings.clamp(0, 30))).chain(more.iter().copied()).collect()
}

impl Placed for Placement {
    fn name(&self, file: &ScenarioFile) -> String {
        file.name_of(self).to_string()
    }

    fn area(&self) -> Vec<Hex> {
        vec![self.at]
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        vec![&mut self.at]
    }
}

impl Placed for Thing {
    fn name(&self, _: &ScenarioFile) -> String {
        capitalised(&self.name)
    }

    fn area(&self) -> Vec<Hex> {
        vec![self.at]
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        vec![&mut self.at]
    }
}

impl Placed for improvised::Place {
    fn name(&self, _: &ScenarioFile) -> String {
        capitalised(&self.name)
    }

    fn area(&self) -> Vec<Hex> {
        let is_drawable = self.to.is_none_or(|to| to.distance(self.at) < 1000);
        if is_drawable { self.source() } else { vec![self.at] }
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        [&mut self.at].into_iter().chain(&mut self.to).collect()
    }
}

impl Placed for HolyPlace {
    fn name(&self, _: &ScenarioFile) -> String {
        capitalised(self.name.as_deref().unwrap_or(self.kind.name()))
    }

    fn area(&self) -> Vec<Hex> {
        patch(self.at, self.rings, &self.hexes)
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        [&mut self.at].into_iter().chain(&mut self.hexes).collect()
    }
}

impl Placed for Hazard {
    fn name(&self, _: &ScenarioFile) -> String {
        capitalised(&self.name)
    }

    fn area(&self) -> Vec<Hex> {
        self.hexes.clone()
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        self.hexes.iter_mut().collect()
    }
}

impl Placed for DomainSite {
    fn name(&self, _: &ScenarioFile) -> String {
        format!("Domain of {}", self.deity)
    }

    fn area(&self) -> Vec<Hex> {
        patch(self.at, self.rings, &self.hexes)
    }

    fn spots(&mut self) -> Vec<&mut Hex> {
        [&mut self.at].into_iter().chain(&mut self.hexes).collect()
    }
}
