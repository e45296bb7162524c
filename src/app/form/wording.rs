//! The names of fields and variants in a player's words. Most need only their spaces.

use super::Path;
use crate::{app::widgets::capitalised, content::Shape};
use serde_json::Value;

const INITIALS: [&str; 20] = [
    "str", "dex", "con", "int", "ego", "spd", "rec", "pd", "ed", "body", "stun", "end", "siz",
    "pow", "cha", "mp", "hp", "ocv", "dcv", "san",
];

/// The end of a path, its name if that is not the field's own, and what it means.
const FIELDS: &[(&str, &str, &str)] = &[
    ("hero", "HERO sheet", ""),
    ("fate", "Fate sheet", ""),
    ("percentile", "Percentile sheet", ""),
    ("improvised", "Improvised magic", ""),
    ("hedge", "Hedge magic", ""),
    ("spirit", "A possessing spirit", ""),
    ("unholy", "", "Sanctity and Faith abhor it, whatever its game."),
    ("verve", "", "A hero or villain, who can spend MP on Verve."),
    ("at", "Hex", ""),
    ("to", "Far end", "With a far end it is a ley line."),
    ("rings", "", "How many rings of hexes round its own it covers."),
    ("figure.hidden", "", "Known only to the referee and its own side."),
    ("place.hidden", "Hidden from all but these sides", "The referee always knows of it."),
    ("vital", "", "Its side is beaten when it is out."),
    ("bystander", "", "It only walks about, and does not keep its side in the encounter."),
    ("figure.name", "Own name", "In place of the character’s, to tell several apart."),
    ("spent", "Begins hurt or tired", "What it has lost before the encounter begins."),
    ("relic", "Relic, adding", "What it adds to Simple Faith. Otherwise it is a magic item."),
    ("deity", "", "An altar or icon with none waits to be sanctified."),
    ("toward", "Double for", ""),
    ("place.against", "Penalty for", ""),
    ("feeds", "Gives END", "It pays as much END as it gives bonus."),
    ("charge", "Runs dry after", "The bonus that it has left to give."),
    ("pass", "On passing", ""),
    ("fail", "On failing", ""),
    ("fate.aspects", "", "The last is the trouble."),
    ("fate.skills", "", "Any that is not listed is Mediocre."),
    ("fate.weapons.range", "Range in zones", ""),
    ("worst_consequence", "", "Lesser figures give up sooner. With none, it takes none."),
    ("consequences", "", "Those that it brings from earlier encounters."),
    ("material", "", "What it is made of, or the material that it needs."),
    ("catch", "The Catch", "The materials and elements that pass its Toughness by."),
    ("zone", "Whole zone", ""),
    ("running", "", "Hexes in a full move."),
    ("reserve", "END Reserve", "Magic draws on this before the figure’s own END."),
    ("vulnerability", "", "What others gain to cast spells on it: 0, 3 or 5."),
    ("favourites", "Favourite powers", ""),
    ("wounds", "", "What earlier encounters have cost it, or how armour meets an element."),
    ("size", "", "Dice, hexes or points, as the kind of power counts them."),
    ("stat", "Works on", "For Drain, Aid and Transfer."),
    ("into", "Feeds", "For Transfer."),
    ("doublings", "Doublings of area", ""),
    ("other_advantages", "", "In quarters, for a free-form power."),
    ("quarters", "Worth, in quarters", ""),
    ("invocation.points", "Character points", ""),
    ("entities", "Patrons", ""),
    ("blunder", "Punishes a blunder by", ""),
    ("theory", "Magical Theory", ""),
    ("levels", "Skill levels", ""),
    ("always", "Limitations on every spell", ""),
    ("limits", "Limitations", ""),
    ("extra_time", "", "Steps on the Time Chart."),
    ("other", "Other, in quarters", ""),
    ("tongue", "Mystic language", ""),
    ("percentile.skills", "", "Any that is not listed has its base rating."),
    ("percentile.weapons.range", "Range in metres", ""),
    ("walk", "Walk in metres", ""),
    ("horror", "", "The SAN that its enemies lose on first seeing it."),
    ("taint", "", "The Integrity that those it wounds lose."),
    ("natural", "", "Part of the body, so it cannot parry."),
    ("faith.lost", "Lost to sin", ""),
    ("faith.water", "Vials of holy water", ""),
    ("faith.oil", "Anointings of oil", ""),
    ("symbol", "Has a holy symbol", ""),
    ("faith.secret", "Believes in secret", ""),
    ("lets_spells_pass", "", "It is not asked about Abjure Magic at each spell that it sees."),
    ("hedge.casting", "Casting skill", ""),
    ("ritual", "Can raise the fallen", ""),
    ("mental_attacks", "", "Whether a spell may attack the mental track."),
    ("half_phase_rolls", "", "Each roll of a casting takes half a Phase."),
    ("poor_study_conditions", "", "Each period of study takes an INT roll."),
    ("ambient", "Ambient mana", "A bonus to cast, END off each spell, and END back each Turn."),
    ("faith_rules.domains", "Play Domain Strength", ""),
    ("simple", "Simple Faith", "No invocations. A spell cast at a believer fails on a Faith test."),
    ("grading", "", "How a d100 is graded."),
    ("chart", "Worth of each face", ""),
    ("bolt", "The Bolt Table", "From 1 measure up."),
    ("each", "Base points", "What so much of its size costs."),
    ("per", "For so much size", ""),
    ("does", "What it does", ""),
    ("upshots", "", "What the referee can spend points on."),
];

/// The parts of tuples and variants, which have no names of their own.
const PARTS: &[(&str, &[&str])] = &[
    ("consequences", &["Severity", "Aspect"]),
    ("levels", &["With", "Levels"]),
    ("matrix", &["Item", "Spell"]),
    ("time", &["Minutes of preparation", "Rounds allowed"]),
    ("corner", &["Left edge", "Top edge"]),
    ("adders", &["Adder", "Name", "Points"]),
    ("experience", &["For everyone", "More for the winners"]),
    ("chart", &["A 1", "A 2", "A 3", "A 4", "A 5", "A 6"]),
    ("consecration", &["Faith up to", "Rings"]),
    ("abjured", &["For a success", "For a critical"]),
    ("Maneuver", &["Aspect", "Track"]),
    ("Pair", &["Verb", "Noun"]),
    ("Attack", &["Track"]),
    ("Remove", &["Track"]),
    ("Shield", &["Track"]),
    ("Armour", &["Track"]),
];

/// `fate_points` and `KillingAttack` as “Fate points” and “Killing attack”.
pub fn label(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter == '_' || letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|&it| it != '_'));
    }
    let word =
        |word: &str| if INITIALS.contains(&word) { word.to_uppercase() } else { word.into() };
    capitalised(spaced.split_whitespace().map(word).collect::<Vec<_>>().join(" "))
}

/// A check's message, which speaks of a file's fields, as a sentence about a form's.
pub fn plain_words(message: &str) -> String {
    let message = message.replace("(column, row)", "hex").replace('`', "");
    let word = |word: &str| match word.contains('_') || INITIALS[..9].contains(&word) {
        true => label(word),
        false => word.into(),
    };
    capitalised(message.split(' ').map(word).collect::<Vec<_>>().join(" "))
}

fn known(path: Path) -> Option<&'static (&'static str, &'static str, &'static str)> {
    FIELDS.iter().find(|it| path.ends_with(&it.0.split('.').collect::<Vec<_>>()))
}

pub fn field(path: Path) -> String {
    match known(path) {
        Some((_, name, _)) if !name.is_empty() => (*name).into(),
        _ => label(path.last().unwrap_or(&"")),
    }
}

pub fn help(path: Path) -> Option<&'static str> {
    known(path).map(|it| it.2).filter(|help| !help.is_empty())
}

pub fn part(whole: &str, place: usize, shape: &Shape) -> String {
    let named = PARTS.iter().find(|it| it.0 == whole).and_then(|it| it.1.get(place));
    let kind = match shape {
        Shape::Wrapped(inner) => return part(whole, place, inner),
        Shape::List(item) if item.is_hex() => "Hexes",
        _ if shape.is_hex() => "Hex",
        Shape::Whole(..) => "Amount",
        Shape::Words => "Name",
        Shape::Dice => "Dice",
        _ => "Kind",
    };
    (*named.unwrap_or(&kind)).into()
}

/// What to call an item of a list: the first words in it.
pub fn summary(value: &Value) -> Option<String> {
    match value {
        Value::String(words) if words.contains(' ') => Some(words.clone()),
        Value::String(words) => (!words.is_empty()).then(|| label(words)),
        Value::Array(parts) => parts.iter().find_map(summary),
        Value::Object(fields) => fields.values().find_map(summary),
        _ => None,
    }
}

/// Where a new number starts.
pub fn usual_number(path: Path) -> i32 {
    match path {
        [.., "percentile", "skills"] | [.., "ether", _] | [.., "combat" | "points"] => 50,
        [.., "improvised", "verbs" | "nouns" | "skills" | "theory"] => 11,
        [.., "rounds"] => 3,
        _ => 1,
    }
}
