use super::*;
use crate::{
    games::fate::{Landing, Sheet, Skill, Track, Ward, Wounds, ZoneId, Zones},
    magic::evocation::{self, Effect, Evoke, Evoker, Loose, Split, Target, Use, formula::ZONE},
};

pub struct Evocation;

/// What a caster can do with one element.
struct Talent<'a> {
    element: &'a Text,
    /// The power that costs the least stress.
    safe: i32,
    control: i32,
}

impl<'a> Talent<'a> {
    /// The best element first.
    fn all(world: &'a World, caster: Id, serves: Use) -> Vec<Self> {
        let Some((sheet, evoker)) = world.part::<Sheet>(caster).zip(world.part::<Evoker>(caster))
        else {
            return vec![];
        };
        let talent = |element| {
            let bonus = evoker.bonus(Text::as_str(element), serves);
            let safe = sheet.skill(Skill::Conviction) + Term::sum(&bonus.power);
            Self {
                element,
                safe,
                control: sheet.skill(Skill::Discipline) + Term::sum(&bonus.control),
            }
        };
        let mut all: Vec<Self> = evoker.elements.iter().map(talent).collect();
        all.sort_by_key(|it| -it.safe - it.control);
        all
    }

    fn spell(
        &self,
        effect: Effect,
        targets: Vec<Target>,
        ratings: Vec<i32>,
    ) -> evocation::Evocation {
        let element = self.element.clone();
        evocation::Evocation { name: None, element, effect, targets, ratings, exchanges: 0 }
    }

    fn cast(&self, effect: Effect, target: Target, rating: i32) -> Evoke {
        Evoke::Spell(self.spell(effect, vec![target], vec![rating]))
    }

    /// The power that is cheap and usually held.
    fn steady(&self) -> i32 {
        self.safe.min(self.control + 1).max(1)
    }
}

/// The zones where a spell would catch several enemies, or one that cannot be seen.
fn crowded(world: &World, survey: &Survey) -> Vec<ZoneId> {
    let zone = |seen: &Seen| world.resource::<Zones>().at(seen.hex);
    let is_worth_it = |foe: &&Seen| {
        is_unseen(world, foe.id) || survey.quarry().filter(|it| zone(it) == zone(foe)).count() > 1
    };
    let mut zones: Vec<ZoneId> = survey.quarry().filter(is_worth_it).filter_map(zone).collect();
    zones.sort_unstable();
    zones.dedup();
    zones
}

fn rotes(world: &World, survey: &Survey, evoker: &Evoker, ideas: &mut Ideas) {
    for (rote, known) in evoker.rotes.iter().enumerate() {
        let at = |target| Evoke::Rote { rote, target };
        let home = world.resource::<Zones>().at(survey.here).map(Target::Zone);
        let targets = match known.effect {
            Effect::Counterspell => hostile_spells(world, survey).map(Target::Spell).collect(),
            Effect::Attack(_) | Effect::Block(Ward::Bind) | Effect::Maneuver(..) if known.zone => {
                crowded(world, survey).into_iter().map(Target::Zone).collect()
            }
            Effect::Attack(_) | Effect::Block(Ward::Bind) | Effect::Maneuver(..) => {
                let most = if matches!(known.effect, Effect::Attack(_)) { 2 } else { 1 };
                ideas.attack(survey, most, |foe| Some(at(Target::Figure(foe.id))));
                continue;
            }
            Effect::Block(ward) if is_warded(world, survey.me, ward) => continue,
            Effect::Block(Ward::Seal) | Effect::Remove(_) | Effect::Prolong => continue,
            Effect::Block(_) if known.zone => Vec::from_iter(home),
            Effect::Block(_) => vec![Target::Figure(survey.me)],
        };
        ideas.test_each(targets.into_iter().take(2).map(at));
    }
}

/// Blocks of one kind do not add up.
fn is_warded(world: &World, figure: Id, ward: Ward) -> bool {
    crate::games::fate::blocks_on(world, figure, ward).next().is_some()
}

/// Attacks from the steady to the reckless: the trials weigh their power against their control.
fn attacks(world: &World, survey: &Survey, ideas: &mut Ideas) {
    let talents = Talent::all(world, survey.me, Use::Offence);
    let Some(best) = talents.first() else { return };
    let bolt = |talent: &Talent, track, power, foe: &Seen| {
        Some(talent.cast(Effect::Attack(track), Target::Figure(foe.id), power))
    };
    for (more, targets) in [(0, 2), (2, 1), (4, 1)] {
        for track in Track::ALL {
            ideas.attack(survey, targets, |foe| bolt(best, track, best.steady() + more, foe));
        }
    }
    for zone in crowded(world, survey).into_iter().take(2) {
        let rating = (best.steady() + 1 - ZONE).max(1);
        ideas.test(best.cast(Effect::Attack(Track::Physical), Target::Zone(zone), rating));
    }
    for talent in &talents[1..] {
        let is_catch = |foe: &Seen| {
            let tough = world.part::<Sheet>(foe.id).and_then(|it| it.toughness.as_ref());
            tough.is_some_and(|it| it.yields_to(Some(talent.element)))
        };
        ideas.attack(survey, 1, |foe| {
            bolt(talent, Track::Physical, talent.steady(), foe).filter(|_| is_catch(foe))
        });
    }
    let weakest = survey.quarry().filter(|it| it.health < 500).take(2);
    if let targets @ [_, _] = &weakest.map(|it| Target::Figure(it.id)).collect::<Vec<_>>()[..] {
        let ratings = vec![(best.steady() + 1) / 2; 2];
        ideas.test(Evoke::Spell(best.spell(
            Effect::Attack(Track::Physical),
            targets.into(),
            ratings,
        )));
    }
    for spell in hostile_spells(world, survey).take(1) {
        let power = world.strength(spell).unwrap_or(best.steady() + 1);
        ideas.test(best.cast(Effect::Counterspell, Target::Spell(spell), power));
    }
}

fn blocks(world: &World, survey: &Survey, ideas: &mut Ideas) {
    let Some(best) = Talent::all(world, survey.me, Use::Defence).into_iter().next() else { return };
    let shield = Ward::Shield(Track::Physical);
    let pressed =
        survey.friends().filter(|it| it.pressure > 60 && !is_warded(world, it.id, shield));
    if let Some(friend) = pressed.max_by_key(|it| it.weight * (1500 - it.health)) {
        ideas.test(best.cast(Effect::Block(shield), Target::Figure(friend.id), best.steady()));
    }
    ideas.attack(survey, 1, |foe| {
        let bonds = best.cast(Effect::Block(Ward::Bind), Target::Figure(foe.id), best.steady());
        (!is_warded(world, foe.id, Ward::Bind)).then_some(bonds)
    });
}

impl Tactics for Evocation {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let has_room = |it: &Wounds| {
            it.track(Track::Mental).landing(1, false) != Landing::Out
                || it.free_slots(Track::Mental).next().is_some()
        };
        if !world.has::<Evoker>(figure) || !world.part(figure).is_some_and(has_room) {
            return vec![];
        }
        let arm = |it: Talent| Arm {
            reach: Reach::Zones(u8::MAX),
            punch: fate::punch(it.control, it.steady()),
        };
        Talent::all(world, figure, Use::Offence).into_iter().take(1).map(arm).collect()
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        if let Some(evoker) = world.part::<Evoker>(survey.me) {
            rotes(world, survey, evoker, ideas);
            attacks(world, survey, ideas);
            blocks(world, survey, ideas);
        }
    }

    /// Backlash keeps the spell whole, so it is taken while a box can hold it.
    fn habit(&self, game: &Game) -> Option<Answer> {
        let &Loose { caster, shifts, .. } = game.asked()?;
        let boxes = game.world().part::<Wounds>(caster)?.track(Track::Physical);
        let backlash = if boxes.landing(shifts, false) == Landing::Out { 0 } else { shifts };
        Some(Split { backlash, track: Track::Physical }.into())
    }

    fn reactions(&self, game: &Game) -> Vec<Answer> {
        let Some(&Loose { shifts, .. }) = game.asked() else { return vec![] };
        let (body, mind) = (Track::Physical, Track::Mental);
        let splits = [(0, body), (shifts / 2, body), (shifts, body), (shifts, mind)];
        splits.map(|(backlash, track)| Split { backlash, track }.into()).into()
    }
}
