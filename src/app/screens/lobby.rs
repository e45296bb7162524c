//! Who sits where.

use super::{Preview, casting::Casting, column};
use crate::{
    app::{
        icons,
        picture::{Face, Picture},
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    content::{Scenario, SideFile},
    engine::{Seat, Side, listed},
    record::{Player, Seating, Shelf},
};
use egui::{Key, Ui};

pub struct Lobby {
    preview: Preview,
    seating: Seating,
    casting: Casting,
}

impl Screen for Lobby {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let (scenario, playing) = (self.preview.scenario.clone(), self.seating.playing());
        let mut recast = None;
        let mut request = column(ui, |ui| {
            heading(ui, "Take your seats", "People share this screen, and take it in turn.");
            side_by_side(ui, |ui| self.presets(ui));
            scrolling(ui, "seats", 124.0, |ui| {
                for ((side, file), player) in
                    (0..).map(Side).zip(&scenario.sides).zip(&mut self.seating.sides)
                {
                    ui.push_id(side.0, |ui| side_card(ui, &scenario, side, file, player));
                }
                self.referee_card(ui);
                recast = self.casting.show(ui);
            });
            checkbox(ui, &mut self.seating.curtain, "Draw a curtain between people, for secrets")
                .on_hover_text("Such as where a veiled figure is, or how strong a shield is.");
            let back = button(ui, icons::CARET_LEFT, "Back", &Ok(())).clicked()
                || shortcut(ui, Key::Escape);
            let begin = primary(ui, "Begin", &self.seating.check());
            back.then_some(Request::Start)
                .or(begin.then(|| Request::Begin(scenario.clone(), self.seating.clone())))
        });
        if self.seating.playing() != playing {
            self.preview = Preview::new(scenario, self.seating.playing());
        }
        match recast {
            Some(Ok(scenario)) => self.preview = Preview::new(scenario, self.seating.playing()),
            Some(Err(faults)) => request = Some(Request::Report(faults)),
            None => {}
        }
        (Some(self.preview.show(ui)), request)
    }
}

impl Lobby {
    pub fn new(scenario: Scenario, seating: Option<Seating>, shelf: &Shelf) -> Self {
        let seating = seating.unwrap_or_else(|| Seating::all(&scenario, Player::Person));
        let casting = Casting::new(scenario.clone(), shelf);
        Self { preview: Preview::new(scenario, seating.playing()), seating, casting }
    }

    fn presets(&mut self, ui: &mut Ui) {
        for (glyph, name, rest) in [
            (icons::USER, "One person", Player::Computer),
            (icons::USERS, "All people", Player::Person),
        ] {
            if button(ui, glyph, name, &Ok(())).clicked() {
                for (place, player) in self.seating.sides.iter_mut().flatten().enumerate() {
                    *player = if place == 0 { Player::Person } else { rest };
                }
            }
        }
    }

    fn referee_card(&mut self, ui: &mut Ui) {
        card(ui, None, |ui| {
            ui.label(strong(format!("{}  The referee", icons::CROWN), GOLD));
            ui.label(muted("Decides what mishaps do, and rules on anything else."));
            chips(
                ui,
                &mut self.seating.referee,
                [
                    (Player::Tables, "The tables"),
                    (Player::Computer, "Computer"),
                    (Player::Person, "A person"),
                ],
            );
        });
    }
}

fn side_card(
    ui: &mut Ui,
    scenario: &Scenario,
    side: Side,
    file: &SideFile,
    player: &mut Option<Player>,
) {
    let cast = || {
        file.figures
            .iter()
            .filter(|it| !it.hidden)
            .filter_map(|it| Some((it, scenario.character(&it.character)?)))
    };
    let glyph = cast().next().map_or(icons::USER, |(_, character)| icons::named(&character.icon));
    let names = listed(
        cast().take(8).map(|(placed, character)| placed.name.as_ref().unwrap_or(&character.name)),
    );
    card(ui, None, |ui| {
        ui.horizontal(|ui| {
            portrait(
                ui,
                &Face { side, glyph, vigour: None, acting: false, faded: player.is_none() },
                17.0,
            );
            ui.vertical(|ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(strong(&*file.name, seat_colour(Seat::Side(side))));
                    ui.label(muted(names));
                });
                let options = [
                    (Some(Player::Person), "Person"),
                    (Some(Player::Computer), "Computer"),
                    (Some(Player::Random), "Random"),
                    (None, "Empty"),
                ];
                chips(
                    ui,
                    player,
                    options.into_iter().take(if scenario.sides.len() > 2 { 4 } else { 3 }),
                );
            });
        });
    });
}
