//! Stress tracks and consequence slots.

use super::*;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    #[default]
    Physical,
    Mental,
}

impl Track {
    pub const ALL: [Self; 2] = [Self::Physical, Self::Mental];

    /// The skill that sets the track's length.
    pub fn skill(self) -> Skill {
        match self {
            Self::Physical => Skill::Endurance,
            Self::Mental => Skill::Conviction,
        }
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["physical", "mental"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Mild,
    Moderate,
    Severe,
    Extreme,
}

impl Severity {
    pub const ALL: [Self; 4] = [Self::Mild, Self::Moderate, Self::Severe, Self::Extreme];

    pub fn absorbs(self) -> i32 {
        2 * (self as i32 + 1)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["mild", "moderate", "severe", "extreme"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StressTrack {
    pub boxes: u8,
    /// More boxes above those, which the Catch passes by.
    pub tough_boxes: u8,
    /// Bit n is box n.
    marked: u32,
}

impl StressTrack {
    pub fn length(self) -> i32 {
        i32::from(self.boxes) + i32::from(self.tough_boxes)
    }

    pub fn is_marked(self, number: i32) -> bool {
        self.marked.unbounded_shr(number as u32) & 1 == 1
    }

    /// A hit marks the box of its size, or rolls up to the next free one.
    pub fn landing(self, stress: i32, catch: bool) -> Landing {
        let highest = if catch { self.boxes.into() } else { self.length() };
        if stress <= 0 {
            return Landing::Absorbed;
        }
        (stress..=highest)
            .find(|&number| !self.is_marked(number))
            .map_or(Landing::Out, Landing::Box)
    }
}

/// Where the stress of a hit goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Absorbed,
    Box(i32),
    Out,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConsequenceSlot {
    pub severity: Severity,
    /// The extra mild slots of a high skill serve one track.
    pub only: Option<Track>,
    pub taken: Option<Text>,
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wounds {
    tracks: [StressTrack; 2],
    pub slots: Vec<ConsequenceSlot>,
}

impl Wounds {
    pub fn fresh(sheet: &Sheet) -> Self {
        let tracks = Track::ALL.map(|track| {
            let boxes = match sheet.skill(track.skill()) {
                ..=0 => 2,
                1..=2 => 3,
                3.. => 4,
            };
            let tough = sheet.toughness.as_ref().filter(|_| track == Track::Physical);
            StressTrack { boxes, tough_boxes: tough.map_or(0, |tough| 2 * tough.level), marked: 0 }
        });
        let extra = Track::ALL.into_iter().flat_map(|track| {
            let earned = [5, 7].into_iter().filter(move |&at| sheet.skill(track.skill()) >= at);
            earned.map(move |_| (Severity::Mild, Some(track)))
        });
        let mut slots: Vec<_> = extra
            .chain(Severity::ALL.map(|severity| (severity, None)))
            .map(|(severity, only)| ConsequenceSlot { severity, only, taken: None })
            .collect();
        slots.retain(|slot| Some(slot.severity) <= sheet.worst_consequence);
        Self { tracks, slots }
    }

    pub fn track(&self, track: Track) -> StressTrack {
        self.tracks[track as usize]
    }

    pub fn mark(&mut self, track: Track, number: i32) {
        self.tracks[track as usize].marked |= 1u32.unbounded_shl(number as u32);
    }

    pub fn clear(&mut self, track: Track, number: i32) {
        self.tracks[track as usize].marked &= !1u32.unbounded_shl(number as u32);
    }

    pub fn clear_stress(&mut self) {
        self.tracks.iter_mut().for_each(|track| track.marked = 0);
    }

    /// The places in `slots` that a hit on this track could use.
    pub fn free_slots(&self, track: Track) -> impl Iterator<Item = usize> {
        let free = move |slot: &ConsequenceSlot| {
            slot.taken.is_none() && slot.only.is_none_or(|only| only == track)
        };
        (0..self.slots.len()).filter(move |&place| free(&self.slots[place]))
    }

    pub fn consequences_taken(&self) -> u32 {
        self.slots.iter().filter(|slot| slot.taken.is_some()).count() as u32
    }

    pub fn absorbed_by(&self, slots: &[usize]) -> i32 {
        let slots = slots.iter().filter_map(|&place| self.slots.get(place));
        slots.map(|slot| slot.severity.absorbs()).sum()
    }

    /// Where a hit lands after these consequences have taken their share.
    pub fn landing(&self, hit: &Hit, slots: &[usize]) -> Landing {
        self.track(hit.track).landing(hit.stress - self.absorbed_by(slots), hit.catch)
    }

    /// The lightest set of consequences that keeps the figure in the fight, if any does.
    pub fn lightest_way_to_stay(&self, hit: &Hit) -> Option<Vec<usize>> {
        if self.landing(hit, &[]) != Landing::Out {
            return Some(Vec::new());
        }
        let free: Vec<usize> = self.free_slots(hit.track).collect();
        let subset = |bits: u32| -> Vec<usize> {
            (0..free.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| free[bit]).collect()
        };
        let worst = |slots: &[usize]| slots.iter().map(|&place| self.slots[place].severity).max();
        (1..1 << free.len())
            .map(subset)
            .filter(|slots| self.landing(hit, slots) != Landing::Out)
            .min_by_key(|slots| {
                (worst(slots) == Some(Severity::Extreme), self.absorbed_by(slots), slots.len())
            })
    }
}
