//! The whole shell without a window, used as a player would use it.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "test support fails by panicking")]

use egui::{Event, Key, Modifiers, PointerButton, Pos2, accesskit::Role};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable, by},
};
use hexcast::{
    app::Shell,
    board::Hex,
    content::{self, Scenario},
    engine::{Question, Turn},
    record::{Opened, Player, Record, Seating, Shelf},
    rulebook::Answer,
};
use std::path::Path;
use tempfile::TempDir;

pub struct Screen {
    pub harness: Harness<'static, Shell>,
    pub saves: TempDir,
}

/// A game between people, with all that is optional declined up to the first turn.
pub fn at_first_turn(scenario: Scenario) -> Record {
    let seating = Seating { referee: Player::Person, ..Seating::all(&scenario, Player::Person) };
    let mut record = Record::new(scenario, seating, 1);
    while record.game().asked::<Turn>().is_none() {
        let generator = &mut hexcast::dice::Stream::Choices.at(0, 0);
        let quiet = Answer::from(hexcast::games::fate::Offer(None));
        if record.decide(quiet).is_err() && !record.advance() {
            record.decide(hexcast::ai::routine(record.game(), generator).unwrap()).unwrap();
        }
    }
    record
}

/// A folder of saves whose settings ask for the largest text, which leaves the least room.
pub fn largest_text() -> TempDir {
    let saves = TempDir::new().unwrap();
    std::fs::create_dir(saves.path().join("settings")).unwrap();
    std::fs::write(saves.path().join("settings/settings.ron"), "(text_size: 200)").unwrap();
    saves
}

pub fn duel() -> Record {
    at_first_turn(content::built_in("duel").unwrap())
}

impl Screen {
    /// The start screen, over this folder of saves.
    pub fn start(saves: TempDir) -> Self {
        let shell = Shell::new(Shelf { folder: saves.path().into() }, Some(1));
        // Half a second a frame, so that dice land and figures arrive in few frames.
        let builder =
            Harness::builder().with_size([1440.0, 900.0]).with_step_dt(0.5).with_max_steps(2000);
        let mut harness = builder.build_ui_state(|ui, shell: &mut Shell| shell.show(ui), shell);
        harness.run();
        Self { harness, saves }
    }

    pub fn playing(record: Record) -> Self {
        Self::playing_over(TempDir::new().unwrap(), record)
    }

    pub fn playing_over(saves: TempDir, record: Record) -> Self {
        let mut screen = Self::start(saves);
        screen.harness.state_mut().take_up(Opened::Save(record.into()), Path::new(""));
        screen.settle();
        screen
    }

    /// Runs until nothing moves. Every test so checks each screen that it passes through.
    pub fn settle(&mut self) {
        self.harness.run();
        let faults = crate::legible::faults(&self.harness.ctx, &self.harness.output().shapes);
        assert!(faults.is_empty(), "at {}: {faults:#?}", self.harness.ctx.viewport_rect().size());
    }

    /// In pixels.
    pub fn resize(&mut self, size: egui::Vec2) {
        self.harness.set_size(size / self.harness.ctx.zoom_factor());
        self.settle();
    }

    pub fn record(&self) -> &Record {
        self.harness.state().record().expect("a game is on screen")
    }

    pub fn asked<Q: Question>(&self) -> Option<&Q> {
        self.record().game().asked()
    }

    pub fn button<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        self.harness.query_all(by().role(Role::Button).label(name)).next()
    }

    pub fn can_press(&self, name: &str) -> bool {
        self.button(name).is_some_and(|button| !button.accesskit_node().is_disabled())
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        assert!(self.can_press(name), "cannot press {name:?} among {:#?}", self.words());
        self.button(name).unwrap().click_accesskit();
        self.settle();
    }

    /// Opens a drop-down list and picks from it.
    pub fn choose(&mut self, list: &str, option: &str) {
        self.unfold(list);
        self.press(option);
    }

    pub fn unfold(&mut self, list: &str) {
        self.harness.get_by_role_and_label(Role::ComboBox, list).click_accesskit();
        self.settle();
    }

    pub fn tick(&mut self, checkbox: &str) {
        self.harness.get_by_role_and_label(Role::CheckBox, checkbox).click_accesskit();
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn control(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    pub fn place(&self, hex: Hex) -> Pos2 {
        self.harness.state().locate(hex).expect("a board is on screen")
    }

    pub fn click(&mut self, hex: Hex) {
        self.click_at(self.place(hex));
    }

    /// Types into the field that has the keyboard.
    pub fn write(&mut self, text: &str) {
        self.harness.input_mut().events.push(Event::Text(text.into()));
        self.settle();
    }

    pub fn click_at(&mut self, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.harness.hover_at(pos);
        self.settle();
        // In one frame, since a press held for half a second is no click.
        let events =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    /// Every label on the screen.
    pub fn words(&self) -> Vec<String> {
        let text = |node: Node| node.accesskit_node().label().or(node.accesskit_node().value());
        self.harness
            .query_all(by().predicate(|node| node.role() != Role::TextRun))
            .filter_map(text)
            .collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.words().iter().any(|label| label.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.says(words), "{words:?} is not among {:#?}", self.words());
    }
}
