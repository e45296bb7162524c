//! Sanctity, Domains and chants on the board.

use super::*;
use std::collections::{BTreeMap, BTreeSet};

pub fn draw(world: &World, picture: &mut Picture) {
    domains(world, picture);
    // Sanctity never stacks, so all of one deity's has one edge.
    let mut holy: BTreeMap<&Text, BTreeSet<Hex>> = BTreeMap::new();
    for (id, sanctity) in world.all::<Sanctity>() {
        holy.entry(&sanctity.deity)
            .or_default()
            .extend(world.part::<Area>(id).iter().flat_map(|it| it.0.iter()));
    }
    for (deity, hexes) in holy {
        let hexes = Vec::from_iter(hexes);
        if let Some(&top) = hexes.first() {
            picture.label(top, format!("Holy to {deity}"), GOLD, LabelKind::Above);
        }
        let patch = |style| Drawing::Patch { hexes: hexes.clone(), colour: GOLD, style };
        picture.ground.extend([patch(Style::Lasting), patch(Style::Reach)]);
    }
    for (_, Fixture { kind, at, .. }) in world.all::<Fixture>() {
        let lit = world.all::<Sanctity>().any(|it| it.1.source == Some(*at));
        let glyph = if *kind == Kind::Altar { icons::CHURCH } else { icons::SUN };
        picture.label(*at, glyph, if lit { GOLD } else { MUTED }, LabelKind::Emblem);
    }
    for (_, &Chant { invoker, ref rite, score, .. }) in world.all::<Chant>() {
        let Some(hex) = world.hex(invoker) else { continue };
        let doing = if score.is_some() { "Chanting" } else { "Reciting" };
        picture.tag(hex, format!("{doing} {}", rite.invocation()), GOLD, LabelKind::Above);
        let hexes = rite.hexes(world, invoker);
        picture.ground.push(match hexes[..] {
            [to] => Drawing::Arc { from: hex, to, colour: GOLD },
            _ => Drawing::Patch { hexes, colour: INK, style: Style::Reach },
        });
    }
    for (id, rebuked) in world.all::<Rebuked>().filter(|it| it.1.verdict != Verdict::Lose) {
        let state = if rebuked.verdict == Verdict::Win { "Driven back" } else { "Held at bay" };
        world
            .hexes_of(id)
            .into_iter()
            .for_each(|hex| picture.tag(hex, state, GOLD, LabelKind::Below));
    }
    for hex in world.offstage::<Possesses>().filter_map(|it| world.hex(it.1.0)) {
        picture.tag(hex, "Possessed", VIOLET, LabelKind::Above);
    }
}

/// A contour round the hexes of each Strength, with its number.
fn domains(world: &World, picture: &mut Picture) {
    let mut strengths: BTreeMap<Hex, u8> = BTreeMap::new();
    for (id, domain) in world.all::<Domain>() {
        for &hex in world.part::<Area>(id).iter().flat_map(|it| it.0.iter()) {
            let strength = strengths.entry(hex).or_default();
            *strength = domain.strength.max(*strength);
        }
    }
    for strength in BTreeSet::from_iter(strengths.values().copied()) {
        let hexes: Vec<Hex> =
            strengths.iter().filter(|it| *it.1 >= strength).map(|it| *it.0).collect();
        let exactly =
            |hex: &Hex| strengths.get(hex) == Some(&strength) && world.map().is_open(*hex);
        let own: Vec<Hex> = hexes.iter().copied().filter(exactly).collect();
        if let Some(hex) = middle(&own[own.len() * 3 / 4..]) {
            picture.label(hex, format!("Domain {strength}"), BLUE, LabelKind::Below);
        }
        picture.ground.push(Drawing::Patch {
            hexes,
            colour: BLUE.gamma_multiply(0.55),
            style: Style::Reach,
        });
    }
}
