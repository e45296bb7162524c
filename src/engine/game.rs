use super::{agenda::Handler, reverse::Reverse, *};
use crate::board::Map;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

/// A point in play at which any game or magic system may act. Each is a schedule.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    /// The figures are placed, and preparation is about to begin.
    Opening,
    /// The clock has entered a new segment, whether or not anyone acts in it.
    SegmentBegins,
    TurnBegins,
    TurnEnds,
    /// A cast has been rolled and has not yet taken effect: the window for reactions.
    SpellRolled,
    /// A [`Walk`] is about to enter a hex.
    Stepping,
    /// A [`Walk`] has ended. It is still in the World.
    Arrived,
    /// A weapon has hit a figure. The figure's game puts the blow in the World meanwhile.
    Struck,
    /// A figure has been hurt. Its game puts the wound in the World meanwhile.
    Wounded,
    /// An object has been broken, and is about to leave the World.
    Shattered,
    Aftermath,
}

impl Moment {
    pub fn run(self, world: &mut World) {
        // A moment at which no system acts has no schedule.
        if let Some(mut schedule) = world.resource_mut::<Moments>().0[self as usize].take() {
            schedule.run(world);
            world.resource_mut::<Moments>().0[self as usize] = Some(schedule);
        }
    }
}

/// The schedule of each moment. Bevy's `Schedules` would hash and intern a label for every run.
#[derive(Resource, Default)]
struct Moments([Option<Box<Schedule>>; Moment::Aftermath as usize + 1]);

/// Systems of one moment run in the order in which they were added.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Added(usize);

/// Collects the tasks, questions, systems and tables of a [`Game`].
pub struct Rules {
    world: World,
    added: usize,
}

impl Rules {
    pub fn new(map: Map, sides: SideNames, round_limit: u32) -> Self {
        let mut world = World::new();
        world.init_resource::<Moments>();
        world.init_resource::<Index>();

        world.init_resource::<Agenda>();
        world.init_resource::<Chronicle>();
        world.insert_resource(Clock::new(round_limit));
        world.insert_resource(Board(map));
        world.insert_resource(sides);
        Stranded::install(&mut world);
        let mut rules = Self { world, added: 0 };
        rules.keyed::<Figure>().keyed::<Pace>().keyed::<Expires>();
        rules.keyed::<Spell>().keyed::<Attached>().keyed::<Area>().keyed::<PartOf>();
        rules.task::<Proceedings>().task::<Walk>().task::<Exit>();
        rules.on(Moment::SegmentBegins, overruled::change_paces);
        rules.question::<Turn>().question::<Prepare>().question::<Roll>();
        rules
            .on(Moment::Arrived, offstage::flush_lurkers)
            .on(Moment::TurnEnds, offstage::flush_lurkers);
        rules
    }

    pub fn task<T: Task>(&mut self) -> &mut Self {
        self.world.register_required_components_with::<T, Handler>(Handler::task::<T>);
        self
    }

    pub fn question<Q: Question>(&mut self) -> &mut Self {
        self.world.register_required_components_with::<Q, Handler>(Handler::question::<Q>);
        self
    }

    /// Lets a component be looked up [`by`](Store::by) its keys.
    pub fn keyed<T: Keyed>(&mut self) -> &mut Self {
        Reverse::<T>::install(&mut self.world, Reverse::<T>::enter);
        self
    }

    /// Adds something that never changes in play, and so is not in a snapshot.
    pub fn table(&mut self, table: impl Resource) -> &mut Self {
        self.world.insert_resource(table);
        self
    }

    pub fn on<M>(
        &mut self,
        moment: Moment,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let moments = self.world.resource_mut::<Moments>().into_inner();
        let schedule =
            moments.0[moment as usize].get_or_insert_with(|| Schedule::new(moment).into());
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        });
        for earlier in 0..self.added {
            schedule.configure_sets(Added(self.added).after(Added(earlier)));
        }
        schedule.add_systems(systems.in_set(Added(self.added)));
        self.added += 1;
        self
    }

    /// A game with an empty board.
    pub fn finish(self) -> Game {
        Game { world: self.world }
    }
}

/// One World and the rules that run it.
pub struct Game {
    world: World,
}

impl Game {
    pub fn world(&self) -> &World {
        &self.world
    }

    /// For setting up and restoring. Play goes through [`answer`](Self::answer).
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Starts play, once the figures are placed, and runs to the first question.
    pub fn open(&mut self) {
        self.world.begin(Proceedings::default());
        Moment::Opening.run(&mut self.world);
        agenda::run(&mut self.world);
    }

    pub fn clock(&self) -> &Clock {
        self.world.resource()
    }

    /// The open question, if it is of this kind.
    pub fn asked<Q: Question>(&self) -> Option<&Q> {
        self.world.part(self.top()?)
    }

    /// The type of the open question, for telling many kinds apart at the price of one look-up.
    pub fn question_type(&self) -> Option<std::any::TypeId> {
        let Handler::Question { kind, .. } = self.world.part(self.top()?)? else { return None };
        Some(*kind)
    }

    /// Who must answer. `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        let id = self.top()?;
        let Handler::Question { seat, .. } = self.world.part(id)? else { return None };
        seat(id, &self.world)
    }

    pub fn prompt(&self) -> Option<String> {
        let id = self.top()?;
        let Handler::Question { prompt, .. } = self.world.part(id)? else { return None };
        prompt(id, &self.world)
    }

    pub fn check<R: Reply>(&self, reply: &R) -> Result<(), Refusal> {
        let question = self.asked().ok_or_else(|| refuse!("That is not what is being asked."))?;
        reply.check(question, &self.world)
    }

    /// Takes an answer and runs to the next question. A refused answer changes nothing.
    pub fn answer<R: Reply>(&mut self, reply: R) -> Result<(), Refusal> {
        self.check(&reply)?;
        let top = self.world.resource_mut::<Agenda>().0.pop();
        if let Some(question) = top.and_then(|id| self.world.collect::<R::To>(id)) {
            reply.apply(question, &mut self.world);
        }
        agenda::run(&mut self.world);
        Ok(())
    }

    /// Runs to the next question, after a change from outside the rules.
    pub(crate) fn run(&mut self) {
        agenda::run(&mut self.world);
    }

    pub fn chronicle(&mut self) -> &mut Chronicle {
        self.world.resource_mut::<Chronicle>().into_inner()
    }

    fn top(&self) -> Option<Id> {
        self.world.resource::<Agenda>().0.last().copied()
    }
}
