use crate::{
    app::picture::middle,
    board::{Hex, Map},
};

/// How a spell gets to its hexes, as far as their shape tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Straight to one hex, or to each of several that lie apart.
    Bolt,
    /// Lobbed to the middle of an area, and out from there.
    Ball,
    /// Along a line from the caster.
    Beam,
    /// Outward from the caster: an aura, a cone or an emanation.
    Surge,
}

impl Form {
    pub fn of(map: &Map, caster: Hex, hexes: &[Hex]) -> Self {
        let reach = |from: Hex| hexes.iter().map(|hex| hex.distance(from)).max().unwrap_or(0);
        // How much they fill of the least circle round a hex that holds them all.
        let roundness = |centre: Hex| {
            let circle = centre.within(reach(centre)).filter(|&it| map.terrain(it).is_some());
            hexes.len() as f32 / circle.count().max(1) as f32
        };
        let is_ball = |centre| roundness(centre) > roundness(caster).max(0.62);
        let is_alone =
            |hex: &Hex| *hex != caster && !hex.neighbours().iter().any(|it| hexes.contains(it));
        match hexes {
            [_, ..] if hexes.iter().all(is_alone) => Self::Bolt,
            _ if hexes.iter().all(|hex| hex.distance(caster) > 1) => Self::Ball,
            [_, _, ..] if hexes.len() as i32 <= reach(caster) => Self::Beam,
            _ if middle(hexes).is_some_and(is_ball) => Self::Ball,
            _ => Self::Surge,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spells_form_is_read_from_where_its_hexes_lie() {
        let map = Map(crate::board::Grid::filled((20, 20), crate::board::Terrain::Grass));
        let (caster, far) = (Hex::at(6, 10), Hex::at(11, 10));
        let form = |hexes: Vec<Hex>| Form::of(&map, caster, &hexes);
        assert_eq!(form(vec![far]), Form::Bolt);
        assert_eq!(form(vec![far, Hex::at(11, 14)]), Form::Bolt, "a spray");
        assert_eq!(form(far.within(2).collect()), Form::Ball);
        assert_eq!(form(far.within(6).collect()), Form::Ball, "though it takes in its caster");
        assert_eq!(form(caster.ray(far, 5)), Form::Beam);
        assert_eq!([form(vec![caster]), form(caster.within(2).collect())], [Form::Surge; 2]);
    }
}
