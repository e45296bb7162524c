//! The referee turns points into something on the board: for a Side Effect, a free-form power, or
//! something else that a player tried.

use super::*;
use rand::{RngExt, seq::IndexedRandom};

/// How far from the caster a Side Effect can reach an ally.
const NEARBY: i32 = 4;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub actor: Id,
    /// Whom the actor had in mind. For a Side Effect, the actor.
    pub on: Id,
    pub points: i32,
    pub occasion: Occasion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    /// With the power that went wrong.
    SideEffect(Power),
    FreeForm(Text, Source),
    Venture(Text),
}

impl Ruling {
    pub fn side_effect(world: &mut World, actor: Id, points: i32, power: Power) {
        let name = world.name(actor).to_owned();
        tell!(
            world,
            Cue::Mishap { who: actor },
            "{name} brings on a Side Effect of {points} Active Points."
        );
        world.begin(Self { actor, on: actor, points, occasion: Occasion::SideEffect(power) });
    }

    pub fn is_side_effect(&self) -> bool {
        matches!(self.occasion, Occasion::SideEffect(_))
    }

    /// What the points can buy, each at the largest size that they pay for.
    pub fn options(&self, tables: &Tables) -> Vec<Upshot> {
        let mut all = tables.upshots.clone();
        if let Occasion::SideEffect(power) = &self.occasion {
            all.retain(|it| !is_a_boon(&it.power));
            if power.is_harmful() && !power.kind.is_mental() && power.kind != Kind::Transfer {
                let name = "The spell turned back".into();
                let plain =
                    Power { name, mode: power.mode, stat: power.stat, ..Power::new(power.kind, 1) };
                all.push(Upshot { weight: 4, power: plain });
            }
        }
        let scaled = |it: Upshot| {
            let power = it.power.scaled_to(self.points, tables)?;
            power.check(tables).is_ok().then_some(Upshot { power, ..it })
        };
        all.into_iter().filter_map(scaled).collect()
    }

    /// Whether it may fall on this figure, or on the place where the figure stands.
    pub fn admits(&self, world: &World, figure: Id) -> bool {
        let near = world.allied(self.actor, figure)
            && apart(world, self.actor, figure).is_some_and(|hexes| hexes <= NEARBY);
        let present = world.is_active(figure) || figure == self.on;
        world.has::<Figure>(figure) && present && (near || !self.is_side_effect())
    }
}

fn is_a_boon(power: &Power) -> bool {
    matches!(power.aiming(), Aiming::User | Aiming::Friend)
}

impl Question for Ruling {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        let what = if self.is_side_effect() { "Side Effect" } else { "idea" };
        format!("what does {}’s {what} do?", world.name(self.actor))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decree {
    /// A place in [`Ruling::options`]. With none, only words come of it.
    pub option: Option<usize>,
    pub on: Id,
    pub words: Option<Text>,
}

impl Reply for Decree {
    type To = Ruling;

    fn check(&self, ruling: &Ruling, world: &World) -> Result<(), Refusal> {
        self.words.iter().try_for_each(|words| check_text("The telling", words))?;
        let Some(option) = self.option else { return Ok(()) };
        ensure!(option < ruling.options(world.resource()).len(), "The points do not pay for that.");
        ensure!(
            ruling.admits(world, self.on),
            "A Side Effect falls on the caster, or on an ally within {NEARBY} hexes."
        );
        Ok(())
    }

    fn apply(self, ruling: Ruling, world: &mut World) -> Option<()> {
        if let Some(words) = self.words {
            tell!(world, Cue::Note, "The referee: “{words}”");
        }
        let power = ruling.options(world.resource()).into_iter().nth(self.option?)?.power;
        let (title, formal) = (power.title(world.resource()), power.formal_name(world.resource()));
        tell!(
            world,
            Cue::Note,
            "The referee rules: {title} ({formal}), at {}.",
            world.name(self.on)
        );
        let aim = if power.aiming() == Aiming::Hex {
            Aim::Hex(world.hex(self.on)?)
        } else {
            Aim::Figure(self.on)
        };
        let (wild, a_turn) = (ruling.is_side_effect(), world.resource::<Clock>().now.later(TURN));
        let source = match ruling.occasion {
            Occasion::FreeForm(_, source) => {
                Source { until: source.until.or(Some(a_turn)), ..source }
            }
            _ => Source { until: Some(a_turn), ..Source::default() },
        };
        Unleash::begin(world, ruling.actor, power, aim, Source { sure: true, wild, ..source });
        Some(())
    }

    fn random(ruling: &Ruling, world: &World, generator: &mut Generator) -> Option<Self> {
        Self::routine(ruling, world, generator)
    }

    /// By weight: what helps for a friend, and what harms for a foe or a Side Effect.
    fn routine(ruling: &Ruling, world: &World, generator: &mut Generator) -> Option<Self> {
        let kindly = !ruling.is_side_effect() && world.allied(ruling.actor, ruling.on);
        let options = ruling.options(world.resource());
        let fitting: Vec<usize> =
            (0..options.len()).filter(|&it| is_a_boon(&options[it].power) == kindly).collect();
        let option =
            fitting.choose_weighted(generator, |&it| u32::from(options[it].weight)).ok().copied();
        let strays = ruling.is_side_effect() && generator.random_ratio(1, 4);
        let anyone = strays.then(|| world.active()).into_iter().flatten();
        let others: Vec<Id> = anyone.filter(|&id| ruling.admits(world, id)).collect();
        let on = others.choose(generator).copied().unwrap_or(ruling.on);
        Some(Self { option: option.filter(|_| ruling.admits(world, on)), on, words: None })
    }
}
