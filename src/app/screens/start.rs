//! The first screen: the scenarios, the saved games, and the ways to everything else.

use super::{Preview, column, saves::Saves};
use crate::{
    app::{
        browser::{Browser, Wanted},
        editor::{self, Editor},
        icons, objectives,
        picture::Picture,
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    content::{self, Scenario},
    engine::{Goal, Sides, plural},
    record::{Player, Seating, Shelf, Shelved},
};
use egui::{
    Align2, Key, Modifiers, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use std::sync::LazyLock;

/// A way to another screen: its glyph, its name, and what opens it.
type Entry = (&'static str, &'static str, fn(&Shelf) -> Request);

/// The row of buttons above the scenarios.
const ENTRIES: &[Entry] = &[
    (icons::GRADUATION_CAP, "Learn", super::Learn::open),
    (icons::FLASK, "Laboratory", crate::app::lab::Laboratory::open),
    (icons::SWORD, "Skirmish", super::skirmish::Setup::open),
    (icons::PENCIL_RULER, "Editor", Editor::resume),
    (icons::BOOK_OPEN, "Rules", |_| Request::Rules),
];

/// Read once, since the start screen is come back to.
pub(super) static SCENARIOS: LazyLock<Vec<Scenario>> = LazyLock::new(|| {
    content::SCENARIOS.iter().filter_map(|(id, _)| content::built_in(id).ok()).collect()
});

/// A place in [`SCENARIOS`], or among the saves.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Scenario(usize),
    Save(usize),
}

pub struct Start {
    shelf: Shelf,
    /// What was last pointed at.
    shown: Shown,
    /// Only the board on show is set up.
    preview: Option<Preview>,
    saves: Saves,
    /// The scenarios that the editor has saved.
    own: Vec<Shelved>,
    showing_saves: bool,
    files: Browser,
}

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let mut request = self.files.show(ui).or(editor::dropped(ui)).map(Request::Open);
        column(ui, |ui| {
            ui.add_space(-14.0);
            ui.label(title("hexcast", 56.0));
            ui.add_space(-10.0);
            ui.label(
                RichText::new("Exact rules, exact odds, and magic that bites back.").color(EMBER),
            );
            ui.add_space(8.0);
            request = request.take().or(self.resume(ui)).or(self.entries(ui));
            ui.add_space(4.0);
            let tabs = [(false, "Scenarios"), (true, "Saved games")];
            chips(ui, &mut self.showing_saves, tabs.into_iter().take(1 + self.saves.all.len()));
            let chosen = scrolling(ui, self.showing_saves, 38.0, |ui| {
                if !self.showing_saves {
                    return self.scenarios(ui);
                }
                let (pointed, request) = self.saves.show(ui);
                pointed.into_iter().for_each(|place| self.point_at(Shown::Save(place)));
                request
            });
            request = request.take().or(chosen);
            ui.horizontal(|ui| {
                if button(ui, icons::FOLDER_OPEN, "Open a file", &Ok(())).clicked() {
                    self.files.pick("Open a scenario, a save or a map", Wanted::Both);
                }
                if button(ui, icons::GEAR, "Settings", &Ok(())).clicked() {
                    crate::app::settings::open(ui);
                }
                if button(ui, icons::POWER, "Quit", &Ok(())).clicked() {
                    request = Some(Request::Quit);
                }
            });
        });
        (self.preview.as_ref().map(|preview| preview.show(ui)), request)
    }
}

impl Start {
    pub fn new(shelf: &Shelf) -> Self {
        let mut start = Self {
            shelf: shelf.clone(),
            shown: Shown::Scenario(0),
            preview: None,
            saves: Saves::on(shelf),
            own: shelf.scenarios().all(),
            showing_saves: false,
            files: Browser::default(),
        };
        start.point_at(if start.saves.all.is_empty() {
            Shown::Scenario(0)
        } else {
            Shown::Save(0)
        });
        start
    }

    fn point_at(&mut self, shown: Shown) {
        if std::mem::replace(&mut self.shown, shown) == shown && self.preview.is_some() {
            return;
        }
        let fresh = |place| Some(Preview::new(SCENARIOS.get(place).cloned()?, Sides::ALL));
        self.preview = match shown {
            Shown::Scenario(place) => fresh(place),
            Shown::Save(place) => self.saves.preview(place).or_else(|| fresh(0)),
        };
    }

    /// The main button: on with the latest game, or into the first scenario.
    fn resume(&self, ui: &mut Ui) -> Option<Request> {
        let Some(save) = self.saves.all.first() else {
            let first = SCENARIOS.first()?;
            let pressed = primary(ui, &format!("Play {}", first.title), &Ok(()));
            ui.label(muted("Games are saved as you play, and wait for you here."));
            // A newcomer is more often alone than not.
            let mut seating = Seating::all(first, Player::Computer);
            seating.sides[0] = Some(Player::Person);
            return pressed.then(|| Request::Seat(first.clone(), Some(seating)));
        };
        let pressed = primary(ui, "Continue", &Ok(()));
        ui.label(muted(format!("{} · {}", save.game, self.saves.describe(save))));
        pressed.then(|| Request::Open(save.path.clone()))
    }

    fn entries(&self, ui: &mut Ui) -> Option<Request> {
        let gap = ui.spacing().item_spacing.x;
        let size = vec2((ui.available_width() + gap) / ENTRIES.len() as f32 - gap, 52.0);
        let mut request = None;
        ui.horizontal(|ui| {
            for (glyph, name, open) in ENTRIES {
                if tile(ui, size, None, glyph, name, false, &Ok(())) {
                    request = Some(open(&self.shelf));
                }
            }
        });
        request
    }

    fn scenarios(&mut self, ui: &mut Ui) -> Option<Request> {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut request = editor::own_scenarios(ui, &self.shelf, &self.own);
        let mut rows = Vec::new();
        for (place, scenario) in SCENARIOS.iter().enumerate() {
            let key = digit(place + 1).and_then(|it| Key::from_name(&it));
            let response =
                scenario_row(ui, scenario, place, self.shown == Shown::Scenario(place), key);
            if response.hovered() || response.has_focus() {
                self.point_at(Shown::Scenario(place));
            }
            if response.clicked() || key.is_some_and(|key| pressed(ui, Modifiers::NONE, key) > 0) {
                request = Some(Request::Seat(scenario.clone(), None));
            }
            rows.push(response);
        }
        walk_rows(ui, &rows);
        request
    }
}

/// The title, and beneath it the objective, the size and the systems.
fn scenario_row(
    ui: &mut Ui,
    scenario: &Scenario,
    place: usize,
    is_shown: bool,
    key: Option<Key>,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &scenario.title));
    let mut goals = scenario.sides.iter().map(|side| side.goal);
    let goal = goals.find(|&goal| goal != Goal::Defeat).unwrap_or_default();
    let mut facts = vec![goal.name().to_owned(), plural(scenario.sides.len() as i32, "side")];
    facts.extend(scenario.minutes.map(|minutes| format!("{minutes} min")));
    let systems = match scenario.systems() {
        all if all.len() == 5 => "All five systems".into(),
        most if most.len() == 4 => "Four systems".into(),
        few => Vec::from_iter(few.into_iter().map(capitalised)).join(", "),
    };

    let (painter, inner) = (ui.painter(), rect.shrink2(vec2(12.0, 6.0)));
    let (edge, text) = (if is_shown { EMBER } else { CARD }, inner.with_min_x(inner.left() + 30.0));
    painter.rect(rect, 9.0, CARD, Stroke::new(1.5, edge), StrokeKind::Inside);
    let (glyph, ink) = (objectives::glyph(goal), if is_shown { EMBER } else { MUTED });
    painter.text(inner.left_center(), Align2::LEFT_CENTER, glyph, plain(20.0), ink);
    painter.text(text.left_top(), Align2::LEFT_TOP, &scenario.title, serif(20.0), INK);
    painter.text(text.left_bottom(), Align2::LEFT_BOTTOM, facts.join(" · "), plain(11.5), MUTED);
    painter.text(text.right_bottom(), Align2::RIGHT_BOTTOM, systems, plain(11.5), TEAL);
    let corner = text.right_top() + vec2(0.0, 3.0);
    if place == 0 {
        let badge = Rect::from_min_size(corner - vec2(76.0, 1.0), vec2(76.0, 18.0));
        painter.rect_filled(badge, 9.0, EMBER);
        painter.text(badge.center(), Align2::CENTER_CENTER, "Begin here", bold(11.0), NIGHT);
    } else if let Some(key) = key {
        painter.text(corner, Align2::RIGHT_TOP, key.name(), plain(11.0), FAINT);
    }
    response
}
