//! The computer plays the scenario many times, on other threads, and this shows who wins.

use super::tools::side_colour;
use crate::{
    app::{theme::*, widgets::*},
    content::Scenario,
    engine::{Refusal, plural, refuse},
    record::{Player, Seating},
    simulation::{Simulation, Summary},
};
use egui::{Color32, Rect, Sense, Ui, vec2};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

const RUNS: u32 = 200;
/// No more runs are begun after this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Balance {
    scenario: Scenario,
    progress: Arc<Progress>,
    work: Option<JoinHandle<Result<Summary, Refusal>>>,
    result: Option<Result<Summary, Refusal>>,
}

#[derive(Default)]
struct Progress {
    played: AtomicU32,
    stopped: AtomicBool,
}

impl Drop for Balance {
    fn drop(&mut self) {
        self.progress.stopped.store(true, Relaxed);
    }
}

impl Balance {
    pub fn begin(scenario: Scenario) -> Self {
        let seating = Seating::all(&scenario, Player::Computer);
        let simulation =
            Simulation { scenario: scenario.clone(), seating, runs: RUNS, seed: 1, threads: None };
        let (progress, began) = (Arc::<Progress>::default(), Instant::now());
        let shared = progress.clone();
        let work = thread::spawn(move || {
            simulation.run(|| {
                shared.played.fetch_add(1, Relaxed);
                !shared.stopped.load(Relaxed) && began.elapsed() < PATIENCE
            })
        });
        Self { scenario, progress, work: Some(work), result: None }
    }

    /// Returns whether it was closed.
    pub fn show(&mut self, ui: &Ui) -> bool {
        if let Some(work) = self.work.take_if(|work| work.is_finished()) {
            self.result = Some(work.join().unwrap_or(Err(refuse!("The simulation broke down."))));
        }
        let mut done = false;
        let closed = dialog(ui, "balance", 520.0, |ui| {
            heading(ui, "Balance", "The computer plays every side, and the tables referee.");
            ui.add_space(8.0);
            let Some(result) = &self.result else { return self.wait(ui) };
            match result {
                Ok(summary) => self.summary(ui, summary),
                Err(refusal) => drop(ui.label(&refusal.0)),
            }
            ui.add_space(10.0);
            done = primary(ui, "Back to the editor", &Ok(()));
        });
        closed || done
    }

    fn wait(&self, ui: &mut Ui) {
        let played = self.progress.played.load(Relaxed);
        ui.label(format!("{played} of {RUNS} games played"));
        bar(ui, EMBER, f64::from(played) / f64::from(RUNS), None);
        ui.add_space(10.0);
        if primary(ui, "Stop and show the result", &Ok(())) {
            self.progress.stopped.store(true, Relaxed);
        }
        ui.ctx().request_repaint();
    }

    fn summary(&self, ui: &mut Ui, summary: &Summary) {
        let sides = self.scenario.sides.iter().zip(summary.wins).enumerate();
        let sides = sides.map(|(place, (side, wins))| (&*side.name, side_colour(place), wins));
        for (name, colour, count) in sides.chain([("Draws", MUTED, summary.draws)]) {
            let share = summary.share(count);
            row(ui, strong(name, colour), |ui| {
                ui.label(muted(format!("{} to {}", percent(share.low), percent(share.high))));
                ui.label(strong(percent(share.share), INK));
            });
            bar(ui, colour, share.share, Some((share.low, share.high)));
        }
        ui.add_space(4.0);
        ui.label(format!(
            "{}, of {:.1} rounds on average. Time ran out in {}.",
            plural(summary.runs as i32, "game"),
            summary.mean_rounds(),
            summary.out_of_time,
        ));
        ui.label(muted("Each range holds the true share 19 times in 20."));
    }
}

fn bar(ui: &mut Ui, colour: Color32, share: f64, range: Option<(f64, f64)>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    let at = |share: f64| rect.left() + rect.width() * share as f32;
    ui.painter().rect_filled(rect, 4.0, CARD);
    ui.painter().rect_filled(Rect::with_max_x(rect, at(share)), 4.0, colour);
    if let Some((low, high)) = range {
        ui.painter().hline(at(low)..=at(high), rect.center().y, (2.0, INK));
    }
}
