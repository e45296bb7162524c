//! Holy places, Domains, ley lines, hazards and things.

use crate::{
    app::{
        editor::{
            Editor, Item,
            board::{Touch, line},
            inspector::entry,
        },
        icons,
        picture::{Picture, Style},
        theme::*,
        widgets::*,
    },
    board::{Hex, Map},
    content::ScenarioFile,
    engine::Text,
    games::percentile::{Faculty, Hazard, Loss, Pool},
    magic::{
        faith::{self, DomainSite, HolyPlace, Thing},
        improvised,
    },
};
use egui::Ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Holy(faith::Kind),
    Domain,
    Power,
    Hazard,
    Relic,
    Item,
}

impl Default for Kind {
    fn default() -> Self {
        Self::Holy(faith::Kind::Ground)
    }
}

const KINDS: [(Kind, &str, &str, &str); 10] = [
    (Kind::Holy(faith::Kind::Ground), icons::SPARKLE, "Consecrated ground", "Faith"),
    (Kind::Holy(faith::Kind::Water), icons::DROP, "Holy water", "Faith"),
    (Kind::Holy(faith::Kind::Building), icons::HOUSE, "Sanctified building", "Faith"),
    (Kind::Holy(faith::Kind::Altar), icons::CHURCH, "Altar", "Faith"),
    (Kind::Holy(faith::Kind::Icon), icons::SUN, "Icon", "Faith"),
    (Kind::Domain, icons::GLOBE, "Domain", "Faith"),
    (Kind::Power, icons::LIGHTNING, "Ley line", "Improvised"),
    (Kind::Hazard, icons::WARNING, "Hazard", "SAN, Integrity"),
    (Kind::Relic, icons::BONE, "Relic", "an object"),
    (Kind::Item, icons::MAGIC_WAND, "Magic item", "an object"),
];

impl Kind {
    fn is_painted(self) -> bool {
        use faith::Kind::{Ground, Water};
        matches!(self, Self::Holy(Ground | Water) | Self::Domain | Self::Hazard)
    }

    pub fn hint(self) -> &'static str {
        match self {
            _ if self.is_painted() => {
                "Drag to paint it. Hold Shift to rub out. Esc begins another."
            }
            Self::Power => "Drag a ley line, or click for a place of power.",
            Self::Holy(faith::Kind::Building) => "Click the floor of a room that walls close in.",
            _ => "Click a hex to place it.",
        }
    }

    fn add(self, file: &mut ScenarioFile, at: Hex, to: Hex) -> Item {
        fn push<T>(list: &mut Vec<T>, thing: T) -> usize {
            list.push(thing);
            list.len() - 1
        }
        let (deity, hexes) = (likely_deity(file), vec![]);
        match self {
            Self::Holy(kind) => {
                let deity = Some(deity);
                let place =
                    HolyPlace { kind, name: None, at, rings: 0, hexes, deity, hidden: None };
                Item::Holy(push(&mut file.sites.places, place))
            }
            Self::Domain => {
                let domain = DomainSite { deity, strength: 2, at, rings: 0, hexes, hidden: None };
                Item::Domain(push(&mut file.sites.domains, domain))
            }
            Self::Power => {
                let to = Some(to).filter(|&to| to != at);
                let name = if to.is_some() { "Ley line" } else { "Place of power" }.into();
                let (toward, against, charge) = (None, None, None);
                let place = improvised::Place {
                    name,
                    at,
                    to,
                    strength: 2,
                    toward,
                    against,
                    feeds: false,
                    charge,
                };
                Item::Power(push(&mut file.places_of_power, place))
            }
            Self::Hazard => {
                let loss = Loss { pass: Pool::default(), fail: Pool::dice(1, 4) };
                let (name, tests) = ("haunted ground".into(), Faculty::Sanity);
                Item::Hazard(push(&mut file.hazards, Hazard { name, hexes: vec![at], tests, loss }))
            }
            Self::Relic | Self::Item => {
                let relic = (self == Self::Relic).then_some(10);
                let name = if relic.is_some() { "relic" } else { "charm" }.into();
                Item::Thing(push(&mut file.sites.things, Thing { name, at, relic, hidden: None }))
            }
        }
    }

    /// The hexes of an item of this kind that strokes change, and the one that it is known by.
    fn canvas(
        self,
        file: &mut ScenarioFile,
        item: Item,
    ) -> Option<(&mut Vec<Hex>, Option<&mut Hex>)> {
        match (self, item) {
            (Self::Holy(kind), Item::Holy(place)) => {
                let it = file.sites.places.get_mut(place).filter(|it| it.kind == kind)?;
                Some((&mut it.hexes, Some(&mut it.at)))
            }
            (Self::Domain, Item::Domain(place)) => {
                file.sites.domains.get_mut(place).map(|it| (&mut it.hexes, Some(&mut it.at)))
            }
            (Self::Hazard, Item::Hazard(place)) => {
                Some((&mut file.hazards.get_mut(place)?.hexes, None))
            }
            _ => None,
        }
    }
}

/// The one last named on the map, or that of a believer on the board.
fn likely_deity(file: &ScenarioFile) -> Text {
    let holy = file.sites.places.iter().rev().filter_map(|it| it.deity.as_ref());
    let believers = file.placements().filter_map(|it| file.anyone(&it.character)?.faith.as_ref());
    let mut named = holy
        .chain(file.sites.domains.iter().map(|it| &it.deity))
        .chain(believers.map(|it| &it.deity));
    named.next().map_or("the Lamp".into(), Text::clone)
}

/// Returns whether anything of it is left.
fn rub_out(map: &Map, hexes: &mut Vec<Hex>, own: Option<&mut Hex>, swept: &[Hex]) -> bool {
    hexes.retain(|hex| !swept.contains(hex));
    let Some(own) = own else { return !hexes.is_empty() };
    if swept.contains(own) {
        let Some(heir) = hexes.iter().position(|&hex| map.is_open(hex)) else { return false };
        *own = hexes.remove(heir);
    }
    true
}

impl Editor {
    pub(super) fn places_panel(&mut self, ui: &mut Ui) {
        section(ui, "Places and objects");
        for (kind, glyph, name, detail) in KINDS {
            if entry(ui, glyph, GOLD, name, detail, self.tools.place == kind).clicked() {
                (self.tools.place, self.selected) = (kind, None);
            }
        }
    }

    pub(super) fn paint_places(&mut self, touch: &Touch, picture: &mut Picture) {
        let (kind, file, map) = (self.tools.place, &mut self.document.file, self.sketch.map());
        let Some((from, to)) = touch.span else { return };
        if !kind.is_painted() {
            picture.patch(
                if kind == Kind::Power { line(from, to) } else { vec![from] },
                INK,
                Style::Reach,
            );
            if touch.released && (map.is_open(from) || kind == Kind::Power) {
                self.selected = Some(kind.add(file, from, to));
            } else if touch.released {
                self.tools.news = Some("It needs a hex of open ground.".into());
            }
            return;
        }
        if !touch.shift && self.selected.is_none_or(|item| kind.canvas(file, item).is_none()) {
            let first = touch.swept.iter().find(|&&hex| map.is_open(hex));
            self.selected = first.map(|&hex| kind.add(file, hex, hex));
        }
        let Some((item, (hexes, own))) =
            self.selected.and_then(|it| Some((it, kind.canvas(file, it)?)))
        else {
            return;
        };
        if !touch.shift {
            let new =
                touch.swept.iter().filter(|it| !hexes.contains(it) && own.as_deref() != Some(it));
            hexes.extend(new.copied().collect::<Vec<_>>());
        } else if !rub_out(map, hexes, own, &touch.swept) {
            self.selected = item.remove(file).and(None);
        }
    }
}
