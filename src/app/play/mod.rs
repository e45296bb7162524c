//! The play screen.

mod appeal;
mod borrowed;
mod decision;
mod dialogs;
mod form;
mod gesture;
mod hover;
pub mod log;
mod motion;
mod pointer;
mod real_dice;
mod referee;
mod regions;
mod replay;
mod result;
mod sheet;
mod stage;
mod suspense;
mod table;
mod thinker;
mod top_bar;

use hover::{describe, figure_at};
use regions::Regions;
pub use replay::Replay;
pub use sheet::sheet as figure_sheet;

use super::{
    camera::Camera,
    cursor::Cursor,
    desk::{Desk, Drafts},
    picture::{Picture, Style},
    reference,
    settings::{self, Settings},
    shell::{Request, Screen},
    theme::*,
    widgets::*,
};
use crate::{
    board::Hex,
    engine::prelude::*,
    record::{Autosaver, Record, Shelf},
};
use egui::{Key, Ui, vec2};
use pointer::Pointing;
use referee::Referee;
use table::Table;

pub struct Play {
    table: Table,
    shelf: Shelf,
    /// Until the player moves it, the camera keeps the whole map in view.
    camera: Option<Camera>,
    choices: Choices,
    /// The figure whose sheet was asked for with a click.
    pinned: Option<Id>,
    /// The hex last clicked, while the pointer has not left it. Resting there is not pointing.
    resting: Option<Hex>,
    /// The pointer is where it lifted the curtain, and points at nothing until it moves.
    just_uncovered: bool,
    cursor: Cursor,
    dialog: Option<dialogs::Dialog>,
    /// While it is up, it has the whole screen and the game waits.
    replay: Option<Box<Replay>>,
    /// The same.
    referee: Option<Box<Referee>>,
    /// The result has been shown once, and may have been closed to look at the board.
    result_shown: bool,
    /// The figures that have been kept as characters.
    kept: Vec<Id>,
    /// A short message in the banner, and the moment of the game that it belongs to.
    toast: Option<(String, u64)>,
}

/// What has been chosen in the panels and not yet sent.
#[derive(Default)]
struct Choices {
    /// The tool and its drafts outlast the rolls and questions of one turn.
    turn: Option<Slot>,
    tool: Option<&'static str>,
    tool_drafts: Drafts,
    takes_drags: bool,
    revision: u64,
    question_drafts: Drafts,
    appeal: appeal::Appeal,
}

impl Screen for Play {
    fn record(&self) -> Option<&Record> {
        Some(&self.table.record)
    }

    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        if let Some(replay) = &mut self.replay {
            let (picture, mut request) = replay.show(ui);
            if request.take_if(|it| matches!(it, Request::Start)).is_some() {
                self.replay = None;
                ui.ctx().request_repaint();
            }
            return (picture, request);
        }
        if let Some(referee) = &mut self.referee {
            let (picture, is_done) = referee.show(ui, &mut self.table);
            self.referee.take_if(|_| is_done);
            return (Some(picture), self.table.trouble.take().map(Request::Report));
        }
        let now = settings::now(ui);
        let is_paused = self.dialog.is_some() || reference::is_open(ui) || settings::is_open(ui);
        if !is_paused && self.table.tick(now, shortcut(ui, Key::Space)) {
            ui.ctx().request_repaint();
        }
        let trouble = self.table.trouble.take().map(Request::Report);
        if self.table.curtain.is_some() {
            dialogs::curtain(ui, &mut self.table);
            self.just_uncovered = true;
            return (None, trouble);
        }
        self.forget_old_choices();

        let regions = Regions::of(ui.max_rect());
        let Pointing { camera, hover, click, drag } = self.point(ui, regions.board);
        let world = self.table.view.world();
        let mut picture = Picture::of(world, camera, regions.board);
        self.table.motion.draw(now, Settings::of(ui).reduced_motion, &mut picture);

        let asks_turn = self.table.view.asked::<Turn>().is_some();
        let drafts = if asks_turn {
            &mut self.choices.tool_drafts
        } else {
            &mut self.choices.question_drafts
        };
        let mut desk = Desk {
            view: &self.table.view,
            world,
            last_roll: self.table.rolls().next(),
            last_cast: self
                .table
                .events()
                .rev()
                .map(|it| it.1)
                .find(|it| matches!(it.cue, Cue::Declared { .. })),
            hover,
            click,
            drag,
            takes_drags: false,
            picture: &mut picture,
            drafts,
            subject: None,
            prompt: None,
            foreseen: vec![],
            pinned_odds: vec![],
            commit: None,
            sent: vec![],
        };
        let tools = sheet::tools(&self.table);
        let tool =
            tools.iter().find(|tool| Some(tool.name) == self.choices.tool && tool.ready.is_ok());
        pane(ui, regions.right, vec2(18.0, 16.0), |ui| {
            decision::show(ui, &self.table, &mut desk, tool, &mut self.choices.appeal)
        });
        let Desk { subject, prompt, foreseen, sent, takes_drags, .. } = desk;
        self.choices.takes_drags = takes_drags;

        if let (Some(hex), None) = (click, tool) {
            self.pinned = world.occupant(hex);
        }
        let (pointed, command) =
            pane(ui, regions.top, vec2(20.0, 6.0), |ui| top_bar::show(ui, &self.table));
        self.resting = click.or(self.resting).filter(|&hex| hover == Some(hex));
        let pointed = pointed
            .or(hover.filter(|_| self.resting.is_none()).and_then(|hex| figure_at(world, hex)));
        let acting = world.resource::<Clock>().now.figure;
        let shown = [pointed, self.pinned, subject, Some(acting), world.active().next()];
        let shown = shown.into_iter().flatten().find(|&figure| world.has::<Figure>(figure));
        let chosen = pane(ui, regions.left, vec2(20.0, 14.0), |ui| {
            sheet::show(ui, world, shown, &foreseen, &tools, self.choices.tool)
        });
        pane(ui, regions.log, vec2(20.0, 6.0), |ui| log::show(ui, &self.table));
        top_bar::banner(ui, regions.banner, &self.table, self.news(), prompt);
        if let Some(hex) = hover {
            picture.patch([hex], INK.gamma_multiply(0.5), Style::Outline);
            describe(ui, regions.board, world, hex);
        }
        if self.table.is_asking() {
            self.cursor.draw(&mut picture);
        }
        for rect in [regions.left, regions.right, regions.top] {
            ui.painter().rect_stroke(rect, 0.0, (1.0, CARD), egui::StrokeKind::Outside);
        }

        if chosen.is_some() {
            self.toast = None;
            self.choose_tool(chosen.filter(|&name| Some(name) != self.choices.tool));
        }
        if !sent.is_empty() {
            if let Err(refusal) = self.table.decide(sent, now) {
                self.say(refusal.0);
            }
            ui.ctx().request_repaint();
        }
        let request = self.obey(ui, command);
        (Some(picture), trouble.or(request).or(self.show_dialog(ui)))
    }
}

impl Play {
    pub fn new(record: Record, shelf: Shelf, autosaver: Autosaver) -> Self {
        let (table, choices) = (Table::new(record, autosaver), Choices::default());
        Self {
            table,
            shelf,
            camera: None,
            choices,
            pinned: None,
            resting: None,
            just_uncovered: false,
            cursor: Cursor::default(),
            dialog: None,
            replay: None,
            referee: None,
            result_shown: false,
            kept: vec![],
            toast: None,
        }
    }

    fn say(&mut self, message: String) {
        self.toast = Some((message, self.table.revision));
    }

    fn news(&self) -> Option<&str> {
        self.toast.as_ref().filter(|toast| toast.1 == self.table.revision).map(|toast| &*toast.0)
    }

    fn choose_tool(&mut self, tool: Option<&'static str>) {
        (self.choices.tool, self.choices.tool_drafts, self.pinned) =
            (tool, Drafts::default(), None);
    }

    fn forget_old_choices(&mut self) {
        let turn = Some(self.table.view.clock().now);
        if std::mem::replace(&mut self.choices.turn, turn) != turn {
            self.choose_tool(None);
            self.cursor = Cursor::default();
        }
        if std::mem::replace(&mut self.choices.revision, self.table.revision) != self.table.revision
        {
            (self.choices.question_drafts, self.pinned) = (Drafts::default(), None);
        }
    }

    fn obey(&mut self, ui: &Ui, command: Option<top_bar::Command>) -> Option<Request> {
        use top_bar::Command;
        let cancel = shortcut(ui, Key::Escape);
        if cancel && (self.choices.tool.is_some() || self.pinned.is_some()) {
            self.choose_tool(None);
        } else if cancel || matches!(command, Some(Command::Menu)) {
            let is_over = self.table.is_over();
            self.dialog =
                Some(if is_over { dialogs::Dialog::Result } else { dialogs::Dialog::Menu });
        }
        match command? {
            Command::Travel(step) => self.table.travel(step),
            Command::Referee => {
                self.referee = Some(Referee::new(&self.table, &self.shelf, self.camera).into())
            }
            Command::Save => match self.shelf.keep(&self.table.record) {
                Ok(path) => self.say(format!("Saved as “{}”", path.file_stem()?.display())),
                Err(faults) => return Some(Request::Report(faults)),
            },
            Command::Dice => self.dialog = Some(dialogs::Dialog::Dice),
            Command::Menu => {}
        }
        ui.ctx().request_repaint();
        None
    }
}
