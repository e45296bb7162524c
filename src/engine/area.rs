//! Effects that lie on hexes.

use super::{index::Entry, prelude::*, reverse::Reverse};
use crate::board::Hex;
use std::{cell::Cell, marker::PhantomData, sync::Arc};

/// The effect lies on these hexes, which are sorted. One set drives both the rules and the picture.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable)]
pub struct Area(pub Arc<[Hex]>);

impl Area {
    pub fn contains(&self, hex: Hex) -> bool {
        self.0.binary_search(&hex).is_ok()
    }
}

/// Numbers the blocks of 8 × 8 hexes.
fn block(hex: Hex) -> i32 {
    ((hex.r >> 3) << 16) + (hex.q >> 3)
}

/// By the blocks that it reaches into.
impl Keyed for Area {
    type Key = i32;

    fn keys(&self) -> impl IntoIterator<Item = i32> {
        let runs = self.0.chunk_by(|&a, &b| block(a) == block(b));
        let mut blocks: Vec<i32> = runs.map(|run| block(run[0])).collect();
        blocks.sort_unstable();
        blocks.dedup();
        blocks
    }
}

/// The effects with one component that have an [`Area`], for asking about one hex after another.
pub struct Lying<'w, T> {
    world: &'w World,
    kind: &'w [Entry],
    areas: &'w Reverse<Area>,
    /// A block that has none of them. The next hex asked about is likely in the same one.
    bare: Cell<Option<i32>>,
    part: PhantomData<&'w T>,
}

impl<'w, T: Component> Lying<'w, T> {
    /// `None` if nothing has the component.
    pub fn of(world: &'w World) -> Option<Self> {
        let kind = Index::holders::<T>(world, false);
        (!kind.is_empty()).then(|| Self {
            world,
            kind,
            areas: world.resource(),
            bare: Cell::new(None),
            part: PhantomData,
        })
    }

    /// Whether [`on`](Self::on) is worth asking, for those who ask about a whole line or path.
    #[inline]
    pub fn may_be_on(&self, hex: Hex) -> bool {
        let block = block(hex);
        if self.bare.get() == Some(block) {
            return false;
        }
        let is_near = self.areas.with(block).any(|id| Index::holds(self.kind, id));
        if !is_near {
            self.bare.set(Some(block));
        }
        is_near
    }

    /// Those on a hex, oldest first.
    pub fn on(&self, hex: Hex) -> impl Iterator<Item = (Id, &'w T)> + use<'w, T> {
        let Self { world, kind, areas, .. } = *self;
        let near = areas.with(block(hex)).filter(move |&id| Index::holds(kind, id));
        near.filter(move |&id| world.part::<Area>(id).is_some_and(|area| area.contains(hex)))
            .filter_map(move |id| Some((id, world.part(id)?)))
    }

    /// Those that would cover a figure if it stood on `hex`, the ones that go with it included.
    pub fn over(&self, figure: Id, hex: Option<Hex>) -> Vec<(Id, &'w T)> {
        let attached = self.world.resource::<Reverse<Attached>>().with(figure);
        let attached = attached.filter(|&id| Index::holds(self.kind, id));
        let mut found = Vec::new();
        attached.for_each(|id| found.extend(self.world.part(id).map(|part| (id, part))));
        hex.into_iter().flat_map(|hex| self.on(hex)).for_each(|it| found.push(it));
        found.sort_unstable_by_key(|it| it.0);
        found
    }
}
