//! Every figure on a sheet, found by walking the sheet as data. A new field needs nothing here.

use super::{card::Card, figures};
use crate::{engine::prelude::*, games::percentile::Pool};
use serde_json::Value;
use std::fmt;

/// Far past any sheet, and far short of overflowing a rule's arithmetic.
const LIMIT: i32 = 100_000;

/// Fields that are bookkeeping, or looks, or a way of playing rather than a figure.
const HIDDEN: &str = "look favourites felled healed drained exertion acted spent moved defences hardened slipped \
    secret lets_spells_pass wounds doublings other_advantages other extra_time";

const CAPITALS: &str = "str dex con int ego spd rec pd ed body stun end siz pow cha hp mp";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    Number(i32),
    Mark(bool),
    /// Such as "1d6+1".
    Dice(Text),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(&number.to_string().replace('-', "−")),
            Self::Mark(is_marked) => f.write_str(if *is_marked { "yes" } else { "no" }),
            Self::Dice(dice) => f.write_str(dice),
        }
    }
}

/// One figure on a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Such as "/hero/dex".
    pub path: Text,
    pub group: &'static str,
    pub label: String,
    pub score: Score,
}

pub fn entries(world: &World, figure: Id) -> Vec<Entry> {
    let card = serde_json::to_value(Card::of(world, figure).in_full(world)).unwrap_or_default();
    let mut found = Vec::new();
    for (part, value) in card.as_object().into_iter().flatten() {
        let first = found.len();
        walk(value, &format!("/{part}"), &[], group(part), &mut found);
        for entry in found[first..]
            .iter_mut()
            .filter(|it| part.ends_with("_now") && matches!(it.score, Score::Number(_)))
        {
            entry.label += " now";
        }
    }
    found
}

fn group(part: &str) -> &'static str {
    match part {
        "gear" => "Gear",
        "faith" => "Faith",
        "fate" | "hero" | "percentile" => "The sheet",
        "evocation" | "elements" => "Evocation",
        "invocation" => "Invocation",
        "improvised" => "Improvised magic",
        "ether" => "Ether",
        "spirit" => "Spirit",
        "hedge" => "Hedge magic",
        _ => "Just now",
    }
}

/// `names` are the words so far that say whose figure it is.
fn walk(value: &Value, path: &str, names: &[String], group: &'static str, found: &mut Vec<Entry>) {
    let mut descend = |step: &str, inner: &Value, names: Vec<String>| {
        let step = step.replace('~', "~0").replace('/', "~1");
        walk(inner, &format!("{path}/{step}"), &names, group, found);
    };
    let score = match value {
        Value::Object(fields) => {
            for (key, inner) in
                fields.iter().filter(|it| !HIDDEN.split(' ').any(|hidden| hidden == it.0))
            {
                let is_mute = inner.is_object()
                    && !["reserve", "horror", "taint", "toughness", "focus"].contains(&&**key);
                descend(key, inner, [names, (!is_mute).then(|| in_words(key)).as_slice()].concat());
            }
            return;
        }
        Value::Array(items) => {
            for (place, inner) in items.iter().enumerate() {
                let own = match name_in(inner) {
                    Some(name) => vec![format!("{name}:")],
                    None if inner.is_boolean() => [names, &[format!("box {}", place + 1)]].concat(),
                    None if inner.is_number() => names.to_vec(),
                    None => [names, &[format!("({})", place + 1)]].concat(),
                };
                descend(&place.to_string(), inner, own);
            }
            return;
        }
        Value::Bool(is_marked) => Some(Score::Mark(*is_marked)),
        Value::Number(number) => {
            number.as_i64().and_then(|it| it.try_into().ok()).map(Score::Number)
        }
        Value::String(text) if !path.ends_with("/name") => {
            text.parse::<Pool>().ok().map(|_| Score::Dice(text.into()))
        }
        _ => None,
    };
    found.extend(score.map(|score| Entry {
        path: path.into(),
        group,
        label: names.join(" "),
        score,
    }));
}

/// What an item of a list is called.
fn name_in(item: &Value) -> Option<&str> {
    let places = ["/name", "/element", "/power/name", "/spell/power/name", "/power/kind", "/kind"];
    places.into_iter().filter_map(|it| item.pointer(it)?.as_str()).find(|it| !it.is_empty())
}

/// "long term END" for `long_term_end`, and "Throw Spell" for `ThrowSpell`.
fn in_words(key: &str) -> String {
    let mut spaced = String::new();
    for letter in key.chars() {
        let parts = letter.is_uppercase() && spaced.ends_with(char::is_lowercase);
        spaced.extend(parts.then_some(' ').into_iter().chain([letter]));
    }
    let word = |it: &str| {
        if CAPITALS.split(' ').any(|short| short == it) { it.to_uppercase() } else { it.into() }
    };
    spaced.split('_').map(word).collect::<Vec<_>>().join(" ")
}

/// The card with these changes, and each change in words.
fn changed(
    world: &World,
    figure: Id,
    changes: &[(Text, Score)],
) -> Result<(Card, Vec<String>), Refusal> {
    figures::check_known(world, figure)?;
    ensure!(!changes.is_empty(), "Nothing has been changed.");
    let (old, entries) = (Card::of(world, figure), entries(world, figure));
    let (mut data, mut card, mut told) =
        (serde_json::to_value(&old).unwrap_or_default(), old.clone(), vec![]);
    for (path, score) in changes {
        let is_it = |it: &&Entry| {
            it.path == *path && std::mem::discriminant(&it.score) == std::mem::discriminant(score)
        };
        let entry =
            entries.iter().find(is_it).ok_or_else(|| refuse!("That is not on this sheet."))?;
        let cannot = || refuse!("{} cannot be {score}.", entry.label);
        let value = match score {
            Score::Number(number) if !(-LIMIT..=LIMIT).contains(number) => return Err(cannot()),
            Score::Number(number) => Value::from(*number),
            Score::Mark(is_marked) => Value::from(*is_marked),
            Score::Dice(dice) => Value::from(dice.as_str()),
        };
        // A skill that the sheet does not list yet is added to it.
        let (parent, key) = path.rsplit_once('/').ok_or_else(cannot)?;
        match data.pointer_mut(path) {
            Some(place) => *place = value,
            None => {
                let skills =
                    data.pointer_mut(parent).and_then(Value::as_object_mut).ok_or_else(cannot)?;
                skills.insert(key.replace("~1", "/").replace("~0", "~"), value);
            }
        }
        card = serde_json::from_value(data.clone()).map_err(|_| cannot())?;
        told.push(format!("{} from {} to {score}", entry.label, entry.score));
    }
    card.follow(&old);
    // Play can take a figure where no file may, and that must not stand in the way of other changes.
    let before = old.flaws(world);
    match card.flaws(world).into_iter().find(|flaw| !before.contains(flaw)) {
        Some(flaw) => Err(refuse!("{}.", flaw.message.replace('_', " ").trim_end_matches('.'))),
        None => Ok((card, told)),
    }
}

pub(super) fn check(world: &World, figure: Id, changes: &[(Text, Score)]) -> Result<(), Refusal> {
    changed(world, figure, changes).map(drop)
}

pub(super) fn amend(world: &mut World, figure: Id, changes: &[(Text, Score)]) -> Option<()> {
    let (card, told) = changed(world, figure, changes).ok()?;
    let (name, is_faith) =
        (figures::name_of(world, figure), changes.iter().any(|it| it.0.starts_with("/faith")));
    let is_secret =
        is_faith && crate::magic::faith::believer(world, figure).is_some_and(|it| it.secret);
    let audience = if is_secret {
        Audience::Only(world.friends(figure))
    } else {
        figures::witnesses(world, figure)
    };
    tell!(world, to audience, Cue::Overruled, "The referee changes {name}’s sheet: {}.", told.join("; "));
    card.put(world, figure);
    Some(())
}
