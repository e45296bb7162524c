//! Draws a chart on a card, with its key and its export button.

use super::*;
use crate::laboratory::{Chart, Class, Ink, Mark, Series};
use egui::{Color32, Rangef, WidgetInfo, WidgetType};
use egui_plot::{
    AxisHints, Bar, BarChart, GridInput, GridMark, HoverPosition, Line, LineStyle, MarkerShape,
    Plot, PlotUi, Points, VLine,
};

/// A shape as well as a colour tells each series from the others.
pub fn look(ink: Ink) -> (Color32, MarkerShape, &'static str) {
    let circle = (MarkerShape::Circle, icons::CIRCLE);
    let (square, diamond) =
        ((MarkerShape::Square, icons::SQUARE), (MarkerShape::Diamond, icons::DIAMOND));
    let (up, down) = ((MarkerShape::Up, icons::CARET_UP), (MarkerShape::Down, icons::CARET_DOWN));
    let (colour, (shape, glyph)) = match ink {
        Ink::Of(Class::Success) => (GREEN, circle),
        Ink::Of(Class::Failure) => (MUTED.lerp_to_gamma(FAINT, 0.5), square),
        Ink::Of(Class::Mishap) => (RED, up),
        Ink::Nth(n) => {
            [(BLUE, diamond), (EMBER, square), (VIOLET, circle), (GOLD, up), (TEAL, down)][n % 5]
        }
    };
    (colour, shape, glyph)
}

/// Returns whether its data was asked for.
pub fn show(ui: &mut Ui, rect: Rect, chart: &Chart) -> bool {
    ui.painter().rect_filled(rect, 9.0, PANEL);
    pane(ui, rect, vec2(12.0, 8.0), |ui| {
        let ready = chart.series.first().map(drop).ok_or_else(|| Refusal(chart.absence.into()));
        let exports = row(ui, title(chart.title, 20.0), |ui| {
            let button = guarded(ui, egui::Button::new(muted("CSV")).small(), &ready);
            let name = format!("{} as CSV", chart.title);
            button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ready.is_ok(), &name));
            button.on_hover_text("Save this chart’s data").clicked()
        });
        if chart.series.is_empty() {
            ui.add_space(ui.available_height() * 0.4);
            ui.vertical_centered(|ui| ui.label(muted(chart.absence)));
        } else {
            key(ui, chart);
            plot(ui, chart);
        }
        exports
    })
}

fn key(ui: &mut Ui, chart: &Chart) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        let mut entry = |glyph: &str, name: &str, colour| {
            ui.add(egui::Label::new(muted(format!("{glyph} {name}")).color(colour)).extend())
        };
        for Series { name, ink, mark, .. } in &chart.series {
            match (mark, look(*ink)) {
                (Mark::Observed, _) => {}
                (Mark::Bars, (colour, ..)) => drop(entry(icons::SQUARE, name, colour)),
                (Mark::Line, (colour, _, glyph)) => drop(entry(glyph, &capitalised(name), colour)),
            }
        }
        if chart.series.iter().any(|it| it.mark == Mark::Observed) {
            entry("○", "Observed", INK);
        }
    });
}

fn plot(ui: &mut Ui, chart: &Chart) {
    let value = |y: f64| if chart.is_chance { percent(y) } else { format!("{y:.2}") };
    let points = || chart.series.iter().flat_map(|it| &it.points);
    let tallest = points().map(|it| it[1]).fold(0.0, f64::max);
    let top = match chart.is_chance && chart.kinds.is_empty() && tallest > 0.5 {
        true => 1.0,
        false if tallest > 0.0 => tallest * 1.05,
        false => 1.0,
    };
    let axis =
        |hints: AxisHints<'static>| hints.tick_label_font(plain(11.0)).tick_label_color(MUTED);
    let x = axis(AxisHints::new_x()).label(muted(&chart.x).size(11.5)).label_spacing(0.0..=1.0);
    let y = axis(AxisHints::new_y()).min_thickness(34.0).label_spacing(0.0..=1.0);
    let height = |y: f64| {
        let (scale, unit) = if chart.is_chance { (100.0, "%") } else { (1.0, "") };
        format!("{}{unit}", (y * scale * 1000.0).round() / 1000.0)
    };
    let ticks = ticks(ui, chart);
    Plot::new(chart.title)
        .custom_x_axes(vec![x.formatter(|mark, _| chart.tick(mark.value))])
        .custom_y_axes(vec![y.formatter(|mark, _| height(mark.value))])
        .x_grid_spacer(move |_| ticks.clone())
        .y_grid_spacer(|GridInput { bounds, .. }| round_marks(0.0, bounds.1, 6.0, 0.0))
        .show_grid([false, true])
        .grid_color(RAISED)
        .grid_fade(0.0)
        .show_background(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .include_y(0.0)
        .include_y(top)
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { plot_name, position, .. } => {
                Some(format!("{plot_name} at {}: {}", chart.tick(position.x), value(position.y)))
            }
            HoverPosition::Elsewhere { .. } => None,
        })
        .show(ui, |plot| {
            if let Some(x) = chart.current {
                plot.vline(
                    VLine::new("", x)
                        .color(FAINT)
                        .style(LineStyle::dashed_dense())
                        .allow_hover(false),
                );
            }
            let (observed, exact): (Vec<_>, _) =
                chart.series.iter().partition(|it| it.mark == Mark::Observed);
            exact.into_iter().chain(observed).for_each(|series| draw(plot, chart, series));
        });
}

fn draw(plot: &mut PlotUi, chart: &Chart, Series { name, mark, ink, points, .. }: &Series) {
    let ((colour, shape, _), dots) = (look(*ink), Points::new(name, points.clone()));
    match mark {
        Mark::Bars => {
            let bar = |&[x, y]: &[f64; 2]| {
                let told = format!("{name}, {}: {}", chart.tick(x), percent(y));
                Bar::new(x, y).width(0.8).fill(colour).stroke((0.0, colour)).name(told)
            };
            let bars = BarChart::new(name, points.iter().map(bar).collect());
            plot.bar_chart(bars.element_formatter(Box::new(|bar, _| bar.name.clone())));
        }
        Mark::Line => {
            plot.line(Line::new(name, points.clone()).color(colour).width(2.0));
            plot.points(dots.color(colour).shape(shape).radius(3.5));
        }
        Mark::Observed => {
            let radius = if chart.kinds.len() > 10 { 4.0 } else { 7.0 };
            plot.points(dots.color(INK).filled(false).radius(radius));
        }
    }
}

/// As many marks along the x axis as their names leave room for.
fn ticks(ui: &Ui, chart: &Chart) -> Vec<GridMark> {
    let width = (ui.available_width() - 34.0) / 1.1;
    let xs = chart.series.iter().flat_map(|it| &it.points).map(|it| it[0]);
    let (least, most) = xs.fold((f64::MAX, 0.0), |(a, b), x| (a.min(x), x.max(b)));
    if chart.kinds.is_empty() {
        return round_marks(least, most, f64::from(width) / 32.0, 1.0);
    }
    let (each, last) = (width / chart.kinds.len() as f32, chart.kinds.len() - 1);
    let mut taken: Vec<Rangef> = Vec::new();
    let fits = |&place: &usize| {
        let name = ui.painter().layout_no_wrap(chart.kinds[place].clone(), plain(11.0), MUTED);
        let room = Rangef::point(each * place as f32)
            .expand(name.size().x / 2.0 + if chart.kinds.len() > 6 { 3.0 } else { 1.0 });
        let fits = !taken.iter().any(|other| other.intersects(room));
        taken.extend(fits.then_some(room));
        fits
    };
    // The ends have the first claim.
    let named = [last].into_iter().chain(0..last).filter(fits);
    named.map(|place| GridMark { value: place as f64, step_size: most + 1.0 }).collect()
}

/// At most about `count` marks, at multiples of 1, 2 or 5 times a power of ten.
fn round_marks(least: f64, most: f64, count: f64, finest: f64) -> Vec<GridMark> {
    let rough = ((most - least) / count).max(finest).max(1e-6);
    let decade = 10.0_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|it| it * decade).into_iter().find(|&it| it >= rough);
    let step = step.unwrap_or(10.0 * decade);
    let multiples = (least / step).ceil() as i64..=(most / step).floor() as i64;
    multiples.map(|n| GridMark { value: n as f64 * step, step_size: step }).collect()
}
