//! Writes RON as a person would: no defaults, short things on one line, and a map a row a line.

use super::{Shape, parse};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

const WIDTH: usize = 110;
const INDENT: &str = "    ";
/// Lists whose items are rows of a drawing, or are read down the page.
const LINE_BY_LINE: [&str; 5] = ["map", "rows", "sides", "figures", "characters"];

/// The text is read back before it is returned, so it never loses anything.
pub fn tidy<T>(thing: &T) -> Result<String, String>
where
    T: Serialize + DeserializeOwned + 'static,
{
    let value = serde_json::to_value(thing).map_err(|error| error.to_string())?;
    let text = write(&Shape::of::<T>(), &value, "", 0) + "\n";
    let again: T = parse("the text", &text).map_err(|faults| faults.to_string())?;
    if serde_json::to_value(again).ok() != Some(value) {
        return Err("it would not read back the same".into());
    }
    Ok(text)
}

fn write(shape: &Shape, value: &Value, field: &str, depth: usize) -> String {
    let inner = |shape: &Shape, value: &Value| write(shape, value, "", depth + 1);
    let (items, entries) = (value.as_array().into_iter().flatten(), value.as_object());
    match shape {
        Shape::Maybe(_) if value.is_null() => "None".into(),
        Shape::Maybe(held) => write(held, value, field, depth),
        Shape::Wrapped(held) => format!("({})", write(held, value, field, depth)),
        Shape::Unknown | Shape::Nothing => "()".into(),
        Shape::Flag | Shape::Whole(..) | Shape::Fraction => value.to_string(),
        Shape::Sign => {
            format!("{:?}", value.as_str().and_then(|it| it.chars().next()).unwrap_or(' '))
        }
        Shape::Words | Shape::Dice => format!("{:?}", value.as_str().unwrap_or_default()),
        Shape::List(item) => {
            let items = items.map(|it| inner(item, it)).collect();
            enclose("[", items, "]", depth, LINE_BY_LINE.contains(&field))
        }
        Shape::Tuple(parts) => {
            let parts = parts.iter().zip(items).map(|(shape, it)| inner(shape, it));
            enclose("(", parts.collect(), ")", depth, false)
        }
        Shape::Map(key, item) => {
            let entry = |(name, it): (&String, &Value)| {
                format!("{}: {}", inner(key, &name.as_str().into()), inner(item, it))
            };
            enclose("{", entries.into_iter().flatten().map(entry).collect(), "}", depth, false)
        }
        Shape::Record { fields, .. } => {
            let given = fields.iter().filter_map(|field| {
                let it = value.get(field.name)?;
                // A file always says which format it is in.
                let is_usual = field.default.as_ref() == Some(it) && field.name != "format";
                let text = || write(&field.shape, it, field.name, depth + 1);
                (!is_usual).then(|| format!("{}: {}", field.name, text()))
            });
            enclose("(", given.collect(), ")", depth, depth == 0)
        }
        Shape::Choice(variants) => {
            let name = Shape::chosen(value).unwrap_or_default();
            let held = variants.iter().find(|it| it.0 == name).zip(value.get(name));
            let held = held.map(|(variant, it)| write(&variant.1, it, "", depth));
            format!("{name}{}", held.unwrap_or_default())
        }
    }
}

/// On one line if that fits. Otherwise an item a line, or as many as fit if all are short.
fn enclose(open: &str, items: Vec<String>, close: &str, depth: usize, down: bool) -> String {
    let (line, margin) = (format!("{open}{}{close}", items.join(", ")), INDENT.repeat(depth));
    let fits = |line: &str| margin.len() + line.chars().count() <= WIDTH && !line.contains('\n');
    if items.is_empty() || (!down && fits(&line)) {
        return line;
    }
    let is_short = |item: &str| !down && item.chars().count() < 24 && !item.contains('\n');
    let (mut lines, mut flowing) = (Vec::<String>::new(), false);
    for item in items {
        match lines.last_mut() {
            Some(last) if flowing && is_short(&item) && fits(&format!("{last} {item},")) => {
                *last += &format!(" {item},");
            }
            _ => lines.push(format!("{INDENT}{item},")),
        }
        flowing = is_short(&item) && depth > 0;
    }
    format!("{open}\n{margin}{}\n{margin}{close}", lines.join(&format!("\n{margin}")))
}
