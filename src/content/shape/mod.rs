//! What a type looks like in a file, learnt from its `Deserialize`. Forms and the writer of tidy
//! files walk a shape beside the type's JSON value, so a new field needs no code in either.

mod trace;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{
    any::TypeId,
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Unknown,
    Nothing,
    Flag,
    /// With the least and the most that its type holds.
    Whole(i64, i64),
    Fraction,
    Sign,
    Words,
    /// Words that must be a sum of dice.
    Dice,
    Maybe(Box<Self>),
    List(Box<Self>),
    /// One value in brackets.
    Wrapped(Box<Self>),
    Tuple(Vec<Self>),
    Map(Box<Self>, Box<Self>),
    Record {
        fields: Vec<Field>,
        /// Whether every required field has been found out.
        settled: bool,
    },
    Choice(Vec<(&'static str, Self)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
    /// What it is when it is left out.
    pub default: Option<Value>,
}

/// Reads a value as its type and writes it again, which fills in what was left out.
type Echo<'a> = &'a dyn Fn(Value) -> Option<Value>;

impl Shape {
    pub fn of<T: Serialize + DeserializeOwned + 'static>() -> Arc<Self> {
        static LEARNT: Mutex<BTreeMap<TypeId, Arc<Shape>>> = Mutex::new(BTreeMap::new());
        let mut learnt = LEARNT.lock().unwrap_or_else(PoisonError::into_inner);
        let shape = learnt.entry(TypeId::of::<T>()).or_insert_with(|| {
            let mut shape = trace::shape_of::<T>();
            shape.learn_defaults(&|value| {
                serde_json::to_value(serde_json::from_value::<T>(value).ok()?).ok()
            });
            shape.into()
        });
        shape.clone()
    }

    /// The least value of this shape.
    pub fn blank(&self) -> Value {
        match self {
            Self::Unknown | Self::Nothing | Self::Maybe(_) => Value::Null,
            Self::Flag => json!(false),
            Self::Whole(..) => json!(0),
            Self::Fraction => json!(0.0),
            Self::Sign => json!("a"),
            Self::Words => json!(""),
            Self::Dice => json!(trace::DICE),
            Self::List(_) => json!([]),
            Self::Map(..) => json!({}),
            Self::Wrapped(inner) => inner.blank(),
            Self::Tuple(parts) => parts.iter().map(Self::blank).collect(),
            Self::Record { fields, .. } => {
                let required = fields.iter().filter(|field| field.required);
                required.map(|field| (field.name, field.shape.blank())).collect()
            }
            Self::Choice(variants) => {
                variants.first().map_or(Value::Null, |(name, it)| it.variant(name, it.blank()))
            }
        }
    }

    /// The value of a variant that holds this shape.
    pub fn variant(&self, name: &str, held: Value) -> Value {
        if *self == Self::Nothing { json!(name) } else { json!({ name: held }) }
    }

    /// The name of the variant that a choice's value is.
    pub fn chosen(value: &Value) -> Option<&str> {
        value.as_str().or_else(|| Some(value.as_object()?.keys().next()?))
    }

    /// Files write a hex as its column and row, and nothing else is a pair of such numbers.
    pub fn is_hex(&self) -> bool {
        let part = Self::Whole(i16::MIN.into(), i16::MAX.into());
        matches!(self, Self::Tuple(parts) if *parts == [part.clone(), part])
    }

    fn learn_defaults(&mut self, echo: Echo) {
        let blank = self.blank();
        let inside = |key: Value, whole: Value, part: Value| {
            let pointer = format!("/{}", key.as_str().map_or(key.to_string(), String::from));
            let mut whole = whole;
            match key {
                Value::String(key) => whole[key] = part,
                _ => *whole.pointer_mut(&pointer)? = part,
            }
            echo(whole)?.pointer_mut(&pointer).map(Value::take)
        };
        match self {
            Self::Maybe(inner) | Self::Wrapped(inner) => inner.learn_defaults(echo),
            Self::List(item) => item.learn_defaults(&|it| inside(json!(0), json!([null]), it)),
            Self::Map(key, item) => item.learn_defaults(&|it| inside(key.blank(), json!({}), it)),
            Self::Tuple(parts) => {
                for (place, part) in parts.iter_mut().enumerate() {
                    part.learn_defaults(&|it| inside(json!(place), blank.clone(), it));
                }
            }
            Self::Choice(variants) => {
                for (name, held) in variants {
                    held.learn_defaults(&|it| inside(json!(name), json!({}), it));
                }
            }
            Self::Record { fields, .. } => {
                let filled = fields.iter().any(|it| !it.required).then(|| echo(blank.clone()));
                for Field { name, shape, required, default } in fields {
                    let given = filled.iter().flatten().find_map(|it| it.get(*name));
                    *default = given.filter(|_| !*required).cloned();
                    shape.learn_defaults(&|it| inside(json!(name), blank.clone(), it));
                }
            }
            _ => {}
        }
    }
}
