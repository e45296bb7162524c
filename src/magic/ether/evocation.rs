//! An evocation as it is declared.

use super::*;
use smol_str::ToSmolStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evocation {
    pub elements: Vec<Text>,
    /// A specific substance in place of the most generic.
    pub substance: Option<Text>,
    pub shape: Shape,
    /// A row of the Bolt Table. For Antipathy, Sympathy and a charge, the measures.
    pub intensity: i32,
    pub duration: Duration,
    /// The one vessel or staff that it is drawn from.
    pub source: Id,
    /// Further measures from that source, turned into MP to pay for it.
    pub convert: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// At a figure or an item.
    Bolt(Id),
    Beam(Hex),
    Ball {
        at: Hex,
        radius: i32,
    },
    Emanation {
        radius: i32,
    },
    Form(Work),
    Sympathy(Object),
    Antipathy(Object),
    /// Sympathy or Antipathy on a figure. The evoker's intent makes no difference.
    Imbue(Id),
    /// No element and no form: measures become MP in this matrix.
    Charge(Id),
}

/// What Form makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Wall(Hex),
    Cover(Hex),
    /// A place in [`Tables::weapons`].
    Weapon(usize),
    /// Anything else of up to six ENC.
    Object(Text),
}

/// What an imbuement lies on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Object {
    Terrain(Hex),
    /// An item, or once attuned a figure.
    Thing(Id),
}

impl Object {
    pub fn hex(self, world: &World) -> Option<Hex> {
        match self {
            Self::Terrain(hex) => Some(hex),
            Self::Thing(id) => world.part::<Item>(id).map_or(world.hex(id), |item| item.hex(world)),
        }
    }

    pub fn name(self, world: &World) -> String {
        match self {
            Self::Terrain(hex) => world.map().terrain(hex).map_or("nothing", |it| it.name()).into(),
            Self::Thing(id) => {
                world.part::<Item>(id).map_or_else(|| world.name(id).into(), |it| it.title(world))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Rounds,
    Minutes,
    Hours,
    Days,
    Months,
    Years,
}

impl Unit {
    pub const ALL: [Self; 6] =
        [Self::Rounds, Self::Minutes, Self::Hours, Self::Days, Self::Months, Self::Years];

    pub fn multiplier(self) -> i32 {
        self as i32 + 2
    }

    /// A round is twelve seconds.
    pub fn rounds(self) -> u32 {
        [1, 5, 300, 7200, 216_000, 2_628_000][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["round", "minute", "hour", "day", "month", "year"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duration {
    Instant,
    /// For so many units, at most POW.
    Maintained(i32, Unit),
    /// For a point of POW.
    Permanent,
}

impl Duration {
    pub fn multiplier(self) -> i32 {
        if let Self::Maintained(_, unit) = self { unit.multiplier() } else { 1 }
    }

    /// The last turn of something that begins now. What is instant lingers until the caster's next.
    pub fn end(self, now: Slot) -> Option<Slot> {
        match self {
            Self::Instant => Some(now.later(ROUND)),
            Self::Maintained(count, unit) => Some(now.later(count as u32 * unit.rounds() * ROUND)),
            Self::Permanent => None,
        }
    }

    /// To follow the name of a spell.
    pub fn phrase(self) -> String {
        match self {
            Self::Instant => String::new(),
            Self::Maintained(count, unit) => format!(" for {}", plural(count, unit.name())),
            Self::Permanent => " for good".into(),
        }
    }
}

impl Shape {
    pub fn art(&self) -> Option<Art> {
        Some(match self {
            Self::Bolt(_) => Art::Bolt,
            Self::Beam(_) => Art::Beam,
            Self::Ball { .. } => Art::Ball,
            Self::Emanation { .. } => Art::Emanation,
            Self::Form(_) => Art::Form,
            Self::Sympathy(_) | Self::Antipathy(_) | Self::Imbue(_) => Art::Sympathy,
            Self::Charge(_) => return None,
        })
    }

    pub fn can_be_permanent(&self) -> bool {
        self.art() == Some(Art::Sympathy)
    }

    pub fn can_be_maintained(&self) -> bool {
        !matches!(self, Self::Bolt(_) | Self::Form(_) | Self::Charge(_))
    }
}

impl Evocation {
    /// Such as "Ball of Fire".
    pub fn title(&self) -> String {
        let stuff = self.substance.as_ref().map_or_else(|| listed(&self.elements), Text::to_string);
        match &self.shape {
            Shape::Sympathy(_) => format!("Sympathy to {stuff}"),
            Shape::Antipathy(_) => format!("Antipathy to {stuff}"),
            Shape::Imbue(_) => format!("Imbuing with {stuff}"),
            Shape::Form(Work::Wall(_)) => format!("Wall of {stuff}"),
            Shape::Form(Work::Cover(_)) => format!("Bank of {stuff}"),
            shape => shape.art().map_or("Ether into MP".into(), |art| format!("{art} of {stuff}")),
        }
    }

    pub fn mix<'a>(&self, world: &'a World) -> Mix<'a> {
        Mix::of(world, &self.elements)
    }

    pub fn dice(&self, world: &World) -> Pool {
        world.resource::<Tables>().dice(self.intensity)
    }

    /// Whether the Rule of Four applies: nobody knows its substance to be made of its elements.
    pub fn is_unknown(&self, world: &World) -> bool {
        let is_known = |substance: &Text| {
            let same = |known: &Text| known.to_lowercase() == substance.to_lowercase();
            self.mix(world).0.iter().any(|element| element.substances.iter().any(same))
        };
        self.substance.as_ref().is_some_and(|substance| !is_known(substance))
    }

    /// The lowest of the skills involved, or which of them is lacking.
    pub fn skill(&self, world: &World, caster: Id) -> Result<Term, Refusal> {
        let (name, evoker) = (world.name(caster), world.need::<Evoker>(caster)?);
        let converts = self.convert > 0 || matches!(self.shape, Shape::Charge(_));
        let prime = formula::PRIME_ELEMENTS.into_iter().filter(|_| converts);
        let mut skills = Vec::new();
        for element in self.elements.iter().map(Text::as_str).chain(prime) {
            let rating = evoker.elements.get(element);
            let rating =
                rating.ok_or_else(|| refuse!("{name} has not opened the skill of {element}."))?;
            skills.push(Term(element.into(), *rating));
        }
        if let Some(art) = self.shape.art() {
            let rating =
                evoker.forms.get(&art).ok_or_else(|| refuse!("{name} was never taught {art}."))?;
            skills.push(Term(art.to_smolstr(), *rating));
        }
        skills.into_iter().min_by_key(|term| term.1).ok_or_else(|| refuse!("Choose an element."))
    }

    pub fn test(&self, world: &World, caster: Id) -> Option<Test> {
        Some(Test::new(world, caster, "Evocation", Basis::Magic(self.skill(world, caster).ok()?)))
    }

    /// What those who oppose magic meet in this spell.
    pub(super) fn magic(&self, world: &World, caster: Id) -> Option<Magic> {
        let targets = match self.shape {
            Shape::Bolt(target) | Shape::Imbue(target) => vec![target],
            _ => self
                .footprint(world, caster)
                .iter()
                .flat_map(|it| it.victims(world))
                .map(|it| it.0)
                .collect(),
        };
        Some(Magic { skill: self.skill(world, caster).ok()?, targets })
    }

    /// Refuses what is not a well-formed evocation, wherever it is aimed.
    fn check_recipe(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        let (tables, most) = (world.resource::<Tables>(), formula::MAX_INTENSITY);
        ensure!((1..=most).contains(&self.intensity), "An intensity is from 1 to {most}.");
        if matches!(self.shape, Shape::Charge(_)) {
            let plain = self.elements.is_empty() && self.substance.is_none() && self.convert == 0;
            ensure!(plain, "Ether that becomes MP takes no element.");
        } else {
            ensure!(!self.elements.is_empty(), "Choose an element.");
        }
        for (place, element) in self.elements.iter().enumerate() {
            tables.check_allowed(element)?;
            ensure!(tables.element(element).is_some(), "There is no element {element}.");
            ensure!(!self.elements[..place].contains(element), "{element} is named twice.");
        }
        if let Some(substance) = &self.substance {
            check_text("The substance", substance)?;
            tables
                .check_allowed(substance)
                .or_else(|why| if is_waived(world, caster) { Ok(()) } else { Err(why) })?;
        }
        match self.duration {
            Duration::Instant => {}
            Duration::Maintained(count, unit) => {
                ensure!(self.shape.can_be_maintained(), "This form cannot be maintained.");
                let pow = world.need::<Sheet>(caster)?.characteristics.pow;
                ensure!(
                    (1..=if is_waived(world, caster) { pow.max(100) } else { pow })
                        .contains(&count),
                    "POW maintains it for at most {}.",
                    plural(pow, unit.name())
                );
            }
            Duration::Permanent => {
                ensure!(
                    self.shape.can_be_permanent(),
                    "Only Antipathy and Sympathy can be made permanent."
                );
                gear::check_sacrifice(world, caster)?;
            }
        }
        Ok(())
    }

    pub fn check(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        self.check_recipe(world, caster)?;
        self.skill(world, caster)?;
        self.check_aim(world, caster)?;
        Cost::of(world, caster, self)?.check(world, caster, self.source)
    }
}
