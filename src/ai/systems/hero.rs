use super::*;
use crate::games::hero::{self, Action, Effect, Kind, Mode, Power, Sheet, Stance, Stat, Vitals};

pub struct Hero;

/// For each point that an attack is likely to need, and for each beyond.
const END: (i32, i32) = (5, 1);
const END_NEEDED: i32 = 14;

/// What is regained now would have come back for nothing at the end of the Turn.
const PATIENCE: i32 = -45;

fn health(sheet: &Sheet, vitals: &Vitals) -> i32 {
    let share = |left: i32, whole: i32| 1000 * left.clamp(0, whole) / whole.max(1);
    let body = share(vitals.body - (vitals.warped + 1) / 2, sheet.body);
    if vitals.is_knocked_out() { 0 } else { (3 * share(vitals.stun, sheet.stun) + body) / 4 }
}

/// The punch of a power against middling defences, for one who acts so often in a Turn.
pub fn punch(world: &World, user: Id, power: &Power) -> i32 {
    let sheet = world.part::<Sheet>(user);
    let (speed, dex) = sheet.map_or((3, 10), |it| (it.spd, it.dex));
    let stun = match power.kind {
        Kind::KillingAttack => 10 * power.dice(world, user) + 5 * power.adders.len() as i32,
        Kind::Blast => 7 * power.dice(world, user) / 2 - 5,
        _ => power.cost(world.resource()).active / 2,
    };
    stun.max(1) * (20 + 3 * dex).min(90) * speed / 90
}

/// The hexes within which range costs an attack roll little.
pub const CLOSE: i32 = 8;

fn weigh_effect(scales: &mut Scales, id: Id, effect: Effect) {
    let survey = scales.survey;
    scales.effect(id, |figure| match effect {
        Effect::Adjusted { stat, .. } if stat.is_pool() => 0,
        Effect::Adjusted { stat: Stat::Dex | Stat::Spd, points } => 8 * points,
        Effect::Adjusted { points, .. } => 2 * points,
        Effect::Bonds { body, defence, .. } => {
            -(ACTION / 2 + 18 * (body + defence)).min(3 * ACTION)
        }
        Effect::Field(points) => 16 * points.min(14) * survey.pressure(figure) / 100,
        Effect::Commanded { betray, modifier } => {
            -(ACTION - 25 * modifier).clamp(ACTION / 2, 3 * ACTION) * if betray { 3 } else { 2 } / 2
        }
        Effect::Read(tier) => -20 * tier,
        Effect::Repeating => -2 * ACTION,
        Effect::Changed => -3 * ACTION,
        Effect::Armed => 20,
        _ => 0,
    });
}

impl Tactics for Hero {
    fn frame(&self, world: &World, figure: Id) -> Option<Frame> {
        let (sheet, vitals) = (world.part::<Sheet>(figure)?, world.part::<Vitals>(figure)?);
        Some(Frame {
            health: health(sheet, vitals),
            bulk: (sheet.stun + 3 * (sheet.pd + sheet.armour)) / 3,
        })
    }

    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let weapons = world.part::<Sheet>(figure).map(Sheet::arms).unwrap_or_default();
        weapons
            .iter()
            .flat_map(|it| powers::arms(it.is_touch(), punch(world, figure, it)))
            .collect()
    }

    fn weigh(&self, scales: &mut Scales) {
        let world = scales.world;
        for (figure, vitals) in world.all_but::<Vitals, Out>() {
            let Some((sheet, stance)) =
                world.part::<Sheet>(figure).zip(world.part::<Stance>(figure))
            else {
                continue;
            };
            if vitals.is_knocked_out() {
                // The deeper it lies, the later it wakes.
                scales.body(figure, (250 + 10 * vitals.stun).max(20));
                continue;
            }
            scales.living(figure, health(sheet, vitals));
            let exposure = i32::from(stance.exposed) * scales.survey.pressure(figure) / 4;
            scales.body(figure, -ACTION * i32::from(vitals.stunned || stance.forfeit) - exposure);
            let end = vitals.end + vitals.reserve;
            let end = END.0 * end.min(END_NEEDED) + END.1 * (end - END_NEEDED).max(0);
            scales.purse(figure, end - 2 * sheet.long_term_end - 12 * sheet.owed_unluck);
        }
        for (id, &effect) in world.all::<Effect>() {
            if hero::is_known(world, id) && hero::potency(world, id) > 0 {
                weigh_effect(scales, id, effect);
            }
        }
        for (id, working) in world.all::<hero::Working>() {
            let caster = world.part::<Spell>(id).map(|it| it.caster);
            caster.into_iter().for_each(|it| scales.purse(it, -2 * END.0 * working.upkeep()));
        }
    }

    fn gait(&self, world: &World, actor: Id, hurries: bool) -> Option<Gait> {
        let is_fresh = world.part::<Stance>(actor)?.spent == 0;
        let (routes, half) = hero::routes(world, actor).ok().filter(|_| hurries || is_fresh)?;
        let most = if hurries { u16::MAX } else { half };
        Some(Gait { routes, most, price: 1, to: |hex| Action::Move(hex).into() })
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        let Some(sheet) = world.part::<Sheet>(me) else { return };
        for (spell, power) in hero::armed(world, me, hero::Trigger::Word) {
            powers::offer(world, survey, &power, 2, ideas, |aim| {
                Some(Action::SetOff { spell, aim })
            });
        }
        let has_weapon_in_hand = sheet.weapons.iter().any(|it| it.mode == Mode::Melee);
        for (weapon, power) in sheet.arms().iter().enumerate() {
            if weapon < sheet.weapons.len() || !has_weapon_in_hand {
                powers::offer(world, survey, power, 2, ideas, |aim| {
                    Some(Action::Attack { weapon, aim })
                });
            }
        }
        ideas.lean(Action::Escape, ACTION / 2);
        ideas.guess(Action::Dodge, survey.pressure(me) / 10);
        let is_winded =
            world.part::<Vitals>(me).is_some_and(|it| it.end + it.reserve < END_NEEDED / 3);
        let is_timely = is_winded || survey.pressure(me) < 60;
        ideas.lean(Action::Recover, if is_timely { PATIENCE / 4 } else { PATIENCE });
    }

    fn habit(&self, game: &Game) -> Option<Answer> {
        game.asked::<hero::Opportunity>().map(|_| hero::Seize(true).into())
    }

    fn reactions(&self, game: &Game) -> Vec<Answer> {
        Vec::from_iter(game.asked::<hero::Threat>().map(|_| hero::Dodge(true).into()))
    }
}
