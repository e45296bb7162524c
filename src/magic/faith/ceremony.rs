//! Invocations before the encounter, where they cost minutes.

use super::{believer::*, *};
use crate::board::{Routes, Ties};
use rand::{RngExt, seq::IndexedRandom};

const CEREMONY: u32 = 10;
/// How far from where it began a figure may go while it prepares.
const ROAMING: u16 = 12;

/// A ceremony takes ten minutes, and the walk round its ground besides. All else takes one.
pub fn minutes(world: &World, rite: &Rite) -> u32 {
    match *rite {
        Rite::ConsecrateGround(rings) => {
            CEREMONY
                + (6 * rings.clamp(0, RANGE) as u32)
                    .div_ceil(world.resource::<Tables>().perimeter_pace)
        }
        _ if rite.invocation().is(Notation::Ceremony) => CEREMONY,
        _ => 1,
    }
}

fn check_time(world: &World, actor: Id, minutes: u32) -> Result<(), Refusal> {
    let (name, left) = (world.name(actor), world.need::<Preparing>(actor)?.0);
    ensure!(
        left >= minutes,
        "That takes {}, and {name} has {left}.",
        plural(minutes as i32, "minute")
    );
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Perform(pub Rite);

impl Reply for Perform {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        self.0.check(world, actor)?;
        check_time(world, actor, minutes(world, &self.0))
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        let (invocation, minutes) = (self.0.invocation(), minutes(world, &self.0));
        world.part_mut::<Preparing>(actor)?.0 -= minutes;
        amend(world, actor, |it| {
            it.water = it.water.saturating_sub(invocation.is(Notation::HolyWater).into());
            it.oil = it.oil.saturating_sub(invocation.is(Notation::Oil).into());
        });
        // What a side asks of its deity is its own business.
        let aim = self.0.aim(world).filter(|_| invocation != Invocation::SeekPortents);
        let (time, aim) =
            (plural(minutes as i32, "minute"), aim.map_or(String::new(), |aim| format!(": {aim}")));
        self.0.announce(world, actor, &format!("spends {time} on {invocation}{aim}."));
        self.0.invoke(world, actor);
        Some(())
    }

    fn random(prepare: &Prepare, world: &World, generator: &mut Generator) -> Option<Self> {
        let invocation = *Invocation::ALL.choose(generator)?;
        let worthwhile = invocation.is(Notation::Ceremony) || generator.random_ratio(1, 3);
        random::rite(world, prepare.actor, invocation, generator).filter(|_| worthwhile).map(Self)
    }
}

/// A believer goes to another place before the encounter. It takes a minute.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stroll(pub Hex);

impl Stroll {
    /// The ways from where the figure began.
    pub fn routes(world: &World, actor: Id) -> Option<Routes> {
        let post = conduct(world, actor)?.post?;
        Some(Routes::find(&footing(world), post, ROAMING, |_, _| Some(1)))
    }
}

impl Reply for Stroll {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        let (post, least) =
            (conduct(world, actor).and_then(|it| it.post), |hex| self.0.distance(hex) as u16);
        let way = |post| {
            Routes::between(
                &footing(world),
                post,
                (self.0, Ties::Any),
                ROAMING,
                |_, _| Some(1),
                least,
            )
        };
        let near = post.and_then(way).is_some();
        ensure!(
            near,
            "Before the encounter, a believer keeps within {ROAMING} hexes’ walk of where they began."
        );
        check_standing(world, actor, self.0)?;
        check_time(world, actor, 1)
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        world.part_mut::<Preparing>(actor)?.0 -= 1;
        let path = [world.hex(actor)?, self.0];
        world.attach(actor, Position(self.0));
        tell_move(world, actor, &path, false, |_| "takes a minute to go to another place".into());
        Some(())
    }

    fn random(prepare: &Prepare, world: &World, generator: &mut Generator) -> Option<Self> {
        believer(world, prepare.actor).filter(|it| it.faith > 0 && generator.random_ratio(1, 6))?;
        let sites = world.all::<Fixture>().map(|it| it.1.at);
        let figures =
            neighbourhood(world, prepare.actor).into_iter().filter_map(|id| world.hex(id));
        let sites: Vec<Hex> = sites.chain(figures).collect();
        sites.choose(generator)?.neighbours().choose(generator).copied().map(Self)
    }
}
