//! The five systems on one chart.

use super::*;
use crate::{
    engine::plural,
    games::exchange::Tables,
    laboratory::{Contender, Measure, comparison},
};

pub struct Comparison {
    rates: Tables,
    contenders: Vec<Contender>,
    measure: Measure,
}

impl Comparison {
    pub fn of(stations: &[Station]) -> Self {
        let rates = Tables::default();
        let contenders =
            stations.iter().map(|it| Contender::new(it.name(), &it.experiment, &rates));
        Self { contenders: contenders.collect(), rates, measure: Measure::Success }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        left: Rect,
        rest: Rect,
        stations: &mut [Station],
        export: &mut Export,
    ) {
        pane(ui, left, vec2(20.0, 8.0), |ui| {
            scrolling(ui, "contenders", 0.0, |ui| {
                for (station, contender) in stations.iter_mut().zip(&mut self.contenders) {
                    section(ui, station.system());
                    let before = station.caster;
                    station.choose_caster(ui);
                    if station.caster != before {
                        *contender =
                            Contender::new(station.name(), &station.experiment, &self.rates);
                    }
                    ui.label(muted(what_is_cast(station)));
                    if let Some(refusal) = &contender.refusal {
                        ui.label(muted(format!("The line stops short. {refusal}")).color(GOLD));
                    }
                }
            });
        });
        let (head, body) = rest.split_top_bottom_at_y(rest.top() + 50.0);
        let (body, foot) = body.split_top_bottom_at_y(body.bottom() - 84.0);
        ui.painter().rect_filled(rest, 0.0, NIGHT);
        pane(ui, head, vec2(10.0, 11.0), |ui| {
            chips(ui, &mut self.measure, Measure::ALL.map(|it| (it, it.name())));
        });
        let chart = comparison(&self.contenders, self.measure);
        if plot::show(ui, body.shrink2(vec2(10.0, 0.0)), &chart) {
            export.table("Five systems", &chart);
        }
        pane(ui, foot, vec2(16.0, 8.0), |ui| {
            ui.label(muted(self.equivalents()));
            ui.label(muted(
                "Faith has no spell strength. Its level line is one Faith test, which is the same \
                 whatever the others draw, and which does no harm.",
            ).color(GOLD));
        });
    }

    fn equivalents(&self) -> String {
        let Tables { strength, harm, .. } = &self.rates;
        format!(
            "A spell of {} is as strong as one of {} measures or {} Active Points. Harm of {} is {} HP or {} STUN.",
            plural(strength.shifts, "shift"),
            strength.measures,
            strength.active_points,
            plural(harm.shifts, "shift"),
            harm.hp,
            harm.stun
        )
    }
}

fn what_is_cast(station: &Station) -> String {
    let cast = match &station.experiment {
        Experiment::Invocation(_) | Experiment::Improvised(_) => "A Blast with no advantages",
        Experiment::Ether(_) => "A bolt",
        Experiment::Faith(trial) => dials::Use::of(trial).name(),
        Experiment::Evocation(_) => "An attack on one target",
    };
    let figures = if station.is_changed() { "as you changed them" } else { "from the sheet" };
    format!("{cast}, with the figures {figures}.")
}
