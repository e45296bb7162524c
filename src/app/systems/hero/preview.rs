//! What a power would cost and do, in the panel and on the board.

use super::*;
use crate::{
    app::systems::exchange::{show_cover, unit},
    games::exchange::Parent,
};

/// The END that would be paid, on the sheet too, and the STUN for any that is missing.
pub fn show_end(ui: &mut Ui, desk: &mut Desk, user: Id, cost: i32, upkeep: i32) -> Option<()> {
    let vitals = desk.world.part::<Vitals>(user)?;
    let own = own_share(vitals, cost);
    for (gauge, value) in
        [("END", (vitals.end - own).max(0)), ("END Reserve", vitals.reserve - (cost - own))]
    {
        desk.foreseen.push(Foreseen { figure: user, gauge: gauge.into(), value });
    }
    let again = if upkeep > 0 {
        format!("And {upkeep} on each Phase that it is kept up")
    } else {
        String::new()
    };
    match overdraft_dice(vitals.end, own) {
        0 if upkeep == 0 => {}
        0 => fact(ui, icons::DROP, BLUE, &format!("{cost} END"), &again),
        dice => fact(
            ui,
            icons::WARNING,
            RED,
            &format!("Too little END: it costs {dice}d6 STUN"),
            &again,
        ),
    }
    Some(())
}

/// The hexes on the board, and the exact chances once the power is in hand.
pub fn preview(ui: &mut Ui, desk: &mut Desk, user: Id, power: &Power, aim: Aim) -> Option<()> {
    preview_of_spell(
        ui,
        desk,
        user,
        power,
        aim,
        Spellcraft { college: None, cast: 1.0, casting: &[] },
    )
}

/// What a magic system adds to a power.
pub struct Spellcraft<'a> {
    /// The kind of magic, which may be another game's Catch.
    pub college: Option<&'a str>,
    /// The chance that the spell is cast at all.
    pub cast: f64,
    /// The terms of that roll. One that is good for a single test is gone before the attack.
    pub casting: &'a [Term],
}

pub fn preview_of_spell(
    ui: &mut Ui,
    desk: &mut Desk,
    user: Id,
    power: &Power,
    aim: Aim,
    Spellcraft { college, cast, casting }: Spellcraft,
) -> Option<()> {
    let world = desk.world;
    let Forecast { hexes, terms, marks, threshold, wall, .. } =
        Forecast::of_college(world, user, power, aim, college)?;
    let (colour, to) =
        (look_colour(&world.resource::<Tables>().price(power.kind).look), aim.hex(world)?);
    desk.picture.patch(hexes, colour, if power.is_attack() { Style::Threat } else { Style::Reach });
    if power.check_aim(world, user, aim).is_ok() {
        desk.picture.marks.push(Drawing::Arc { from: world.hex(user)?, to, colour });
    } else {
        return show_aim(desk, user, to, colour);
    }
    if let Some(mut terms) = terms {
        terms.retain(|term| {
            crate::games::exchange::used_by(world, user, casting).all(|it| *it.1 != term.0)
        });
        let (terms, hit) = (&terms, chance(Term::sum(&terms)));
        let miss = if matches!(aim, Aim::Hex(_)) { ". A miss scatters" } else { "" };
        let working = format!("{} or less: {}{miss}", Term::sum(terms), Term::working(terms));
        let (whole, once_cast) = (percent(cast * hit), percent(hit));
        let (statement, working) = match cast < 1.0 {
            true => {
                (format!("{whole} to cast and hit"), format!("{once_cast} to hit, on {working}"))
            }
            false => (format!("{whole} to hit"), working),
        };
        fact(ui, icons::CROSSHAIR, hope(cast * hit), &statement, &working);
        desk.picture.label(to, format!("{whole} hit"), INK, LabelKind::Above);
    }
    if let Some(trigger) = power.trigger {
        let aiming = match trigger {
            Trigger::Word => "Set it off under Kept up, in no time, and aim it then",
            Trigger::Struck | Trigger::Approached => "It then aims itself",
        };
        let goes_off = format!("It waits, and goes off {}", trigger.name().to_lowercase());
        fact(ui, icons::HOURGLASS, GREEN, &goes_off, aiming);
    }
    let known = !matches!(aim, Aim::Spell(spell) if !is_known(world, spell));
    if let Some((needed, chance)) = threshold.filter(|_| known) {
        let goal = format!("{} to work in full", percent(chance));
        fact(
            ui,
            icons::DICE_FIVE,
            VIOLET,
            &goal,
            &format!("{}d6 must come to {needed}", power.size),
        );
    }
    if !known {
        fact(
            ui,
            icons::QUESTION,
            GOLD,
            "Its strength is unknown",
            "The dice must match it in Active Points",
        );
    }
    if let Some(defence) = wall {
        fact(
            ui,
            icons::WALL,
            GOLD,
            "A Force Wall is in the way",
            &format!("Only more than {defence} BODY breaks through"),
        );
    }
    for Mark { figure, thinned, harm, toll, unsure, cover } in marks {
        let (name, ally) = (world.name(figure), world.allied(user, figure));
        if let Some(((mean, _), hex)) = harm.zip(world.hex(figure)) {
            let mean = format!("About {mean:.1} {} if hit", unit(cover.as_ref(), Parent::Hero));
            desk.picture.tag(hex, mean, RED, LabelKind::Below);
        }
        let detail = harm.map(|(stun, stuns)| {
            let reach = thinned.map_or(String::new(), |dice| format!("The lowest {dice}d6. "));
            let doubt = if unsure { ". An Invisible spell is left out" } else { "" };
            if Parent::Hero.is_foreign(world, figure) {
                return format!(
                    "{reach}About {stun:.1} {}{doubt}",
                    unit(cover.as_ref(), Parent::Hero)
                );
            }
            format!("{reach}About {stun:.1} STUN; {} to Stun or fell{doubt}", percent(stuns))
        });
        let detail = detail.or(toll.map(|(mean, unit)| format!("About {mean:.1} {unit}")));
        let detail =
            detail.or(thinned.map(|dice| format!("The lowest {dice}d6 of it reach this far")));
        if ally {
            fact(
                ui,
                icons::WARNING,
                GOLD,
                &format!("{name}, on your side, is caught in it"),
                &detail.unwrap_or_default(),
            );
            desk.picture.tag(world.hex(figure)?, "Ally at risk", GOLD, LabelKind::Above);
        } else if detail.is_some() || power.shape != Shape::Single {
            fact(ui, icons::HEART_BREAK, RED, name, &detail.unwrap_or("In the area".into()));
        }
        show_cover(ui, world, Parent::Hero, figure, cover.as_ref());
    }
    Some(())
}
