mod combat;
mod grading;
pub mod kit;
mod ordeals;
mod turns;
