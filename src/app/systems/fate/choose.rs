//! Choices that several panels share.

use super::*;
use crate::games::exchange::Cover;
use crate::{
    app::systems::exchange::{show_cover, unit},
    games::exchange::Parent,
};

pub fn choose_track(ui: &mut Ui, track: &mut Track) -> bool {
    chips(ui, track, Track::ALL.map(|track| (track, capitalised(track))))
}

/// The figure's best skills first.
pub fn choose_skill(ui: &mut Ui, world: &World, figure: Id, skill: &mut Skill) -> Option<()> {
    let sheet = world.part::<Sheet>(figure)?;
    let mut options: Vec<_> =
        Skill::ALL.iter().map(|&it| (it, format!("{it} {}", signed(sheet.skill(it))))).collect();
    options.sort_by_key(|option| -sheet.skill(option.0));
    list(ui, "Skill", skill, &options);
    Some(())
}

/// From a list, or by a click on the board. Only those that pass `allowed` are offered.
pub fn choose_holder(
    ui: &mut Ui,
    desk: &mut Desk,
    holder: &mut Holder,
    allowed: impl Fn(Holder) -> bool,
) {
    let (world, zones) = (desk.world, desk.world.resource::<Zones>());
    let all = world.active().map(Holder::Figure).chain(zones.all().map(|(id, _)| Holder::Zone(id)));
    let name = |holder: Holder| match holder {
        Holder::Zone(zone) => format!("Zone: {}", zones.name(zone)),
        _ => capitalised(holder.name(world)),
    };
    let options: Vec<_> =
        all.chain([Holder::Scene]).filter(|&it| allowed(it)).map(|it| (it, name(it))).collect();
    let clicked = [
        desk.clicked_figure().map(Holder::Figure),
        desk.click.and_then(|hex| zones.at(hex)).map(Holder::Zone),
    ];
    let first = options.first().map(|option| option.0);
    *holder = clicked
        .into_iter()
        .chain([Some(*holder), first])
        .flatten()
        .find(|&it| allowed(it))
        .unwrap_or(*holder);
    list(ui, "Target", holder, &options);
    let hexes = match *holder {
        Holder::Figure(figure) => Vec::from_iter(world.hex(figure)),
        Holder::Zone(zone) => zones.get(zone).map_or(vec![], |zone| zone.area.0.to_vec()),
        Holder::Scene => vec![],
    };
    desk.picture.patch(hexes, EMBER, Style::Threat);
}

/// The aspects that a maneuver could remove.
pub fn choose_passing_aspect(ui: &mut Ui, world: &World, aspect: &mut Option<Id>) {
    let passing = world.all::<Aspect>().filter(|(_, aspect)| aspect.is_temporary());
    let options: Vec<_> =
        passing.filter_map(|(id, _)| Some((Some(id), Fate.effect(world, id)?))).collect();
    *aspect = aspect.or(options.first().and_then(|option| option.0));
    list(ui, "Aspect to remove", aspect, &options);
}

/// One figure's chance of being hit, in the panel and over its head. `harms` is given for an attack,
/// with whatever another game puts in its way.
pub fn show_odds(
    ui: &mut Ui,
    desk: &mut Desk,
    attacker: Id,
    figure: Id,
    odds: Odds,
    uncertain: bool,
    harms: Option<Option<&Cover>>,
) {
    let (world, chance) = (desk.world, percent(odds.hit));
    let (name, ally) = (world.name(figure), world.allied(attacker, figure));
    let unknown =
        |figure, ward| blocks_on(world, figure, ward).any(|it| world.strength(it).is_none());
    let shielded = Track::ALL.into_iter().any(|track| unknown(figure, Ward::Shield(track)));
    let at_most =
        if uncertain && (shielded || unknown(attacker, Ward::Bind)) { "at most " } else { "" };
    let mut detail = Vec::from_iter(
        harms.map(|cover| format!("{:.1} {} on average", odds.stress, unit(cover, Parent::Fate))),
    );
    detail.extend(uncertain.then(|| "a block of unknown strength is not counted".into()));
    detail.push("before any invokes".into());
    let detail = capitalised(detail.join("; "));
    let (glyph, colour, statement, label) = if ally {
        let who = if figure == attacker { "The caster" } else { "Ally" };
        (
            icons::USERS,
            GOLD,
            format!("{name} is at risk: {chance} to be hit"),
            format!("{who} · {chance} hit"),
        )
    } else {
        (
            icons::CROSSHAIR,
            INK,
            format!("{name}: {at_most}{chance} to hit"),
            format!("{at_most}{chance} hit"),
        )
    };
    fact(ui, glyph, colour, &statement, &detail);
    show_cover(ui, world, Parent::Fate, figure, harms.flatten());
    if let Some(hex) = world.hex(figure) {
        desk.picture.tag(hex, label, colour, LabelKind::Above);
    }
}
