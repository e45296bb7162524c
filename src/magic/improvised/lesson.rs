//! What a mage can do with time before and after an encounter.

use super::{mage::familiarity, *};

/// Experience for +1 to cast a learned spell.
const IMPROVEMENT: i32 = 3;
const PENANCE_MINUTES: u32 = 24 * 60;

/// A book or scroll that teaches one spell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    pub spell: Learned,
    /// With none, anyone can read it.
    #[serde(default)]
    pub language: Option<Text>,
    /// Enough for advanced study, and so for the full skill.
    #[serde(default)]
    pub detailed: bool,
    #[serde(default)]
    pub coded: bool,
    /// Useful study so far.
    #[serde(default)]
    pub minutes: i32,
    /// It was taken in at a glance with all three talents, which is enough for Familiarity.
    #[serde(default)]
    pub by_heart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Talent {
    Cramming,
    EideticMemory,
    SpeedReading,
}

impl Book {
    /// The minutes of one course of study: an hour for each Active Point.
    pub fn course(&self, world: &World, mage: &Mage) -> i32 {
        let minutes = 60 * self.spell.power.cost(world.resource()).active;
        if mage.talents.contains(&Talent::SpeedReading) { minutes / 4 } else { minutes }
    }

    /// All the study that this book can reward.
    pub fn whole(&self, world: &World, mage: &Mage) -> i32 {
        self.course(world, mage) * if self.detailed { 2 } else { 1 }
    }

    /// A minute for each Active Point, or with all three talents the time to turn the pages.
    pub fn cramming_minutes(&self, world: &World, mage: &Mage) -> u32 {
        if mage.talents.len() == 3 { 1 } else { (self.course(world, mage) as u32).div_ceil(60) }
    }

    fn known<'a>(&self, mage: &'a Mage) -> Option<&'a Learned> {
        Recipe::new(self.spell.power.clone(), self.spell.noun).learned(mage)
    }

    /// Gives the mage this book's spell at a skill, in place of any lesser grasp of it.
    pub(super) fn impart(&self, mage: &mut Mage, skill: i32, short_term: bool) {
        match mage
            .spells
            .iter_mut()
            .find(|it| it.power == self.spell.power && it.noun == self.spell.noun)
        {
            Some(_) if short_term => {}
            Some(known) => (known.skill, known.short_term) = (skill, false),
            None => mage.spells.push(Learned {
                skill,
                short_term,
                bonus: 0,
                proven: false,
                ..self.spell.clone()
            }),
        }
    }

    /// The skill that experience would buy next, and its price.
    pub fn next_skill(&self, world: &World, student: Id) -> Result<(i32, i32), Refusal> {
        let mage = world.need::<Mage>(student)?;
        let full = hero::formula::characteristic_roll(stat(world, student, Stat::Int));
        let (courses, skill, price) = match self.known(mage).filter(|it| !it.short_term) {
            None if self.by_heart => (0, familiarity(), 1),
            None => (1, familiarity(), 1),
            Some(known) if self.detailed && known.skill < full => (2, full, 2),
            Some(_) => return Err(refuse!("This text has no more to teach.")),
        };
        let short = courses * self.course(world, mage) - self.minutes;
        ensure!(short <= 0, "That takes {} more of useful study.", time_span(short));
        Ok((skill, price))
    }
}

/// Books and spells are named by their places in the mage's lists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    Study {
        book: usize,
        hours: i32,
        teacher: Option<Id>,
    },
    Cram(usize),
    /// Spends experience on the skill that study has earned.
    Learn(usize),
    /// Spends experience on a spell that worked in this adventure.
    Improve(usize),
    Penance,
}

impl Lesson {
    fn book<'a>(mage: &'a Mage, name: &str, place: usize) -> Result<&'a Book, Refusal> {
        let book = mage.books.get(place).ok_or_else(|| refuse!("There is no such book."))?;
        if let Some(language) = &book.language {
            ensure!(mage.languages.contains(language), "{name} cannot read {language}.");
        }
        Ok(book)
    }

    /// Its minutes and its experience, or why it cannot be done at any price.
    pub fn price(self, world: &World, actor: Id) -> Result<(u32, i32), Refusal> {
        let (mage, name) = (world.need::<Mage>(actor)?, world.name(actor));
        let over = world.resource::<Clock>().outcome().is_some();
        Ok(match self {
            Self::Study { book, hours, teacher } => {
                let book = Self::book(mage, name, book)?;
                ensure!(
                    book.minutes < book.whole(world, mage),
                    "This text has been studied to the end."
                );
                let most = Studied::hours_left(world, actor);
                ensure!(most > 0, "{name} can study 10 + EGO ÷ 5 hours a day, and has done so.");
                ensure!(
                    (1..=most).contains(&hours),
                    "{name} can study from 1 to {most} hours now."
                );
                if let Some(teacher) = teacher {
                    let fit = teacher != actor
                        && world.allied(actor, teacher)
                        && world.part(teacher).and_then(Mage::teaching).is_some();
                    ensure!(fit, "A teacher is an ally with the skill Teaching.");
                    // Only the living have an aftermath.
                    let (free, teacher) = (
                        Studied::hours_to_teach(world, teacher, actor).max(0)
                            * i32::from(!over || world.has::<Studied>(teacher)),
                        world.name(teacher),
                    );
                    ensure!(hours <= free, "{teacher} has {} to teach in.", plural(free, "hour"));
                }
                (60 * hours as u32, 0)
            }
            Self::Cram(book) => {
                let book = Self::book(mage, name, book)?;
                ensure!(
                    mage.talents.contains(&Talent::Cramming),
                    "{name} lacks the talent Cramming."
                );
                ensure!(book.known(mage).is_none(), "{name} knows that spell already.");
                (book.cramming_minutes(world, mage), 0)
            }
            Self::Learn(book) => (0, Self::book(mage, name, book)?.next_skill(world, actor)?.1),
            Self::Improve(spell) => {
                let spell =
                    mage.spells.get(spell).ok_or_else(|| refuse!("There is no such spell."))?;
                ensure!(
                    over && spell.proven && !spell.short_term,
                    "A learned spell improves once, after an adventure in which it worked."
                );
                (0, IMPROVEMENT)
            }
            Self::Penance => {
                let atones =
                    mage.loses_powers.is_some_and(|loss| loss.lasts == Lapse::UntilPenance);
                ensure!(mage.powerless && atones, "{name} has nothing that penance would restore.");
                (PENANCE_MINUTES, 0)
            }
        })
    }
}

impl Reply for Lesson {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        let (minutes, price) = self.price(world, actor)?;
        let (left, experience) =
            (world.need::<Preparing>(actor)?.0, world.need::<hero::Sheet>(actor)?.experience);
        ensure!(minutes <= left, "That takes {minutes} minutes, and {left} are left.");
        ensure!(
            price <= experience,
            "That takes {price} experience, and {} has {experience}.",
            world.name(actor)
        );
        Ok(())
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        let ((minutes, price), name) =
            (self.price(world, actor).ok()?, world.name(actor).to_owned());
        world.part_mut::<Preparing>(actor)?.0 -= minutes;
        world.part_mut::<hero::Sheet>(actor)?.experience -= price;
        let mut mage = world.part::<Mage>(actor)?.clone();
        let title = |spell: &Learned| spell.power.title(world.resource());
        let news = match self {
            Self::Study { book, hours, teacher } => {
                return study::Studying::begin(world, actor, book, hours, teacher);
            }
            Self::Cram(place) => {
                mage.books[place].by_heart |= mage.talents.len() == 3;
                mage.books[place].clone().impart(&mut mage, familiarity(), true);
                format!("crams {}, at 8 or less for now", title(&mage.books[place].spell))
            }
            Self::Learn(place) => {
                let book = mage.books[place].clone();
                let (skill, _) = book.next_skill(world, actor).ok()?;
                let is_known = book.known(&mage).is_some_and(|it| !it.short_term);
                book.impart(&mut mage, skill, false);
                match is_known {
                    true => format!("goes on to master {}, at {skill} or less", title(&book.spell)),
                    false => format!("learns {} for good, at {skill} or less", title(&book.spell)),
                }
            }
            Self::Improve(place) => {
                let spell = &mut mage.spells[place];
                (spell.bonus, spell.proven) = (spell.bonus + 1, false);
                format!("improves {} to {} on the casting roll", title(spell), signed(spell.bonus))
            }
            Self::Penance => {
                mage.powerless = false;
                "does a day of penance, and the magic returns".into()
            }
        };
        world.attach(actor, mage);
        tell!(world, Cue::Note, "{name} {news}.");
        Some(())
    }

    fn random(
        &Prepare { actor }: &Prepare,
        world: &World,
        generator: &mut Generator,
    ) -> Option<Self> {
        random::lesson(world, actor, generator)
    }
}
