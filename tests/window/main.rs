//! The interface: panels driven through egui_kittest, and the real binary on a virtual screen.

mod backlash;
mod builder;
mod comfort;
mod computer;
#[cfg(target_os = "linux")]
mod desktop;
mod editor;
mod ether;
mod every_screen;
mod faith;
mod hero;
mod laboratory;
mod legible;
mod lessons;
mod overruling;
#[cfg(target_os = "linux")]
mod real;
mod real_dice;
mod reference;
mod replays;
mod screen;
mod seats;
mod start;
mod whole_games;
