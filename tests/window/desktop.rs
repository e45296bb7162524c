//! The real binary on a virtual screen, which needs Xvfb, xdotool, ImageMagick and a Vulkan driver.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "test support fails by panicking")]

use hexcast::record::{self, Opened, Record, Shelf};
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};
use tempfile::TempDir;

pub fn hexcast() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexcast"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// Ends with the test, however that ends.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    display: String,
    pub shelf: Shelf,
    _keep: (Running, TempDir),
}

pub fn is_orange(pixel: &[u8]) -> bool {
    pixel[0] > 240 && pixel[2] < 90
}

impl Desktop {
    pub fn new() -> Self {
        let xvfb = Command::new("Xvfb")
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1440x900x24".split(' '))
            .stdout(Stdio::piped())
            .spawn();
        let (mut xvfb, mut number) = (Running(xvfb.expect("Xvfb")), String::new());
        BufReader::new(xvfb.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let saves = TempDir::new().unwrap();
        let shelf = Shelf { folder: saves.path().into() };
        Self { display: format!(":{}", number.trim()), shelf, _keep: (xvfb, saves) }
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn launch(&self, arguments: &[&str]) -> Running {
        let mut game = hexcast();
        game.args(arguments).env("DISPLAY", &self.display).env("HEXCAST_SAVES", &self.shelf.folder);
        let game = Running(game.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap());
        let search = format!("search --onlyvisible --pid {}", game.0.id());
        let window = self
            .until("the window", || self.run("xdotool", &search).lines().last().map(str::to_owned));
        self.run("xdotool", &format!("windowmove {window} 0 0 windowfocus {window}"));
        game
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output =
            Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect(program).stdout).unwrap()
    }

    fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let found = (0..2400).find_map(|_| {
            sleep(Duration::from_millis(50));
            found()
        });
        found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
    }

    /// Waits for an autosave of which this holds.
    pub fn saved(&self, what: &str, holds: impl Fn(&Record) -> bool) -> Box<Record> {
        self.until(what, || match record::open(&self.shelf.all().first()?.path) {
            Ok(Opened::Save(record)) if holds(&record) => Some(record),
            _ => None,
        })
    }

    /// Waits for one pixel to have a colour that passes.
    pub fn shows(&self, what: &str, (x, y): (u32, u32), passes: impl Fn(&[u8]) -> bool) {
        self.until(what, || {
            let channels = "%[fx:int(255*r)],%[fx:int(255*g)],%[fx:int(255*b)]";
            let pixel = self
                .run("import", &format!("-window root -crop 1x1+{x}+{y} -format {channels} info:"));
            let pixel: Vec<u8> =
                pixel.split(',').filter_map(|channel| channel.trim().parse().ok()).collect();
            (pixel.len() == 3 && passes(&pixel)).then_some(())
        });
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.run("xdotool", &format!("mousemove {x} {y} sleep 0.3 click 1"));
    }
}
