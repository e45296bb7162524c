//! A deserializer that reads no input: it notes what it is asked for, and makes up answers.
//! One pass sees one variant of each enum, so passes are made until nothing is unknown.

use super::{Field, Shape};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

pub const DICE: &str = "1d6";

pub fn shape_of<T: DeserializeOwned>() -> Shape {
    let mut shape = Shape::Unknown;
    while !is_known(&shape) {
        if let Err(Stop::Refused) = T::deserialize(Tracer(&mut shape)) {
            break;
        }
    }
    shape
}

fn is_known(shape: &Shape) -> bool {
    match shape {
        Shape::Unknown => false,
        Shape::Maybe(inner) | Shape::List(inner) | Shape::Wrapped(inner) => is_known(inner),
        Shape::Tuple(parts) => parts.iter().all(is_known),
        Shape::Map(key, item) => is_known(key) && is_known(item),
        Shape::Record { settled, .. } => *settled,
        Shape::Choice(variants) => variants.iter().all(|it| is_known(&it.1)),
        _ => true,
    }
}

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error("something was learnt, and the pass must begin again")]
    Again,
    #[error("{0} is required")]
    Missing(&'static str),
    #[error("the type takes none of the made-up values")]
    Refused,
}

impl de::Error for Stop {
    fn custom<T>(_: T) -> Self {
        Self::Refused
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }
}

fn follow<'de, S: DeserializeSeed<'de>>(seed: S, shape: &mut Shape) -> Result<S::Value, Stop> {
    let read = seed.deserialize(Tracer(shape));
    learn_dice(read, shape)
}

fn learn_dice<T>(read: Result<T, Stop>, shape: &mut Shape) -> Result<T, Stop> {
    match read {
        Err(Stop::Refused) if *shape == Shape::Words => {
            *shape = Shape::Dice;
            Err(Stop::Again)
        }
        read => read,
    }
}

struct Tracer<'a>(&'a mut Shape);

impl<'a> Tracer<'a> {
    /// The shape as earlier passes left it, or else this one.
    fn at_least(self, shape: Shape) -> &'a mut Shape {
        if *self.0 == Shape::Unknown {
            *self.0 = shape;
        }
        self.0
    }
}

macro_rules! leaves {
    ($($asked:ident: $shape:expr, $visit:ident($($value:expr)?);)*) => {
        $(fn $asked<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            *self.0 = $shape;
            visitor.$visit($($value)?)
        })*
    };
}

impl<'de> de::Deserializer<'de> for Tracer<'_> {
    type Error = Stop;

    leaves! {
        deserialize_unit: Shape::Nothing, visit_unit();
        deserialize_bool: Shape::Flag, visit_bool(false);
        deserialize_char: Shape::Sign, visit_char('a');
        deserialize_f64: Shape::Fraction, visit_f64(0.0);
        deserialize_i8: Shape::Whole(i8::MIN.into(), i8::MAX.into()), visit_i8(0);
        deserialize_i16: Shape::Whole(i16::MIN.into(), i16::MAX.into()), visit_i16(0);
        deserialize_i32: Shape::Whole(i32::MIN.into(), i32::MAX.into()), visit_i32(0);
        deserialize_i64: Shape::Whole(i64::MIN, i64::MAX), visit_i64(0);
        deserialize_u8: Shape::Whole(0, u8::MAX.into()), visit_u8(0);
        deserialize_u16: Shape::Whole(0, u16::MAX.into()), visit_u16(0);
        deserialize_u32: Shape::Whole(0, u32::MAX.into()), visit_u32(0);
        deserialize_u64: Shape::Whole(0, i64::MAX), visit_u64(0);
    }

    serde::forward_to_deserialize_any!(f32 bytes byte_buf identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Stop> {
        Err(Stop::Refused)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(if *self.at_least(Shape::Words) == Shape::Dice { DICE } else { "" })
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.at_least(Shape::Maybe(Box::default())) {
            Shape::Maybe(inner) if !is_known(inner) => {
                learn_dice(visitor.visit_some(Tracer(inner)), inner)
            }
            _ => visitor.visit_none(),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, it: V) -> Result<V::Value, Stop> {
        self.deserialize_unit(it)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, it: V) -> Result<V::Value, Stop> {
        match self.at_least(Shape::Wrapped(Box::default())) {
            Shape::Wrapped(inner) => learn_dice(it.visit_newtype_struct(Tracer(inner)), inner),
            _ => Err(Stop::Refused),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let Shape::List(item) = self.at_least(Shape::List(Box::default())) else {
            return Err(Stop::Refused);
        };
        visitor.visit_seq(Parts([&mut **item].into_iter().filter(|it| !is_known(it))))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, it: V) -> Result<V::Value, Stop> {
        match self.at_least(Shape::Tuple(vec![Shape::Unknown; length])) {
            Shape::Tuple(parts) => it.visit_seq(Parts(parts.iter_mut())),
            _ => Err(Stop::Refused),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let Shape::Map(key, item) = self.at_least(Shape::Map(Box::default(), Box::default()))
        else {
            return Err(Stop::Refused);
        };
        let unknown = !is_known(key) || !is_known(item);
        visitor.visit_map(Parts([&mut **key, &mut **item].into_iter().filter(|_| unknown)))
    }

    /// Gives the required fields and the first unknown one. With none unknown, any complaint names
    /// one more that is required.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let field = |&name| Field { name, shape: Shape::Unknown, required: false, default: None };
        let fresh = Shape::Record { fields: names.iter().map(field).collect(), settled: false };
        let Shape::Record { fields, settled } = self.at_least(fresh) else {
            return Err(Stop::Refused);
        };
        let unknown = fields.iter().find(|it| !is_known(&it.shape)).map(|it| it.name);
        let given = fields.iter_mut().filter(|it| it.required || Some(it.name) == unknown);
        let read = visitor.visit_map(Fields(given.peekable()));
        if let Err(Stop::Missing(name)) = read {
            let missing = fields.iter_mut().find(|it| it.name == name).ok_or(Stop::Refused)?;
            missing.required = true;
            return Err(Stop::Again);
        }
        *settled |= read.is_ok() && unknown.is_none();
        read
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let fresh = Shape::Choice(names.iter().map(|&name| (name, Shape::Unknown)).collect());
        let Shape::Choice(variants) = self.at_least(fresh) else { return Err(Stop::Refused) };
        let place = variants.iter().position(|it| !is_known(&it.1)).unwrap_or(0);
        let (name, held) = variants.get_mut(place).ok_or(Stop::Refused)?;
        visitor.visit_enum(Variant(name, held))
    }
}

/// The items of a sequence, or the keys and values of a map by turns.
struct Parts<I>(I);

impl<'de, 'a, I: Iterator<Item = &'a mut Shape>> de::SeqAccess<'de> for Parts<I> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.0.next().map(|shape| follow(seed, shape)).transpose()
    }
}

impl<'de, 'a, I: Iterator<Item = &'a mut Shape>> de::MapAccess<'de> for Parts<I> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, it: S) -> Result<Option<S::Value>, Stop> {
        de::SeqAccess::next_element_seed(self, it)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        follow(seed, self.0.next().ok_or(Stop::Refused)?)
    }
}

struct Fields<I: Iterator>(std::iter::Peekable<I>);

impl<'de, 'a, I: Iterator<Item = &'a mut Field>> de::MapAccess<'de> for Fields<I> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, it: S) -> Result<Option<S::Value>, Stop> {
        self.0.peek().map(|field| it.deserialize(field.name.into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        follow(seed, &mut self.0.next().ok_or(Stop::Refused)?.shape)
    }
}

struct Variant<'a>(&'static str, &'a mut Shape);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Stop;
    type Variant = Tracer<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, it: S) -> Result<(S::Value, Tracer<'a>), Stop> {
        Ok((it.deserialize(self.0.into_deserializer())?, Tracer(self.1)))
    }
}

impl<'de> de::VariantAccess<'de> for Tracer<'_> {
    type Error = Stop;

    fn unit_variant(self) -> Result<(), Stop> {
        *self.0 = Shape::Nothing;
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        match self.at_least(Shape::Wrapped(Box::default())) {
            Shape::Wrapped(inner) => follow(seed, inner),
            _ => Err(Stop::Refused),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_struct(self, "", names, visitor)
    }
}
