//! What an evocation would cost, its odds, and whom it would reach.

use super::*;
use crate::{
    app::systems::exchange::{show_cover, unit},
    games::exchange::Parent,
};

/// How the measures and the MP are reached.
pub fn working(world: &World, caster: Id, spell: &Evocation) -> Option<String> {
    let (cost, intensity) = (Cost::of(world, caster, spell).ok()?, spell.intensity);
    let sum = match spell.shape {
        Shape::Beam(_) => match cost.measures / intensity {
            1 => format!(" = {intensity} × 1 hex"),
            hexes => format!(" = {intensity} × {hexes} hexes"),
        },
        Shape::Ball { .. } | Shape::Emanation { .. } if cost.measures > intensity => {
            format!(" = {intensity} + {} for rings", cost.measures - intensity)
        }
        _ => String::new(),
    };
    let times =
        if cost.multiplier > 1 { format!(" × {}", cost.multiplier) } else { String::new() };
    Some(format!(
        "{}{sum} · {} MP each{times}",
        plural(cost.measures, "measure"),
        cost.mp_per_measure
    ))
}

/// The source draining, here and on the sheet, and who pays the MP.
fn cost(ui: &mut Ui, desk: &mut Desk, caster: Id, spell: &Evocation, cost: Cost) -> Option<()> {
    let world = desk.world;
    let name = |id| gauge_name(world, id);
    let (shares, own) = cost.shares(world, caster);
    let mp = world.part::<Vitals>(caster)?.mp;
    let mut spent: std::collections::BTreeMap<Id, i32> = shares.iter().copied().collect();
    spent.insert(spell.source, cost.drawn());
    if let Shape::Charge(matrix) = spell.shape {
        *spent.entry(matrix).or_default() -= cost.measures;
    }
    // What lies on the ground is on nobody's sheet.
    let owner = |id| world.part::<Item>(id).and_then(Item::bearer).unwrap_or(id);
    for (id, spent) in spent {
        let value = (world.part::<Gear>(id)?.level()?.0 - spent).max(0);
        desk.foreseen.push(Foreseen { figure: owner(id), gauge: name(id), value });
    }
    desk.foreseen.push(Foreseen { figure: caster, gauge: "MP".into(), value: mp - own });
    gauge(
        ui,
        owner(spell.source),
        &name(spell.source),
        world.part::<Gear>(spell.source)?.level()?,
        GREY,
        &desk.foreseen,
    );

    let opens = if matches!(world.part(spell.source), Some(Gear::Staff { .. })) {
        "open the eye"
    } else {
        "prime the gloves"
    };
    let stored: i32 = shares.iter().map(|it| it.1).sum();
    let notes = [
        (stored > 0, format!("{stored} from a matrix")),
        (cost.access > 0, format!("{} to {opens}", cost.access)),
        (cost.converted > 0, format!("{} more from ether", cost.converted)),
        (spell.is_unknown(world), "the Rule of Four applies".into()),
        (spell.duration == Duration::Permanent, "1 POW for good, if it takes hold".into()),
        (cost.lost() > 0, format!("failure loses the ether and {} MP", cost.lost())),
        (cost.lost() == 0, "failure loses the ether".into()),
    ];
    let notes: Vec<String> = notes.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    fact(ui, icons::DROP, BLUE, &cost.summary(), &capitalised(notes.join("; ")));
    if own == mp && own > 0 {
        fact(
            ui,
            icons::WARNING,
            RED,
            &format!("At 0 MP {} falls unconscious", world.name(caster)),
            "",
        );
    }
    Some(())
}

/// What becomes of one victim, in the panel and over its head.
fn mark(ui: &mut Ui, desk: &mut Desk, caster: Id, mark: &Mark, chance: &str) -> Option<()> {
    let (world, object) = (desk.world, Object::Thing(mark.target));
    let harm = mark.harm.map(|harm| match world.has::<Item>(mark.target) {
        true => format!("{} to break", percent(harm)),
        false => format!("−{harm:.1} {}", unit(mark.cover.as_ref(), Parent::Percentile)),
    });
    let afflictions =
        mark.afflictions.iter().map(|(it, chance)| format!("{} {}", percent(*chance), it.state()));
    let effects: Vec<String> = harm.into_iter().chain(afflictions).collect();
    let first = effects.first().map_or("Unhurt", String::as_str);
    let (glyph, colour, note) = match world.allied(caster, mark.target) {
        true => (icons::USERS, GOLD, if mark.target == caster { "Caster · " } else { "Ally · " }),
        false => (icons::CROSSHAIR, INK, ""),
    };
    let ring = if mark.halved { " (half)" } else { "" };
    let all = if effects.is_empty() { "unhurt".into() } else { effects.join(", ") };
    fact(ui, glyph, colour, &format!("{note}{}{ring}: {all}", capitalised(object.name(world))), "");
    show_cover(ui, world, Parent::Percentile, mark.target, mark.cover.as_ref());
    desk.picture.tag(
        object.hex(world)?,
        format!("{note}{chance}{first}"),
        colour,
        LabelKind::Above,
    );
    Some(())
}

pub fn show(ui: &mut Ui, desk: &mut Desk, caster: Id, spell: &Evocation) -> Option<()> {
    let world = desk.world;
    let (forecast, colour) =
        (Forecast::of(world, caster, spell)?, look_colour(&spell.mix(world).look()));
    let Forecast { footprint, delivery, marks, .. } = &forecast;
    desk.picture.patch(footprint.half.iter().copied(), colour, Style::Lasting);
    desk.picture.patch(footprint.full.iter().copied(), colour, Style::Threat);
    if matches!(spell.shape, Shape::Ball { .. } | Shape::Beam(_)) {
        show_aim(desk, caster, spell.goal(world, caster)?, colour);
    }
    cost(ui, desk, caster, spell, forecast.cost);
    show_test(
        ui,
        &forecast.test,
        if spell.shape.art().is_some() { "to evoke" } else { "to succeed" },
    );
    // Whoever is out of sight could not dodge, so the odds would be better than any that can be had.
    if delivery.is_some()
        && sight_blocker(world, world.hex(caster)?, spell.goal(world, caster)?).is_some()
    {
        return Some(());
    }
    if let Some(test) = delivery {
        let miss = match spell.shape {
            Shape::Ball { .. } => {
                format!("; a miss strays {} hexes", world.resource::<Tables>().scatter)
            }
            Shape::Bolt(_) => "; then their best dodge".into(),
            _ => String::new(),
        };
        let arrive = match spell.shape {
            Shape::Ball { .. } => "land where it is aimed",
            Shape::Bolt(_) | Shape::Beam(_) => "hit",
            _ => "touch",
        };
        let detail = format!("{} {}{miss}", test.purpose, whole_percent(test.success()));
        fact(
            ui,
            icons::TARGET,
            GREEN,
            &format!("{} to evoke and {arrive}", percent(forecast.arrives)),
            &detail,
        );
    }
    outcome::show(ui, world, caster, spell, &forecast);
    if forecast.fates.is_none() && !spell.mix(world).has_force() {
        return Some(());
    }
    if !marks.is_empty() {
        section(
            ui,
            if forecast.fates.is_some() { "If they explode" } else { "If it arrives, on average" },
        );
    }
    let chance = match spell.shape {
        _ if forecast.fates.is_some() => "If it explodes, ".into(),
        Shape::Ball { .. } => format!("{} on target, then ", percent(forecast.arrives)),
        _ => format!("{} hit, then ", percent(forecast.arrives)),
    };
    // Friends first, so that they are never scrolled out of sight.
    let (friends, others): (Vec<_>, Vec<_>) =
        marks.iter().partition(|it| world.allied(caster, it.target));
    for each in friends.into_iter().chain(others) {
        mark(ui, desk, caster, each, &chance);
    }
    Some(())
}
