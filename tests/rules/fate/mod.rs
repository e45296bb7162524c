mod aspects;
mod attacks;
mod compels;
pub mod kit;
mod movement;
mod order;
mod stress;
mod ventures;
