//! Icons are glyphs of the Phosphor font.

pub use egui_phosphor::fill::*;

pub fn font() -> &'static [u8] {
    egui_phosphor::Variant::Fill.font_bytes()
}

/// The glyph for an icon that data names.
pub fn named(name: &str) -> &'static str {
    macro_rules! glyph {
        ($($name:literal $glyph:ident,)*) => {
            match name {
                $($name => $glyph,)*
                _ => USER,
            }
        };
    }
    crate::engine::icon::with_icons!(glyph)
}
