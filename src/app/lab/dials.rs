//! The left panel: every figure and optional rule that bears on each system's cast.

use super::*;
use crate::{
    games::{
        fate::SKILL_RANGE,
        percentile::{Grading, Pool},
    },
    magic::{
        self,
        ether::formula::{MAX_INTENSITY, MAX_RADIUS},
        evocation::MAX_POWER,
        improvised::{Manner, Noun},
        invocation::Invoker,
    },
    practice::{
        ether::{self, Form},
        evocation,
        faith::{self, Hostile},
        hero::Blast,
        improvised,
        invocation::{self, Penalty},
    },
};
use egui::{WidgetInfo, WidgetType};
use std::ops::RangeInclusive;

pub fn show(ui: &mut Ui, experiment: &mut Experiment) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match experiment {
        Experiment::Invocation(trial) => invocation(ui, trial),
        Experiment::Improvised(trial) => improvised(ui, trial),
        Experiment::Ether(trial) => ether(ui, trial),
        Experiment::Faith(trial) => faith(ui, trial),
        Experiment::Evocation(trial) => evocation(ui, trial),
    }
}

/// A slider with a figure that can also be typed, for ranges too long for a stepper.
fn slider(ui: &mut Ui, name: &str, value: &mut i32, range: RangeInclusive<i32>, step: i32) {
    ui.scope(|ui| {
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (100.0, 28.0);
        ui.visuals_mut().widgets.inactive.bg_fill = RAISED;
        row(ui, name, |ui| {
            let typed =
                egui::DragValue::new(value).range(range.clone()).update_while_editing(false);
            let typed = ui.add_sized([46.0, 28.0], typed);
            typed.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
            ui.spacing_mut().interact_size.y = 20.0;
            ui.add(egui::Slider::new(value, range).step_by(step.into()).show_value(false));
        });
    });
}

/// Begins the optional rules with the one that bears on all magic.
fn rules(ui: &mut Ui, domain: &mut i32) {
    section(ui, "Optional rules and tables");
    // At 5 every cast fails, and there is nothing to chart.
    stepper(ui, "Strength of a holy Domain", domain, 0..=4);
}

fn blast(ui: &mut Ui, points: &mut i32, blast: &mut Blast) {
    section(ui, "The Blast");
    slider(ui, "Base points", points, 5..=150, 5);
    checkbox(ui, &mut blast.piercing, "Armor Piercing");
    checkbox(ui, &mut blast.half_end, "Half END");
    slider(ui, "Caster’s DEX", &mut blast.dex, 1..=40, 1);
    slider(ui, "Target’s DEX", &mut blast.target_dex, 1..=40, 1);
    slider(ui, "Target’s ED", &mut blast.defence, 0..=40, 1);
}

fn invocation(ui: &mut Ui, trial: &mut invocation::Trial) {
    stepper(ui, "Invocation dice", &mut trial.pool, 1..=Invoker::MAX_DICE);
    trial.blast.iter_mut().for_each(|it| blast(ui, &mut trial.points, it));
    rules(ui, &mut trial.domain);
    ui.label("A blunder brings");
    let penalties = [
        (Penalty::Unluck, "Unluck"),
        (Penalty::SideEffect, "Side Effect"),
        (Penalty::Lte, "Lost END"),
    ];
    chips(ui, &mut trial.blunder, penalties);
    if trial.blunder == Penalty::Lte {
        stepper(ui, "Long Term END for each 5", &mut trial.lte_ratio, 1..=5);
    }
    for (face, worth) in (1..).zip(&mut trial.chart) {
        slider(ui, &format!("A {face} is worth"), worth, -50..=50, 5);
    }
}

fn improvised(ui: &mut Ui, trial: &mut improvised::Trial) {
    slider(ui, "EGO", &mut trial.ego, 1..=50, 1);
    let mut has_theory = trial.skills.len() > 2;
    for (name, roll) in ["Verb", "Noun", "Magical Theory"].into_iter().zip(&mut trial.skills) {
        stepper(ui, name, roll, 3..=30);
    }
    checkbox(ui, &mut has_theory, "Knows Magical Theory");
    trial.skills.resize(2 + usize::from(has_theory), 11);
    stepper(ui, "Fumble Points held", &mut trial.fumble_points, 0..=100);
    stepper(ui, "Fumble Points to risk", &mut trial.risk, 0..=30);
    trial.blast.iter_mut().for_each(|it| blast(ui, &mut trial.base, it));

    section(ui, "Limitations");
    let named = &mut trial.named;
    for (name, manner) in
        [("Gestures", &mut named.gestures), ("Incantations", &mut named.incantations)]
    {
        let mut used = *manner != Manner::None;
        checkbox(ui, &mut used, name);
        *manner = if used { Manner::ToCast } else { Manner::None };
    }
    if named.incantations == Manner::None {
        named.tongue = None;
    } else {
        let tongues =
            trial.rules.tongues.iter().filter(|it| it.only.is_none_or(|it| it == Noun::Fire));
        let tongues =
            tongues.map(|it| (Some(it.name.clone()), format!("In {}, +{}", it.name, it.bonus)));
        let tongues: Vec<_> =
            [(None, "In plain speech".into())].into_iter().chain(tongues).collect();
        list(ui, "Language", &mut named.tongue, &tongues);
    }
    checkbox(ui, &mut named.accessible, "Accessible");
    checkbox(ui, &mut named.focus, "A focus");
    if named.focus {
        stepper(ui, "Quarters of focus", &mut trial.focus, 1..=4);
    }
    stepper(ui, "Quarters always required", &mut trial.always, 0..=40);

    rules(ui, &mut trial.domain);
    stepper(ui, "Base roll", &mut trial.rules.base_roll, -20..=20);
    stepper(ui, "Ambient mana: to cast", &mut trial.rules.ambient.bonus, -20..=20);
    stepper(ui, "Ambient mana: END saved", &mut trial.rules.ambient.end, -20..=20);
}

fn ether(ui: &mut Ui, trial: &mut ether::Trial) {
    slider(ui, "Lowest skill %", &mut trial.skill, 0..=120, 1);
    slider(ui, "Throw %", &mut trial.throw, 0..=120, 1);
    section(ui, "The evocation of Fire");
    let forms = [
        (Form::Bolt, "Bolt"),
        (Form::Beam, "Beam"),
        (Form::Ball, "Ball"),
        (Form::Emanation, "Emanation"),
    ];
    chips(ui, &mut trial.form, forms);
    stepper(ui, "Intensity", &mut trial.intensity, 1..=MAX_INTENSITY);
    match trial.form {
        Form::Bolt => {}
        Form::Beam => stepper(ui, "Length", &mut trial.length, 1..=30),
        Form::Ball => stepper(ui, "Radius", &mut trial.radius, 0..=MAX_RADIUS),
        Form::Emanation => stepper(ui, "Radius", &mut trial.radius, 1..=MAX_RADIUS),
    }
    if trial.form == Form::Ball {
        ui.label(muted("The harm leaves out a ball that strays and still catches its target."));
    }
    stepper(ui, "Elements compounded", &mut trial.elements, 1..=5);
    checkbox(ui, &mut trial.specific, "A specific substance");
    section(ui, "The target");
    slider(ui, "Dodge %", &mut trial.setting.dodge, 0..=120, 1);
    stepper(ui, "Armour", &mut trial.setting.armour, 0..=50);
    rules(ui, &mut trial.setting.domain);
    let gradings = [(Grading::Basic, "Basic Roleplaying"), (Grading::OpenQuest, "OpenQuest")];
    chips(ui, &mut trial.setting.grading, gradings);
    bolt_table(ui, &mut trial.setting.bolt);
}

/// The rows as one line of text. What cannot be read leaves the table as it was.
fn bolt_table(ui: &mut Ui, rows: &mut Vec<Pool>) {
    const NAME: &str = "The Bolt Table, row by row";
    let id = egui::Id::new(NAME);
    let written = || rows.iter().map(Pool::to_string).collect::<Vec<_>>().join(" ");
    let typing = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|it| it.has_focus(id)));
    let mut typed: String = typing.unwrap_or_else(written);
    let label = ui.label(NAME);
    ui.add(egui::TextEdit::multiline(&mut typed).id(id).desired_rows(2).char_limit(200))
        .labelled_by(label.id);
    let read: Result<Vec<Pool>, _> =
        typed.split([' ', ',', '\n']).filter(|it| !it.is_empty()).map(str::parse).collect();
    match read {
        Ok(read) if !read.is_empty() => *rows = read,
        _ => drop(ui.label(
            muted("Write dice such as 1d6 or 2d8+1, with spaces between rows.").color(GOLD),
        )),
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}

/// What Faith is put to.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Bless,
    AbjureMonster,
    AbjureMagic,
    Simple,
}

impl Use {
    const ALL: [Self; 4] = [Self::Bless, Self::AbjureMonster, Self::AbjureMagic, Self::Simple];

    pub fn of(trial: &faith::Trial) -> Self {
        match (trial.spell, trial.against) {
            (Some(Hostile { simple: true, .. }), _) => Self::Simple,
            (Some(_), _) => Self::AbjureMagic,
            (None, Some(_)) => Self::AbjureMonster,
            (None, None) => Self::Bless,
        }
    }

    pub fn name(self) -> &'static str {
        ["Bless", "Abjure Monster", "Abjure Magic", "Simple Faith"][self as usize]
    }
}

fn faith(ui: &mut Ui, trial: &mut faith::Trial) {
    slider(ui, "Faith %", &mut trial.faith, 1..=100, 1);
    section(ui, "Put it to");
    let mut chosen = Use::of(trial);
    if chips(ui, &mut chosen, Use::ALL.map(|it| (it, it.name()))) {
        let spell = Hostile { casting: 50, simple: chosen == Use::Simple, holy_place: None };
        trial.against = (chosen == Use::AbjureMonster).then_some(50);
        trial.spell = matches!(chosen, Use::AbjureMagic | Use::Simple).then_some(spell);
    }
    match (&mut trial.spell, &mut trial.against) {
        (Some(Hostile { simple: true, holy_place, .. }), _) => {
            ui.label(muted("An optional rule: there are no invocations, and a spell cast at a believer fails on a Faith test."));
            let mut hallowed = holy_place.is_some();
            checkbox(ui, &mut hallowed, "On sanctified ground");
            *holy_place =
                hallowed.then(|| holy_place.unwrap_or(magic::faith::Tables::default().holy_place));
            holy_place
                .iter_mut()
                .for_each(|bonus| slider(ui, "The ground adds %", bonus, 0..=100, 1));
        }
        (Some(spell), _) => slider(ui, "Caster’s skill %", &mut spell.casting, 1..=100, 1),
        (None, Some(persistence)) => slider(ui, "Its Persistence %", persistence, 0..=120, 1),
        (None, None) => {}
    }
}

fn evocation(ui: &mut Ui, trial: &mut evocation::Trial) {
    stepper(ui, "Conviction", &mut trial.conviction, SKILL_RANGE);
    stepper(ui, "Discipline", &mut trial.discipline, SKILL_RANGE);
    stepper(ui, "Power bonus", &mut trial.power_bonus, 0..=20);
    stepper(ui, "Control bonus", &mut trial.control_bonus, 0..=20);
    section(ui, "The attack");
    stepper(ui, "Shifts of power", &mut trial.power, 1..=MAX_POWER);
    stepper(ui, "Aspects invoked", &mut trial.invokes, 0..=20);
    checkbox(ui, &mut trial.zone, "A whole zone");
    checkbox(ui, &mut trial.rote, "As a rote");
    let mut takes_all = trial.backlash == u16::MAX;
    if checkbox(ui, &mut takes_all, "Take every loose shift as backlash").changed() {
        trial.backlash = if takes_all { u16::MAX } else { 0 };
    }
    if !takes_all {
        let mut most = trial.backlash.into();
        stepper(ui, "Backlash at most", &mut most, 0..=MAX_POWER);
        trial.backlash = most as u16;
    }
    section(ui, "The target");
    stepper(ui, "Defending skill", &mut trial.defence, SKILL_RANGE);
    stepper(ui, "Armour", &mut trial.armour, 0..=20);
    rules(ui, &mut trial.domain);
    checkbox(ui, &mut trial.mental, "Attack the mental track, past armour");
}
