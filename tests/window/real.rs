//! The real binary. The test with a window needs Xvfb, xdotool and a Vulkan driver.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "test support fails by panicking")]

use hexcast::{
    engine::{Prepare, Turn},
    magic::evocation::Evoke,
    record::{self, Opened, Record, Shelf},
    rulebook::Answer,
};
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

fn hexcast() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexcast"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

#[test]
fn with_no_display_it_says_so_and_names_what_works() {
    let output = hexcast().output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        said.contains("no display") && said.contains("simulate") && !said.contains("panicked"),
        "{said}"
    );
}

/// Ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    display: String,
    shelf: Shelf,
}

impl Desktop {
    fn run(&self, program: &str, arguments: &str) -> String {
        let output =
            Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect(program).stdout).unwrap()
    }

    fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let found = (0..600).find_map(|_| {
            sleep(Duration::from_millis(200));
            found()
        });
        found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
    }

    /// Waits for an autosave of which this holds.
    fn saved(&self, what: &str, holds: impl Fn(&Record) -> bool) -> Box<Record> {
        self.until(what, || match record::open(&self.shelf.all().first()?.path) {
            Ok(Opened::Save(record)) if holds(&record) => Some(record),
            _ => None,
        })
    }

    /// Waits for one pixel to have a colour that passes.
    fn shows(&self, what: &str, (x, y): (u32, u32), passes: impl Fn(&[u8]) -> bool) {
        self.until(what, || {
            let channels = "%[fx:int(255*r)],%[fx:int(255*g)],%[fx:int(255*b)]";
            let pixel = self
                .run("import", &format!("-window root -crop 1x1+{x}+{y} -format {channels} info:"));
            let pixel: Vec<u8> =
                pixel.split(',').filter_map(|channel| channel.trim().parse().ok()).collect();
            (pixel.len() == 3 && passes(&pixel)).then_some(())
        });
    }

    fn click(&self, (x, y): (u32, u32)) {
        self.run("xdotool", &format!("mousemove {x} {y} sleep 0.3 click 1"));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn the_real_window_casts_a_spell_by_mouse_and_keyboard() {
    let xvfb = Command::new("Xvfb")
        .args("-displayfd 1 -nolisten tcp -screen 0 1440x900x24".split(' '))
        .stdout(Stdio::piped())
        .spawn();
    let (mut xvfb, mut number) = (Running(xvfb.expect("Xvfb")), String::new());
    BufReader::new(xvfb.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let saves = tempfile::TempDir::new().unwrap();
    let desktop = Desktop {
        display: format!(":{}", number.trim()),
        shelf: Shelf { folder: saves.path().into() },
    };
    let mut game = hexcast();
    game.args(["play", "duel", "--seed", "1"])
        .env("DISPLAY", &desktop.display)
        .env("HEXCAST_SAVES", saves.path());
    let _game = Running(game.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap());

    let search = || {
        desktop
            .run("xdotool", "search --onlyvisible --name hexcast")
            .lines()
            .last()
            .map(str::to_owned)
    };
    let window = desktop.until("the window", search);
    desktop.run("xdotool", &format!("windowmove {window} 0 0 windowfocus {window}"));
    let (begin, main_button, evoke, brook) = ((100, 850), (1120, 860), (145, 738), (672, 255));
    let is_orange = |pixel: &[u8]| pixel[0] > 240 && pixel[2] < 90;
    desktop.shows("the Begin button", begin, is_orange);
    desktop.click(begin);
    let mut record =
        desktop.saved("preparation", |record| record.game().asked::<Prepare>().is_some());
    desktop.shows("the brook, which Bevy draws", brook, |pixel| {
        pixel[2] > 70 && pixel[2] / 2 > pixel[0]
    });

    let press_on = |record: &Record| {
        desktop.shows("the main button", main_button, is_orange);
        desktop.run("xdotool", "key Return");
        desktop.saved("an answer", |next| next.answers().len() > record.answers().len())
    };
    while record.game().asked::<Turn>().is_none() {
        record = press_on(&record);
    }
    desktop.click(evoke);
    record = press_on(&record);
    while record.game().asked::<Turn>().is_none() {
        record = press_on(&record);
    }

    assert!(record.answers().iter().any(|answer| matches!(answer, Answer::Evoke(Evoke::Spell(_)))));
    let told = |sentence: &str| record.log().iter().any(|event| event.text == sentence);
    assert!(told("Ysolde marks mental box 1.") && told("Ysolde releases Bolt of Fire."));
    assert_eq!(record.game().prompt().unwrap(), "what does Corvin do?");
}
