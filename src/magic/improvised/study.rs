//! Hours over a book, and the rolls that make them count for more or less.

use super::*;
use hero::formula::{characteristic_roll, succeeds};

/// The hours that a mage has studied, and the days that there are, in this stretch of free time.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Studied {
    pub hours: i32,
    pub days: i32,
}

impl Studied {
    fn of(world: &World, mage: Id) -> Self {
        world.part(mage).copied().unwrap_or(Self { hours: 0, days: 1 })
    }

    /// The most that one sitting can take: a day's worth at most.
    pub fn hours_left(world: &World, mage: Id) -> i32 {
        let (Self { hours, days }, daily) =
            (Self::of(world, mage), daily_study_hours(stat(world, mage, Stat::Ego)));
        let time = world.part::<Preparing>(mage).map_or(0, |left| left.0 as i32 / 60);
        (days * daily - hours).min(daily).min(time)
    }

    /// The hours that a teacher can give. One who is already ready has had as long as the student.
    pub fn hours_to_teach(world: &World, teacher: Id, student: Id) -> i32 {
        if world.has::<Preparing>(teacher) {
            return Self::hours_left(world, teacher);
        }
        let used = |mage| Self::of(world, mage).hours;
        Self::hours_left(world, student) + used(student) - used(teacher)
    }

    fn add(world: &mut World, mage: Id, hours: i32) {
        let before = Self::of(world, mage);
        world.attach(mage, Self { hours: before.hours + hours, ..before });
    }
}

/// Such as "6 hours 15 minutes".
pub fn time_span(minutes: i32) -> String {
    match (minutes / 60, minutes % 60) {
        (hours, 0) => plural(hours, "hour"),
        (0, odd) => plural(odd, "minute"),
        (hours, odd) => format!("{} {}", plural(hours, "hour"), plural(odd, "minute")),
    }
}

/// A sitting, taken in periods of four hours, or of two for a coded text.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Studying {
    student: Id,
    book: usize,
    teacher: Option<Id>,
    /// Hours done, and hours in all.
    hours: (i32, i32),
    /// The rolls of this period that are still to make, last first.
    rolls: Vec<(Purpose, Id, SkillRoll)>,
    asked: bool,
    /// Minutes that this period is worth so far, and the help gathered for its INT roll.
    gain: i32,
    help: i32,
    total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Purpose {
    /// A verb or noun: an hour more.
    Insight,
    Teaching,
    /// Complementary to the INT roll.
    Help,
    Concentration,
}

impl Studying {
    pub(super) fn begin(
        world: &mut World,
        student: Id,
        book: usize,
        hours: i32,
        teacher: Option<Id>,
    ) -> Option<()> {
        Studied::add(world, student, hours);
        if let Some(teacher) = teacher {
            Studied::add(world, teacher, hours);
            if let Some(left) = world.part_mut::<Preparing>(teacher) {
                left.0 = left.0.saturating_sub(60 * hours as u32);
            }
        }
        let hours = (0, hours);
        world.begin(Self {
            student,
            book,
            teacher,
            hours,
            rolls: vec![],
            asked: false,
            gain: 0,
            help: 0,
            total: 0,
        });
        Some(())
    }

    fn open_period(&mut self, world: &World) -> Option<()> {
        let (student, tables) = (self.student, world.resource::<Tables>());
        let mage = world.part::<Mage>(student)?;
        let book = mage.books.get(self.book)?;
        let hours = (if book.coded { 2 } else { 4 }).min(self.hours.1 - self.hours.0);
        self.hours.0 += hours;
        (self.gain, self.help) = (hours * if book.coded { 30 } else { 60 }, 0);
        let mut add = |purpose, who, name: &str, roll: Option<i32>| {
            self.rolls.extend(roll.map(|roll| (purpose, who, SkillRoll::new(name, roll))));
        };
        if self.hours.0 % 4 == 0 {
            let recipe = Recipe::new(book.spell.power.clone(), book.spell.noun);
            if let Some((verb, roll)) = recipe.verb(mage, tables) {
                add(Purpose::Insight, student, verb.name(), Some(roll));
            }
            add(
                Purpose::Insight,
                student,
                recipe.noun.name(),
                mage.nouns.get(&recipe.noun).copied(),
            );
            if let Some(teacher) = self.teacher {
                add(
                    Purpose::Teaching,
                    teacher,
                    "Teaching",
                    world.part(teacher).and_then(Mage::teaching),
                );
            }
        }
        if book.coded || tables.poor_study_conditions {
            add(Purpose::Help, student, "Research", mage.skills.get("Research").copied());
            add(
                Purpose::Help,
                student,
                "Cryptography",
                mage.skills.get("Cryptography").copied().filter(|_| book.coded),
            );
            add(
                Purpose::Help,
                student,
                "Eidetic Memory",
                mage.talents.contains(&Talent::EideticMemory).then(mage::familiarity),
            );
            add(
                Purpose::Concentration,
                student,
                "INT",
                Some(characteristic_roll(stat(world, student, Stat::Int))),
            );
        }
        self.rolls.reverse();
        Some(())
    }

    fn read(&mut self, world: &mut World) -> Option<()> {
        let (purpose, who, SkillRoll { name, mut terms }) = self.rolls.pop()?;
        if purpose == Purpose::Concentration && self.help > 0 {
            terms.push(Term("complementary skills".into(), self.help));
        }
        let (roll, needed) = hero::read_test_up_to(world, who, &name, terms, HIGHEST_SOUND)?;
        let (made, critical) = (succeeds(roll, needed.min(HIGHEST_SOUND)), roll > HIGHEST_SOUND);
        let coded = world.part::<Mage>(self.student)?.books.get(self.book)?.coded;
        match purpose {
            Purpose::Insight | Purpose::Teaching if made => self.gain += 60,
            Purpose::Teaching if critical => self.gain = 0,
            Purpose::Help => self.help += skill_bonus(needed, roll),
            Purpose::Concentration if !made => {
                self.gain = if critical || coded { 0 } else { self.gain / 2 }
            }
            _ => {}
        }
        Some(())
    }

    fn close(&self, world: &mut World) -> Option<()> {
        let mut mage = world.part::<Mage>(self.student)?.clone();
        let mut book = mage.books.get(self.book)?.clone();
        let course = book.course(world, &mage);
        book.minutes += self.total;
        let (name, title) =
            (world.name(self.student).to_owned(), book.spell.power.title(world.resource()));
        let progress = match course - book.minutes {
            short @ 1.. => format!("A first grasp takes {} more", time_span(short)),
            _ if book.minutes - self.total < course => "That is a first grasp, at 8 or less".into(),
            _ => format!("That makes {} in all", time_span(book.minutes)),
        };
        let (spent, worth) = (plural(self.hours.1, "hour"), time_span(self.total));
        tell!(world, Cue::Note, "{name} studies {title} for {spent}, worth {worth}. {progress}.");
        if book.minutes >= course {
            book.impart(&mut mage, mage::familiarity(), true);
        }
        mage.books[self.book] = book;
        world.attach(self.student, mage);
        Some(())
    }
}

impl Task for Studying {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if std::mem::take(&mut self.asked) {
            self.read(world)?;
        } else if let Some((_, who, roll)) = self.rolls.last() {
            hero::ask_dice(world, *who, 3, &roll.name);
            self.asked = true;
        } else {
            self.total += std::mem::take(&mut self.gain);
            if self.hours.0 == self.hours.1 {
                self.close(world);
                return Some(Flow::Done);
            }
            self.open_period(world)?;
        }
        Some(Flow::Continue)
    }
}
