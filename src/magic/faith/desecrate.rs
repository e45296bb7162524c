//! Taking the Sanctity from a place.

use super::{sanctity::is_known, *};
use rand::seq::IteratorRandom;

/// Takes the action. The unholy must first bear to touch it, and are seared for doing so.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Desecrate(pub Id);

impl Reply for Desecrate {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let sanctity = world.part::<Sanctity>(self.0).filter(|_| is_known(world, self.0, actor));
        let sanctity = sanctity.ok_or_else(|| refuse!("That cannot be chosen here."))?;
        check_action(world, actor)?;
        let name = world.name(actor);
        ensure!(
            believer(world, actor).is_none_or(|it| it.deity != sanctity.deity),
            "It is holy to {name}."
        );
        let here = world.need::<Position>(actor)?.0;
        let nearest = sanctity
            .source
            .or(world.hexes_of(self.0).into_iter().min_by_key(|it| it.distance(here)));
        check_touch(world, actor, nearest, format!("the {}", sanctity.kind.name()))
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        take_action(world, actor);
        let Sanctity { kind, deity, .. } = world.part::<Sanctity>(self.0)?.clone();
        tell!(world, Cue::Note, "{} tries to defile the {}.", world.name(actor), kind.name());
        if trespass::abhors(world, actor, &deity) {
            possession::expose(world, actor);
            let test = persistence(world, actor, "Touching Sanctity");
            world.chain(test, |test| Defiling { actor, sanctity: self.0, test });
            return Some(());
        }
        defile(world, self.0)
    }

    fn random(_: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        world.all::<Sanctity>().choose(generator).map(|it| Self(it.0))
    }
}

fn defile(world: &mut World, id: Id) -> Option<()> {
    let sanctity = world.part_mut::<Sanctity>(id)?;
    sanctity.defiled += 1;
    let (kind, done) = (sanctity.kind, sanctity.defiled);
    match world.resource::<Tables>().actions_to_desecrate(kind).saturating_sub(done) {
        0 => {
            tell!(world, Cue::Note, "The {} is desecrated.", kind.name());
            world.end_spell(id);
        }
        left => tell!(
            world,
            Cue::Note,
            "The {} will bear {} of this.",
            kind.name(),
            plural(i32::from(left), "more action")
        ),
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Defiling {
    actor: Id,
    sanctity: Id,
    test: Id,
}

impl Task for Defiling {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { actor, sanctity, test } = *self;
        match Test::grade(world, test)? {
            Grade::Fumble => {
                let from = world.part::<Sanctity>(sanctity)?.source.or(world.hex(actor))?;
                trespass::flee(world, actor, from, Gait::Run);
            }
            Grade::Failure => tell!(
                world,
                Cue::Spared { who: actor },
                "{} cannot bear to touch it.",
                world.name(actor)
            ),
            _ => {
                trespass::sear(world, actor, None);
                defile(world, sanctity);
            }
        }
        Some(Flow::Done)
    }
}
