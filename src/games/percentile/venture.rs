//! "Something else": the player describes it, and the referee sets the roll and the result.

use super::*;
use rand::{RngExt, seq::IndexedRandom};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venture {
    pub description: Text,
    /// What the player hopes to roll. The referee may choose another.
    pub skill: Skill,
}

impl Venture {
    pub(super) fn propose(self, world: &mut World, actor: Id) {
        tell!(world, Cue::Note, "{} has another idea: “{}”", world.name(actor), self.description);
        world.begin(Setting { actor, venture: self });
    }
}

/// Asks the referee for the test.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub actor: Id,
    pub venture: Venture,
}

impl Question for Setting {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what does {} test?", world.name(self.actor))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub skill: Skill,
    pub modifier: i32,
}

impl Terms {
    pub const MODIFIERS: RangeInclusive<i32> = -50..=50;

    pub fn test(self, world: &World, actor: Id) -> Test {
        Test::of(world, actor, self.skill).with("the referee", self.modifier)
    }
}

impl Reply for Terms {
    type To = Setting;

    fn check(&self, _: &Setting, _: &World) -> Result<(), Refusal> {
        ensure!(Self::MODIFIERS.contains(&self.modifier), "A modifier is from −50% to +50%.");
        Ok(())
    }

    fn apply(self, Setting { actor, venture }: Setting, world: &mut World) -> Option<()> {
        world.chain(self.test(world, actor), |test| Venturing { actor, venture, test });
        Some(())
    }

    fn routine(setting: &Setting, world: &World, generator: &mut Generator) -> Option<Self> {
        let modifier = *world.resource::<Tables>().venture_modifiers.choose(generator)?;
        Some(Self { skill: setting.venture.skill, modifier })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venturing {
    actor: Id,
    venture: Venture,
    test: Id,
}

impl Task for Venturing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let grade = Test::grade(world, self.test)?;
        world.begin(Judging { actor: self.actor, venture: self.venture.clone(), grade });
        Some(Flow::Done)
    }
}

/// Asks the referee what comes of the test.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    pub actor: Id,
    pub venture: Venture,
    pub grade: Grade,
}

impl Question for Judging {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what comes of {}’s {}?", world.name(self.actor), self.grade.name())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub upshot: Upshot,
    /// Whom it befalls.
    pub figure: Id,
    /// The referee's own telling.
    pub words: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Upshot {
    Nothing,
    /// A modifier to the figure's next test.
    Edge(i32),
    /// HP lost, past armour.
    Wound(i32),
    Prone,
    Move(Hex),
}

impl Upshot {
    pub const WOUNDS: RangeInclusive<i32> = 1..=30;
}

impl Reply for Ruling {
    type To = Judging;

    fn check(&self, _: &Judging, world: &World) -> Result<(), Refusal> {
        self.words.iter().try_for_each(|words| check_text("The telling", words))?;
        let present = self.upshot == Upshot::Nothing || world.is_active(self.figure);
        ensure!(present, "Choose someone who is still in the fight.");
        match self.upshot {
            Upshot::Edge(edge) => {
                ensure!(Terms::MODIFIERS.contains(&edge), "An edge is from −50% to +50%.")
            }
            Upshot::Wound(amount) => {
                ensure!(Upshot::WOUNDS.contains(&amount), "A wound is from 1 to 30 HP.")
            }
            Upshot::Move(to) => {
                ensure!(
                    footing(world).is_open(to) && world.occupant(to).is_none(),
                    "Choose a free hex."
                )
            }
            Upshot::Nothing | Upshot::Prone => {}
        }
        Ok(())
    }

    fn apply(self, _: Judging, world: &mut World) -> Option<()> {
        let who = self.figure;
        if let Some(words) = self.words {
            tell!(world, Cue::Note, "The referee: “{words}”");
        }
        match self.upshot {
            Upshot::Nothing => tell!(world, Cue::Note, "Nothing comes of it."),
            Upshot::Edge(amount) => {
                let name = if amount < 0 { "Setback" } else { "Edge" };
                let edge = Modifier {
                    term: Term(name.to_lowercase().into(), amount),
                    scope: Scope::Any,
                    once: true,
                };
                afflict(world, who, name, 2, edge);
                tell!(
                    world,
                    Cue::Note,
                    "{} has {}% on the next test.",
                    world.name(who),
                    signed(amount)
                );
            }
            Upshot::Wound(amount) => {
                wound(
                    world,
                    Harm { piercing: Piercing::All, magical: true, ..Harm::new(who, None) },
                    amount,
                );
            }
            Upshot::Prone => knockback::floor(world, who)?,
            Upshot::Move(to) => {
                let was_unseen = is_unseen(world, who);
                world.attach(who, Position(to));
                tell_move(world, who, &[to], was_unseen, |_| "ends up elsewhere".into());
            }
        }
        Some(())
    }

    fn random(judging: &Judging, world: &World, generator: &mut Generator) -> Option<Self> {
        let figure = any_near(world, judging.actor, |_| true, generator)?;
        let beside = *world.hex(figure)?.neighbours().choose(generator)?;
        let amount = generator.random_range(1..=3);
        let upshots =
            [Upshot::Edge(10 * amount), Upshot::Wound(amount), Upshot::Prone, Upshot::Move(beside)];
        Some(Self { upshot: *upshots.choose(generator)?, figure, words: None })
    }

    fn routine(judging: &Judging, world: &World, _: &mut Generator) -> Option<Self> {
        let edge = world.resource::<Tables>().venture_edge;
        let upshot = match judging.grade {
            Grade::Fumble => Upshot::Edge(-edge),
            Grade::Failure => Upshot::Nothing,
            _ => Upshot::Edge(edge),
        };
        Some(Self { upshot, figure: judging.actor, words: None })
    }
}
