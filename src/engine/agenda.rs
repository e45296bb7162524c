use super::{Id, Refusal, Seat, Store};
use crate::dice::Generator;
use bevy_ecs::{component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};
use std::any::TypeId;

/// The unfinished work of the rules. The last entry is done first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Agenda(pub Vec<Id>);

/// What becomes of a task after a step.
pub enum Flow {
    /// It is stepped again, after whatever it began.
    Continue,
    /// It leaves the agenda but stays in the World: to be collected, or resumed in a later round.
    Leave,
    Done,
}

/// Work that takes several steps, with questions in between. Its component holds how far it is.
pub trait Task: Component<Mutability = Mutable> + Clone {
    /// The task's system. `None` means that what the task was about is gone, and ends it.
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow>;
}

/// A pause in the rules, as plain data.
pub trait Question: Component + Clone {
    fn seat(&self, world: &World) -> Seat;
    /// Follows "Side decides:" in the banner.
    fn prompt(&self, world: &World) -> String;
}

/// An answer to one kind of question. A question may take many kinds of reply: that is how a magic
/// system adds actions to a turn.
pub trait Reply: Sized {
    type To: Question;

    /// Reads only what the answering seat may know, so it gives the same result on that seat's view.
    fn check(&self, question: &Self::To, world: &World) -> Result<(), Refusal>;

    /// Runs only after `check` has passed.
    fn apply(self, question: Self::To, world: &mut World) -> Option<()>;

    /// A reply by chance. It may fail `check`; the caller then draws again.
    fn random(_: &Self::To, _: &World, _: &mut Generator) -> Option<Self> {
        None
    }

    /// The reply of a seat that is left to the tables. For a side, it declines all that is optional.
    fn routine(_: &Self::To, _: &World, _: &mut Generator) -> Option<Self> {
        None
    }
}

/// How to handle an entry of the agenda. It comes with the task or question and is never saved.
#[derive(Component, Clone, Copy)]
pub(super) enum Handler {
    Task(fn(Id, &mut World)),
    Question {
        kind: TypeId,
        seat: fn(Id, &World) -> Option<Seat>,
        prompt: fn(Id, &World) -> Option<String>,
    },
}

impl Handler {
    pub fn task<T: Task>() -> Self {
        Self::Task(step::<T>)
    }

    pub fn question<Q: Question>() -> Self {
        Self::Question {
            kind: TypeId::of::<Q>(),
            seat: |id, world| Some(world.part::<Q>(id)?.seat(world)),
            prompt: |id, world| Some(world.part::<Q>(id)?.prompt(world)),
        }
    }
}

fn step<T: Task>(id: Id, world: &mut World) {
    let Some(mut task) = world.part::<T>(id).cloned() else { return };
    let flow = task.step(id, world).unwrap_or(Flow::Done);
    if !matches!(flow, Flow::Continue) {
        world.resource_mut::<Agenda>().0.retain(|&other| other != id);
    }
    if matches!(flow, Flow::Done) {
        world.destroy(id);
    } else if let Some(stored) = world.part_mut::<T>(id) {
        *stored = task;
    }
}

/// Steps tasks until a question is on top or nothing is left.
pub(super) fn run(world: &mut World) {
    while let Some(&id) = world.resource::<Agenda>().0.last() {
        match world.part::<Handler>(id).copied() {
            Some(Handler::Task(step)) => step(id, world),
            Some(Handler::Question { .. }) => return,
            None => drop(world.resource_mut::<Agenda>().0.pop()),
        }
    }
}
