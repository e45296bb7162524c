//! The interface: panels driven through egui_kittest, and the real binary on a virtual screen.

mod backlash;
mod builder;
mod comfort;
mod computer;
mod editor;
mod ether;
mod faith;
mod hero;
mod laboratory;
mod lessons;
mod overruling;
mod real;
mod real_dice;
mod reference;
mod replays;
mod screen;
mod seats;
mod start;
mod whole_games;
