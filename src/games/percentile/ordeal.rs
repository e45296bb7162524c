//! SAN and Integrity, and the creatures and places that wear them down.

use super::*;
use crate::games::exchange::{self, Parent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Faculty {
    Sanity,
    Integrity,
}

impl Faculty {
    pub fn skill(self) -> Skill {
        if self == Self::Sanity { Skill::Sanity } else { Skill::Integrity }
    }

    /// Whether a creature has any of it to lose.
    pub fn is_in(self, sheet: &Sheet) -> bool {
        sheet.skill(self.skill()) > 0 && (self == Self::Integrity || !sheet.is(Trait::Mindless))
    }
}

/// What is lost on passing the test, and on failing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loss {
    #[serde(default)]
    pub pass: Pool,
    pub fail: Pool,
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.pass, self.fail)
    }
}

/// Ground that tests whoever steps onto it, or begins a turn on it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub name: Text,
    pub hexes: Vec<Hex>,
    pub tests: Faculty,
    pub loss: Loss,
}

impl Hazard {
    pub fn check(&self, map: &crate::board::Map, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        flaws.count("hexes", self.hexes.len(), 1..=1000);
        for hex in self.hexes.iter().filter(|&&hex| map.terrain(hex).is_none()) {
            flaws.add(hex, format!("{hex} is off the map: choose a (column, row) on it"));
        }
    }
}

/// The horrors that a figure has already faced.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Witnessed(Vec<Id>);

/// One test of SAN or Integrity, and the loss that follows.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ordeal {
    who: Id,
    faculty: Faculty,
    loss: Loss,
    /// Follows the name: "sees the Maw".
    occasion: String,
    test: Option<Id>,
    roll: Option<Id>,
}

impl Ordeal {
    pub fn begin(world: &mut World, who: Id, faculty: Faculty, loss: Loss, occasion: String) {
        if world
            .part::<Sheet>(who)
            .map_or_else(|| exchange::is_mixed(world), |sheet| faculty.is_in(sheet))
        {
            world.begin(Self { who, faculty, loss, occasion, test: None, roll: None });
        }
    }

    fn suffer(&self, world: &mut World, lost: i32) -> Option<()> {
        let (who, is_mind) = (self.who, self.faculty == Faculty::Sanity);
        if Parent::Percentile.is_foreign(world, who) {
            // It has no such score, so the loss is harm to its mind or its body.
            let harm = exchange::Harm::unstoppable(Parent::Percentile, who);
            let amount =
                if is_mind { exchange::Amount::Mp(lost) } else { exchange::Amount::Hp(lost) };
            (lost > 0).then(|| {
                exchange::intercept(world, &exchange::Harm { mind: is_mind, ..harm }, amount)
            });
            return Some(());
        }
        let vitals = world.part_mut::<Vitals>(who)?;
        let score = if is_mind { &mut vitals.sanity } else { &mut vitals.integrity };
        *score = (*score - lost).max(0);
        let left = *score;
        if lost > 0 {
            tell!(world, Cue::Note, "{} loses {lost} {}.", world.name(who), self.faculty.skill());
        }
        if left == 0 {
            fell(world, who, if is_mind { Fallen::Mad } else { Fallen::Unmade });
        } else if is_mind && lost >= world.resource::<Tables>().shock {
            let clock = world.resource::<Clock>();
            let rounds = u32::from(!(clock.turn_open && clock.now.figure == who));
            let shock = Hinders { why: "is in shock".into(), action: true, movement: false };
            afflict(world, who, "In shock", rounds, shock);
            tell!(world, Cue::Note, "{} is in shock, and loses an action.", world.name(who));
        }
        Some(())
    }
}

impl Task for Ordeal {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let who = self.who;
        match (self.test, self.roll) {
            (None, _) if !world.is_active(who) => return Some(Flow::Done),
            (None, _) => {
                tell!(world, Cue::Note, "{} {}.", world.name(who), self.occasion);
                self.test = Some(world.begin(Test::of(world, who, self.faculty.skill())));
            }
            (Some(test), None) => {
                let passed = Test::grade(world, test)?.succeeds();
                let loss = if passed { &self.loss.pass } else { &self.loss.fail };
                self.roll = Some(loss.roll(world, who, "The loss"));
            }
            (_, Some(roll)) => {
                let lost = Rolling::total(world, roll)?;
                self.suffer(world, lost);
                return Some(Flow::Done);
            }
        }
        Some(Flow::Continue)
    }
}

/// Begins the ordeal of each hazard on `hex` that does not also lie on `from`.
fn brave(world: &mut World, who: Id, from: Option<Hex>, hex: Hex) {
    if super::has_trait(world, who, Trait::Flying) {
        return;
    }
    let entered =
        |it: &&Hazard| it.hexes.contains(&hex) && from.is_none_or(|from| !it.hexes.contains(&from));
    let hazards: Vec<Hazard> =
        world.all::<Hazard>().map(|it| it.1).filter(entered).cloned().collect();
    for Hazard { name, tests, loss, .. } in hazards {
        Ordeal::begin(world, who, tests, loss, format!("is exposed to {name}"));
    }
}

pub(super) fn step_into_hazards(world: &mut World) {
    let step =
        world.all::<Walk>().next_back().and_then(|(_, it)| Some((it.walker, it.step_ahead()?)));
    if let Some((who, (from, to))) = step {
        brave(world, who, Some(from), to);
    }
}

pub(super) fn face_the_turn(world: &mut World) {
    let who = world.resource::<Clock>().now.figure;
    let Some(hex) = world.hex(who) else { return };
    brave(world, who, None, hex);
    let mut seen = world.part::<Witnessed>(who).cloned().unwrap_or_default();
    let horrors = world.by::<Sheet>(()).filter(|it| !world.has::<Out>(it.0));
    let horrors = horrors.filter_map(|(id, sheet)| Some((id, sheet.horror.clone()?)));
    let horrors = horrors.filter(|(foe, _)| !world.allied(who, *foe) && !seen.0.contains(foe));
    for (foe, loss) in horrors.filter(|it| sees(world, who, it.0).is_ok()).collect::<Vec<_>>() {
        seen.0.push(foe);
        world.attach(who, seen.clone());
        Ordeal::begin(world, who, Faculty::Sanity, loss, format!("sees {}", world.name(foe)));
    }
}

pub(super) fn spread_taint(world: &mut World) {
    let Some((_, &Blow { attacker, victim, dealt: 1.., .. })) = world.all::<Blow>().next_back()
    else {
        return;
    };
    if let Some(loss) = world.part::<Sheet>(attacker).and_then(|sheet| sheet.taint.clone()) {
        let occasion = format!("is tainted by {}", world.name(attacker));
        Ordeal::begin(world, victim, Faculty::Integrity, loss, occasion);
    }
}
