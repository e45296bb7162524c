//! What a use of a power would do, with exact chances, from the functions that resolve it.

use super::*;
use crate::dice::Spread;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub hexes: Vec<Hex>,
    /// The attack roll, if there is one.
    pub terms: Option<Vec<Term>>,
    pub hit: f64,
    /// Those in the hexes, if it lands where it is aimed.
    pub marks: Vec<Mark>,
    /// For a power that is all or nothing: the total that its dice need, and their chance.
    pub threshold: Option<(i32, f64)>,
    /// The DEF of a Force Wall in the way.
    pub wall: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub figure: Id,
    /// Off the centre of an Explosion: how many of its lowest dice reach.
    pub thinned: Option<usize>,
    /// For a hit that does damage: the mean STUN, and the chance that it Stuns or knocks out.
    pub harm: Option<(f64, f64)>,
    /// For a hit that does something else: the mean of what gets through, and what that counts.
    pub toll: Option<(f64, &'static str)>,
    /// An Invisible spell is on the figure, and is left out of the harm.
    pub unsure: bool,
}

impl Forecast {
    pub fn of(world: &World, user: Id, power: &Power, aim: Aim) -> Option<Self> {
        let (from, centre) = (world.hex(user)?, aim.hex(world)?);
        let stored = power.trigger.is_some();
        let hexes = match aim {
            Aim::Spell(spell) => world.hexes_of(spell),
            _ if stored => vec![centre],
            _ => power.hexes(world, from, centre),
        };
        let terms = attack_terms(world, user, power, aim);
        let hit = terms.as_ref().map_or(1.0, |terms| chance(Term::sum(terms)));
        let harmful = power.is_harmful() && !stored;
        let inside = |&id: &Id| harmful && world.hex(id).is_some_and(|hex| hexes.contains(&hex));
        let mark = |figure| {
            let out = world.hex(figure).map(|hex| hex.distance(centre));
            let out = out.filter(|&out| out > 0 && power.shape == Shape::Explosion);
            let (dice, price) = (vec![1; power.size as usize], power.unit_price(world.resource()));
            let thinned = out.map(|out| falloff(&dice, out, price).len());
            let unsure = effects_on(world, figure).any(|(id, _)| !is_known(world, id));
            let toll = toll(world, power, figure).filter(|_| thinned.is_none());
            Mark { figure, thinned, harm: harm(world, user, power, figure, thinned), toll, unsure }
        };
        let marks = world.active().filter(inside).map(mark).collect();
        let needed = threshold(world, power, aim).filter(|_| !stored);
        let threshold = needed.map(|it| (it, Spread::of(d6(power.size)).chance(|sum| sum >= it)));
        let stoppable = harmful && !power.kind.is_mental() && !power.has(Advantage::Indirect);
        let wall = aim::wall_between(world, from, centre)
            .filter(|it| stoppable && is_known(world, it.0))
            .map(|it| it.1);
        Some(Self { hexes, terms, hit, marks, threshold, wall })
    }
}

fn threshold(world: &World, power: &Power, aim: Aim) -> Option<i32> {
    let figure = match aim {
        Aim::Spell(spell) => return (power.kind != Kind::Aid).then(|| potency(world, spell)),
        Aim::Figure(figure) => figure,
        Aim::Hex(_) => return None,
    };
    let ego = stat(world, figure, Stat::Ego);
    let needed = match power.kind {
        Kind::Telepathy => ego,
        Kind::MindControl => impact::command_threshold(power, ego),
        Kind::Transform => {
            2 * stat(world, figure, Stat::Body) - world.part::<Vitals>(figure)?.warped
        }
        _ => return None,
    };
    Some(needed + harm::defence(world, figure, power)?.total)
}

fn toll(world: &World, power: &Power, figure: Id) -> Option<(f64, &'static str)> {
    let sums = || Spread::of(d6(power.size)).chances().collect();
    let (chances, unit) = match power.kind {
        Kind::Drain | Kind::Transfer => (sums(), "character points taken"),
        Kind::Transform => (sums(), "points of change"),
        Kind::Flash => (body_counts(power.size), "segments blind"),
        Kind::Entangle => (body_counts(power.size), "BODY of bonds"),
        _ => return None,
    };
    let defence = harm::defence(world, figure, power)?.total;
    Some((chances.iter().map(|(it, chance)| f64::from((it - defence).max(0)) * chance).sum(), unit))
}

fn harm(
    world: &World,
    user: Id,
    power: &Power,
    figure: Id,
    thinned: Option<usize>,
) -> Option<(f64, f64)> {
    let damages = matches!(
        power.kind,
        Kind::Blast | Kind::KillingAttack | Kind::MentalBlast | Kind::Telekinesis
    );
    if !damages || power.mode == Mode::Grab {
        return None;
    }
    let (defence, vitals) = (harm::defence(world, figure, power)?, world.part::<Vitals>(figure)?);
    let (dice, die) = (power.dice(world, user), Spread::of(d6(1)));
    let sums = match thinned {
        Some(kept) => lowest_sums(dice as usize, kept),
        None => Spread::of(d6(dice)).chances().collect(),
    };
    let halves =
        Spread::of(d6((thinned.is_none() && power.adders.contains(&Adder::HalfDie)).into()));
    let stun = |sum: i32, multiplier: i32| {
        let rolled = match power.kind {
            Kind::KillingAttack => killing_damage(sum, multiplier),
            _ => Damage { stun: sum, body: 0 },
        };
        impact::suffered(rolled, defence, power, vitals).stun
    };
    let mean = |value: &dyn Fn(i32) -> f64| {
        halves.mean(|face| {
            let extra = normal_damage(&[], Some(face as Face)).stun;
            let given = |sum: i32| die.mean(|multiplier| value(stun(sum + extra, multiplier)));
            sums.iter().map(|(&sum, chance)| chance * given(sum)).sum()
        })
    };
    let con = stat(world, figure, Stat::Con);
    Some((mean(&f64::from), mean(&|stun| f64::from(u8::from(stun > con || stun >= vitals.stun)))))
}
