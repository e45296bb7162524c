//! The evocation builder.

use super::{aim::Aim, *};

struct Builder {
    elements: Vec<Text>,
    compound: bool,
    aim: Aim,
    intensity: i32,
    /// Whether more measures would do any more. If not, one is enough.
    scales: bool,
    duration: Duration,
    source: Id,
    convert: i32,
    substance: Text,
}

/// The vessel or staff with the most to give, among those that the caster can draw on.
pub fn fullest_source(world: &World, caster: Id) -> Option<Id> {
    let obeys = |id| check_draw(world, caster, id, 1).is_ok();
    sources(world, caster).max_by_key(|&(id, gear)| (obeys(id), gear.level())).map(|it| it.0)
}

pub fn choose_source(ui: &mut Ui, world: &World, caster: Id, source: &mut Id) {
    let name = |(id, gear): (Id, Gear)| {
        let item = world.part::<Item>(id)?;
        let name =
            if item.bearer() == Some(caster) { item.name.to_string() } else { item.title(world) };
        Some((id, format!("{} {}", capitalised(name), gear.level()?.0)))
    };
    ui.horizontal_wrapped(|ui| {
        for (id, name) in sources(world, caster).filter_map(name) {
            if chip(ui, &name, *source == id, INK, &check_draw(world, caster, id, 0)).clicked() {
                *source = id;
            }
        }
    });
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let world = desk.world;
    let evoker = world.part::<Evoker>(caster)?;
    let fresh = |_: &Desk| {
        let wounds = |name: &Text| {
            world.resource::<Tables>().element(name).is_some_and(|it| it.wounds.is_some())
        };
        let best = evoker.elements.iter().max_by_key(|it| (wounds(it.0), it.1));
        Some(Builder {
            elements: best.map(|it| it.0.clone()).into_iter().collect(),
            compound: false,
            aim: Aim::new(evoker),
            intensity: 4,
            scales: true,
            duration: Duration::Instant,
            source: fullest_source(world, caster)?,
            convert: 0,
            substance: Text::default(),
        })
    };
    desk.with_draft(fresh, |desk, builder| {
        let before = builder.spell();
        let working = before.as_ref().and_then(|spell| preview::working(world, caster, spell));
        heading(
            ui,
            &before.as_ref().map_or("Evoke".into(), Evocation::title),
            &working.unwrap_or_default(),
        );
        builder.elements(ui, world, evoker);
        if builder.aim.choose_form(ui, evoker) {
            builder.intensity = builder.aim.usual_intensity();
        }
        builder.aim.choose(ui, desk, caster);
        builder.measures(ui, world, caster);
        egui::CollapsingHeader::new(muted("Source, substance and ether for MP"))
            .show_unindented(ui, |ui| builder.refinements(ui, world, caster));
        builder.make_up_shortfall(ui, world, caster);
        let spell = builder.spell();
        if spell != before {
            ui.ctx().request_repaint();
        }
        let Some(spell) = spell else {
            desk.withhold("Evoke it", builder.aim.hint());
            return Some(());
        };
        desk.offer("Evoke it", Evoke::Spell(spell.clone()));
        preview::show(ui, desk, caster, &spell)
    })
}

impl Builder {
    fn spell(&self) -> Option<Evocation> {
        Some(Evocation {
            elements: self.elements.clone(),
            substance: optional(&self.substance),
            shape: self.aim.shape.clone()?,
            intensity: if self.scales { self.intensity } else { 1 },
            duration: self.duration,
            source: self.source,
            convert: self.convert,
        })
    }

    fn elements(&mut self, ui: &mut Ui, world: &World, evoker: &Evoker) {
        let opened = world
            .resource::<Tables>()
            .elements
            .iter()
            .filter(|it| evoker.elements.contains_key(&it.name));
        let compound = |ui: &mut Ui, compound: &mut bool| {
            let hint = "Choose several elements. Each adds 1 MP a measure, up to 4.";
            *compound ^=
                chip(ui, "+ Compound", *compound, INK, &Ok(())).on_hover_text(hint).clicked();
        };
        match self.elements.first_mut() {
            Some(chosen) if is_low(ui) && !self.compound => {
                let names: Vec<_> =
                    opened.map(|it| (it.name.clone(), it.name.to_string())).collect();
                ui.horizontal_top(|ui| {
                    compound(ui, &mut self.compound);
                    list(ui, "Element", chosen, &names);
                });
            }
            _ => tight_row(ui, |ui| {
                for element in opened {
                    let chosen = self.elements.contains(&element.name);
                    if element_chip(ui, element, &element.name, chosen) {
                        self.elements.retain(|it| self.compound && *it != element.name);
                        if !chosen || self.elements.is_empty() {
                            self.elements.push(element.name.clone());
                        }
                    }
                }
                compound(ui, &mut self.compound);
            }),
        }
        if !self.compound {
            self.elements.truncate(1);
        }
        let summaries: Vec<String> =
            Mix::of(world, &self.elements).0.iter().map(|it| self.aim.use_of(it)).collect();
        ui.label(muted(summaries.join("; ") + "."));
    }

    /// Intensity and duration, for the forms that have them.
    fn measures(&mut self, ui: &mut Ui, world: &World, caster: Id) -> Option<()> {
        let shape = self.aim.shape.as_ref()?;
        let dice = world.resource::<Tables>().dice(self.intensity);
        let (name, gives) = match shape {
            Shape::Sympathy(_) => {
                ("Measures", format!("SIZ {}", self.intensity * formula::SIZE_A_MEASURE))
            }
            _ => ("Intensity", dice.to_string()),
        };
        self.scales = match shape {
            Shape::Form(_) | Shape::Imbue(_) => false,
            Shape::Sympathy(_) => self.spell()?.opens(world),
            Shape::Antipathy(_) => true,
            _ => Mix::of(world, &self.elements).has_force(),
        };
        if self.scales {
            self.intensity += nudge(ui);
            noted_stepper(ui, name, &gives, &mut self.intensity, 1..=formula::MAX_INTENSITY);
        }
        let pow = world.part::<Sheet>(caster)?.characteristics.pow;
        let count = if let Duration::Maintained(count, _) = self.duration { count } else { pow };
        let mut options = vec![(Duration::Instant, "Not maintained".to_owned())];
        let maintained = |unit: Unit| {
            (
                Duration::Maintained(count, unit),
                format!("Maintained for {}s: MP × {}", unit.name(), unit.multiplier()),
            )
        };
        options.extend(Unit::ALL.map(maintained).into_iter().filter(|_| shape.can_be_maintained()));
        options.extend(
            shape.can_be_permanent().then(|| (Duration::Permanent, "Permanent: 1 POW".into())),
        );
        if options.iter().all(|it| it.0 != self.duration) {
            self.duration = Duration::Instant;
        }
        if options.len() > 1 {
            list(ui, "Duration", &mut self.duration, &options);
        }
        if let Duration::Maintained(count, unit) = &mut self.duration {
            stepper(ui, &capitalised(format!("{}s", unit.name())), count, 1..=pow.max(1));
        }
        Some(())
    }

    /// Offers to turn spare measures into the MP that are lacking.
    fn make_up_shortfall(&mut self, ui: &mut Ui, world: &World, caster: Id) -> Option<()> {
        // The control for this may be folded away, and must not hold a smaller spell back.
        let whole = Cost::of(world, caster, &Evocation { convert: 0, ..self.spell()? }).ok()?;
        self.convert = self.convert.min(whole.mp());
        let spell = self.spell()?;
        spell.check(world, caster).err()?;
        let conscious = |it: &Evocation| {
            let cost = Cost::of(world, caster, it);
            cost.is_ok_and(|it| it.access + it.due(true) < reserve(world, caster))
        };
        let spare = world.part::<Gear>(self.source)?.level()?.0 - whole.measures;
        let mut remedies = (self.convert + 1..=whole.mp().min(spare))
            .map(|convert| Evocation { convert, ..spell.clone() });
        let remedy = remedies.find(conscious).filter(|it| it.check(world, caster).is_ok())?;
        let name = format!("Turn {} into MP", plural(remedy.convert, "measure"));
        if button(ui, icons::FLASK, &name, &Ok(())).clicked() {
            self.convert = remedy.convert;
        }
        Some(())
    }

    fn refinements(&mut self, ui: &mut Ui, world: &World, caster: Id) {
        choose_source(ui, world, caster, &mut self.source);
        let known: Vec<Text> =
            Mix::of(world, &self.elements).0.iter().flat_map(|it| it.substances.clone()).collect();
        words(ui, "A specific substance: +1 MP a measure", &mut self.substance, &known);
        let whole = self
            .spell()
            .and_then(|it| Cost::of(world, caster, &Evocation { convert: 0, ..it }).ok());
        stepper(ui, "Measures turned to MP", &mut self.convert, 0..=whole.map_or(0, |it| it.mp()));
    }
}
