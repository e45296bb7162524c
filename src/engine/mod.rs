//! What every game and magic system stands on: the World, the clock, questions, events and secrets.
//!
//! The rules keep an [`Agenda`], a stack of entities. A [`Task`] on top is stepped by its system. A
//! [`Question`] on top stops the game until a [`Reply`] comes.

mod agenda;
mod area;
mod berth;
mod chance;
mod clock;
mod door;
mod event;
mod figure;
mod flaw;
mod game;
mod goal;
pub(crate) mod icon;
mod index;
mod macros;
mod obstacle;
mod offstage;
mod overruled;
mod proceedings;
mod prospect;
mod refusal;
mod reverse;
mod roll;
mod seat;
mod secret;
mod spell;
mod store;
mod stranded;
mod walk;

pub use agenda::{Agenda, Flow, Question, Reply, Task};
pub use area::{Area, Lying};
pub use chance::{
    any_hex_within, any_near, any_spell_near, any_with, nearest_figure, neighbourhood,
};
pub use clock::{Clock, Outcome, Pace, Phase, ROUND, Slot};
pub use door::Door;
pub use event::{
    Audience, Cause, Chronicle, Cue, Event, Look, Tally, Term, Upset, listed, plural, signed,
};
pub use figure::{Board, Figure, Figures, Out, Position};
pub use flaw::{Flaw, Flaws, shortened, suggest};
pub use game::{Game, Moment, Rules};
pub use goal::{Bystander, Goal, Haunting, Objective, Remaining, Senseless, Vital};
pub use icon::check_icon;
pub use index::{Holders, Index};
pub(crate) use macros::{ensure, insist, parts, refuse, tables, tell};
pub use obstacle::{
    Blinds, Footing, Obscures, Silences, Way, can_speak, footing, is_under, sees_any, sees_hex,
    sight_blocker,
};
pub use offstage::{Ambush, Lurker, Offstage};
pub use overruled::{Exit, NextPace, Overruled, Waiver, is_waived};
pub use proceedings::{Pass, Prepare, Preparing, Proceedings, Ready, Turn, turn_order};
pub use prospect::Prospect;
pub use refusal::{MAX_TEXT, Refusal, check_text};
pub use reverse::Keyed;
pub use roll::{RealDice, Roll, Thrown};
pub use seat::{MAX_SIDES, Seat, Side, SideNames, Sides, Viewer};
pub use secret::{
    Private, Secret, Strength, Veil, conceal, is_unseen, is_unseen_at, knows_strength, sees,
};
pub use spell::{
    Attached, Casting, Enchanted, Expires, Magic, Magician, PartOf, Spell, Spells, Stage, Stresses,
    spell_name,
};
pub use store::{Id, Store};
pub use stranded::Stranded;
pub use walk::{Halted, Walk, check_standing, foes_in_the_way, stride_to, strides, tell_move};

/// A name or a short sentence. Cheap to copy.
pub type Text = smol_str::SmolStr;

parts! {
    figure: Figure,
    position: Position,
    pace: Pace,
    out: Out,
    preparing: Preparing,
    spell: Spell,
    casting: Casting,
    part_of: PartOf,
    attached: Attached,
    area: Area,
    expires: Expires,
    strength: Strength,
    secret: Secret,
    private: Private,
    veil: Veil,
    proceedings: Proceedings,
    turn: Turn,
    prepare: Prepare,
    roll: Roll,
    magic: Magic,
    magician: Magician,
    enchanted: Enchanted,
    stresses: Stresses,
    offstage: Offstage,
    lurker: Lurker,
    objective: Objective,
    remaining: Remaining,
    haunting: Haunting,
    vital: Vital,
    bystander: Bystander,
    obscures: Obscures,
    way: Way,
    blinds: Blinds,
    silences: Silences,
    walk: Walk,
    halted: Halted,
    waiver: Waiver,
    overruled: Overruled,
    exit: Exit,
    next_pace: NextPace,
}

/// What a file of rules usually needs.
pub(crate) mod prelude {
    pub(crate) use super::*;
    pub(crate) use bevy_ecs::prelude::{Component, Resource, World};
    pub(crate) use serde::{Deserialize, Serialize};
}
