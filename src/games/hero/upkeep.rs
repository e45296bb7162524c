//! What happens of itself as segments and Turns go by.

use super::*;
use crate::games::exchange::{self};

/// Points of Drain and Aid that fade in a Turn.
const FADE: i32 = 5;
/// The hours of rest that give back REC in Long Term END.
const REST: i32 = 5;

pub(super) fn install(rules: &mut Rules) {
    rules.table(Senseless(|world, id| world.part(id).is_some_and(Vitals::is_knocked_out)));
    rules.on(Moment::SegmentBegins, open_segment);
    rules.on(Moment::TurnBegins, open_phase);
    rules.on(Moment::TurnEnds, close_phase);
    rules.on(Moment::Arrived, arrived);
    rules.on(Moment::Aftermath, aftermath);
}

fn in_play(world: &World) -> bool {
    world.all::<Sheet>().len() > 0
}

fn open_segment(world: &mut World) {
    let now = world.resource::<Clock>().now;
    if !in_play(world) {
        return;
    }
    let alone = !exchange::is_mixed(world);
    if now.tick == 0 {
        if alone {
            tell!(world, Cue::Heading, "Segment 12: the fight opens");
        }
        for figure in ids::<Sheet>(world) {
            catch_breath(world, figure);
        }
    }
    lasting::settle(world, true);
    if now.segment() == 1 {
        let turn = now.tick / TURN + 1;
        if alone {
            tell!(world, Cue::Heading, "Turn {turn}: everyone takes a Recovery");
        } else {
            tell!(world, Cue::Note, "Twelve segments are past: the HERO figures take a Recovery.");
        }
        for effect in ids::<Effect>(world) {
            fade(world, effect);
        }
        for figure in world.active().collect::<Vec<_>>() {
            after_segment_twelve(world, figure, turn);
        }
        lasting::settle(world, true);
    }
    // Only between segments, so that nobody gains or loses a Phase within one.
    for figure in ids::<Sheet>(world) {
        let segments = speed_chart(stat(world, figure, Stat::Spd));
        let pace = Pace::new(&segments, stat(world, figure, Stat::Dex));
        if world.part(figure) != Some(&pace) {
            world.attach(figure, pace);
        }
        let is_holding = world.part::<Stance>(figure).is_some_and(|it| it.holding);
        if is_holding && segments.contains(&now.segment()) {
            world.amend(figure, |it: &mut Stance| it.holding = false);
        }
    }
}

/// What preparation cost is back by the time that the fight opens, except for BODY.
fn catch_breath(world: &mut World, figure: Id) -> Option<()> {
    let &Vitals { body, drained, warped, .. } = world.part(figure)?;
    let rested = Vitals { body, drained, warped, ..Vitals::fresh(world.part(figure)?) };
    world.attach(figure, (rested, Stance::default()));
    Some(())
}

fn fade(world: &mut World, effect: Id) -> Option<()> {
    let faded = |points: i32| points - points.clamp(-FADE, FADE);
    let left = match *world.part::<Effect>(effect)? {
        Effect::Adjusted { points, .. } => {
            lasting::readjust(world, effect, faded(points));
            faded(points)
        }
        Effect::Swayed { spell, points } if points >= 0 => {
            world.attach(effect, Effect::Swayed { spell, points: faded(points) });
            faded(points)
        }
        _ => return None,
    };
    (left == 0).then(|| world.end_effect(effect))
}

fn after_segment_twelve(world: &mut World, figure: Id, turn: u32) -> Option<()> {
    let (before, reserve) = (*world.part::<Vitals>(figure)?, world.part::<Sheet>(figure)?.reserve);
    let fatigue = long_term_end(before.exertion, stat(world, figure, Stat::Rec), turn);
    let vitals = world.part_mut::<Vitals>(figure)?;
    vitals.exertion = 0;
    vitals.reserve = reserve.map_or(0, |it| (vitals.reserve + it.rec).min(it.end));
    if before.body <= 0 {
        vitals.body -= 1;
        tell!(
            world,
            Cue::Note,
            "{} bleeds, and is at {} BODY.",
            world.name(figure),
            signed(before.body - 1)
        );
        harm::reckon(world, figure, before);
    }
    if fatigue > 0 {
        tire(world, figure, fatigue);
    }
    if world.is_active(figure) && (before.stun >= -20 || turn.is_multiple_of(TURNS_A_MINUTE)) {
        harm::recover(world, figure);
    }
    Some(())
}

fn open_phase(world: &mut World) {
    // Held actions, Mind Control and bonds bear on the turns of other games too.
    if world.any::<Sheet>() {
        world.begin(phase::Opening::Interrupted(Id::default()));
    }
}

fn close_phase(world: &mut World) {
    if in_play(world) {
        lasting::settle(world, false);
    }
}

fn arrived(world: &mut World) {
    if let Some(walker) = world.all::<Walk>().next_back().map(|(_, walk)| walk.walker) {
        trigger::approach(world, walker);
    }
}

fn aftermath(world: &mut World) {
    let &Tables { rest_hours, experience, .. } = world.resource::<Tables>();
    let outcome = world.resource::<Clock>().outcome();
    for figure in ids::<Sheet>(world) {
        let won = world.side(figure).map(Outcome::Won) == outcome;
        let Some(sheet) = world.part_mut::<Sheet>(figure) else { continue };
        let earned = experience.0 + if won { experience.1 } else { 0 };
        sheet.experience += earned;
        sheet.long_term_end = (sheet.long_term_end - sheet.rec * (rest_hours / REST)).max(0);
        let (rested, full) = (Vitals::fresh(sheet), sheet.body);
        if let Some(vitals) = world.part_mut::<Vitals>(figure) {
            let mended = (vitals.body + vitals.drained).clamp(1, full);
            *vitals =
                Vitals { body: if vitals.body > -full { mended } else { vitals.body }, ..rested };
        }
        world.attach(figure, Stance::default());
    }
    if in_play(world) {
        let (all, more) = experience;
        tell!(world, Cue::Note, "Everyone earns {all} experience, and the winners {more} more.");
        tell!(
            world,
            Cue::Note,
            "They rest for {}. The dying are brought back to 1 BODY, and other wounds stay.",
            plural(rest_hours, "hour")
        );
    }
}
