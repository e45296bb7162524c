//! What a spell would cost and do, in the panel and on the board.

use super::*;
use crate::games::exchange::{self, Parent};
use crate::{
    app::picture::middle,
    dice::{Dice, Spread},
};

/// Marks the hexes that the spell covers, and the way there.
pub fn draw(desk: &mut Desk, caster: Id, spell: &Evocation) -> Option<()> {
    let (world, (_, colour)) = (desk.world, element_look(desk.world, &spell.element));
    let from = world.hex(caster)?;
    for &target in &spell.targets {
        let hexes = target.hexes(world);
        let border = match (target, &spell.effect) {
            (Target::Border(a, b), _) => Some(Border(a, Some(b))),
            (Target::Zone(zone), Effect::Block(Ward::Seal)) => Some(Border(zone, None)),
            _ => None,
        };
        let Some(to) = middle(&hexes) else { continue };
        match border {
            Some(border) => desk.picture.marks.push(Drawing::Fence {
                pairs: world.resource::<Zones>().edge(border),
                colour,
                width: 6.0,
            }),
            None => desk.picture.patch(hexes, colour, Style::Threat),
        }
        if target.check(world, caster, &spell.effect).is_ok() {
            desk.picture.marks.push(Drawing::Arc { from, to, colour });
        } else {
            show_aim(desk, caster, to, colour);
        }
    }
    Some(())
}

pub fn show(ui: &mut Ui, desk: &mut Desk, caster: Id, spell: &Evocation, rote: bool) -> Option<()> {
    let (world, name) = (desk.world, desk.world.name(caster));
    if spell.targets.is_empty() {
        let why = match spell.effect {
            Effect::Counterspell => "No lasting spell is in play to counter.",
            Effect::Prolong => "The caster has no lasting spell to prolong.",
            Effect::Remove(_) => "No aspect in play can be removed.",
            _ => "There is nothing to aim it at.",
        };
        desk.withhold("Cast the spell", why);
        return None;
    }
    draw(desk, caster, spell);
    if let Some(&Target::Spell(other)) = spell.targets.first() {
        against_spell(ui, desk, caster, spell, other);
    }
    let Forecast { power, safe, cost, roll, controlled, loose, marks, .. } =
        Forecast::of(world, caster, spell, rote, 0)?;
    section(ui, "If you cast");
    let stressed = is_under::<Stresses>(world, caster);
    if rote && stressed {
        fact(
            ui,
            icons::WARNING,
            GOLD,
            &format!("{name} is Stressed"),
            "Even a rote must be rolled for",
        );
    }
    if rote && !stressed {
        let control = if controlled > 0.0 {
            "Controlled without a roll".into()
        } else {
            format!("{loose} of it will break loose")
        };
        fact(
            ui,
            icons::SCROLL,
            GREEN,
            &control,
            "A rote is held by Discipline and control bonuses alone",
        );
    } else {
        chart(
            ui,
            Dice::FATE,
            Term::sum(&roll),
            |total| total >= power,
            None,
            &format!("{} to control", percent(controlled)),
        );
        ui.label(muted(format!(
            "{} against {power}; {loose:.1} loose on average",
            Term::working(&roll)
        )));
    }
    let in_reach =
        spell.targets.iter().all(|target| target.check(world, caster, &spell.effect).is_ok());
    marks
        .iter()
        .filter(|_| in_reach)
        .cloned()
        .for_each(|mark| show_mark(ui, desk, caster, spell, mark));
    let safe =
        format!("Each shift past {} costs 1 more ({})", Term::sum(&safe), Term::working(&safe));
    let outlook = cost.outlook(world.part(caster)?);
    let colour =
        if world.part::<Wounds>(caster)?.landing(&cost, &[]) == Landing::Out { RED } else { BLUE };
    fact(
        ui,
        icons::BRAIN,
        colour,
        &format!("{} mental stress: {name} {outlook}", cost.stress),
        &safe,
    );
    foresee(desk, &cost, &[]);
    if let Some((statement, detail)) = purpose(spell) {
        let (glyph, colour) = element_look(world, &spell.element);
        fact(ui, glyph, colour, &statement, &detail);
    }
    if matches!(spell.effect, Effect::Attack(_)) && marks.is_empty() {
        fact(ui, icons::WARNING, GOLD, "Nobody is to be seen there", "");
    }
    if spell.is_spray() {
        ui.label(muted("The odds share the aim evenly. You share it out after the roll."));
    }
    if spell.effect != Effect::Counterspell {
        hindrance(ui, world, caster);
    }
    warn_of_better_armour(ui, world, spell);
    Some(())
}

pub fn show_mark(ui: &mut Ui, desk: &mut Desk, caster: Id, spell: &Evocation, mark: Mark) {
    show_odds(
        ui,
        desk,
        caster,
        mark.figure,
        mark.odds,
        mark.uncertain,
        matches!(spell.effect, Effect::Attack(_)).then_some(mark.cover.as_ref()),
    );
}

/// Only the best armour counts.
fn warn_of_better_armour(ui: &mut Ui, world: &World, spell: &Evocation) -> Option<()> {
    let Effect::Block(Ward::Armour(track)) = spell.effect else { return None };
    for (target, &rating) in spell.targets.iter().zip(&spell.ratings) {
        let &Target::Figure(figure) = target else { return None };
        let worn = Guard::of(world, figure, Delivery::of(track, false), None)?.armour;
        if worn >= armour_of_block(rating) {
            let statement = format!("{} has Armour {worn} already", world.name(figure));
            fact(
                ui,
                icons::WARNING,
                GOLD,
                &statement,
                "Only the best armour counts, so this adds nothing",
            );
        }
    }
    Some(())
}

/// What a lasting spell does, and for how long.
fn purpose(spell: &Evocation) -> Option<(String, String)> {
    let rating = *spell.ratings.first()?;
    let statement = match &spell.effect {
        Effect::Block(Ward::Shield(track)) => {
            format!("Stops {track} attacks aimed below {rating}; ends when one gets through")
        }
        Effect::Block(Ward::Armour(track)) => {
            format!("Takes {} off each {track} hit, and survives them", armour_of_block(rating))
        }
        Effect::Block(Ward::Veil) => {
            format!("Hides until an enemy rolls Alertness of {rating}, or someone under it attacks")
        }
        Effect::Block(Ward::Seal) => format!("Crossing takes a sprint with {rating} more shifts"),
        Effect::Block(Ward::Bind) => format!("To move or act, the bound must roll {rating}"),
        Effect::Maneuver(aspect, _) if spell.exchanges > 0 => {
            format!("“{aspect}” is sticky, with a free tag")
        }
        Effect::Maneuver(aspect, _) => {
            format!("“{aspect}” is good for one free tag. An extra exchange makes it sticky")
        }
        _ => return None,
    };
    let more = if spell.exchanges > 0 {
        format!(", and {} more", plural(spell.exchanges, "exchange"))
    } else {
        String::new()
    };
    Some((statement, format!("Lasts to the end of the caster’s next turn{more}")))
}

/// What is known of the spell to be countered or prolonged, and the free actions on it.
fn against_spell(
    ui: &mut Ui,
    desk: &mut Desk,
    caster: Id,
    spell: &Evocation,
    other: Id,
) -> Option<()> {
    let world = desk.world;
    match exchange::strength_in(world, other, Parent::Fate)
        .filter(|_| spell.effect == Effect::Counterspell)
    {
        Some(needed) if spell.power() >= needed => fact(
            ui,
            icons::CHECK_CIRCLE,
            GREEN,
            &format!("Its power is {needed}: this is enough"),
            "",
        ),
        Some(needed) => fact(
            ui,
            icons::X_CIRCLE,
            RED,
            &format!("Its power is {needed}: this will do nothing"),
            "",
        ),
        None if spell.effect == Effect::Counterspell => {
            let (lore, needed) = assessment(world, caster, other)?;
            let chance = percent(Spread::of(Dice::FATE).chance(|sum| sum + lore.1 >= needed));
            let detail = format!(
                "Guess, or assess it for free: {} against {needed}, {chance}",
                Term::working(&[lore])
            );
            fact(ui, icons::QUESTION, GOLD, "Its power is unknown", &detail);
            desk.button(ui, icons::EYE, "Assess it with Lore", Evoke::Assess(other));
        }
        None => {}
    }
    if world.part::<Spell>(other)?.caster == caster {
        desk.button(ui, icons::X_CIRCLE, "Dismiss it instead, for free", Evoke::Dismiss(other));
    }
    Some(())
}
