//! Colours, fonts and the style of egui's own widgets.

use crate::engine::{Look, MAX_SIDES, Seat};
use egui::{Color32, FontData, FontFamily, FontId, RichText, Stroke, TextStyle, vec2};

pub const NIGHT: Color32 = Color32::from_rgb(15, 17, 23);
pub const PANEL: Color32 = Color32::from_rgb(24, 27, 36);
pub const CARD: Color32 = Color32::from_rgb(35, 39, 53);
pub const RAISED: Color32 = Color32::from_rgb(50, 56, 76);
pub const INK: Color32 = Color32::from_rgb(237, 232, 220);
pub const MUTED: Color32 = Color32::from_rgb(156, 163, 183);
pub const FAINT: Color32 = Color32::from_rgb(104, 111, 132);
pub const EMBER: Color32 = Color32::from_rgb(255, 138, 61);
pub const TEAL: Color32 = Color32::from_rgb(69, 196, 176);
pub const RED: Color32 = Color32::from_rgb(235, 100, 112);
pub const GOLD: Color32 = Color32::from_rgb(240, 200, 90);
pub const GREEN: Color32 = Color32::from_rgb(127, 207, 119);
pub const BLUE: Color32 = Color32::from_rgb(98, 165, 245);
pub const VIOLET: Color32 = Color32::from_rgb(177, 145, 250);

pub const ROUNDING: u8 = 7;

pub fn seat_colour(seat: Seat) -> Color32 {
    match seat {
        Seat::Side(side) => {
            [TEAL, RED, BLUE, GREEN, VIOLET, EMBER][usize::from(side.0) % MAX_SIDES]
        }
        Seat::Referee => GOLD,
    }
}

pub fn look_colour(look: &Look) -> Color32 {
    // It is lettered on near black, so a dark one is paled.
    let colour = Color32::from_rgb(look.colour.0, look.colour.1, look.colour.2);
    let brightness = colour.intensity();
    colour.lerp_to_gamma(Color32::WHITE, ((0.56 - brightness) / (1.0 - brightness)).max(0.0))
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(serif(size)).color(INK)
}

pub fn strong(text: impl Into<String>, colour: Color32) -> RichText {
    RichText::new(text).font(bold(14.0)).color(colour)
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5).color(MUTED)
}

/// The fonts take effect from the next frame.
pub fn install(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let files: [(&str, &[u8]); 4] = [
        ("plain", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
        ("bold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        ("serif", include_bytes!("../../assets/fonts/EBGaramond12-Regular.otf")),
        ("icons", super::icons::font()),
    ];
    fonts
        .font_data
        .extend(files.map(|(name, bytes)| (name.into(), FontData::from_static(bytes).into())));
    for (font, name) in [(plain(0.0), "plain"), (bold(0.0), "bold"), (serif(0.0), "serif")] {
        let own = [name, "plain", "icons"].map(String::from);
        fonts.families.insert(font.family, own.into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(style);
}

fn style(style: &mut egui::Style) {
    let sizes = [(TextStyle::Body, 14.0), (TextStyle::Button, 13.5), (TextStyle::Small, 11.0)];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, plain(size))));
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.icon_width = 18.0;
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = 20.0;
    style.spacing.combo_height = 520.0;
    style.spacing.tooltip_width = 320.0;
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        fade: egui::style::ScrollFadeStyle { strength: 1.0, size: 26.0 },
        floating_width: 3.0,
        floating_allocated_width: 12.0,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        dormant_handle_opacity: 0.25,
        active_handle_opacity: 0.35,
        ..egui::style::ScrollStyle::thin()
    };
    style.interaction.selectable_labels = false;
    // A resting window would never wake to show a delayed tooltip or blink a cursor.
    style.interaction.tooltip_delay = 0.0;
    style.interaction.show_tooltips_only_when_still = false;
    style.visuals.text_cursor.blink = false;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, CARD, NIGHT);
    visuals.window_stroke = Stroke::new(1.0, RAISED);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (12.into(), ROUNDING.into());
    visuals.selection.bg_fill = EMBER.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.0, INK);
    visuals.weak_text_color = Some(FAINT);
    visuals.disabled_alpha = 0.45;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, CARD),
        (&mut widgets.inactive, CARD, RAISED),
        (&mut widgets.hovered, RAISED, MUTED),
        (&mut widgets.active, RAISED, INK),
        (&mut widgets.open, RAISED, MUTED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.0, INK));
        (widget.corner_radius, widget.expansion) = (ROUNDING.into(), 0.0);
    }
}
