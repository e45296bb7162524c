//! The window. egui runs the screens and describes the board as a [`Picture`](picture::Picture);
//! Bevy draws that picture.

mod board;
mod browser;
mod camera;
mod cursor;
mod desk;
mod editor;
mod form;
mod icons;
mod input;
mod lab;
mod lesson;
mod objectives;
mod picture;
mod play;
mod reference;
mod screens;
mod screenshot;
mod settings;
mod shell;
mod systems;
mod theme;
mod widgets;
mod window;

pub use reference::{Reading, readings};
pub use shell::Shell;
pub use window::run;
