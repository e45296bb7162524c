//! Seek Portents: a question, a secret test, and a sign from the referee.

use super::*;
use rand::seq::{IndexedRandom, SliceRandom};

/// Something that a scenario lets a portent tell. The question is open, and the rest is the referee's.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// Together, the whole truth.
    pub parts: Vec<Text>,
    pub false_sign: Text,
}

/// The question that a [`Fact`] answers. The fact is [`PartOf`] it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Riddle(pub Text);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    WhoIsPossessed,
    WhatLiesInWait,
    Riddle(Id),
    /// For a referee who is a person. The tables have no sign for it.
    Own(Text),
}

impl Query {
    /// All that can be asked without typing.
    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        let riddles = world.all::<Riddle>().map(|it| Self::Riddle(it.0));
        riddles.chain([Self::WhoIsPossessed, Self::WhatLiesInWait])
    }

    pub fn words(&self, world: &World) -> Option<Text> {
        Some(match self {
            Self::WhoIsPossessed => "Who is possessed?".into(),
            Self::WhatLiesInWait => "What lies in wait?".into(),
            Self::Riddle(id) => world.part::<Riddle>(*id)?.0.clone(),
            Self::Own(words) => words.clone(),
        })
    }

    pub(super) fn check(&self, world: &World) -> Result<(), Refusal> {
        check_text("The question", &self.words(world).unwrap_or_default())
    }
}

pub(super) fn seek(world: &mut World, invoker: Id, query: Query, grade: Grade) -> Option<()> {
    world.begin((Revealing { invoker, query, grade }, Private(Sides::NONE)));
    Some(())
}

/// Asks the referee for the sign. It is asked whatever the grade, so that the asking tells nothing.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revealing {
    pub invoker: Id,
    pub query: Query,
    pub grade: Grade,
}

impl Question for Revealing {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what sign does {} receive?", world.name(self.invoker))
    }
}

impl Revealing {
    /// The whole truth, a true part, and a falsehood in the same form as one of them.
    fn signs(&self, world: &World, generator: &mut Generator) -> Option<[String; 3]> {
        let here = world.hex(self.invoker)?;
        Some(match &self.query {
            Query::Riddle(id) => {
                let fact = world.part::<Fact>(*world.parts_of(*id).first()?)?;
                [
                    fact.parts.join(" "),
                    fact.parts.choose(generator)?.to_string(),
                    fact.false_sign.to_string(),
                ]
            }
            Query::WhoIsPossessed => {
                let bystanders = world.active().filter(|&it| world.has::<Bystander>(it));
                let (hosts, mut others): (Vec<Id>, Vec<Id>) =
                    bystanders.partition(|&it| spirit_in(world, it).is_some());
                others.shuffle(generator);
                let among = |mut figures: Vec<Id>| {
                    figures.sort_unstable();
                    match &figures[..] {
                        [] => "Nobody is possessed.".into(),
                        [only] => format!("It is {}.", world.name(*only)),
                        _ => format!(
                            "Look among {}.",
                            listed(figures.iter().map(|&it| world.name(it)))
                        ),
                    }
                };
                let suspects = hosts
                    .iter()
                    .take(1)
                    .chain(others.iter().take(2 * hosts.len().min(1)))
                    .copied()
                    .collect();
                let wrong = others.iter().take(*[1, 3].choose(generator)?).copied().collect();
                [among(hosts), among(suspects), among(wrong)]
            }
            Query::WhatLiesInWait => {
                let foes =
                    Lurker::waiting(world).filter(|it| Some(it.1.side) != world.side(self.invoker));
                let foes: Vec<_> = foes.map(|(_, figure, hex)| (&figure.name, hex)).collect();
                let whole = foes
                    .iter()
                    .map(|(name, hex)| format!("{name} waits {}.", discern::bearing(here, *hex)));
                let part = |hex| format!("Something waits {}.", discern::bearing(here, hex));
                let nothing = || "Nothing lies in wait.".to_owned();
                match foes.choose(generator) {
                    Some(&(_, hex)) => {
                        let opposite = Hex { q: 2 * here.q - hex.q, r: 2 * here.r - hex.r };
                        [whole.collect::<Vec<_>>().join(" "), part(hex), part(opposite)]
                    }
                    None => [nothing(), nothing(), part(*here.neighbours().choose(generator)?)],
                }
            }
            Query::Own(_) => return None,
        })
    }
}

/// With `None`, no sign comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sign(pub Option<Text>);

impl Reply for Sign {
    type To = Revealing;

    fn check(&self, _: &Revealing, _: &World) -> Result<(), Refusal> {
        self.0.iter().try_for_each(|words| check_text("The sign", words))
    }

    fn apply(self, Revealing { invoker, query, .. }: Revealing, world: &mut World) -> Option<()> {
        let answer =
            self.0.map_or("No sign comes.".into(), |sign| format!("A sign comes: “{sign}”"));
        confide(
            world,
            invoker,
            &format!("{} asks, “{}” {answer}", world.name(invoker), query.words(world)?),
        );
        Some(())
    }

    fn routine(revealing: &Revealing, world: &World, generator: &mut Generator) -> Option<Self> {
        let sign =
            revealing.signs(world, generator).and_then(|[whole, part, falsehood]| match revealing
                .grade
            {
                Grade::Critical => Some(whole),
                Grade::Success | Grade::Special => Some(part),
                Grade::Failure => None,
                Grade::Fumble => Some(falsehood),
            });
        Some(Self(sign.map(|sign| sign.chars().take(MAX_TEXT).collect())))
    }
}
