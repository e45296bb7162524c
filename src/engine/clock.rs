use super::prelude::*;

/// Segments in a round. A turn of the clock has twelve, so three rounds.
pub const ROUND: u32 = 4;

/// When a figure acts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Pace {
    /// Bit n is set if it acts on segment n, from 1 to 12.
    segments: u16,
    /// Within a segment, the highest goes first.
    pub order: i32,
}

/// By its place in the order of a segment.
impl Keyed for Pace {
    type Key = i32;

    fn keys(&self) -> impl IntoIterator<Item = i32> {
        [-self.order]
    }
}

impl Pace {
    pub fn new(segments: &[u32], order: i32) -> Self {
        Self { segments: segments.iter().fold(0, |bits, segment| bits | 1 << segment), order }
    }

    /// The next turn after `now` in the same segment, if anyone has one.
    pub(super) fn next_in_segment(world: &World, now: Slot) -> Option<Slot> {
        let order = world.resource::<super::reverse::Reverse<Self>>().all();
        let waiting = &order[order.partition_point(|&it| it <= (now.delay, now.figure))..];
        let (all, out) =
            (Index::holders::<Self>(world, false), Index::holders::<Out>(world, false));
        let acts = |id| world.part::<Self>(id).is_some_and(|pace| pace.acts_in(now));
        let &(delay, figure) = waiting
            .iter()
            .find(|it| acts(it.1) && Index::holds(all, it.1) && !Index::holds(out, it.1))?;
        Some(Slot { delay, figure, ..now })
    }

    fn acts_in(self, slot: Slot) -> bool {
        self.segments & 1 << slot.segment() != 0
    }

    /// The figure's first turn after `now`.
    pub fn next(self, figure: Id, now: Slot) -> Option<Slot> {
        (now.tick..=now.tick + 12)
            .map(|tick| Slot { tick, delay: -self.order, figure })
            .find(|&slot| self.acts_in(slot) && slot > now)
    }
}

/// One figure's turn in time. Slots sort in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot {
    /// Segments since the encounter opened.
    pub tick: u32,
    delay: i32,
    pub figure: Id,
}

impl Slot {
    /// Before anyone acts in this segment.
    pub fn dawn(tick: u32) -> Self {
        Self { tick, delay: i32::MIN, figure: Id::default() }
    }

    /// From 1 to 12. An encounter opens on segment 12.
    pub fn segment(self) -> u32 {
        (self.tick + 11) % 12 + 1
    }

    /// From 1.
    pub fn round(self) -> u32 {
        self.tick / ROUND + 1
    }

    /// The same place in the order, so many segments on.
    pub fn later(self, segments: u32) -> Self {
        Self { tick: self.tick + segments, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Preparation,
    Encounter,
    Aftermath(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Side),
    NobodyLeft,
    OutOfTime,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub phase: Phase,
    pub now: Slot,
    /// Whether the figure of `now` may still act.
    pub turn_open: bool,
    pub round_limit: u32,
    /// How often the figure has been asked in this turn. Free actions leave a turn open.
    #[serde(default)]
    pub asked: u32,
}

impl Clock {
    pub fn new(round_limit: u32) -> Self {
        Self {
            phase: Phase::Preparation,
            now: Slot::dawn(0),
            turn_open: false,
            round_limit,
            asked: 0,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Aftermath(outcome) => Some(outcome),
            _ => None,
        }
    }
}
