mod areas;
mod command_line;
mod costs;
mod elements;
mod gear;
mod imbuing;
pub mod kit;
mod shaping;
mod verve;
