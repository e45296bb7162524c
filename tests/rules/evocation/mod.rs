mod attacks;
mod blocks;
mod casting;
mod counterspells;
pub mod kit;
mod loose_shifts;
mod maneuvers;
mod odds;
mod rotes;
