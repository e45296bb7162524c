use super::prelude::*;
use crate::{
    board::Hex,
    dice::{self, Dice, Face},
};

/// What has happened since the last answer. It is no part of the state of play.
#[derive(Resource, Default)]
pub struct Chronicle {
    /// Off in simulations, where nobody reads the sentences.
    pub listening: bool,
    pub events: Vec<Event>,
    /// Dice were seen or a secret came out, so what led here cannot be taken back.
    pub irrevocable: bool,
}

impl Chronicle {
    /// Adds a plain sentence, from a system that has no World for `tell!`.
    pub fn note(&mut self, text: String) {
        if self.listening {
            self.events.push(Event { text, cue: Cue::Note, audience: Audience::All });
        }
    }
}

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub text: String,
    pub cue: Cue,
    #[serde(default, skip_serializing_if = "Audience::is_all")]
    pub audience: Audience,
}

/// What a sentence is about, for those who draw or count rather than read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    Note,
    /// A phase or a round begins.
    Heading,
    Moved {
        who: Id,
        path: Vec<Hex>,
    },
    Rolled(Tally),
    Declared {
        who: Id,
        look: Look,
    },
    Released {
        who: Id,
        look: Look,
        hexes: Vec<Hex>,
    },
    Mishap {
        who: Id,
    },
    /// A turn of events that the whole table should notice.
    Upset {
        who: Id,
        upset: Upset,
    },
    Harmed {
        who: Id,
        amount: i32,
        cause: Cause,
    },
    /// An attack on this figure goes wide, or is dodged or turned aside.
    Missed {
        who: Id,
    },
    Spared {
        who: Id,
    },
    Left {
        who: Id,
    },
    /// The referee steps in.
    Overruled,
    /// The referee takes the game back to when the log was this long.
    Rewound {
        told: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upset {
    Backlash,
    Fallout,
    Blunder,
    Fumble,
    Abjured,
    Dispelled,
}

impl Upset {
    pub fn word(self) -> &'static str {
        ["Backlash!", "Fallout!", "Blunder!", "Fumble!", "Abjured!", "Dispelled!"][self as usize]
    }

    /// Whether a caster has brought it on themselves.
    pub fn is_own_doing(self) -> bool {
        !matches!(self, Self::Abjured | Self::Dispelled)
    }
}

impl Cue {
    /// Whom it is about.
    pub fn figure(&self) -> Option<Id> {
        match self {
            Self::Moved { who, .. }
            | Self::Rolled(Tally { who, .. })
            | Self::Declared { who, .. }
            | Self::Released { who, .. }
            | Self::Mishap { who }
            | Self::Upset { who, .. }
            | Self::Harmed { who, .. }
            | Self::Missed { who }
            | Self::Spared { who }
            | Self::Left { who } => Some(*who),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Attack,
    /// The price of casting.
    Cost,
    Mishap,
}

/// How a spell is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub icon: Text,
    pub colour: (u8, u8, u8),
}

/// One named part of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term(pub Text, pub i32);

impl Term {
    pub fn sum(terms: &[Self]) -> i32 {
        terms.iter().map(|term| term.1).sum()
    }

    /// Such as "Discipline +4, moved −1".
    pub fn working(terms: &[Self]) -> String {
        let each = terms.iter().map(|Self(name, value)| format!("{name} {}", signed(*value)));
        each.collect::<Vec<_>>().join(", ")
    }
}

/// A roll with its working.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub who: Id,
    pub purpose: Text,
    pub dice: Dice,
    pub faces: Vec<Face>,
    pub terms: Vec<Term>,
    /// The total that succeeds, where that is known.
    pub needed: Option<i32>,
    /// The dice alone must come to `needed` or less, and the terms are how `needed` was reached.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub under: bool,
    /// A word for a result that is more than a pass or a miss, such as "critical".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Text>,
}

impl Tally {
    /// Dice that are read for their total, with nothing to beat.
    pub fn plain(who: Id, purpose: Text, dice: Dice, faces: Vec<Face>, terms: Vec<Term>) -> Self {
        Self { who, purpose, dice, faces, terms, needed: None, under: false, grade: None }
    }

    pub fn total(&self) -> i32 {
        dice::sum(&self.faces) + if self.under { 0 } else { Term::sum(&self.terms) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    #[default]
    All,
    /// These sides and the referee.
    Only(Sides),
    /// Everyone else: for the vaguer telling of a secret.
    Except(Sides),
}

impl Audience {
    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::All => true,
            Self::Only(sides) => viewer.is_among(sides),
            Self::Except(sides) => !viewer.is_among(sides),
        }
    }

    fn is_all(&self) -> bool {
        *self == Self::All
    }
}

/// "+2" or "−1", with a true minus sign.
pub fn signed(value: i32) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.unsigned_abs())
}

/// "1 shift" or "2 shifts".
pub fn plural(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "A", "A and B" or "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
