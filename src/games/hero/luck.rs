//! Luck and Unluck: when they are rolled, and what the referee makes of them.

use super::*;
use rand::{RngExt, seq::IteratorRandom};

/// The most dice that one roll shows.
const MOST_DICE: i32 = 60;

/// Things go well for this figure, so the referee may call for its Unluck.
pub fn goes_well(world: &mut World, figure: Id) {
    let dice = world.part::<Sheet>(figure).map_or(0, |sheet| sheet.unluck + sheet.owed_unluck);
    if dice > 0 && !world.all::<Tempting>().any(|(_, it)| it.figure == figure) {
        world.begin(Tempting { figure, dice });
    }
}

/// Asks the referee whether the Unluck is rolled now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tempting {
    pub figure: Id,
    pub dice: i32,
}

impl Question for Tempting {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("is it time for {}’s Unluck?", world.name(self.figure))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call(pub bool);

impl Reply for Call {
    type To = Tempting;

    fn check(&self, _: &Tempting, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, Tempting { figure, .. }: Tempting, world: &mut World) -> Option<()> {
        self.0.then(|| roll_fortune(world, figure, 0))
    }

    fn random(tempting: &Tempting, world: &World, generator: &mut Generator) -> Option<Self> {
        Self::routine(tempting, world, generator)
    }

    fn routine(_: &Tempting, world: &World, generator: &mut Generator) -> Option<Self> {
        Some(Self(generator.random_ratio(world.resource::<Tables>().unluck_percent, 100)))
    }
}

/// Rolls the figure's Unluck and Luck on top of so many levels of Unluck. What was owed is cleared.
pub fn roll_fortune(world: &mut World, figure: Id, levels: i32) {
    world.begin(Fortune { figure, levels, step: Step::Begun });
}

/// The first time that a lucky figure is Stunned or felled, each 6 on its Luck is a Recovery.
pub(super) fn lucky_break(world: &mut World, figure: Id) -> Option<()> {
    let lucky = world.part::<Sheet>(figure)?.luck > 0 && world.is_active(figure);
    if lucky && !std::mem::replace(&mut world.part_mut::<Vitals>(figure)?.luck_used, true) {
        world.begin(Fortune { figure, levels: 0, step: Step::Reprieve });
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fortune {
    figure: Id,
    levels: i32,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Begun,
    UnluckRolled,
    Countering,
    LuckRolled,
    Reckoned,
    Reprieve,
    ReprieveRolled,
}

/// What a die is worth, if it was rolled for Luck or Unluck.
pub fn levels_of(purpose: &str, face: Face) -> Option<i32> {
    match purpose {
        "Luck" => Some((face == 6).into()),
        "Unluck" => Some((face == 1).into()),
        _ => None,
    }
}

impl Fortune {
    /// Takes the dice just thrown, and tells of the levels that they come to.
    fn count(self, world: &mut World, purpose: &str) -> Option<i32> {
        let (who, faces) = (self.figure, Thrown::take(world)?);
        let levels: i32 = faces.iter().filter_map(|&face| levels_of(purpose, face)).sum();
        let terms = vec![Term("the chart".into(), levels - crate::dice::sum(&faces))];
        let dice = d6(faces.len() as i32);
        let (shown, comes_to) = (dice.show(&faces), plural(levels, "level"));
        let tally = Tally::plain(who, purpose.into(), dice, faces, terms);
        tell!(
            world,
            Cue::Rolled(tally),
            "{} rolls {shown} for {purpose}: {comes_to}.",
            world.name(who)
        );
        Some(levels)
    }

    fn ask(self, world: &mut World, dice: i32, purpose: &str, next: Step, otherwise: Step) -> Step {
        if dice == 0 {
            return otherwise;
        }
        ask_dice(world, self.figure, dice.min(MOST_DICE), purpose);
        next
    }
}

impl Task for Fortune {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let figure = self.figure;
        let sheet = world.part_mut::<Sheet>(figure)?;
        let luck = sheet.luck;
        self.step = match self.step {
            Step::Begun => {
                let dice = sheet.unluck + std::mem::take(&mut sheet.owed_unluck);
                self.ask(world, dice, "Unluck", Step::UnluckRolled, Step::Countering)
            }
            Step::UnluckRolled => {
                self.levels += self.count(world, "Unluck")?;
                Step::Countering
            }
            Step::Countering => {
                let dice = if self.levels > 0 { luck } else { 0 };
                self.ask(world, dice, "Luck", Step::LuckRolled, Step::Reckoned)
            }
            Step::LuckRolled => {
                self.levels -= self.count(world, "Luck")?;
                Step::Reckoned
            }
            Step::Reckoned => {
                let (name, levels) = (world.name(figure).to_owned(), self.levels);
                if levels > 0 {
                    tell!(
                        world,
                        Cue::Mishap { who: figure },
                        "{name} suffers {} of Unluck.",
                        plural(levels, "level")
                    );
                    Misfortune { figure, levels }.ask(world);
                } else {
                    tell!(world, Cue::Note, "Unluck passes {name} by.");
                }
                return Some(Flow::Done);
            }
            Step::Reprieve => self.ask(world, luck, "Luck", Step::ReprieveRolled, Step::Reckoned),
            Step::ReprieveRolled => {
                for _ in 0..self.count(world, "Luck")? {
                    tell!(
                        world,
                        Cue::Note,
                        "By luck it is a glancing blow: {} recovers.",
                        world.name(figure)
                    );
                    world.part_mut::<Vitals>(figure)?.stunned = false;
                    harm::recover(world, figure);
                }
                return Some(Flow::Done);
            }
        };
        Some(Flow::Continue)
    }
}

/// Asks the referee to spend levels of Unluck, until none are left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misfortune {
    pub figure: Id,
    pub levels: i32,
}

impl Misfortune {
    fn ask(self, world: &mut World) {
        if self.levels > 0 && world.is_active(self.figure) {
            world.begin(self);
        }
    }
}

impl Question for Misfortune {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what does Unluck do to {}?", world.name(self.figure))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mishap {
    Slip,
    Winded,
    Falter,
    SpellsFail,
    Stunned,
    NewEnemy,
}

impl Mishap {
    pub const ALL: [Self; 6] =
        [Self::Slip, Self::Winded, Self::Falter, Self::SpellsFail, Self::Stunned, Self::NewEnemy];

    pub fn levels(self) -> i32 {
        self as i32 / 2 + 1
    }

    /// Follows the figure's name.
    pub fn telling(self) -> &'static str {
        [
            "slips, and is at half DCV until the next Phase",
            "is winded, and loses half of the END left",
            "falters, and loses the next Phase",
            "loses hold of every spell kept up",
            "is Stunned by a freak accident",
            "draws the eye of a new enemy",
        ][self as usize]
    }
}

fn kept_up(world: &World, figure: Id) -> Vec<Id> {
    let own = |&(id, working): &(Id, &Working)| {
        working.is_kept_up() && effect::caster_of(world, id) == Some(figure)
    };
    world.all::<Working>().filter(own).map(|(id, _)| id).collect()
}

impl Reply for Mishap {
    type To = Misfortune;

    fn check(
        &self,
        &Misfortune { figure, levels }: &Misfortune,
        world: &World,
    ) -> Result<(), Refusal> {
        ensure!(
            self.levels() <= levels,
            "That takes {} levels, and there are {levels}.",
            self.levels()
        );
        let idle = *self == Self::SpellsFail && kept_up(world, figure).is_empty();
        ensure!(!idle, "{} is keeping no spell up.", world.name(figure));
        Ok(())
    }

    fn apply(self, Misfortune { figure, levels }: Misfortune, world: &mut World) -> Option<()> {
        tell!(world, Cue::Mishap { who: figure }, "{} {}.", world.name(figure), self.telling());
        Misfortune { figure, levels: levels - self.levels() }.ask(world);
        match self {
            Self::Slip => world.amend(figure, |it: &mut Stance| it.exposed = true)?,
            Self::Winded => world.part_mut::<Vitals>(figure)?.end /= 2,
            Self::Falter => world.amend(figure, |it: &mut Stance| it.forfeit = true)?,
            Self::SpellsFail => {
                kept_up(world, figure).into_iter().for_each(|it| lasting::undo(world, it))
            }
            Self::Stunned => harm::daze(world, figure)?,
            Self::NewEnemy => {
                let creature =
                    world.resource::<Tables>().creatures.iter().min_by_key(|it| it.points)?.clone();
                let size = (creature.points + 4) / 5;
                let source = Source { wild: true, ..Source::default() };
                Unleash::begin(
                    world,
                    figure,
                    Power { name: "Unluck".into(), ..Power::new(Kind::Summon, size) },
                    Aim::Hex(world.hex(figure)?),
                    source,
                );
            }
        }
        Some(())
    }

    fn random(_: &Misfortune, _: &World, generator: &mut Generator) -> Option<Self> {
        Self::ALL.into_iter().choose(generator)
    }

    /// One of the worst that the levels pay for.
    fn routine(misfortune: &Misfortune, world: &World, generator: &mut Generator) -> Option<Self> {
        let fits = |it: &Self| {
            it.levels() == misfortune.levels.min(3) && it.check(misfortune, world).is_ok()
        };
        Self::ALL.into_iter().filter(fits).choose(generator)
    }
}
