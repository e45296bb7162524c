//! Adding an effect, and ending any that is in play.

use super::Bench;
use crate::{
    app::{icons, picture::Style, theme::*, widgets::*},
    engine::prelude::*,
    games::{
        exchange::Parent,
        fate::{Holder, Severity, Track, Ward, zone_of},
        hero::{self, Kind, Power, Stat},
    },
    magic::faith::Believer,
    rulebook::{Affliction, Field, Imposition, Overrule, effects},
};
use egui::Ui;

#[derive(Clone, PartialEq)]
enum Choice {
    Aspect,
    Consequence,
    Power(Kind),
    OnFigure(Affliction),
    OnGround(Field),
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Figure,
    Zone,
    Scene,
}

pub struct Draft {
    is_adding: bool,
    choice: Choice,
    words: Text,
    place: Place,
    tag: Option<Side>,
    severity: Severity,
    stat: Stat,
    /// A strength, a power's size, or a Domain's Strength.
    size: i32,
    tens: i32,
    rings: i32,
    rounds: i32,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            is_adding: true,
            choice: Choice::Aspect,
            words: Text::default(),
            place: Place::Figure,
            tag: None,
            severity: Severity::Mild,
            stat: Stat::Str,
            size: 3,
            tens: -2,
            rings: 1,
            rounds: 3,
        }
    }
}

/// Those of the figure's own game first.
fn choices(world: &World, figure: Option<Id>) -> Vec<(Choice, String)> {
    use Affliction::{Blinded, Dazed, Held, Modifier, Silenced, Stressed, Veiled};
    let (game, mut all) = (figure.and_then(|it| Parent::of(world, it)), Vec::new());
    if game == Some(Parent::Fate) {
        all.extend([
            (Choice::Aspect, "An aspect".into()),
            (Choice::Consequence, "A consequence".into()),
        ]);
    }
    let kinds = Kind::ALL
        .into_iter()
        .filter(|&it| game == Some(Parent::Hero) && Imposition::takes(&Power::new(it, 1)));
    all.extend(kinds.map(|it| {
        (Choice::Power(it), world.resource::<hero::Tables>().price(it).name.to_string())
    }));
    let wards = Track::ALL.into_iter().flat_map(|it| [Ward::Shield(it), Ward::Armour(it)]);
    let wards = wards.chain([Ward::Veil, Ward::Bind]).map(|ward| Affliction::Ward(ward, 0));
    let veiled = (game != Some(Parent::Fate)).then_some(Veiled);
    let afflictions =
        wards.chain([Modifier(0), Held, Dazed, Blinded, Silenced, Stressed]).chain(veiled);
    let name = |it: Affliction| {
        if it == Modifier(0) { "A modifier to all tests".into() } else { it.name() }
    };
    all.extend(
        afflictions
            .filter(|it| it.game().is_none_or(|own| Some(own) == game))
            .map(|it| (Choice::OnFigure(it), name(it))),
    );
    let fields = [
        Field::Mist,
        Field::Silence,
        Field::Barrier,
        Field::Sanctity(Text::default()),
        Field::Domain(Text::default(), 0),
    ];
    all.extend(
        fields.map(|it| (Choice::OnGround(it.clone()), format!("{}, on the ground", it.name()))),
    );
    all
}

impl Draft {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        chips(ui, &mut self.is_adding, [(true, "Add an effect"), (false, "End an effect")]);
        if !self.is_adding {
            return in_play(ui, bench);
        }
        let choices = choices(bench.world, bench.figure);
        if let Some(first) =
            choices.first().filter(|_| choices.iter().all(|it| it.0 != self.choice))
        {
            self.choice = first.0.clone();
        }
        list(ui, "Effect", &mut self.choice, &choices);
        let imposition = self.details(ui, bench);
        bench.offer("Add it", imposition.map(Overrule::Impose));
    }

    fn details(&mut self, ui: &mut Ui, bench: &mut Bench) -> Result<Imposition, Refusal> {
        let world = bench.world;
        Ok(match self.choice.clone() {
            Choice::Aspect => {
                self.aspect(ui, world, bench.figure()?, bench.record.seating().playing())?
            }
            Choice::Consequence => {
                words(ui, "The consequence", &mut self.words, &[]);
                chips(ui, &mut self.severity, Severity::ALL.map(|it| (it, capitalised(it))));
                Imposition::Consequence {
                    figure: bench.figure()?,
                    severity: self.severity,
                    name: self.words.clone(),
                }
            }
            Choice::Power(kind) => {
                let price = world.resource::<hero::Tables>().price(kind);
                ui.label(muted(format!(
                    "{} It needs no roll to hit, and passes all defences.",
                    price.does
                )));
                if price.most > 1 {
                    stepper(ui, &price.unit, &mut self.size, 1..=price.most);
                }
                let mut power = Power::new(kind, self.size.min(price.most));
                if matches!(kind, Kind::Drain | Kind::Aid) {
                    chips(ui, &mut self.stat, Stat::ALL.map(|it| (it, it.name())));
                    power.stat = self.stat;
                }
                Imposition::Power { figure: bench.figure()?, power }
            }
            Choice::OnFigure(mut what) => {
                match &mut what {
                    Affliction::Ward(_, strength) => {
                        stepper(ui, "Strength", &mut self.size, Affliction::STRENGTHS);
                        *strength = self.size;
                    }
                    Affliction::Modifier(percent) => {
                        noted_stepper(
                            ui,
                            "Steps of 10%",
                            &format!("{}%", signed(10 * self.tens)),
                            &mut self.tens,
                            -10..=10,
                        );
                        *percent = 10 * self.tens;
                    }
                    _ => {}
                }
                let rounds = self.rounds(ui);
                Imposition::OnFigure { figure: bench.figure()?, what, rounds }
            }
            Choice::OnGround(what) => self.ground(ui, bench, what)?,
        })
    }

    fn rounds(&mut self, ui: &mut Ui) -> u32 {
        stepper(ui, "Rounds", &mut self.rounds, 1..=*Imposition::ROUNDS.end() as i32);
        self.rounds as u32
    }

    fn aspect(
        &mut self,
        ui: &mut Ui,
        world: &World,
        figure: Id,
        playing: Sides,
    ) -> Result<Imposition, Refusal> {
        words(ui, "The aspect", &mut self.words, &[]);
        section(ui, "On");
        chips(
            ui,
            &mut self.place,
            [
                (Place::Figure, world.name(figure)),
                (Place::Zone, "Their zone"),
                (Place::Scene, "The scene"),
            ],
        );
        section(ui, "A free tag for");
        let sides = playing
            .iter()
            .map(|side| (Some(side), world.resource::<SideNames>().of(Seat::Side(side))));
        chips(ui, &mut self.tag, [(None, "Nobody")].into_iter().chain(sides));
        let holder = match self.place {
            Place::Figure => Holder::Figure(figure),
            Place::Zone => {
                Holder::Zone(zone_of(world, figure).ok_or_else(|| refuse!("They are in no zone."))?)
            }
            Place::Scene => Holder::Scene,
        };
        Ok(Imposition::Aspect {
            name: self.words.clone(),
            holder,
            tag: self.tag.map_or(Sides::NONE, Sides::only),
        })
    }

    fn ground(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        mut what: Field,
    ) -> Result<Imposition, Refusal> {
        stepper(ui, "Radius", &mut self.rings, Imposition::RINGS);
        let rounds = if what.deity().is_some() { 1 } else { self.rounds(ui) };
        if let Field::Domain(_, strength) = &mut what {
            stepper(ui, "Strength", &mut self.size, 1..=5);
            *strength = self.size as u8;
        }
        if let Field::Sanctity(deity) | Field::Domain(deity, _) = &mut what {
            let mut known: Vec<Text> =
                bench.world.all::<Believer>().map(|it| it.1.deity.clone()).collect();
            known.dedup();
            words(ui, "The deity", &mut self.words, &known);
            *deity = self.words.clone();
        }
        let at = bench.spot.ok_or_else(|| refuse!("Click the hex at its centre."))?;
        bench.picture.patch(Imposition::hexes(bench.world, at, self.rings), GOLD, Style::Threat);
        Ok(Imposition::OnGround { at, rings: self.rings, what, rounds })
    }
}

fn in_play(ui: &mut Ui, bench: &mut Bench) {
    let all = effects(bench.world);
    if all.is_empty() {
        ui.label(muted("No effect is in play."));
    }
    for effect in all {
        let shown = ui.horizontal(|ui| {
            let ready =
                bench.record.game().seat().map(drop).ok_or_else(|| refuse!("The game is over."));
            if icon_button(ui, icons::X, &format!("End {}", effect.name), &ready).clicked() {
                bench.sent = Some(Overrule::End(effect.id));
            }
            ui.add(egui::Label::new(capitalised(&effect.name)).wrap());
        });
        if shown.response.contains_pointer() {
            bench.picture.patch(bench.world.hexes_of(effect.id), GOLD, Style::Threat);
        }
    }
}
