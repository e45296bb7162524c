use super::*;
use crate::games::fate::{self, Action, Aspect, Block, Holder, Sheet, Skill, Track, Ward, Wounds};

pub struct Fate;

const FATE_POINT: i32 = 32;
const TAG: i32 = 26;

/// The shifts that a track could still take, with something for each further hit that it survives.
fn room(wounds: &Wounds, track: Track, when_whole: bool) -> i32 {
    let boxes = wounds.track(track);
    let boxes = (1..=boxes.length()).filter(|&it| when_whole || !boxes.is_marked(it));
    let serves = |slot: &&fate::ConsequenceSlot| {
        (when_whole || slot.taken.is_none()) && slot.only.is_none_or(|only| only == track)
    };
    let slots = wounds.slots.iter().filter(serves).map(|slot| slot.severity.absorbs());
    boxes.chain(slots).map(|shifts| 2 + shifts).sum()
}

/// The worse track counts for more, since either can take a figure out.
fn health(wounds: &Wounds) -> i32 {
    let [body, mind] =
        Track::ALL.map(|it| 1000 * room(wounds, it, false) / room(wounds, it, true).max(1));
    (body + mind + 2 * body.min(mind)) / 4
}

/// The punch of an attack with this skill and weapon rating, against a middling defence.
pub fn punch(skill: i32, weapon: i32) -> i32 {
    (30 + 15 * skill).clamp(5, 95) * (weapon + (skill - 1).max(1)) / 5
}

fn weigh_block(world: &World, survey: &Survey, ward: Ward, strength: i32, figure: Id) -> i32 {
    let athletics = world.part::<Sheet>(figure).map_or(2, |it| it.skill(Skill::Athletics));
    let pressed = |worth: i32| worth * survey.pressure(figure) / 100;
    match ward {
        Ward::Shield(Track::Physical) => pressed(18 * (strength - athletics).clamp(0, 6)),
        Ward::Armour(Track::Physical) => pressed(14 * fate::armour_of_block(strength)),
        Ward::Shield(Track::Mental) | Ward::Armour(Track::Mental) => pressed(3 * strength),
        Ward::Bind => -(ACTION * (strength - 3) / 5).clamp(10, ACTION),
        Ward::Veil | Ward::Seal => 0,
    }
}

impl Tactics for Fate {
    fn frame(&self, world: &World, figure: Id) -> Option<Frame> {
        let wounds = world.part::<Wounds>(figure)?;
        Some(Frame { health: health(wounds), bulk: room(wounds, Track::Physical, true) / 2 })
    }

    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let Some(sheet) = world.part::<Sheet>(figure) else { return vec![] };
        let arm = |it: &fate::Weapon| Arm {
            reach: Reach::Zones(it.range),
            punch: punch(sheet.skill(it.skill), it.rating),
        };
        sheet.arms(world.resource()).map(arm).collect()
    }

    fn weigh(&self, scales: &mut Scales) {
        let (world, survey) = (scales.world, scales.survey);
        for (figure, wounds) in world.all_but::<Wounds, Out>() {
            scales.living(figure, health(wounds));
            let points = world.part::<Sheet>(figure).map_or(0, |it| it.fate_points);
            scales.purse(figure, FATE_POINT * points as i32);
            let trouble = world.part::<fate::Stance>(figure).and_then(|it| it.complication);
            scales.body(figure, -ACTION / 2 * i32::from(trouble.is_some()));
        }
        for (_, aspect) in world.all::<Aspect>().filter(|it| it.1.tag != Sides::NONE) {
            if !matches!(aspect.holder, Holder::Figure(figure) if !world.is_active(figure)) {
                let sharers = aspect.tag.iter().count() as i32;
                aspect.tag.iter().for_each(|side| scales.side(side, TAG / sharers));
            }
        }
        for (effect, &Block { ward, side }) in world.all::<Block>() {
            let strength = world.strength(effect).unwrap_or(0);
            let serves = |figure| side.is_none() || side == world.side(figure);
            scales.each_round(effect, |figure| {
                i32::from(serves(figure)) * weigh_block(world, survey, ward, strength, figure)
            });
        }
    }

    fn gait(&self, world: &World, actor: Id, hurries: bool) -> Option<Gait> {
        let (gait, price, to): (_, _, fn(Hex) -> Answer) = match hurries {
            // Crossing a border costs 1 on the turn's roll.
            false => (fate::Gait::Walk, 18, |hex| Action::Walk(hex).into()),
            true => (fate::Gait::Sprint, 4, |hex| Action::Sprint(hex).into()),
        };
        gait.check_start(world, actor).ok()?;
        Some(Gait { routes: fate::routes(world, actor, gait)?, most: u16::MAX, price, to })
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let (me, tables) = (survey.me, world.resource::<fate::Tables>());
        let Some(sheet) = world.part::<Sheet>(me) else { return };
        let punches: Vec<i32> = self.arms(world, me).iter().map(|it| it.punch).collect();
        let mut weapons: Vec<usize> = (0..punches.len()).collect();
        weapons.sort_by_key(|&it| -punches[it]);
        for (weapon, targets) in weapons.into_iter().zip([3, 2, 1]) {
            ideas.attack(survey, targets, |foe| Some(Action::Attack { weapon, target: foe.id }));
        }
        ideas.guess(Action::FullDefence, 1 + survey.pressure(me) / 10);
        let tags = fate::bearing_on(world, &[me]).filter(|it| it.1.tag.has(survey.side)).count();
        let maneuver = tables.maneuvers.iter().max_by_key(|it| sheet.skill(it.skill));
        if let Some(fate::Preparation { skill, aspect }) = maneuver.filter(|_| tags < 2).cloned() {
            ideas.test(Action::Maneuver { skill, aspect, on: Holder::Figure(me) });
        }
    }

    fn preparations(&self, world: &World, survey: &Survey) -> Vec<Answer> {
        let Some(sheet) = world.part::<Sheet>(survey.me) else { return vec![] };
        let mut ideas = world.resource::<fate::Tables>().preparation.ideas.clone();
        ideas.sort_by_key(|it| -sheet.skill(it.skill));
        ideas.into_iter().map(Answer::from).collect()
    }

    fn habit(&self, game: &Game) -> Option<Answer> {
        let world = game.world();
        if let Some(compel) = game.asked::<fate::Compel>() {
            let refuses = compel.complication == fate::Complication::Hesitates;
            return Some(
                if refuses { fate::Bargain::Refuse } else { fate::Bargain::Accept }.into(),
            );
        }
        // An invoke that turns a miss into a hit is usually worth its price.
        let check = world.part::<fate::Check>(game.asked::<fate::Invoking>()?.check)?;
        let short = check.tally.needed.map_or(0, |needed| needed - check.tally.total());
        let aspect = (1..=fate::INVOKE_BONUS).contains(&short).then(|| check.invocable(world));
        let bonus = aspect.and_then(|all| Some(fate::Invoke::Bonus(all.first()?.0)));
        Some(bonus.unwrap_or(fate::Invoke::Keep).into())
    }

    fn reactions(&self, game: &Game) -> Vec<Answer> {
        let asked = game.asked::<fate::Invoking>();
        let Some(check) = asked.and_then(|it| game.world().part::<fate::Check>(it.check)) else {
            return vec![];
        };
        let mut invokes = vec![fate::Invoke::Keep];
        if let Some(&(aspect, _)) = check.invocable(game.world()).first() {
            let is_dismal = crate::dice::sum(&check.tally.faces) <= -3;
            invokes.push(if is_dismal {
                fate::Invoke::Reroll(aspect)
            } else {
                fate::Invoke::Bonus(aspect)
            });
        }
        invokes.into_iter().map(Answer::from).collect()
    }
}
