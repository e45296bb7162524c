use super::*;
use crate::games::percentile::{
    self, Action, Cushion, Fallen, Hazard, Hinders, METRES_A_HEX, Modifier, Scope, Sheet, Stance,
    Threatened, Vitals, Weapon,
};

pub struct Percentile;

pub const MP: i32 = 5;

/// The worse of HP and, once they run low, MP: a figure falls when either is gone.
fn health(sheet: &Sheet, vitals: &Vitals) -> i32 {
    let pow = sheet.characteristics.pow;
    let mind = if pow > 0 { 1000 * vitals.mp / pow } else { 1000 };
    match vitals.hp.zip(sheet.characteristics.hit_points()) {
        Some((hp, whole)) => (1000 * hp / whole).min(400 + 2 * mind),
        None => mind,
    }
}

/// The punch of dice that can show so much, with this chance in a hundred to land.
pub fn punch(most: i32, chance: i32) -> i32 {
    (5 * most - 10).max(5) * chance.clamp(5, 95) / 100
}

/// The arms of a missile. Past its range in metres it is less sure, and it carries twice as far.
pub fn missile(range: i32, punch: i32) -> [Arm; 2] {
    [Arm::new(range / METRES_A_HEX, punch), Arm::new(2 * range / METRES_A_HEX, punch * 2 / 3)]
}

fn weapon_punch(sheet: &Sheet, weapon: &Weapon) -> i32 {
    let is_shot = weapon.skill == percentile::Skill::Ranged;
    let brawn = if is_shot { 0 } else { sheet.characteristics.damage_modifier().most() };
    // What is shot cannot be dodged or parried.
    punch(
        weapon.damage.most() + brawn + 1,
        sheet.skill(weapon.skill) * if is_shot { 3 } else { 2 } / 3,
    )
}

impl Tactics for Percentile {
    fn frame(&self, world: &World, figure: Id) -> Option<Frame> {
        let (sheet, vitals) = (world.part::<Sheet>(figure)?, world.part::<Vitals>(figure)?);
        let whole = sheet.characteristics.hit_points().unwrap_or(sheet.characteristics.pow);
        Some(Frame { health: health(sheet, vitals), bulk: whole + 2 * sheet.armour })
    }

    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let Some(sheet) = world.part::<Sheet>(figure) else { return vec![] };
        let arms = |it: &Weapon| match weapon_punch(sheet, it) {
            punch if it.is_missile() => missile(it.range, punch).into(),
            punch => vec![Arm::new(1, punch)],
        };
        sheet.arms(world.resource()).filter(|it| !it.is_spent()).flat_map(arms).collect()
    }

    fn weigh(&self, scales: &mut Scales) {
        let (world, survey) = (scales.world, scales.survey);
        for (figure, vitals) in world.all_but::<Vitals, Out>() {
            let Some(sheet) = world.part::<Sheet>(figure) else { continue };
            scales.living(figure, health(sheet, vitals));
            let is_prone = world.part::<Stance>(figure).is_some_and(|it| it.prone);
            scales
                .body(figure, vitals.sanity + vitals.integrity - ACTION / 2 * i32::from(is_prone));
            scales.purse(
                figure,
                if world.has::<Magician>(figure) { MP * vitals.mp } else { vitals.mp },
            );
        }
        for (effect, hinders) in world.all::<Hinders>() {
            let loss =
                ACTION * i32::from(hinders.action) + ACTION / 4 * i32::from(hinders.movement);
            scales.each_round(effect, |figure| -loss * i32::from(!world.has::<Bystander>(figure)));
        }
        for (effect, Modifier { term, scope, once }) in world.all::<Modifier>() {
            let bears = |figure| match scope {
                Scope::Magic => world.has::<Magician>(figure),
                _ => survey.pressure(figure) > 50,
            };
            let worth = |figure| if bears(figure) { term.1 * 3 / 2 } else { term.1 / 4 };
            if *once { scales.effect(effect, worth) } else { scales.each_round(effect, worth) }
        }
        for (effect, cushion) in world.all::<Cushion>() {
            scales.effect(effect, |figure| cushion.0 * (15 + survey.pressure(figure) / 10));
        }
    }

    fn gait(&self, world: &World, actor: Id, hurries: bool) -> Option<Gait> {
        let (gait, to): (_, fn(Hex) -> Answer) = match hurries {
            false => (percentile::Gait::Walk, |hex| Action::Walk(hex).into()),
            true => (percentile::Gait::Run, |hex| Action::Run(hex).into()),
        };
        world.part::<Stance>(actor)?;
        Some(Gait { routes: gait.routes(world, actor)?, most: u16::MAX, price: 0, to })
    }

    fn perils(&self, world: &World, survey: &Survey) -> Vec<(Hex, u16)> {
        let Some(sheet) =
            world.part::<Sheet>(survey.me).filter(|it| !it.is(percentile::Trait::Flying))
        else {
            return vec![];
        };
        let hazards = world.all::<Hazard>().filter(|it| it.1.tests.is_in(sheet));
        hazards.flat_map(|it| &it.1.hexes).map(|&hex| (hex, 2)).collect()
    }

    fn chores(&self, world: &World, survey: &Survey) -> Vec<Answer> {
        let is_prone = world.part::<Stance>(survey.me).is_some_and(|it| it.prone);
        Vec::from_iter(is_prone.then(|| Action::Stand.into()))
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        let Some(sheet) = world.part::<Sheet>(me) else { return };
        let has_weapon_in_hand = sheet.weapons.iter().any(|it| !it.is_missile() && !it.is_spent());
        for (weapon, _) in sheet.arms(world.resource()).enumerate() {
            if weapon < sheet.weapons.len() || !has_weapon_in_hand {
                ideas.attack(survey, 3, |foe| Some(Action::Attack { weapon, target: foe.id }));
                if let Some(target) = ether::fullest_vessel(world, survey) {
                    ideas.test(Action::Attack { weapon, target });
                }
            }
        }
        let dying = world.all::<Fallen>().map(|it| it.0).filter(|&id| world.allied(me, id));
        for patient in dying.chain(survey.patient(1)) {
            ideas.test(Action::FirstAid(patient));
        }
        ideas.guess(Action::Guard, survey.pressure(me) / 10);
    }

    fn habit(&self, game: &Game) -> Option<Answer> {
        Some(game.asked::<Threatened>()?.threat.best(game.world())?.0.into())
    }
}
