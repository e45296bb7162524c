//! What the referee's word leaves in the World.

use super::prelude::*;

/// The figures that this effect covers may do what their sight, speech, reach or means would forbid.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiver;

pub fn is_waived(world: &World, figure: Id) -> bool {
    world.any::<Waiver>() && is_under::<Waiver>(world, figure)
}

/// The referee has stepped in during this turn, so a question may have lost what it was about.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overruled;

/// Takes a figure that is out off the board. It lies beneath the action in hand, which may still need
/// to know where the figure was.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit(pub Id);

impl Task for Exit {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if !world.is_active(self.0) {
            world.detach::<Position>(self.0);
        }
        Some(Flow::Done)
    }
}

/// A figure's pace from the next segment on, so that nobody gains or loses a turn within one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextPace(pub Pace);

pub(super) fn change_paces(world: &mut World) {
    if world.any::<NextPace>() {
        for (figure, NextPace(pace)) in world.all().map(|it| (it.0, *it.1)).collect::<Vec<_>>() {
            world.attach(figure, pace);
            world.detach::<NextPace>(figure);
        }
    }
}
