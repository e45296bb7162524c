//! The referee's desk. While it is open the game waits, and anything in it can be overruled.

mod effects;
mod figures;
mod history;
mod sheet;

use super::{Regions, figure_at, log, stage::Stage, table::Table, top_bar};
use crate::{
    app::{
        camera::Camera,
        icons,
        picture::{Picture, Style},
        theme::*,
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
    record::{Record, Shelf},
    rulebook::{Imposition, Overrule, everyone},
};
use egui::{Key, RichText, Ui, vec2};

#[derive(Clone, Copy, PartialEq, Hash, Debug)]
enum Tab {
    Figures,
    Sheet,
    Effects,
    Dice,
    Rewind,
}

pub struct Referee {
    stage: Stage,
    tab: Tab,
    sees_all: bool,
    /// The game's revision and the viewer that the stage and the drafts were made for.
    made_for: Option<(u64, Viewer)>,
    /// The hex last clicked with nobody on it.
    spot: Option<Hex>,
    figures: figures::Draft,
    sheet: sheet::Draft,
    effects: effects::Draft,
    history: Option<history::Draft>,
}

/// What a tab is handed in each frame.
struct Bench<'a> {
    record: &'a Record,
    /// What the viewer knows.
    world: &'a World,
    figure: Option<Id>,
    spot: Option<Hex>,
    picture: &'a mut Picture,
    /// The main button, and its override or why there is none.
    commit: Option<(String, Result<Overrule, Refusal>)>,
    sent: Option<Overrule>,
}

impl Bench<'_> {
    fn checked(&self, overrule: Result<Overrule, Refusal>) -> Result<Overrule, Refusal> {
        overrule.and_then(|it| it.check(self.record.game()).map(|()| it))
    }

    fn offer(&mut self, label: impl Into<String>, overrule: Result<Overrule, Refusal>) {
        self.commit = Some((label.into(), self.checked(overrule)));
    }

    /// A lesser button that sends its override at once.
    fn button(
        &mut self,
        ui: &mut Ui,
        glyph: &str,
        name: &str,
        overrule: Result<Overrule, Refusal>,
    ) -> egui::Response {
        let overrule = self.checked(overrule);
        let response = button(ui, glyph, name, &overrule.as_ref().map(drop).map_err(Clone::clone));
        if response.clicked() {
            self.sent = overrule.ok();
        }
        response
    }

    fn figure(&self) -> Result<Id, Refusal> {
        self.figure.ok_or_else(|| refuse!("Choose a figure first."))
    }

    fn spot(&self) -> Result<Hex, Refusal> {
        self.spot.ok_or_else(|| refuse!("Click a free hex first."))
    }
}

impl Referee {
    pub fn new(table: &Table, shelf: &Shelf, camera: Option<Camera>) -> Self {
        let (game, view) = (table.view.world(), table.record.scenario().rules().finish());
        let acting =
            table.view.asked::<Prepare>().map_or(table.view.clock().now.figure, |it| it.actor);
        let pinned = Some(acting).filter(|&it| game.has::<Figure>(it)).or(game.active().next());
        Self {
            stage: Stage { camera, pinned, ..Stage::new(view) },
            tab: Tab::Figures,
            sees_all: false,
            made_for: None,
            spot: None,
            figures: figures::Draft::new(&table.record, shelf),
            sheet: sheet::Draft::default(),
            effects: effects::Draft::default(),
            history: None,
        }
    }

    /// Returns the board, and whether the desk is to be closed.
    pub fn show(&mut self, ui: &mut Ui, table: &mut Table) -> (Picture, bool) {
        let viewer = if self.sees_all { Viewer::Seat(Seat::Referee) } else { table.viewer };
        self.keep_up(table, viewer);
        let regions = Regions::of(ui.max_rect());
        let (pointed, (travel, mut close)) = pane(ui, regions.top, vec2(20.0, 6.0), |ui| {
            top_bar::frame(ui, &table.record.scenario().title, self.stage.view.world(), |ui| {
                let step = top_bar::travel(ui, &table.record);
                top_bar::rules(ui, self.stage.view.world());
                let close = button(ui, icons::CARET_LEFT, "Back to the game", &Ok(())).clicked();
                (step, close || shortcut(ui, Key::Escape))
            })
        });
        let (mut picture, click) = self.stage.show(ui, &regions, pointed);
        if let Some(hex) = click {
            self.pick(hex, ui);
        }
        let sent =
            pane(ui, regions.right, vec2(18.0, 16.0), |ui| self.panel(ui, table, &mut picture));
        pane(ui, regions.log, vec2(20.0, 6.0), |ui| {
            log::panel(ui, self.stage.view.world(), table.record.log(), viewer, 0)
        });
        let state = match self.history.as_ref().and_then(|it| it.preview) {
            Some(_) if self.tab == Tab::Rewind => "The referee: the board as it was then",
            _ => "The referee overrules. The game waits.",
        };
        strip(ui, regions.banner, state.into(), GOLD);

        if let Some(step) = travel {
            table.travel(step);
        }
        if let Some(overrule) = sent {
            // Dice that an override calls for are to be watched.
            close |= matches!(
                overrule,
                Overrule::RollAgain(_)
                    | Overrule::SetDice(..)
                    | Overrule::Unluck(_)
                    | Overrule::Impose(Imposition::Power { .. })
            );
            table.decide(vec![overrule.into()], crate::app::settings::now(ui)).ok();
            self.spot = None;
        }
        if self.made_for != Some((table.revision, viewer)) || close {
            table.autosave();
            ui.ctx().request_repaint();
        }
        (picture, close)
    }

    /// Brings the stage and the drafts into line with the game, or with the point being looked at.
    fn keep_up(&mut self, table: &Table, viewer: Viewer) {
        if self.made_for.replace((table.revision, viewer)) != Some((table.revision, viewer)) {
            table.record.show(viewer, &mut self.stage.view);
            (self.history, self.sheet) = (None, self.sheet.cleared());
        }
        if matches!(self.tab, Tab::Dice | Tab::Rewind) && self.history.is_none() {
            self.history = Some(history::Draft::new(&table.record, viewer));
        }
        if let Some(history) = &mut self.history {
            history.stage(self.tab == Tab::Rewind, &table.record, viewer, &mut self.stage.view);
        }
    }

    fn pick(&mut self, hex: Hex, ui: &Ui) {
        let world = self.stage.view.world();
        let lurker = || Lurker::waiting(world).find(|it| it.2 == hex).map(|it| it.0);
        match figure_at(world, hex).or_else(lurker) {
            Some(figure) => {
                self.stage.pinned = Some(figure);
                // Someone who has fallen leaves the hex free, and ground effects can lie anywhere.
                self.spot =
                    Some(hex).filter(|_| !world.is_active(figure) || self.tab == Tab::Effects);
            }
            None => self.spot = Some(hex),
        }
        ui.ctx().request_repaint();
    }

    fn panel(&mut self, ui: &mut Ui, table: &Table, picture: &mut Picture) -> Option<Overrule> {
        row(ui, title("The referee", 26.0), |ui| {
            if table.viewer != Viewer::Seat(Seat::Referee) {
                let switch = checkbox(ui, &mut self.sees_all, muted("Show secrets"));
                switch.on_hover_text("Everyone else should look away first.");
            }
        });
        let tabs = [Tab::Figures, Tab::Sheet, Tab::Effects, Tab::Dice, Tab::Rewind];
        let names = ["Figures", "Sheet", "Effects", "Rolls", "Rewind"];
        let tabs = ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            chips(ui, &mut self.tab, tabs.into_iter().zip(names))
        });
        if tabs.inner {
            ui.ctx().request_repaint();
        }
        let world = self.stage.view.world();
        if matches!(self.tab, Tab::Figures | Tab::Sheet | Tab::Effects) {
            list(ui, "Figure", &mut self.stage.pinned, &cast_list(world));
            let hex = self.stage.pinned.and_then(|figure| world.hex(figure));
            picture.patch(hex, GOLD, Style::Outline);
            picture.patch(self.spot, GOLD, Style::Reach);
        }
        let (record, figure, spot) = (&table.record, self.stage.pinned, self.spot);
        let mut bench = Bench { record, world, figure, spot, picture, commit: None, sent: None };
        scrolling(ui, self.tab, 90.0, |ui| match (self.tab, &mut self.history) {
            (Tab::Figures, _) => self.figures.show(ui, &mut bench),
            (Tab::Sheet, _) => self.sheet.show(ui, &mut bench),
            (Tab::Effects, _) => self.effects.show(ui, &mut bench),
            (Tab::Dice, Some(history)) => history.dice(ui, &mut bench),
            (Tab::Rewind, Some(history)) => history.rewind(ui, &mut bench),
            (_, None) => {}
        });
        let Bench { commit, sent, .. } = bench;
        let Some((label, overrule)) = commit else { return sent };
        let ready = overrule.as_ref().map(drop).map_err(Clone::clone);
        let shown = ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| {
            let pressed = primary(ui, &label, &ready);
            if let Err(refusal) = &ready {
                ui.label(RichText::new(capitalised(refusal)).size(13.0).color(GOLD));
            }
            pressed
        });
        sent.or(overrule.ok().filter(|_| shown.inner))
    }
}

fn cast_list(world: &World) -> Vec<(Option<Id>, String)> {
    let entry = |(id, figure): (Id, &Figure)| {
        let state = match (world.has::<Lurker>(id), world.has::<Out>(id)) {
            (true, _) => " (hidden)",
            (_, true) => " (out)",
            _ => "",
        };
        (Some(id), format!("{}{state}", figure.name))
    };
    everyone(world).map(entry).collect()
}
