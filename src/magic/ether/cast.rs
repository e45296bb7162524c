//! The system that takes a cast from declared, through paid, rolled and answered, to resolved.

use super::*;

/// Beside a [`Casting`], which holds the caster and the stage.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub spell: Evocation,
    pub cost: Cost,
    /// The caster's own MP before paying: what imbuing sets against POW.
    will: i32,
    test: Option<Id>,
    /// What the evocation's d100 showed: quality depends on it.
    roll: i32,
}

impl Cast {
    pub(super) fn declare(world: &mut World, caster: Id, spell: Evocation) -> Option<()> {
        let (cost, will) =
            (Cost::of(world, caster, &spell).ok()?, world.part::<Vitals>(caster)?.mp);
        // An opening may close within the turn, so the caster keeps what is left of their walk.
        if spell.opens(world) {
            let spent =
                Hinders { why: "has evoked this turn".into(), action: true, movement: false };
            world.create((Attached(caster), Expires(world.resource::<Clock>().now), spent));
        } else {
            take_action(world, caster);
        }
        // Only goggles tell a lasting imbuement from a passing one.
        let knowers =
            if spell.shape.can_be_permanent() { tinge::knowers(world, caster) } else { Sides::ALL };
        let details = format!("{}: {}", spell.duration.phrase(), cost.summary());
        let vague = (knowers != Sides::ALL).then_some((Audience::Except(knowers), ""));
        for (audience, details) in [(Audience::Only(knowers), &*details)].into_iter().chain(vague) {
            let cue = Cue::Declared { who: caster, look: spell.mix(world).look() };
            tell!(world, to audience, cue, "{} evokes {}{details}.", world.name(caster), spell.title());
        }
        let casting = Casting { caster, stage: Stage::Declared, foiled: false };
        let magic = spell.magic(world, caster)?;
        world.begin((Self { spell, cost, will, test: None, roll: 0 }, casting, magic));
        Some(())
    }

    fn pay(&mut self, world: &mut World, caster: Id) -> Option<Stage> {
        Cost::draw(world, caster, self.spell.source, self.cost.drawn())?;
        self.test = Some(world.begin(self.spell.test(world, caster)?));
        Some(Stage::Paid)
    }

    fn settle(&mut self, world: &mut World, caster: Id) -> Option<Stage> {
        let Score { grade, roll } = Test::score(world, self.test.take()?)?;
        self.roll = roll;
        let (due, drawn) = (self.cost.due(grade.succeeds()), self.cost.drawn());
        if !grade.succeeds() {
            let cue = match grade {
                Grade::Fumble => Cue::Upset { who: caster, upset: Upset::Fumble },
                _ => Cue::Mishap { who: caster },
            };
            tell!(
                world,
                cue,
                "The ether slips away: {} and {} MP are lost.",
                plural(drawn, "measure"),
                self.cost.lost()
            );
        }
        gear::pay_mp(world, caster, due);
        if grade.succeeds() {
            return Some(Stage::Rolled);
        }
        if grade == Grade::Fumble {
            let (elements, source) = (self.spell.elements.clone(), Some(self.spell.source));
            world.begin(Catastrophe {
                victim: caster,
                at: world.hex(caster)?,
                measures: drawn,
                elements,
                source,
            });
        }
        Some(Stage::Resolved)
    }

    fn release(&self, world: &mut World, caster: Id) -> Option<()> {
        let spell = self.spell.clone();
        match spell.shape {
            Shape::Form(ref work) => work.finish(world, caster, &spell, self.roll)?,
            Shape::Sympathy(_) | Shape::Antipathy(_) => {
                antipathy::Touching::begin(world, caster, spell)
            }
            Shape::Imbue(target) => imbue::Imbuing::begin(world, caster, target, self.will, spell)?,
            Shape::Charge(matrix) => {
                Gear::fill(world, matrix, spell.intensity)?;
                tell!(
                    world,
                    Cue::Note,
                    "{} MP flow into {}.",
                    spell.intensity,
                    Object::Thing(matrix).name(world)
                );
            }
            _ => flight::Flight::begin(world, caster, spell),
        }
        Some(())
    }
}

impl Task for Cast {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let casting = world.part::<Casting>(id)?.clone();
        let stage = match casting.stage {
            Stage::Declared => self.pay(world, casting.caster)?,
            Stage::Paid => self.settle(world, casting.caster)?,
            Stage::Rolled => {
                Moment::SpellRolled.run(world);
                Stage::Answered
            }
            Stage::Answered => {
                if !casting.foiled {
                    self.release(world, casting.caster);
                }
                Stage::Resolved
            }
            Stage::Resolved => return Some(Flow::Done),
        };
        world.part_mut::<Casting>(id)?.stage = stage;
        Some(Flow::Continue)
    }
}
