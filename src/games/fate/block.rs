//! Blocks: lasting effects that stand in the way of something. Each has a [`Strength`].

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ward {
    /// Stands in for the defence roll when it is higher, and ends when an attack gets through.
    Shield(Track),
    /// Half its strength comes off each hit, and it survives them.
    Armour(Track),
    /// Hides until someone's Alertness matches it.
    Veil,
    /// Adds its strength to a [`Border`].
    Seal,
    /// The creature must match it to move or act.
    Bind,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub ward: Ward,
    /// Within its area it serves only this side. Without one, it holds everyone there.
    pub side: Option<Side>,
}

/// On a shield that an attack has got through. It stands until the turn ends, so that everyone
/// behind it meets a zone attack alike.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beaten;

/// The sealed edge of a zone: towards one other zone, or all round.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Border(pub ZoneId, pub Option<ZoneId>);

impl Border {
    pub fn parts(self, a: ZoneId, b: ZoneId) -> bool {
        let leaves = |from, to| self.0 == from && self.1.is_none_or(|other| other == to);
        a != b && (leaves(a, b) || leaves(b, a))
    }
}

pub fn armour_of_block(strength: i32) -> i32 {
    strength / 2
}

/// The blocks of one kind that cover a figure.
pub fn blocks_on(world: &World, figure: Id, ward: Ward) -> impl Iterator<Item = Id> {
    let serves =
        move |block: &Block| block.side.is_none_or(|side| world.side(figure) == Some(side));
    world
        .covering::<Block>(figure)
        .filter(move |it| it.1.ward == ward && serves(it.1))
        .map(|it| it.0)
}

pub fn shatter(world: &mut World, block: Id) {
    tell!(world, Cue::Note, "{} is beaten, and ends.", spell_name(world, block));
    world.end_effect(block);
}

pub(super) fn end_beaten_shields(world: &mut World) {
    for shield in world.all::<Beaten>().map(|(id, _)| id).collect::<Vec<_>>() {
        shatter(world, shield);
    }
}

/// The strengths of whatever binds a figure, as far as this World knows them.
pub struct Bonds(Vec<Option<i32>>);

impl Bonds {
    /// What a held figure's total counts for: less than any defence or difficulty.
    const HELD: i32 = i32::MIN / 2;

    pub fn on(world: &World, figure: Id) -> Self {
        Self(blocks_on(world, figure, Ward::Bind).map(|bond| world.strength(bond)).collect())
    }

    pub fn hold(&self, total: i32) -> bool {
        self.0.iter().any(|&strength| strength > Some(total))
    }

    /// For odds: the aim that a total gives, once the bonds have had their say.
    pub fn aim(&self, total: i32, aim: i32) -> i32 {
        if self.hold(total) { Self::HELD } else { aim }
    }

    /// The total that both breaks free and meets a difficulty.
    pub fn raise(&self, needed: i32) -> i32 {
        self.0.iter().flatten().copied().fold(needed, i32::max)
    }

    pub fn are_unknown(&self) -> bool {
        self.0.contains(&None)
    }
}

/// Tests an action's total against whatever binds the actor. Returns whether the action goes ahead.
pub fn breaks_free(world: &mut World, actor: Id, total: i32) -> bool {
    let bonds: Vec<Id> = blocks_on(world, actor, Ward::Bind).collect();
    // A rote tests their secret strength with no dice.
    world.resource_mut::<Chronicle>().irrevocable |= !bonds.is_empty();
    let strongest = bonds.iter().copied().max_by_key(|&bond| world.strength(bond));
    if let Some(bond) = strongest.filter(|_| Bonds::on(world, actor).hold(total)) {
        let cue = Cue::Spared { who: actor };
        tell!(world, cue, "{} holds {} fast.", spell_name(world, bond), world.name(actor));
        return false;
    }
    bonds.into_iter().for_each(|bond| shatter(world, bond));
    true
}

/// Acting against an enemy gives a veiled figure away.
pub fn unveil(world: &mut World, actor: Id) {
    for veil in blocks_on(world, actor, Ward::Veil).collect::<Vec<_>>() {
        tell!(
            world,
            Cue::Note,
            "{} acts openly, and {} ends.",
            world.name(actor),
            spell_name(world, veil)
        );
        world.end_effect(veil);
    }
}
