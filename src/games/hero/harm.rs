//! STUN, BODY and END: losing them, and getting them back.

use super::*;
use crate::games::exchange::{self};
use crate::games::fate::Track;

/// Below this STUN, nobody wakes within the encounter.
const LAST_STUN: i32 = -30;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vitals {
    pub stun: i32,
    pub body: i32,
    pub end: i32,
    pub reserve: i32,
    pub stunned: bool,
    /// The segment of the last knockout.
    pub felled: Option<u32>,
    /// The figure's own END spent in this Turn.
    pub exertion: i32,
    /// The STUN and BODY that Healing has restored today.
    pub healed: (i32, i32),
    /// Points of Transform taken so far.
    pub warped: i32,
    /// The part of the BODY lost that is only Drained, and so is no wound.
    pub drained: i32,
    pub luck_used: bool,
}

/// On the practice board: harm is counted, but never stops the figure.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unbreakable;

impl Vitals {
    pub fn fresh(sheet: &Sheet) -> Self {
        Self {
            stun: sheet.stun,
            body: sheet.body - sheet.wounds,
            end: sheet.most_end(),
            reserve: sheet.reserve.map_or(0, |reserve| reserve.end),
            ..Self::default()
        }
    }

    pub fn is_knocked_out(&self) -> bool {
        self.stun <= 0
    }

    pub fn can_act(&self) -> bool {
        !self.stunned && !self.is_knocked_out()
    }

    pub(super) fn pool(&mut self, stat: Stat) -> Option<&mut i32> {
        match stat {
            Stat::Stun => Some(&mut self.stun),
            Stat::Body => Some(&mut self.body),
            Stat::End => Some(&mut self.end),
            _ => None,
        }
    }
}

/// The best Force Field on a figure of any game.
pub fn field(world: &World, figure: Id) -> i32 {
    let field = |(id, effect): (Id, &Effect)| match *effect {
        Effect::Field(points) if is_known(world, id) => effect::scaled(world, id, points),
        _ => 0,
    };
    effects_on(world, figure).map(field).max().unwrap_or(0)
}

/// What the figure takes off an attack of this power. Other games apply their own armour.
pub fn defence(world: &World, figure: Id, power: &Power) -> Option<Defence> {
    let Some(sheet) = world.part::<Sheet>(figure) else { return Some(Defence::default()) };
    let ward = |track| exchange::ward(world, figure, track);
    let alone = |total| Defence { total, resistant: 0 };
    let defence = match power.kind {
        Kind::Blast | Kind::KillingAttack | Kind::Telekinesis => {
            let energy = power.mode == Mode::Usual && power.kind != Kind::Telekinesis;
            let resistant = sheet.armour + field(world, figure).max(ward(Track::Physical));
            let own = stat(world, figure, if energy { Stat::Ed } else { Stat::Pd });
            Defence { total: own + resistant, resistant }
        }
        kind if kind.is_mental() => alone(sheet.mental_defence + ward(Track::Mental)),
        Kind::Flash => alone(sheet.flash_defence),
        Kind::Drain | Kind::Transfer | Kind::Transform => alone(sheet.power_defence),
        _ => alone(0),
    };
    Some(if power.has(Advantage::ArmorPiercing) { defence.pierced() } else { defence })
}

/// The same as [`wound`], for the damage of an attack from any game.
pub(super) fn take_blow(
    world: &mut World,
    victim: Id,
    damage: Damage,
    cause: Cause,
) -> Option<bool> {
    if damage.stun > 0 && world.part::<Vitals>(victim)?.is_knocked_out() {
        tell!(
            world,
            Cue::Note,
            "{} is knocked out, and takes double STUN before defences.",
            world.name(victim)
        );
    }
    wound(world, victim, damage, cause)
}

/// Takes damage that is already past defences. Returns whether it Stunned or felled the victim.
fn wound(world: &mut World, victim: Id, damage: Damage, cause: Cause) -> Option<bool> {
    let Damage { stun, body } = damage;
    if damage == Damage::default() {
        tell!(world, Cue::Spared { who: victim }, "{} is unhurt.", world.name(victim));
        return Some(false);
    }
    let lost =
        if body > 0 { format!("{stun} STUN and {body} BODY") } else { format!("{stun} STUN") };
    let cue = Cue::Harmed { who: victim, amount: stun, cause };
    tell!(world, cue, "{} takes {lost}.", world.name(victim));
    if world.has::<Unbreakable>(victim) {
        return Some(false);
    }
    let (before, con) = (*world.part::<Vitals>(victim)?, stat(world, victim, Stat::Con));
    let vitals = world.part_mut::<Vitals>(victim)?;
    vitals.stun -= stun;
    vitals.body -= body;
    if stun > con && vitals.stun > 0 && cause != Cause::Cost {
        daze(world, victim);
    }
    reckon(world, victim, before)?;
    let felled = before.can_act() && !world.part::<Vitals>(victim)?.can_act();
    if felled {
        luck::lucky_break(world, victim);
    }
    Some(felled)
}

pub(super) fn daze(world: &mut World, victim: Id) -> Option<()> {
    if world.has::<Unbreakable>(victim) || world.part::<Vitals>(victim)?.is_knocked_out() {
        return None;
    }
    world.part_mut::<Vitals>(victim)?.stunned = true;
    tell!(world, Cue::Mishap { who: victim }, "{} is Stunned.", world.name(victim));
    interrupt(world, victim)
}

/// The figure stops whatever it was doing.
fn interrupt(world: &mut World, figure: Id) -> Option<()> {
    world.amend(figure, |it: &mut Stance| (it.holding, it.dodging) = (false, false))?;
    if world.resource::<Clock>().now.figure == figure {
        world.end_turn();
    }
    Some(())
}

/// Draws the consequences of a change in STUN or BODY.
pub(crate) fn reckon(world: &mut World, figure: Id, before: Vitals) -> Option<()> {
    if world.has::<Unbreakable>(figure) {
        world.attach(figure, before);
        return Some(());
    }
    let (now, tick) = (*world.part::<Vitals>(figure)?, world.resource::<Clock>().now.tick);
    if now.body <= -stat(world, figure, Stat::Body) {
        take_out(world, figure, "dies");
    } else if now.stun < LAST_STUN {
        take_out(world, figure, "will not wake for hours");
    } else {
        if now.is_knocked_out() && !before.is_knocked_out() {
            let vitals = world.part_mut::<Vitals>(figure)?;
            (vitals.felled, vitals.stunned) = (Some(tick), false);
            tell!(world, Cue::Mishap { who: figure }, "{} is knocked out.", world.name(figure));
            interrupt(world, figure);
        } else if before.is_knocked_out() && !now.is_knocked_out() {
            let end = now.stun.min(world.part::<Sheet>(figure)?.most_end());
            world.part_mut::<Vitals>(figure)?.end = end;
            tell!(
                world,
                Cue::Note,
                "{} comes to with {end} END, since it cannot be above their STUN.",
                world.name(figure)
            );
        }
        if now.body <= 0 && before.body > 0 {
            tell!(world, Cue::Note, "{} is dying, and loses 1 BODY a Turn.", world.name(figure));
        }
    }
    Some(())
}

pub(super) fn take_out(world: &mut World, figure: Id, how: &str) {
    if world.is_active(figure) && !world.has::<Unbreakable>(figure) {
        world.attach(figure, Out::TakenOut);
        tell!(world, Cue::Left { who: figure }, "{} {how}.", world.name(figure));
    }
}

/// One Recovery: REC to STUN and to END.
pub(super) fn recover(world: &mut World, figure: Id) -> Option<()> {
    let (sheet, before) = (world.part::<Sheet>(figure)?, *world.part::<Vitals>(figure)?);
    let regained = |now: i32, most: i32| (now + stat(world, figure, Stat::Rec)).min(most).max(now);
    let (stun, end) = (regained(before.stun, sheet.stun), regained(before.end, sheet.most_end()));
    world.attach(figure, Vitals { stun, end, ..before });
    reckon(world, figure, before)
}

/// Restores STUN and BODY, as far as they are lost.
pub fn mend(world: &mut World, figure: Id, by: Damage) -> Option<()> {
    let (sheet, before) = (world.part::<Sheet>(figure)?, *world.part::<Vitals>(figure)?);
    let stun = by.stun.min(sheet.stun - before.stun).max(0);
    let body = by.body.min(sheet.body - before.body).max(0);
    world.attach(figure, Vitals { stun: before.stun + stun, body: before.body + body, ..before });
    tell!(world, Cue::Note, "{} regains {stun} STUN and {body} BODY.", world.name(figure));
    reckon(world, figure, before)
}

/// What is left of a magical cost once the END Reserve has paid what it can.
pub fn own_share(vitals: &Vitals, cost: i32) -> i32 {
    (cost - vitals.reserve).max(0)
}

/// Pays the END of a magical power.
pub fn pay_for(world: &mut World, figure: Id, power: &Power, cost: i32) -> Option<()> {
    power.confide(world, figure, |world| pay_end(world, figure, cost, true))
}

/// Pays END, and STUN for what is missing.
pub(super) fn pay_end(world: &mut World, figure: Id, cost: i32, magical: bool) -> Option<()> {
    let vitals = world.part_mut::<Vitals>(figure)?;
    let own = if magical { own_share(vitals, cost) } else { cost };
    let dice = overdraft_dice(vitals.end, own);
    vitals.reserve -= cost - own;
    vitals.end = (vitals.end - own).max(0);
    vitals.exertion += own;
    if magical && cost > 0 {
        tell!(world, Cue::Note, "{} pays {cost} END.", world.name(figure));
    }
    if dice > 0 {
        world.begin(Overdrawn(figure));
        ask_dice(world, figure, dice, Overdrawn::PURPOSE);
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overdrawn(Id);

impl Overdrawn {
    const PURPOSE: &str = "STUN in place of END";
}

impl Task for Overdrawn {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let stun = dice::sum(&read_dice(world, self.0, Self::PURPOSE)?);
        wound(world, self.0, Damage { stun, body: 0 }, Cause::Cost);
        Some(Flow::Done)
    }
}

/// Adds Long Term END, which lowers the most END that the figure can have.
pub fn tire(world: &mut World, figure: Id, amount: i32) -> Option<()> {
    let sheet = world.part_mut::<Sheet>(figure)?;
    sheet.long_term_end += amount;
    let most = sheet.most_end();
    let vitals = world.part_mut::<Vitals>(figure)?;
    vitals.end = vitals.end.min(most);
    let name = world.name(figure).to_owned();
    tell!(
        world,
        Cue::Note,
        "{name} takes {amount} Long Term END, and can hold at most {most} END."
    );
    Some(())
}
