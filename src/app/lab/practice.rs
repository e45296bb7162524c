//! The right panel: the practice board, and the figures that its casts come to beside the exact ones.

use super::*;
use crate::{
    app::{
        camera::{Camera, RADIUS, centre},
        picture::{Drawing, LabelKind},
    },
    engine::prelude::{Figures, Position, Store, World},
    laboratory::{Bench, Class, Exact, Ink, Seen},
};
use std::time::{Duration, Instant};

/// Of each frame, so that the window stays alive through a long run.
const SLICE: Duration = Duration::from_millis(40);

pub struct Practice {
    bench: Bench,
    seed: u64,
    /// The casts that were asked for and are yet to be made.
    owed: u32,
    trouble: Option<Refusal>,
}

impl Practice {
    pub fn new(experiment: &Experiment) -> Result<Self, Refusal> {
        Ok(Self { bench: Bench::new(experiment)?, seed: rand::random(), owed: 0, trouble: None })
    }

    pub fn observed(&self, study: &Study) -> Option<Exact> {
        self.bench.observed.beside(&study.exact)
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, study: &Study) -> Picture {
        let began = Instant::now();
        while self.owed > 0 && began.elapsed() < SLICE {
            self.trouble = self.bench.cast(self.seed).err();
            self.owed = if self.trouble.is_some() { 0 } else { self.owed - 1 };
        }
        let (board, below) = rect.split_top_bottom_at_y(rect.top() + rect.height() * 0.22);
        pane(ui, below, vec2(18.0, 10.0), |ui| {
            self.buttons(ui);
            scrolling(ui, "practice", 0.0, |ui| {
                table(ui, study, self.observed(study).as_ref());
                self.story(ui);
            });
        });
        if self.owed > 0 {
            ui.ctx().request_repaint();
        }
        let world = self.bench.board().game.world();
        let mut picture = Picture::of(world, close_up(world, board), board);
        // Nobody on this board can fall.
        picture.tokens.iter_mut().for_each(|token| token.face.vigour = None);
        self.draw_last_cast(&mut picture, study);
        picture
    }

    /// Once a run of casts is over.
    fn last(&self) -> Option<&Seen> {
        self.bench.last.as_ref().filter(|_| self.owed == 0)
    }

    fn draw_last_cast(&self, picture: &mut Picture, study: &Study) -> Option<()> {
        let (seen, board) = (self.last()?, self.bench.board());
        let class = study.exact.outcomes.iter().find(|it| it.key == seen.key)?.class;
        let (world, colour) = (board.game.world(), plot::look(Ink::Of(class)).0);
        let (from, to) = (world.hex(board.caster)?, world.hex(board.target)?);
        picture.label(from, study.words.of(class), colour, LabelKind::Above);
        if seen.lands {
            picture.marks.push(Drawing::Arc { from, to, colour: EMBER });
            let harm = format!("{} {}", seen.harm, study.words.harm?);
            picture.label(to, harm, EMBER, LabelKind::Below);
        }
        Some(())
    }

    fn buttons(&mut self, ui: &mut Ui) {
        self.owed += u32::from(primary(ui, "Cast it", &Ok(())));
        ui.horizontal(|ui| {
            for (name, casts) in [("× 100", 100), ("× 10,000", 10_000)] {
                if button(ui, icons::DICE_FIVE, name, &Ok(())).clicked() {
                    self.owed = self.owed.saturating_add(casts);
                }
            }
            let any = (self.bench.observed.casts > 0).then_some(());
            let ready = any.ok_or_else(|| Refusal("Nothing has been cast yet.".into()));
            if self.owed > 1 {
                self.owed *= u32::from(!chip(ui, "Stop", false, INK, &Ok(())).clicked());
            } else if chip(ui, "Clear", false, INK, &ready).clicked() {
                (self.bench.observed, self.bench.last) = Default::default();
                self.seed = rand::random();
            }
        });
        let count = match self.bench.observed.casts {
            0 => "Rings on the charts will show how casts fall.".into(),
            casts if self.owed > 1 => format!("{casts} so far, and {} to come.", self.owed),
            1 => "1 cast so far.".into(),
            casts => format!("{casts} casts so far."),
        };
        ui.label(muted(count));
    }

    fn story(&self, ui: &mut Ui) {
        if let Some(refusal) = &self.trouble {
            ui.label(muted(&refusal.0).color(GOLD));
        } else if let Some(seen) = self.last() {
            section(ui, "The last cast");
            ui.spacing_mut().item_spacing.y = 3.0;
            seen.story.iter().for_each(|line| drop(ui.label(muted(line).color(INK))));
        }
    }
}

/// Shows the figures, and as much of the map as fits round them.
fn close_up(world: &World, frame: Rect) -> Camera {
    let places: Vec<_> = world.all::<Position>().map(|(_, at)| centre(at.0)).collect();
    let bounds = Rect::from_points(&places).expand(2.5 * RADIUS);
    let zoom = (frame.size() / bounds.size()).min_elem().min(0.9);
    Camera { origin: frame.center() - bounds.center().to_vec2() * zoom, zoom, least_zoom: zoom }
}

fn table(ui: &mut Ui, Study { words, exact, .. }: &Study, observed: Option<&Exact>) {
    let column = |odds: &Exact| -> Vec<(String, String)> {
        let classes = [Class::Success, Class::Failure, Class::Mishap];
        let chances = classes.map(|it| (words.of(it), odds.chance(it))).into_iter();
        let chances = chances.chain([(words.lands, odds.lands)]).filter(|it| !it.0.is_empty());
        let harm = words.harm.map(|unit| (format!("Harm in {unit}"), odds.harm));
        let costs = words.costs.iter().zip(&odds.costs).map(|(name, &it)| (name.to_string(), it));
        let means = harm.into_iter().chain(costs).map(|(name, mean)| (name, format!("{mean:.2}")));
        chances.map(|(name, chance)| (name.into(), percent(chance))).chain(means).collect()
    };
    let line = |ui: &mut Ui, name: &str, cells: [RichText; 2]| {
        row(ui, RichText::new(name).size(13.0), |ui| {
            for cell in cells.into_iter().rev() {
                let layout = Layout::right_to_left(Align::Center);
                ui.allocate_ui_with_layout(vec2(62.0, 18.0), layout, |ui| {
                    ui.set_min_width(62.0);
                    ui.add(egui::Label::new(cell.size(13.0)).extend());
                });
            }
        });
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    line(ui, "", [muted("Exact"), muted("Observed")]);
    let mut seen = observed.map(column).into_iter().flatten();
    for (name, figure) in column(exact) {
        line(ui, &name, [strong(figure, INK), muted(seen.next().map_or("–".into(), |it| it.1))]);
    }
}
