//! An invocation with its target: what makes it legal, and its Faith test.

use super::{believer::*, *};

const HOUR: i32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rite {
    /// Against a lasting spell. Against a cast, it is a [`Retort`].
    AbjureMagic(Id),
    AbjureMagician(Id),
    /// Towards this hex.
    AbjureMonster(Hex),
    AbjureSpirit(Id),
    Anoint(Id),
    /// The blessing waits for a test of this skill, or goes to the next of any.
    Bless(Id, Option<Skill>),
    /// So many rings round the invoker.
    ConsecrateGround(i32),
    DiscernDomain,
    DiscernMagic,
    DiscernFaith(Id),
    DiscernSanctity(Hex),
    Initiate(Id),
    Proselytize(Id),
    Restore(Id),
    SanctifyAltar(Id),
    SanctifyBuilding,
    SanctifyIcon(Id),
    SanctifyWater,
    /// The bearer, and a place in their weapons.
    SanctifyWeapon(Id, usize),
    SeekPortents(Query),
}

/// Refuses a hex that is out of sight or past 30 m.
pub(super) fn check_reach(world: &World, invoker: Id, hex: Hex, what: &str) -> Result<(), Refusal> {
    ensure!(world.map().terrain(hex).is_some(), "That is off the map.");
    let metres = world.need::<Position>(invoker)?.0.distance(hex) * METRES_A_HEX;
    insist!(
        world,
        invoker,
        metres <= RANGE * METRES_A_HEX,
        "That is {metres} m away, and an invocation carries 30 m."
    );
    sees_hex(world, invoker, hex, what)
}

pub(super) fn check_figure(world: &World, invoker: Id, figure: Id) -> Result<(), Refusal> {
    ensure!(world.is_active(figure), "Its target is not in the fight.");
    check_witness(world, invoker, figure)
}

pub(super) fn check_witness(world: &World, invoker: Id, figure: Id) -> Result<(), Refusal> {
    sees(world, invoker, figure)?;
    check_reach(world, invoker, world.need::<Position>(figure)?.0, world.name(figure))
}

/// What decided an opposed test.
pub(super) fn why(first: Score, second: Score) -> &'static str {
    match (opposed(first, second), first.grade) {
        (Verdict::Tie, _) => "the rolls tie",
        _ if first.grade != second.grade => "the better grade wins",
        (_, Grade::Failure) => "of two failures, the lower roll wins",
        _ => "of two successes, the higher roll wins",
    }
}

/// Minutes until the encounter; below zero, since it began.
fn minutes_left(world: &World, figure: Id) -> i32 {
    let fought = world.resource::<Clock>().now.round() as i32 / 12;
    world.part::<Preparing>(figure).map_or(-fought, |it| it.0 as i32)
}

impl Rite {
    pub fn subject(&self) -> Option<Id> {
        match *self {
            Self::AbjureMagician(figure)
            | Self::AbjureSpirit(figure)
            | Self::Anoint(figure)
            | Self::Bless(figure, _)
            | Self::DiscernFaith(figure)
            | Self::Initiate(figure)
            | Self::Proselytize(figure)
            | Self::Restore(figure)
            | Self::SanctifyWeapon(figure, _) => Some(figure),
            _ => None,
        }
    }

    /// What it is aimed at, in words.
    pub fn aim(&self, world: &World) -> Option<String> {
        Some(match self {
            Self::AbjureMagic(spell) => spell_name(world, *spell),
            Self::SanctifyAltar(id) | Self::SanctifyIcon(id) => {
                world.part::<Fixture>(*id)?.name.to_string()
            }
            Self::SanctifyWeapon(bearer, weapon) => {
                let weapon = world.part::<Sheet>(*bearer)?.weapons.get(*weapon)?;
                let part = if weapon.is_missile() { "20 missiles for " } else { "" };
                format!("{part}{} ({})", weapon.name, world.name(*bearer))
            }
            Self::ConsecrateGround(rings) => {
                format!("{} hexes", Hex::at(0, 0).within(*rings).count())
            }
            Self::SeekPortents(query) => format!("“{}”", query.words(world)?),
            _ => world.name(self.subject()?).into(),
        })
    }

    /// The hexes that it bears on. The preview shows these, and the rules use them.
    pub fn hexes(&self, world: &World, invoker: Id) -> Vec<Hex> {
        let found = || match *self {
            Self::AbjureMagic(spell) => Some(world.hexes_of(spell)),
            Self::AbjureMonster(towards) => Some(rebuked_hexes(world, invoker, towards)),
            Self::ConsecrateGround(rings) => {
                Some(sanctity::ground(world, world.hex(invoker)?, rings))
            }
            Self::SanctifyBuilding => sanctity::interior(world, world.hex(invoker)?),
            Self::SanctifyAltar(id) | Self::SanctifyIcon(id) => {
                Some(sanctity::presence(world, world.part::<Fixture>(id)?.at))
            }
            Self::DiscernSanctity(hex) => Some(vec![hex]),
            _ => Some(vec![world.hex(self.subject()?)?]),
        };
        found().unwrap_or_default()
    }

    pub fn check(&self, world: &World, invoker: Id) -> Result<(), Refusal> {
        let invocation = self.invocation();
        invocation.check(world, invoker)?;
        let now = minutes_left(world, invoker);
        for &(barred, on, until) in conduct(world, invoker).map_or(&[][..], |it| &it.waits) {
            let applies = barred == invocation && on.is_none_or(|on| Some(on) == self.subject());
            let wait =
                if now - until > HOUR { "a day".into() } else { plural(now - until, "minute") };
            insist!(
                world,
                invoker,
                !applies || now <= until,
                "That cannot be tried again for {wait}."
            );
        }
        if let Some(subject) = self.subject().filter(|_| invocation != Invocation::Restore) {
            check_figure(world, invoker, subject)?;
            if invocation.is(Notation::Touch) {
                check_touch(world, invoker, world.hex(subject), world.name(subject))?;
            }
        }
        match *self {
            Self::AbjureMagic(spell) => abjure_magic::check_lasting(world, invoker, spell),
            Self::AbjureMagician(figure) => {
                let is_foe = !world.allied(invoker, figure) && world.has::<Magician>(figure);
                ensure!(is_foe, "{} is no enemy magician.", world.name(figure));
                Ok(())
            }
            Self::AbjureMonster(towards) => {
                let is_direction =
                    world.map().terrain(towards).is_some() && world.hex(invoker) != Some(towards);
                ensure!(is_direction, "Point at a hex to choose the direction.");
                Ok(())
            }
            Self::AbjureSpirit(figure) | Self::DiscernFaith(figure) => {
                ensure!(figure != invoker, "Choose someone else.");
                Ok(())
            }
            Self::DiscernSanctity(hex) => check_reach(world, invoker, hex, "that place"),
            Self::DiscernDomain | Self::DiscernMagic | Self::SanctifyWater => Ok(()),
            Self::SeekPortents(ref query) => query.check(world),
            Self::Anoint(_)
            | Self::Bless(..)
            | Self::Initiate(_)
            | Self::Proselytize(_)
            | Self::Restore(_) => ministry::check(self, world, invoker),
            _ => sanctity::check(self, world, invoker),
        }
    }

    pub fn test(&self, world: &World, invoker: Id) -> Test {
        match self {
            Self::AbjureMagic(_) => Abjuring::invoker_test(world, invoker),
            _ => faith_test(world, invoker, self.invocation().name()),
        }
    }

    /// Makes the Faith test, and then does what the invocation does.
    pub(super) fn invoke(self, world: &mut World, invoker: Id) {
        // Only the referee sees the test behind a portent, or a false one would be plain.
        let seen_by = if matches!(self, Self::SeekPortents(_)) {
            Sides::NONE
        } else {
            self.witnesses(world, invoker)
        };
        let test = (self.test(world, invoker), Private(seen_by));
        world.chain(test, |test| (Invoking { invoker, rite: self, test }, Private(seen_by)));
    }

    /// A mental invocation shows nothing to other sides.
    pub(super) fn witnesses(&self, world: &World, invoker: Id) -> Sides {
        if self.invocation().is(Notation::Mental) { world.friends(invoker) } else { Sides::ALL }
    }

    /// Tells of the invocation as it begins, and tells those who cannot know of it less.
    pub(super) fn announce(&self, world: &mut World, invoker: Id, sentence: &str) {
        let (witnesses, cue) =
            (self.witnesses(world, invoker), Cue::Declared { who: invoker, look: look() });
        tell!(world, to Audience::Only(witnesses), cue, "{} {sentence}", world.name(invoker));
        if witnesses != Sides::ALL {
            tell!(world, to Audience::Except(witnesses), Cue::Note, "{} stands in silence.", world.name(invoker));
        }
    }

    /// Bars another try for so many minutes.
    pub(super) fn bar(&self, world: &mut World, invoker: Id, minutes: i32) -> Option<()> {
        let on = self.subject().filter(|_| !self.invocation().is(Notation::Mental));
        let until = minutes_left(world, invoker) - minutes;
        let (audience, wait) = (
            Audience::Only(self.witnesses(world, invoker)),
            if minutes > HOUR { "a day" } else { "an hour" },
        );
        tell!(world, to audience, Cue::Note, "{} cannot try that again for {wait}.", world.name(invoker));
        conduct_mut(world, invoker)?.waits.push((self.invocation(), on, until));
        Some(())
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invoking {
    invoker: Id,
    rite: Rite,
    test: Id,
}

impl Task for Invoking {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (invoker, rite, score) = (self.invoker, &self.rite, Test::score(world, self.test)?);
        let (invocation, grade) = (rite.invocation(), score.grade);
        let whatever_the_roll = matches!(
            rite,
            Rite::AbjureMonster(_)
                | Rite::Proselytize(_)
                | Rite::Restore(_)
                | Rite::SeekPortents(_)
        );
        if !grade.succeeds() && !whatever_the_roll {
            let audience = Audience::Only(rite.witnesses(world, invoker));
            tell!(world, to audience, Cue::Note, "{invocation} goes unanswered.");
            match rite {
                Rite::DiscernDomain | Rite::DiscernMagic | Rite::DiscernFaith(_) => {
                    rite.bar(world, invoker, HOUR)
                }
                Rite::AbjureSpirit(host) if grade == Grade::Fumble => {
                    possession::harden(world, *host, invoker);
                    rite.bar(world, invoker, 24 * HOUR)
                }
                _ => None,
            };
            return Some(Flow::Done);
        }
        if !invocation.is(Notation::Mental) && !matches!(rite, Rite::SeekPortents(_)) {
            let cue =
                Cue::Released { who: invoker, look: look(), hexes: rite.hexes(world, invoker) };
            let though = if grade.succeeds() {
                ""
            } else {
                ": a failed roll can still beat one that resists it"
            };
            tell!(world, cue, "{} completes {invocation}{though}.", world.name(invoker));
        }
        match *rite {
            Rite::AbjureMagician(_) | Rite::AbjureMonster(_) => {
                chant::sustain(world, invoker, rite.clone(), score)
            }
            Rite::AbjureSpirit(host) => rebuke::exorcise(world, invoker, host, grade),
            Rite::DiscernDomain => discern::domain(world, invoker),
            Rite::DiscernMagic => discern::magic(world, invoker),
            Rite::DiscernFaith(figure) => discern::faith(world, invoker, figure),
            Rite::DiscernSanctity(hex) => discern::sanctity(world, invoker, hex),
            Rite::SeekPortents(ref query) => portent::seek(world, invoker, query.clone(), grade),
            Rite::Anoint(_)
            | Rite::Bless(..)
            | Rite::Initiate(_)
            | Rite::Proselytize(_)
            | Rite::Restore(_) => ministry::grant(rite, world, invoker, grade),
            _ => sanctity::grant(rite, world, invoker),
        };
        Some(Flow::Done)
    }
}
