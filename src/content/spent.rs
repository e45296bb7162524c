use crate::{
    engine::prelude::*,
    games::{
        fate::{Track, Wounds},
        hero, percentile,
    },
};

/// What a figure has lost before the encounter begins. Each game reads its own fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spent {
    /// The numbers of the marked boxes.
    pub physical_stress: Vec<u8>,
    pub mental_stress: Vec<u8>,
    pub stun: u16,
    pub end: u16,
    pub reserve: u16,
    pub hp: u16,
    pub mp: u16,
}

impl Spent {
    /// What a figure in play lacks, if anything.
    pub fn of(world: &World, figure: Id) -> Option<Self> {
        let lost = |most: i32, left: i32| (most - left).clamp(0, u16::MAX.into()) as u16;
        let mut spent = Self::default();
        if let Some(wounds) = world.part::<Wounds>(figure) {
            [spent.physical_stress, spent.mental_stress] =
                [Track::Physical, Track::Mental].map(|it| {
                    let track = wounds.track(it);
                    (1..=track.length())
                        .filter(|&it| track.is_marked(it))
                        .map(|it| it as u8)
                        .collect()
                });
        }
        if let (Some(sheet), Some(now)) = (world.part(figure), world.part::<hero::Vitals>(figure)) {
            let fresh = hero::Vitals::fresh(sheet);
            (spent.stun, spent.end) = (lost(fresh.stun, now.stun), lost(fresh.end, now.end));
            spent.reserve = lost(fresh.reserve, now.reserve);
        }
        if let (Some(sheet), Some(now)) =
            (world.part(figure), world.part::<percentile::Vitals>(figure))
        {
            let fresh = percentile::Vitals::fresh(sheet);
            spent.hp = fresh.hp.zip(now.hp).map_or(0, |(most, left)| lost(most, left));
            spent.mp = lost(fresh.mp, now.mp);
        }
        Some(spent).filter(|it| *it != Self::default())
    }

    /// A figure always begins on its feet, however much is taken.
    pub(super) fn take_from(&self, world: &mut World, figure: Id) {
        let take = |score: &mut i32, lost: u16, least: i32| {
            *score = (*score - i32::from(lost)).max(least.min(*score));
        };
        if let Some(wounds) = world.part_mut::<Wounds>(figure) {
            for (track, boxes) in
                [(Track::Physical, &self.physical_stress), (Track::Mental, &self.mental_stress)]
            {
                let all = 1..=wounds.track(track).length();
                all.filter(|&it| boxes.contains(&(it as u8))).for_each(|it| wounds.mark(track, it));
            }
        }
        if let Some(vitals) = world.part_mut::<hero::Vitals>(figure) {
            take(&mut vitals.stun, self.stun, 1);
            take(&mut vitals.end, self.end, 0);
            take(&mut vitals.reserve, self.reserve, 0);
        }
        if let Some(vitals) = world.part_mut::<percentile::Vitals>(figure) {
            vitals.hp.iter_mut().for_each(|hp| take(hp, self.hp, 1));
            take(&mut vitals.mp, self.mp, 1);
        }
    }
}
