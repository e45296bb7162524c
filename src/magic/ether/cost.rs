//! What an evocation takes, and whether its caster has it.

use super::{formula::*, *};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Those that take form.
    pub measures: i32,
    pub mp_per_measure: i32,
    /// For its duration.
    pub multiplier: i32,
    /// Further measures, each of which pays for one of the MP.
    pub converted: i32,
    /// The MP to prime the gloves or to open a staff's eye, paid whatever the roll.
    pub access: i32,
}

impl Cost {
    pub fn of(world: &World, caster: Id, spell: &Evocation) -> Result<Self, Refusal> {
        let (tables, intensity) = (world.resource::<Tables>(), spell.intensity);
        let measures = match spell.shape {
            Shape::Beam(to) => {
                beam_measures(intensity, world.need::<Position>(caster)?.0.distance(to))
            }
            Shape::Ball { radius, .. } => ball_measures(intensity, radius),
            Shape::Emanation { radius } => emanation_measures(intensity, radius),
            Shape::Form(Work::Wall(_)) => tables.wall_measures,
            Shape::Form(Work::Cover(_)) => tables.cover_measures,
            Shape::Form(_) => 1,
            Shape::Imbue(target) => world.need::<Sheet>(target)?.characteristics.siz,
            Shape::Bolt(_) | Shape::Sympathy(_) | Shape::Antipathy(_) | Shape::Charge(_) => {
                intensity
            }
        };
        let cost = Self {
            measures,
            mp_per_measure: mp_per_measure(
                spell.elements.len(),
                spell.substance.is_some(),
                spell.is_unknown(world),
            ),
            multiplier: spell.duration.multiplier(),
            converted: spell.convert,
            access: 0,
        };
        ensure!(
            (0..=cost.mp()).contains(&cost.converted),
            "It can use at most {} MP of ether.",
            cost.mp()
        );
        Ok(Self { access: access_mp(world, caster, spell.source, cost.drawn()), ..cost })
    }

    /// The price of the evocation itself.
    pub fn mp(&self) -> i32 {
        self.measures * self.mp_per_measure * self.multiplier
    }

    /// All that leaves the source, whatever the roll.
    pub fn drawn(&self) -> i32 {
        self.measures + self.converted
    }

    /// What the caster and their matrices pay after the roll.
    pub fn due(&self, succeeded: bool) -> i32 {
        if succeeded { self.mp() - self.converted } else { self.mp().min(1) }
    }

    /// All the MP that a failure costs, with what it took to get at the ether.
    pub fn lost(&self) -> i32 {
        self.access + self.due(false)
    }

    /// What each matrix pays if the cast succeeds, and what the caster does.
    pub fn shares(&self, world: &World, caster: Id) -> (Vec<(Id, i32)>, i32) {
        gear::shares(world, caster, self.access + self.due(true))
    }

    /// Such as "15 measures, 30 MP".
    pub fn summary(&self) -> String {
        format!("{}, {} MP", plural(self.drawn(), "measure"), self.access + self.due(true))
    }

    pub fn check(&self, world: &World, caster: Id, source: Id) -> Result<(), Refusal> {
        check_draw(world, caster, source, self.drawn())?;
        check_mp(world, caster, self.access + self.due(true))
    }

    /// Takes the measures from the source, and the MP to get at them.
    pub(super) fn draw(world: &mut World, caster: Id, source: Id, measures: i32) -> Option<()> {
        let access = access_mp(world, caster, source, measures);
        if matches!(world.part(source)?, Gear::Vessel { .. }) {
            world.part_mut::<Evoker>(caster)?.gloves = Gloves::Primed;
        }
        gear::pay_mp(world, caster, access);
        Gear::fill(world, source, -measures)
    }
}

pub(super) fn access_mp(world: &World, caster: Id, source: Id, measures: i32) -> i32 {
    let each = world.resource::<Tables>().measures_an_eye_mp;
    match world.part(source) {
        Some(Gear::Staff { .. }) => (measures + each - 1) / each,
        _ => world.part::<Evoker>(caster).is_some_and(|it| it.gloves == Gloves::Unprimed).into(),
    }
}

pub(super) fn check_gloves(world: &World, caster: Id) -> Result<(), Refusal> {
    let gloves = world.need::<Evoker>(caster)?.gloves;
    insist!(
        world,
        caster,
        gloves != Gloves::Lacking,
        "{} has no gloves to reach into a vessel.",
        world.name(caster)
    );
    Ok(())
}

pub fn check_draw(world: &World, caster: Id, source: Id, measures: i32) -> Result<(), Refusal> {
    ensure!(world.has::<Gear>(source), "{} has no ether at hand.", world.name(caster));
    let (gear, item) = (Gear::within_reach(world, caster, source)?, world.need::<Item>(source)?);
    let (has, name) = (gear.level().map_or(0, |level| level.0), &item.name);
    let (takes, short) = (plural(measures, "measure"), measures - has);
    match gear {
        Gear::Vessel { .. } => {
            check_gloves(world, caster)?;
            let Controller(controller) = *world.need(source)?;
            insist!(
                world,
                caster,
                controller == caster,
                "The ether in the {name} obeys {}: touch it first.",
                world.name(controller)
            );
            insist!(
                world,
                caster,
                short <= 0,
                "It takes {takes} and the {name} holds {has}: {short} short."
            );
        }
        Gear::Staff { .. } => {
            insist!(world, caster, item.bearer() == Some(caster), "The {name} must be in hand.");
            insist!(
                world,
                caster,
                short <= 0,
                "It takes {takes} and the {name} gives {has} this round: {short} short."
            );
        }
        _ => return Err(refuse!("There is no ether in the {name}.")),
    }
    Ok(())
}

pub(super) fn check_mp(world: &World, caster: Id, mp: i32) -> Result<(), Refusal> {
    let has = reserve(world, caster);
    insist!(
        world,
        caster,
        mp <= has,
        "It takes {mp} MP and {} has {has}: {} short.",
        world.name(caster),
        mp - has
    );
    Ok(())
}
