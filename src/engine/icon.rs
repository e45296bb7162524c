use super::Flaws;

/// Calls `$then!` with each icon that data may name, and the Phosphor glyph that draws it.
macro_rules! with_icons {
    ($then:ident) => {
        $then! {
            "axe" AXE, "bird" BIRD, "book" BOOK_OPEN, "bug" BUG_BEETLE, "cat" CAT, "crosshair" CROSSHAIR,
            "crown" CROWN, "dog" DOG, "drop" DROP, "eye" EYE, "feather" FEATHER, "fire" FIRE,
            "fist" HAND_FIST, "flask" FLASK, "ghost" GHOST, "hammer" HAMMER, "hat" DETECTIVE,
            "knife" KNIFE, "leaf" LEAF, "lightning" LIGHTNING, "moon" MOON, "mountains" MOUNTAINS,
            "paw" PAW_PRINT, "person" USER, "prayer" HANDS_PRAYING, "shield" SHIELD, "skull" SKULL,
            "snowflake" SNOWFLAKE, "sparkle" SPARKLE, "spiral" SPIRAL, "star" STAR, "sun" SUN,
            "sword" SWORD, "tree" TREE, "wand" MAGIC_WAND, "waves" WAVES, "wind" WIND,
        }
    };
}
#[cfg(feature = "gui")]
pub(crate) use with_icons;

pub fn check_icon(icon: &str, flaws: &mut Flaws) {
    macro_rules! names {
        ($($name:literal $glyph:ident,)*) => { [$($name,)*] };
    }
    flaws.known("icon", icon, with_icons!(names));
}
