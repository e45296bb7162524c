//! The board: what it shows, and what the pointer does on it.

use super::{Editor, Item, Tool};
use crate::{
    app::{
        camera::{Camera, RADIUS, WIDTH, centre},
        cursor::Cursor,
        icons,
        picture::{Drawing, Face, LabelKind, Picture, Style, Token},
        theme::*,
        widgets::*,
    },
    board::Hex,
    content::battlemap::Point,
    engine::{Id, Side},
};
use egui::{Event, Key, PointerButton::Primary, Pos2, Rect, Response, Sense, Ui};

/// Past this many figures, only the selected one is named on the board.
const MOST_NAMED: usize = 24;

/// What is remembered of the pointer from frame to frame.
#[derive(Default)]
pub struct Stroke {
    /// Where the button went down, and where the pointer last was.
    held: Option<(Hex, Hex)>,
    /// Tells one gesture from the next.
    pub presses: u64,
    cursor: Cursor,
}

/// What the first button is doing in this frame.
#[derive(Default)]
pub struct Touch {
    pub hover: Option<Hex>,
    pub click: Option<Hex>,
    /// Exactly where the click was.
    pub spot: Option<Point>,
    /// The hexes passed over since the last frame.
    pub swept: Vec<Hex>,
    /// From where the button went down to where it is.
    pub span: Option<(Hex, Hex)>,
    pub released: bool,
    pub shift: bool,
}

impl Touch {
    /// A pick is a press and a release on one hex.
    fn of_keys(hex: Hex, is_picked: bool) -> Self {
        let click = is_picked.then_some(hex);
        let (swept, span) = (Vec::from_iter(click), click.zip(click));
        Self { hover: Some(hex), click, swept, span, released: is_picked, ..Self::default() }
    }
}

/// Both ends and all between.
pub fn line(from: Hex, to: Hex) -> Vec<Hex> {
    [from].into_iter().chain(from.between(to, 1)).chain((from != to).then_some(to)).collect()
}

impl Editor {
    pub(super) fn board(&mut self, ui: &mut Ui, frame: Rect) -> Picture {
        let board = ui.interact(frame, egui::Id::new("board"), Sense::CLICK | Sense::DRAG);
        self.camera.take_if(|_| shortcut(ui, Key::F));
        let camera = self.camera.unwrap_or_else(|| Camera::fitting(self.sketch.map(), frame));
        let figures = || self.document.file.placements().map(|it| it.at).collect();
        let picked =
            self.stroke.cursor.steer(ui, self.sketch.map(), figures, (&mut self.camera, frame));
        let touch = match self.stroke.cursor.0 {
            Some(hex) => Touch::of_keys(hex, picked.is_some()),
            None => self.touch(ui, &board, camera),
        };
        let drags_nothing = self.tools.chosen.pans()
            && touch.span.is_some_and(|(from, _)| Item::at(&self.document.file, from).is_none());
        if !board.dragged_by(Primary) || drags_nothing {
            self.camera = camera.steered(&board, keys_free(ui)).or(self.camera);
        }
        let stage = self.stage.take().unwrap_or_else(|| self.set_stage(camera, frame));
        let mut picture = Picture { camera: self.camera.unwrap_or(camera), frame, ..stage.clone() };
        self.stage = Some(stage);
        self.pointer.clicked = self.pointer.wanted_by.and(touch.click);
        if self.pointer.wanted_by.is_none() {
            self.use_tool(&touch, &mut picture);
        }
        if let Some(item) = self.selected.and_then(|item| item.get(&self.document.file)) {
            picture.patch(item.area(), EMBER, Style::Reach);
        }
        picture.patch(touch.hover, INK.gamma_multiply(0.5), Style::Outline);
        self.stroke.cursor.draw(&mut picture);
        picture
    }

    fn touch(&mut self, ui: &Ui, board: &Response, camera: Camera) -> Touch {
        let on_map = |hex: &Hex| self.sketch.map().terrain(*hex).is_some();
        // A drag that leaves the map goes on along its edge.
        let nearest = |pointer: Pos2| {
            let (hex, (columns, rows)) = (camera.hex_at(pointer), self.sketch.map().0.size());
            Hex::at(hex.column().clamp(0, columns - 1), hex.row().clamp(0, rows - 1))
        };
        let (pointer, is_down, shift) = ui
            .input(|it| (it.pointer.interact_pos(), it.pointer.primary_down(), it.modifiers.shift));
        // From the events, since on a slow screen a whole stroke may fall within one frame.
        let press = |event: &Event| match *event {
            Event::PointerButton { pos, button: Primary, pressed: true, .. } => Some(pos),
            _ => None,
        };
        let is_uncovered = |&pos: &Pos2| {
            board.rect.contains(pos)
                && ui.ctx().layer_id_at(pos).is_none_or(|it| it == ui.layer_id())
        };
        let began = ui.input(|it| it.events.iter().find_map(press)).filter(is_uncovered);
        let clicked = pointer.filter(|_| board.clicked());
        let spot = clicked.map(|it| (it - camera.origin) / camera.zoom / WIDTH);
        let mut touch = Touch {
            hover: board.hover_pos().map(|it| camera.hex_at(it)).filter(on_map),
            click: clicked.map(|it| camera.hex_at(it)).filter(on_map),
            spot: spot.map(|it| Point::new(it.x.into(), it.y.into())),
            shift,
            ..Touch::default()
        };
        let began = began.map(|it| camera.hex_at(it)).filter(on_map);
        if let Some((from, last)) = self.stroke.held.take().or(began.map(|hex| (hex, hex))) {
            let now = pointer.map_or(last, nearest);
            (touch.swept, touch.span, touch.released) =
                (line(last, now), Some((from, now)), !is_down);
            self.stroke.held = is_down.then_some((from, now));
        }
        touch
    }

    /// The board as the referee knows it, with what is hidden or at fault.
    fn set_stage(&self, camera: Camera, frame: Rect) -> Picture {
        let file = &self.document.file;
        let mut picture = Picture::of(self.sketch.stage().world(), camera, frame);
        let is_crowd = file.placements().count() > MOST_NAMED;
        let figures = (0..).map(Side).zip(&file.sides);
        let figures = figures.flat_map(|(side, it)| it.figures.iter().map(move |it| (side, it)));
        for (id, (side, figure)) in (0..).map(Id).zip(figures) {
            let glyph = icons::named(file.anyone(&figure.character).map_or("", |it| &it.icon));
            let face = Face { side, glyph, vigour: None, acting: false, faded: figure.hidden };
            picture.tokens.push(Token::new(id, file.name_of(figure), figure.at, face));
            if !picture.map.is_open(figure.at) {
                let ring = Drawing::Ring { at: centre(figure.at), radius: RADIUS, colour: RED };
                picture.ground.push(ring);
                picture.label(figure.at, "Cannot stand here", RED, LabelKind::Above);
            } else if !is_crowd {
                let state = if figure.hidden { ", hidden" } else { "" };
                let text = format!("{}{state}", file.name_of(figure));
                picture.label(figure.at, text, MUTED, LabelKind::Below);
            }
        }
        for thing in file.sites.things.iter().filter(|it| it.hidden.is_some()) {
            picture.label(thing.at, icons::EYE_SLASH, MUTED, LabelKind::Emblem);
            picture.label(thing.at, format!("{}, hidden", thing.name), MUTED, LabelKind::Below);
        }
        picture
    }

    /// Clicks select, and drags move.
    pub(super) fn select(&mut self, touch: &Touch, picture: &mut Picture) {
        let (Some((from, to)), file) = (touch.span, &mut self.document.file) else { return };
        let under = Item::all_at(file, from);
        let current = under.iter().position(|&it| Some(it) == self.selected);
        if from == to {
            // Another click in the same place goes on to what lies beneath.
            let next = current.map_or(0, |place| (place + 1) % under.len());
            if touch.click.is_some() {
                self.selected = under.get(next).copied();
            }
            return;
        }
        let Some(&item) = under.get(current.unwrap_or(0)) else { return };
        let step = Hex { q: to.q - from.q, r: to.r - from.r };
        let area = item.get(file).into_iter().flat_map(|it| it.area());
        picture.patch(area.map(|hex| hex + step), INK, Style::Reach);
        self.selected = Some(item);
        if touch.released && matches!(item, Item::Figure(..)) && file.free_hex(to) != Some(to) {
            self.tools.news = Some("A figure needs a free hex of open ground.".into());
        } else if touch.released {
            item.shift(file, step);
        }
    }
}

impl Tool {
    /// Whether a drag from bare ground moves the board, as it does in play.
    fn pans(self) -> bool {
        matches!(self, Self::Select | Self::Figures | Self::Picture | Self::Scenario)
    }
}
