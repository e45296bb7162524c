//! The system that takes an invocation from declared, through rolled, to granted or punished.

use super::{formula::*, *};
use crate::games::exchange::{self};

/// What the roll is called in questions and tallies.
pub const PURPOSE: &str = "Invocation";

/// Beside a [`Casting`], which holds the invoker and the stage.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub invocation: Invocation,
    pub effect: i32,
}

impl Cast {
    pub(super) fn declare(world: &mut World, caster: Id, invocation: Invocation) {
        let (power, aim) = (invocation.power.clone(), invocation.aim);
        world.begin((
            Self { invocation, effect: 0 },
            Casting { caster, stage: Stage::Declared, foiled: false },
        ));
        hero::Review::request(world, caster, &power, Some(aim));
    }

    fn call(&self, world: &mut World, caster: Id) -> Option<()> {
        let Invocation { power, dice, .. } = &self.invocation;
        hero::Reviewed::check(world, caster, power).ok()?;
        hero::Stance::spend(world, caster, 1);
        let (tables, patron) =
            (world.resource::<hero::Tables>(), self.invocation.patron(world, caster));
        let look = patron.map_or(&tables.price(power.kind).look, |it| &it.look).clone();
        let called = patron.map_or("the powers beyond".into(), |it| it.name.clone());
        let (title, points) = (power.title(tables), power.cost(tables).active);
        let cue = Cue::Declared { who: caster, look };
        power.confide(world, caster, |world| {
            let name = world.name(caster).to_owned();
            tell!(world, cue, "{name} calls on {called} for {title}: {points} Active Points.");
        });
        power.hint(world, caster, &format!("calls on {called} for an Invisible spell"));
        hero::ask_dice(world, caster, *dice, PURPOSE);
        Some(())
    }

    fn read(&mut self, world: &mut World, who: Id) -> Option<()> {
        let (faces, chart) = (Thrown::take(world)?, world.resource::<Tables>().chart);
        let (charted, modifiers) = (effect(&chart, &faces), Invocation::modifiers(world, who));
        exchange::use_up(world, who, &modifiers);
        self.effect = charted + Term::sum(&modifiers);
        let mut each: Vec<String> =
            faces.iter().map(|&face| format!("{face} ({})", signed(worth(&chart, face)))).collect();
        each.extend(modifiers.iter().map(|it| Term::working(std::slice::from_ref(it))));
        let terms = [vec![Term("the chart".into(), charted - crate::dice::sum(&faces))], modifiers]
            .concat();
        let (dice, power) = (hero::d6(self.invocation.dice), &self.invocation.power);
        let needed = Some(power.cost(world.resource()).active);
        let cue = Cue::Rolled(Tally {
            who,
            purpose: PURPOSE.into(),
            dice,
            faces,
            terms,
            needed,
            under: false,
            grade: None,
        });
        let (each, effect) = (each.join(", "), signed(self.effect));
        power.confide(world, who, |world| {
            tell!(world, cue, "The dice show {each}: an effect of {effect}.");
        });
        Some(())
    }

    fn grant(&self, world: &mut World, invoker: Id, surplus: i32) {
        let Invocation { power, aim, .. } = self.invocation.clone();
        let (lasting, name) = (power.is_constant(), world.name(invoker).to_owned());
        let segments = duration(surplus, lasting);
        let term = match (lasting, surplus) {
            (true, _) => format!("for {}", plural((segments / hero::formula::TURN) as i32, "Turn")),
            (false, 0) => "this once".into(),
            (false, _) => format!("now and for {} more", plural(surplus, "segment")),
        };
        power.confide(world, invoker, |world| {
            tell!(world, Cue::Note, "{name} is granted it, {term}.");
        });
        power.hint(world, invoker, "is granted it");
        if power.is_attack() {
            world.end_turn();
        }
        let look = self.invocation.patron(world, invoker).map(|patron| patron.look.clone());
        let mut boon = Boon {
            invoker,
            power,
            look,
            magic: self.invocation.magic(world),
            until: world.resource::<Clock>().now.tick + segments,
        };
        boon.bestow(world);
        hero::goes_well(world, invoker);
        boon.wield(world, aim);
    }

    fn punish(&self, world: &mut World, who: Id, depth: i32) -> Option<()> {
        tell!(world, Cue::Upset { who, upset: Upset::Blunder }, "{} blunders.", world.name(who));
        let blunder = self.invocation.blunder(world, who);
        let price = blunder.price(depth);
        match blunder {
            Blunder::Unluck => {
                let sheet = world.part_mut::<hero::Sheet>(who)?;
                sheet.owed_unluck += price;
                let owed = sheet.owed_unluck;
                tell!(
                    world,
                    Cue::Note,
                    "{price}d6 of Unluck gather, and {owed}d6 now hang over {}.",
                    world.name(who)
                );
            }
            Blunder::SideEffect => {
                hero::Ruling::side_effect(world, who, price, self.invocation.power.clone())
            }
            Blunder::LongTermEnd(_) => hero::tire(world, who, price)?,
        }
        Some(())
    }
}

impl Task for Cast {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let Casting { caster, stage, foiled } = *world.part::<Casting>(id)?;
        world.part_mut::<Casting>(id)?.stage = match stage {
            Stage::Declared => self.call(world, caster).map(|()| Stage::Paid)?,
            Stage::Paid => self.read(world, caster).map(|()| Stage::Rolled)?,
            Stage::Rolled => {
                let points = self.invocation.power.cost(world.resource()).active;
                let granted = matches!(upshot(self.effect, points), Upshot::Success(_));
                self.invocation
                    .magic(world)
                    .filter(|_| granted)
                    .into_iter()
                    .for_each(|it| world.attach(id, it));
                Moment::SpellRolled.run(world);
                Stage::Answered
            }
            Stage::Answered => {
                match upshot(self.effect, self.invocation.power.cost(world.resource()).active) {
                    Upshot::Success(surplus) if !foiled => self.grant(world, caster, surplus),
                    Upshot::Success(_) => {}
                    Upshot::Blunder(depth) => self.punish(world, caster, depth)?,
                    Upshot::Fizzle => {
                        tell!(world, Cue::Spared { who: caster }, "The spell fizzles.")
                    }
                }
                Stage::Resolved
            }
            Stage::Resolved => return Some(Flow::Done),
        };
        Some(Flow::Continue)
    }
}
