//! A figure's Phase: how it opens, its two halves, and an action held until later.

use super::{effect::Struggle, *};
use crate::games::exchange::{self, Parent};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[component(immutable)]
pub struct Stance {
    /// Halves of the Phase that are spent.
    pub spent: u8,
    /// The segment in which the figure last acted.
    pub acted: Option<u32>,
    pub dodging: bool,
    /// At half DCV until its next Phase.
    pub exposed: bool,
    pub holding: bool,
    /// Its next Phase is lost.
    pub forfeit: bool,
}

/// Those who hold an action.
impl Keyed for Stance {
    type Key = ();

    fn keys(&self) -> impl IntoIterator<Item = ()> {
        self.holding.then_some(())
    }
}

impl Stance {
    pub fn check_full(world: &World, actor: Id, what: &str) -> Result<(), Refusal> {
        let fresh = world.need::<Self>(actor)?.spent == 0;
        insist!(
            world,
            actor,
            fresh,
            "{what} takes a full Phase, and {} has only half left.",
            world.name(actor)
        );
        Ok(())
    }

    /// Uses up so many halves. With none left, the Phase ends.
    pub fn spend(world: &mut World, actor: Id, halves: u8) -> Option<()> {
        let spent = (world.part::<Self>(actor)?.spent + halves).min(2);
        world.amend(actor, |it: &mut Self| it.spent = spent);
        if spent == 2 {
            world.end_turn();
        }
        Some(())
    }
}

/// What happens as a Phase opens, in order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    /// Enemies who hold an action may use it first. Those up to this one have been asked.
    Interrupted(Id),
    Waking,
    Resisting,
    Obeying,
}

impl Task for Opening {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let actor = Some(world.resource::<Clock>().now.figure).filter(|&id| world.is_active(id))?;
        match *self {
            Self::Interrupted(last) => {
                let waits = |&id: &Id| id > last && world.is_active(id) && !world.allied(actor, id);
                let holder = world.by::<Stance>(()).map(|it| it.0).find(waits).filter(|_| {
                    world.resource::<Clock>().turn_open
                        && world.part::<Vitals>(actor).is_none_or(Vitals::can_act)
                });
                *self = holder.map_or(Self::Waking, Self::Interrupted);
                if let Some(holder) = holder {
                    world.begin(Opportunity { holder, before: actor });
                }
            }
            Self::Waking => {
                if world.has::<Sheet>(actor) {
                    wake(world, actor)?;
                }
                *self = Self::Resisting;
            }
            Self::Resisting => {
                resist(world, actor)?;
                *self = Self::Obeying;
            }
            Self::Obeying => {
                obey(world, actor);
                return Some(Flow::Done);
            }
        }
        Some(Flow::Continue)
    }
}

/// Takes the Phase of one who cannot use it, and has the others pay for their constant powers.
fn wake(world: &mut World, actor: Id) -> Option<()> {
    let (vitals, tick) = (*world.part::<Vitals>(actor)?, world.resource::<Clock>().now.tick);
    let before = *world.part::<Stance>(actor)?;
    let (dodging, name) = (before.dodging && before.forfeit, world.name(actor).to_owned());
    world.attach(actor, Stance { acted: Some(tick), dodging, ..Stance::default() });
    world.resource_mut::<Clock>().turn_open &= vitals.can_act() && !before.forfeit;
    if vitals.is_knocked_out() {
        if vitals.stun >= -10 && vitals.felled != Some(tick) {
            harm::recover(world, actor);
        }
        return None;
    }
    if vitals.stunned {
        lasting::settle(world, true);
        world.part_mut::<Vitals>(actor)?.stunned = false;
        tell!(world, Cue::Note, "{name} spends the Phase recovering from being Stunned.");
        return None;
    }
    if before.forfeit {
        tell!(world, Cue::Note, "{name} has no action this Phase.");
    } else if world.has::<PartOf>(actor) && potency(world, actor) == 0 {
        tell!(world, Cue::Note, "{name} is suppressed, and cannot act.");
        world.end_turn();
    }
    for spell in Working::of(world, actor).map(|it| it.0).collect::<Vec<_>>() {
        keep_up(world, actor, spell);
    }
    Some(())
}

fn keep_up(world: &mut World, caster: Id, spell: Id) -> Option<()> {
    let (cost, vitals) = (world.part::<Working>(spell)?.upkeep(), world.part::<Vitals>(caster)?);
    if own_share(vitals, cost) > vitals.end {
        tell!(world, Cue::Note, "{} ends for want of END.", spell_name(world, spell));
        lasting::undo(world, spell);
        return None;
    }
    pay_for(world, caster, &world.part::<Working>(spell)?.power.clone(), cost);
    let mut parts = world.parts_of(spell).into_iter();
    Unleash::repeat(world, parts.find(|&part| world.part(part) == Some(&Effect::Repeating))?)
}

fn command(world: &World, actor: Id) -> Option<(Id, bool)> {
    effects_on(world, actor).find_map(|(id, effect)| match *effect {
        Effect::Commanded { betray, .. } => Some((id, betray)),
        _ => None,
    })
}

fn resist(world: &mut World, figure: Id) -> Option<()> {
    if !world.resource::<Clock>().turn_open {
        return None;
    }
    if let Some((effect, _)) = command(world, figure) {
        Struggle::Breakout { figure, effect }.begin(world);
    }
    // Another game has no action for it, so its figures strain at their bonds for free.
    if let Some(effect) =
        effect::bonds(world, figure).filter(|_| Parent::Hero.is_foreign(world, figure))
    {
        Struggle::Escape { figure, effect }.begin(world);
    }
    let shows = |hider| {
        world.attached::<Effect>(hider).any(|(_, effect)| {
            matches!(*effect, Effect::Unseen { fringe } if effect::shows_fringe(world, figure, hider, fringe))
        })
    };
    let glimpsed = Sort::Unseen.all(world).next().is_some()
        && world.hex(figure).is_some_and(|here| world.placed(here, 1).any(|it| shows(it.1)));
    if glimpsed {
        Struggle::Fringe { figure }.begin(world);
    }
    Some(())
}

/// One who is still under Mind Control stands still, or goes for the nearest ally.
fn obey(world: &mut World, actor: Id) -> Option<()> {
    let (effect, betray) = command(world, actor)?;
    world.end_turn();
    tell!(world, Cue::Note, "{} obeys {}.", world.name(actor), spell_name(world, effect));
    let allies = world.active().filter(|&id| betray && id != actor && world.allied(actor, id));
    let ally = allies.min_by_key(|&id| apart(world, actor, id))?;
    let (distance, goal) = (apart(world, actor, ally)?, world.hex(ally)?);
    let reaches = |weapon: &Power| {
        weapon.range(world.resource()) >= distance && sees(world, actor, ally).is_ok()
    };
    // One of another game goes for them bare-handed.
    let sheet = world.part::<Sheet>(actor);
    if let Some(weapon) = sheet.unwrap_or(&Sheet::default()).arms().into_iter().find(reaches) {
        let aim = if weapon.aiming() == Aiming::Hex { Aim::Hex(goal) } else { Aim::Figure(ally) };
        Unleash::begin(world, actor, weapon, aim, Source::default());
    } else {
        let routes = match sheet {
            Some(_) => routes(world, actor).ok()?.0,
            None => strides(world, actor, &footing(world), exchange::stride(world, actor)?)?,
        };
        let free =
            routes.reached().iter().filter(|&&hex| check_standing(world, actor, hex).is_ok());
        let path = routes.path(*free.min_by_key(|hex| hex.distance(goal))?)?;
        Walk::begin(world, actor, path);
    }
    Some(())
}

/// Asks whether a held action is used before an enemy's Phase.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opportunity {
    pub holder: Id,
    pub before: Id,
}

impl Question for Opportunity {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.holder)
    }

    fn prompt(&self, world: &World) -> String {
        format!("does {} act before {}?", world.name(self.holder), world.name(self.before))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seize(pub bool);

impl Reply for Seize {
    type To = Opportunity;

    fn check(&self, _: &Opportunity, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, Opportunity { holder, before }: Opportunity, world: &mut World) -> Option<()> {
        if self.0 {
            let mut clock = world.resource_mut::<Clock>();
            (clock.now.figure, clock.turn_open) = (holder, true);
            let tick = clock.now.tick;
            world.amend(holder, |it: &mut Stance| (it.holding, it.acted) = (false, Some(tick)))?;
            tell!(world, Cue::Note, "{} uses the held action.", world.name(holder));
            world.begin(Interlude { interrupted: before });
        }
        Some(())
    }

    fn random(_: &Opportunity, _: &World, generator: &mut Generator) -> Option<Self> {
        Some(Self(rand::RngExt::random_ratio(generator, 2, 3)))
    }

    fn routine(_: &Opportunity, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self(false))
    }
}

/// A held action in use. The clock is lent to its holder, and then given back.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interlude {
    interrupted: Id,
}

impl Task for Interlude {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Clock { now, turn_open, .. } = *world.resource::<Clock>();
        if turn_open && world.is_active(now.figure) {
            world.begin(Turn { actor: now.figure });
            return Some(Flow::Continue);
        }
        let mut clock = world.resource_mut::<Clock>();
        (clock.now.figure, clock.turn_open) = (self.interrupted, true);
        Some(Flow::Done)
    }
}
