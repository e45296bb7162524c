//! All the sheets of one figure in play, as one value that can be read, checked and put back.

use crate::{
    engine::prelude::*,
    games::{
        fate::{self, Track, Wounds},
        hero, percentile,
    },
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use std::collections::BTreeMap;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Card {
    /// For each track, whether each box is marked.
    stress: Option<BTreeMap<Text, Vec<bool>>>,
    hero_now: Option<hero::Vitals>,
    percentile_now: Option<percentile::Vitals>,
    hero_stance: Option<hero::Stance>,
    percentile_stance: Option<percentile::Stance>,
    gear: Vec<ether::Kit>,
    faith: Option<faith::Believer>,
    fate: Option<fate::Sheet>,
    hero: Option<hero::Sheet>,
    percentile: Option<percentile::Sheet>,
    evocation: Option<evocation::Evoker>,
    /// Whether an evoker has each element.
    elements: Option<BTreeMap<Text, bool>>,
    invocation: Option<invocation::Invoker>,
    improvised: Option<improvised::Mage>,
    ether: Option<ether::Evoker>,
    spirit: Option<faith::Spirit>,
    hedge: Option<hedge::Hedge>,
}

fn gear(world: &World, figure: Id) -> impl Iterator<Item = (Id, ether::Kit)> {
    percentile::carried(world, figure).filter_map(|(id, item)| {
        Some((id, ether::Kit { name: item.name.clone(), kind: *world.part(id)? }))
    })
}

impl Card {
    pub fn of(world: &World, figure: Id) -> Self {
        let boxes = |wounds: &Wounds, track: Track| {
            let boxes = wounds.track(track);
            (track.to_string().into(), (1..=boxes.length()).map(|it| boxes.is_marked(it)).collect())
        };
        let elements = |evoker: &evocation::Evoker| {
            let all = world.resource::<evocation::Tables>().elements.iter();
            all.map(|it| (it.name.clone(), evoker.elements.contains(&it.name))).collect()
        };
        Self {
            stress: world.part(figure).map(|it| Track::ALL.map(|track| boxes(it, track)).into()),
            hero_now: world.part(figure).copied(),
            percentile_now: world.part(figure).copied(),
            hero_stance: world.part(figure).copied(),
            percentile_stance: world.part(figure).copied(),
            gear: gear(world, figure).map(|it| it.1).collect(),
            faith: faith::believer(world, figure).cloned(),
            fate: world.part(figure).cloned(),
            hero: world.part(figure).cloned(),
            percentile: world.part(figure).cloned(),
            evocation: world.part(figure).cloned(),
            elements: world.part(figure).map(elements),
            invocation: world.part(figure).cloned(),
            improvised: world.part(figure).cloned(),
            ether: world.part(figure).cloned(),
            spirit: world.part(figure).cloned(),
            hedge: world.part(figure).cloned(),
        }
    }

    /// The same with every skill listed: at its base rating, or at 0 for one that the figure lacks.
    pub fn in_full(mut self, world: &World) -> Self {
        fn fill<K: Ord>(map: &mut BTreeMap<K, i32>, keys: impl IntoIterator<Item = K>) {
            keys.into_iter().for_each(|key| _ = map.entry(key).or_insert(0));
        }
        if let Some(sheet) = &mut self.fate {
            fill(&mut sheet.skills, fate::Skill::ALL.iter().copied());
        }
        if let Some(sheet) = &mut self.percentile {
            sheet.skills = percentile::Skill::ALL.map(|skill| (skill, sheet.skill(skill))).into();
        }
        if let Some(mage) = &mut self.improvised {
            fill(&mut mage.verbs, improvised::Verb::ALL.iter().copied());
            fill(&mut mage.nouns, improvised::Noun::ALL.iter().copied());
        }
        if let Some(evoker) = &mut self.ether {
            fill(
                &mut evoker.elements,
                world.resource::<ether::Tables>().element_names().map(Text::from),
            );
            fill(&mut evoker.forms, ether::Art::ALL);
        }
        self
    }

    /// Brings the rest into line with what has changed from `old`: nothing is left above a lowered maximum.
    pub fn follow(&mut self, old: &Self) {
        if let Some((evoker, marks)) = self.evocation.as_mut().zip(self.elements.as_ref()) {
            let gained = marks.iter().filter(|it| *it.1 && !evoker.elements.contains(it.0));
            evoker.elements.extend(gained.map(|it| it.0.clone()).collect::<Vec<_>>());
            evoker.elements.retain(|element| marks.get(element) == Some(&true));
        }
        if let (Some(sheet), Some(now), Some(before)) =
            (&self.hero, &mut self.hero_now, old.hero_now)
        {
            let (full, was) =
                (hero::Vitals::fresh(sheet), old.hero.as_ref().map(hero::Vitals::fresh));
            let pools = |it: &hero::Vitals| [it.stun, it.body, it.end, it.reserve];
            let (full, was, before) = (pools(&full), pools(&was.unwrap_or(full)), pools(&before));
            for (place, pool) in [&mut now.stun, &mut now.body, &mut now.end, &mut now.reserve]
                .into_iter()
                .enumerate()
            {
                if *pool == before[place] && full[place] < was[place] {
                    *pool = full[place].min(*pool);
                }
            }
        }
        if let (Some(sheet), Some(now), Some(before)) =
            (&self.percentile, &mut self.percentile_now, old.percentile_now)
        {
            let full = percentile::Vitals::fresh(sheet);
            if now.hp == before.hp || full.hp.is_none() {
                now.hp = full.hp.map(|most| now.hp.unwrap_or(most).min(most));
            }
            if now.mp == before.mp {
                now.mp = now.mp.min(full.mp);
            }
        }
    }

    /// The checks of a character file, and those of what only play gives a figure.
    pub fn flaws(&self, world: &World) -> Vec<Flaw> {
        let flaws = &mut Flaws::default();
        if let Some(sheet) = &self.fate {
            sheet.check(flaws);
            self.evocation.iter().for_each(|it| it.check(sheet, world.resource(), flaws));
        }
        if let Some((sheet, now)) = self.hero.as_ref().zip(self.hero_now) {
            sheet.check(world.resource(), flaws);
            flaws.range("STUN", now.stun, -1000..=1000);
            flaws.range("BODY", now.body, -1000..=1000);
            flaws.range("END", now.end, 0..=1000);
            flaws.range("the END Reserve", now.reserve, 0..=sheet.reserve.map_or(0, |it| it.end));
            flaws.range("Transform taken", now.warped, 0..=2000);
        }
        if let Some((sheet, now)) = self.percentile.as_ref().zip(self.percentile_now) {
            sheet.check(flaws);
            let of = sheet.characteristics;
            flaws.range("HP", now.hp.unwrap_or(0), 0..=of.hit_points().unwrap_or(0));
            flaws.range("MP", now.mp, 0..=of.pow);
            flaws.range("SAN", now.sanity, 0..=200);
            flaws.range("Integrity", now.integrity, 0..=200);
            self.ether.iter().for_each(|it| it.check(sheet, world.resource(), flaws));
        }
        self.invocation.iter().for_each(|it| it.check(flaws));
        self.improvised.iter().for_each(|it| it.check(world.resource(), flaws));
        self.gear.iter().for_each(|it| it.check(flaws));
        self.faith.iter().for_each(|it| it.check(world.resource(), flaws));
        self.spirit.iter().for_each(|it| it.check(flaws));
        self.hedge.iter().for_each(|it| it.check(world.resource(), flaws));
        std::mem::take(&mut flaws.found)
    }

    /// Makes the figure so, with all that follows by the rules: one left with no HP falls.
    pub fn put(self, world: &mut World, figure: Id) {
        let old = Self::of(world, figure);
        let paces = |it: &Self| {
            it.fate
                .as_ref()
                .map(fate::Sheet::pace)
                .or(it.percentile.as_ref().map(percentile::Sheet::pace))
        };
        if let Some(pace) = paces(&self).filter(|_| paces(&self) != paces(&old)) {
            world.attach(figure, NextPace(pace));
        }
        self.refit_wounds(world, figure);
        for (id, kit) in gear(world, figure).map(|it| it.0).zip(&self.gear).collect::<Vec<_>>() {
            world.attach(id, kit.kind);
            ether::Gear::fill(world, id, 0);
        }
        self.faith.into_iter().for_each(|new| _ = faith::amend(world, figure, |it| *it = new));
        macro_rules! attach {
            ($($part:ident)*) => { $(self.$part.into_iter().for_each(|it| world.attach(figure, it));)* };
        }
        attach!(hero_now percentile_now hero_stance percentile_stance fate hero percentile);
        attach!(evocation invocation improvised ether spirit hedge);

        if let Some(before) = old.hero_now.filter(|_| world.is_active(figure)) {
            hero::reckon(world, figure, before);
        }
        if let Some(before) = old.percentile_now.filter(|_| world.is_active(figure)) {
            percentile::reckon(world, figure, before);
        }
    }

    /// Tracks and slots follow the skills. Consequences that have been taken stay.
    fn refit_wounds(&self, world: &mut World, figure: Id) -> Option<()> {
        let (mut wounds, old) = (Wounds::fresh(self.fate.as_ref()?), world.part::<Wounds>(figure)?);
        for track in Track::ALL {
            let boxes = (1..=wounds.track(track).length())
                .zip(self.stress.as_ref()?.get(&*track.to_string())?);
            boxes.filter(|it| *it.1).for_each(|(number, _)| wounds.mark(track, number));
        }
        for taken in old.slots.iter().filter(|it| it.taken.is_some()) {
            let fits = |it: &&mut fate::ConsequenceSlot| {
                (it.severity, it.only, &it.taken) == (taken.severity, taken.only, &None)
            };
            match wounds.slots.iter_mut().find(fits) {
                Some(slot) => *slot = taken.clone(),
                None => wounds.slots.push(taken.clone()),
            }
        }
        world.attach(figure, wounds);
        Some(())
    }
}
