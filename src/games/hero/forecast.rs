//! What a use of a power would do, with exact chances, from the functions that resolve it.

use super::*;
use crate::dice::Spread;
use crate::games::exchange::Cover;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub figure: Id,
    /// Off the centre of an Explosion: how many of its lowest dice reach.
    pub thinned: Option<usize>,
    /// For a hit that does damage: the mean STUN, and the chance that it Stuns or knocks out. Of
    /// another game's figure: the mean of what that counts, and no such chance.
    pub harm: Option<(f64, f64)>,
    /// For a hit that does something else: the mean of what gets through, and what that counts.
    pub toll: Option<(f64, &'static str)>,
    /// An Invisible spell is on the figure, and is left out of the harm.
    pub unsure: bool,
    /// What another game puts between the damage and the figure.
    pub cover: Option<Cover>,
}

impl Forecast {
    pub fn of(world: &World, user: Id, power: &Power, aim: Aim) -> Option<Self> {
        Self::of_college(world, user, power, aim, None)
    }

    /// `college` is the kind of magic, which may be another game's Catch.
    pub fn of_college(
        world: &World,
        user: Id,
        power: &Power,
        aim: Aim,
        college: Option<&str>,
    ) -> Option<Self> {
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
            let abroad =
                power.damages().then(|| power.foreseen_abroad(world, user, figure, college));
            let cover = abroad.as_ref().and_then(|it| Cover::against(world, it));
            let harm = harm(world, user, power, figure, thinned, cover.as_ref());
            Mark { figure, thinned, harm, toll, unsure, cover }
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
        Kind::Transform => 2 * stat(world, figure, Stat::Body) - impact::warping(world, figure),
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
    cover: Option<&Cover>,
) -> Option<(f64, f64)> {
    if !power.damages() {
        return None;
    }
    let (defence, vitals) = (harm::defence(world, figure, power)?, world.part::<Vitals>(figure));
    let (dice, die) = (power.dice(world, user) as usize, Spread::of(d6(1)));
    let sum_alone = |(stun, chance)| ((stun, 0), chance);
    // Only another game weighs the BODY of normal damage beside its STUN.
    let rolls: Vec<((i32, i32), f64)> = match (thinned, cover) {
        (_, Some(_)) => lowest_damage(dice, thinned.unwrap_or(dice)).into_iter().collect(),
        (Some(kept), _) => lowest_sums(dice, kept).into_iter().map(sum_alone).collect(),
        _ => Spread::of(d6(dice as i32)).chances().map(sum_alone).collect(),
    };
    let halves =
        Spread::of(d6((thinned.is_none() && power.adders.contains(&Adder::HalfDie)).into()));
    let loss = |rolled: Damage| {
        let amount = power.amount(rolled);
        let Some(vitals) = vitals else { return cover.map_or(0, |it| it.loss(amount)) };
        let left = cover.map_or(Some(amount), |it| it.past_barriers(amount));
        left.map_or(0, |left| impact::suffered(left.damage(), defence, power, vitals).stun)
    };
    let mean = |value: &dyn Fn(i32) -> f64| {
        halves.mean(|face| {
            let extra = normal_damage(&[], Some(face as Face));
            let given = |(stun, body): (i32, i32)| {
                let rolled = Damage { stun: stun + extra.stun, body: body + extra.body };
                match power.kind {
                    Kind::KillingAttack => {
                        die.mean(|multiplier| value(loss(killing_damage(rolled.stun, multiplier))))
                    }
                    _ => value(loss(rolled)),
                }
            };
            rolls.iter().map(|&(roll, chance)| chance * given(roll)).sum()
        })
    };
    let con = stat(world, figure, Stat::Con);
    let fells = |stun: i32| vitals.is_some_and(|it| stun > con || stun >= it.stun);
    Some((mean(&f64::from), mean(&|stun| f64::from(u8::from(fells(stun))))))
}
