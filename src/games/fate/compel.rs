//! Compels: at the top of each exchange the referee may turn an aspect against a figure.

use super::*;
use crate::dice::Generator;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

const PENALTY: i32 = -2;

/// The trouble that a compel brings, until the end of the exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Complication {
    Distracted,
    Exposed,
    Rooted,
    Hesitates,
}

impl Complication {
    pub const ALL: [Self; 4] = [Self::Distracted, Self::Exposed, Self::Rooted, Self::Hesitates];

    /// Follows the figure's name.
    pub fn effect(self) -> &'static str {
        match self {
            Self::Distracted => "acts at −2",
            Self::Exposed => "defends at −2",
            Self::Rooted => "cannot move",
            Self::Hesitates => "can only walk",
        }
    }

    pub(super) fn on_action(self) -> Option<Term> {
        (self == Self::Distracted).then(|| Term("compelled".into(), PENALTY))
    }

    pub(super) fn on_defence(self) -> Option<Term> {
        (self == Self::Exposed).then(|| Term("compelled".into(), PENALTY))
    }
}

/// Asks the referee whether to compel anyone.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scheming;

impl Question for Scheming {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, _: &World) -> String {
        "does an aspect make trouble this exchange?".into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Offer(pub Option<Compel>);

impl Reply for Offer {
    type To = Scheming;

    fn check(&self, _: &Scheming, world: &World) -> Result<(), Refusal> {
        let Some(Compel { figure, aspect, .. }) = self.0 else { return Ok(()) };
        Holder::Figure(figure).check(world)?;
        ensure!(world.has::<Sheet>(figure), "Only a Fate character can be compelled.");
        let bears = bearing_on(world, &[figure]).any(|(id, _)| id == aspect);
        ensure!(bears, "That aspect does not bear on {}.", world.name(figure));
        Ok(())
    }

    fn apply(self, _: Scheming, world: &mut World) -> Option<()> {
        let compel = self.0?;
        let Compel { figure, aspect, complication } = compel;
        tell!(
            world,
            Cue::Note,
            "The referee compels “{}”: {} {} this exchange.",
            world.part::<Aspect>(aspect)?.name,
            world.name(figure),
            complication.effect()
        );
        if world.part::<Sheet>(figure)?.fate_points == 0 {
            return Bargain::Accept.apply(compel, world);
        }
        world.begin(compel);
        Some(())
    }

    fn routine(_: &Scheming, world: &World, generator: &mut Generator) -> Option<Self> {
        let table = &world.resource::<Tables>().compels;
        let mut compel = || {
            (generator.random_range(0..100) < table.percent).then_some(())?;
            let figure = random::any_figure(world, generator)?;
            // A character's trouble is written last; consequences are trouble by nature.
            let trouble = Aspect::personal(world, figure).last().map(|(id, _)| id);
            let own = world.by::<Aspect>(Holder::Figure(figure));
            let wounds = own.filter(|it| it.1.kind == AspectKind::Consequence);
            let aspect = wounds.map(|(id, _)| id).chain(trouble).choose(generator)?;
            Some(Compel { figure, aspect, complication: *table.complications.choose(generator)? })
        };
        Some(Self(compel()))
    }
}

/// Asks a player whether to take the trouble and a fate point, or pay one to refuse.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compel {
    pub figure: Id,
    pub aspect: Id,
    pub complication: Complication,
}

impl Question for Compel {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.figure)
    }

    fn prompt(&self, world: &World) -> String {
        format!("does {} accept the compel?", world.name(self.figure))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bargain {
    Accept,
    Refuse,
}

impl Reply for Bargain {
    type To = Compel;

    fn check(&self, compel: &Compel, world: &World) -> Result<(), Refusal> {
        let can_pay = world.need::<Sheet>(compel.figure)?.fate_points > 0;
        ensure!(*self == Self::Accept || can_pay, "Refusing a compel costs a fate point.");
        Ok(())
    }

    fn apply(self, Compel { figure, complication, .. }: Compel, world: &mut World) -> Option<()> {
        if self == Self::Accept {
            world.part_mut::<Sheet>(figure)?.fate_points += 1;
            world.part_mut::<Stance>(figure)?.complication = Some(complication);
            tell!(world, Cue::Note, "{} accepts, and gains a fate point.", world.name(figure));
        } else {
            world.part_mut::<Sheet>(figure)?.fate_points -= 1;
            tell!(world, Cue::Note, "{} pays a fate point to refuse.", world.name(figure));
        }
        Some(())
    }

    fn random(_: &Compel, _: &World, generator: &mut Generator) -> Option<Self> {
        [Self::Accept, Self::Refuse].choose(generator).copied()
    }

    fn routine(_: &Compel, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::Accept)
    }
}
