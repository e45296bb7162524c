use crate::app::{
    picture::Face,
    theme::{self, *},
};
use egui::{
    Align, Align2, Color32, Frame, Label, Layout, Rect, Response, RichText, Sense, Stroke, Ui,
    UiBuilder, Vec2, vec2,
};

/// Tells egui what lies behind, so that it can fade out what is cut off by scrolling.
pub fn over(fill: Color32) -> UiBuilder {
    UiBuilder::new().ui_stack_info(egui::UiStackInfo::default().with_frame(Frame::new().fill(fill)))
}

/// A [`pane`] of another colour than the window's own.
pub fn filled_pane<R>(
    ui: &mut Ui,
    rect: Rect,
    fill: Color32,
    margin: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    ui.painter().rect_filled(rect, 0.0, fill);
    pane(&mut ui.new_child(over(fill)), rect, margin, contents)
}

/// Lays `contents` out in `rect`, inside its margin.
pub fn pane<R>(ui: &mut Ui, rect: Rect, margin: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let salt = (rect.left() as i32, rect.top() as i32);
    let mut inner = ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect.shrink2(margin)));
    inner.shrink_clip_rect(rect);
    contents(&mut inner)
}

/// For an entry of a list, which may be too long for one.
pub fn two_lines(
    ui: &Ui,
    text: &str,
    font: egui::FontId,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple(text.into(), font, INK, width);
    job.wrap.max_rows = 2;
    ui.painter().layout_job(job)
}

pub fn heading(ui: &mut Ui, title: &str, subtitle: &str) {
    ui.label(theme::title(title, 26.0));
    if !subtitle.is_empty() {
        ui.add_space(-4.0);
        ui.label(RichText::new(subtitle).size(13.5).color(MUTED));
    }
}

pub fn section(ui: &mut Ui, name: &str) {
    ui.add_space(7.0);
    ui.label(
        RichText::new(name.to_uppercase()).font(bold(11.0)).color(MUTED).extra_letter_spacing(0.4),
    );
}

/// A name on the left, and whatever `right` adds from the right.
pub fn row<R>(ui: &mut Ui, name: impl Into<RichText>, right: impl FnOnce(&mut Ui) -> R) -> R {
    let name: RichText = name.into();
    let sides = egui::Sides::new().shrink_left().wrap();
    sides.show(ui, |ui| ui.label(name), right).1
}

/// Puts `buttons` at the right end of a bar, and returns the room that they leave. They are added from
/// the left, which is the order in which Tab takes them, so their width is the last frame's.
pub fn bar<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> (R, Ui) {
    let (memory, whole) = (ui.id().with("width of buttons"), ui.max_rect());
    let known: Option<f32> = ui.data(|data| data.get_temp(memory));
    let (rest, end) = whole.split_left_right_at_x(whole.right() - known.unwrap_or(0.0));
    let row = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    let mut end = ui.new_child(row(end));
    end.set_opacity(if known.is_some() { 1.0 } else { 0.0 });
    let shown = buttons(&mut end);
    let width = end.min_rect().width();
    if known.is_none_or(|known| (known - width).abs() > 0.5) {
        ui.data_mut(|data| data.insert_temp(memory, width));
        ui.ctx().request_repaint();
    }
    (shown, ui.new_child(row(rest.with_max_x(rest.right() - ui.spacing().item_spacing.x))))
}

pub fn card<R>(ui: &mut Ui, edge: Option<Color32>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let stroke = edge.map_or(Stroke::NONE, |colour| Stroke::new(1.5, colour));
    let margin = if edge.is_some() { vec2(14.0, 12.0) } else { vec2(10.0, 5.0) };
    let frame = Frame::new().fill(CARD).corner_radius(9).stroke(stroke).inner_margin(margin);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// An icon, a statement, and a quieter line beneath.
pub fn fact(ui: &mut Ui, glyph: &str, colour: Color32, statement: &str, detail: &str) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(22.0, 22.0), Sense::hover());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, glyph, plain(18.0), colour);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(statement).wrap());
            if !detail.is_empty() {
                ui.add(Label::new(muted(detail)).wrap());
            }
        });
    });
}

/// A figure as it looks on the board.
pub fn portrait(ui: &mut Ui, face: &Face, radius: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(radius * 2.75), Sense::hover());
    ui.painter().extend(Face { vigour: None, ..face.clone() }.shapes(rect.center(), radius));
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        face.glyph,
        plain(radius * 1.1),
        face.ink(),
    );
    response
}

/// A box over a dimmed screen. Returns whether Esc or a click outside asked to close it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::new()
        .fill(PANEL)
        .corner_radius(14)
        .stroke(Stroke::new(1.0, RAISED))
        .inner_margin(26);
    let height = ui.ctx().content_rect().height() - 120.0;
    let modal = egui::Modal::new(egui::Id::new(name))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.show(ui.ctx(), |ui| {
        // A new dialog is measured unseen, and a resting window would stop at that.
        if ui.is_sizing_pass() {
            ui.ctx().request_repaint();
        }
        ui.set_width(width);
        let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        super::scroll(ui, area, contents);
    });
    shown.should_close()
}

/// The banner above a board.
pub fn strip(ui: &mut Ui, rect: Rect, text: String, colour: egui::Color32) {
    filled_pane(ui, rect, PANEL.lerp_to_gamma(colour, 0.13), Vec2::new(8.0, 0.0), |ui| {
        let mut words =
            egui::text::LayoutJob::simple(text, bold(14.0), colour, ui.available_width());
        (words.wrap.max_rows, words.halign) = (2, Align::Center);
        let words = ui.painter().layout_job(words);
        ui.centered_and_justified(|ui| ui.label(words));
    });
}
