//! What spells, prayers and injuries can do to a percentile figure.
//!
//! Each is a component of an entity that covers the figure, by [`Attached`] or by [`Area`].

use super::*;

/// The name of an effect that is no spell, for the sheet and the board.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Condition(pub Text);

/// Which tests a [`Modifier`] bears on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    Any,
    Skills(Vec<Skill>),
    /// Tests to work magic.
    Magic,
}

impl Scope {
    pub fn includes(&self, basis: &Basis) -> bool {
        match (self, basis) {
            (_, Basis::Resistance { .. }) => false,
            (Self::Any, _) | (Self::Magic, Basis::Magic(_)) => true,
            (Self::Skills(skills), Basis::Skill(skill)) => skills.contains(skill),
            _ => false,
        }
    }
}

/// Adds to ratings. Of several with one name, only the largest counts.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub term: Term,
    pub scope: Scope,
    /// The effect ends with the first test that it bears on.
    pub once: bool,
}

/// A rating that is used in place of these skills when it is higher.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandIn {
    pub term: Term,
    pub skills: Vec<Skill>,
}

/// Takes up the figure's action, its movement or both.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hinders {
    /// Follows the name: "is reeling".
    pub why: Text,
    pub action: bool,
    pub movement: bool,
}

/// HP that are lost before the figure's own, and that go with the effect.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cushion(pub i32);

/// The effects of one kind that cover a figure, oldest first.
pub fn effects_on<T: Component>(world: &World, figure: Id) -> impl Iterator<Item = (Id, &T)> {
    world.covering(figure)
}

/// Puts a named effect on a figure until this point of the turn order, so many rounds on.
pub fn afflict(
    world: &mut World,
    figure: Id,
    name: impl Into<Text>,
    rounds: u32,
    effect: impl bevy_ecs::bundle::Bundle,
) -> Id {
    let expires = Expires(world.resource::<Clock>().now.later(rounds * ROUND));
    world.create((Condition(name.into()), Attached(figure), expires, effect))
}

/// The figure follows this deity.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Creed(pub Text);

/// Helps those of one creed to resist magic.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelters {
    pub creed: Text,
    pub term: Term,
}

/// What helps a figure against a spell, if anything does.
pub fn shelter(world: &World, figure: Id) -> Option<&Term> {
    let follows = |creed: &Text| effects_on::<Creed>(world, figure).any(|it| it.1.0 == *creed);
    effects_on::<Shelters>(world, figure).find(|it| follows(&it.1.creed)).map(|it| &it.1.term)
}

/// What one of its bearer's weapons counts as made of, for another game's Catch.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    /// A place in [`Sheet::arms`](super::Sheet::arms).
    pub weapon: usize,
    pub name: Text,
    /// So much of its ammunition is plain, and is shot last.
    pub plain: Option<u32>,
}
