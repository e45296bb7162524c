//! The exact odds of one cast in each system. `benches/peers/odds.py` asks icepool the same.

use divan::{Bencher, black_box};
use hexcast::{
    engine::{Figures, Store},
    games::{
        hero::{self, Aim, Kind, Power, Shape},
        percentile::{Grade, Grading, Pool, Verdict},
    },
    magic::{evocation, improvised, invocation},
};

/// Control, loose shifts, and the chance to hit with its mean stress.
#[divan::bench]
fn evocation(bencher: Bencher) {
    let record = super::new_game("duel");
    let world = record.game().world();
    let (caster, evoker) = world.all::<evocation::Evoker>().next().unwrap();
    let target = world.active().find(|&figure| figure != caster).unwrap();
    let spell = evoker.rotes[0].at(vec![evocation::Target::Figure(target)]);
    bencher.bench_local(|| evocation::Forecast::of(world, caster, black_box(&spell), false, 0));
}

/// Success, fizzle and blunder, for five dice and 35 Active Points.
#[divan::bench]
fn invocation() -> invocation::formula::Odds {
    invocation::formula::odds(black_box(&[-10, -5, 5, 10, 20, 30]), black_box(5), 35)
}

/// Success, failure and fumble, after three skills.
#[divan::bench]
fn improvised() -> improvised::formula::Odds {
    improvised::formula::odds(black_box(6), black_box(&[15, 14, 13]), None)
}

/// The chance to evoke and to throw, and the mean of 3d8 + 1d10 past armour 3.
#[divan::bench]
fn ether(bencher: Bencher) {
    let dice: Pool = "3d8+1d10".parse().unwrap();
    bencher.bench_local(|| {
        let chances = [80, 65].map(|it| Grading::Basic.chance(black_box(it), Grade::succeeds));
        (chances, black_box(&dice).mean(|roll| (roll - 3).max(0).into()))
    });
}

/// Win, tie and loss, for Faith 70 against Persistence 45.
#[divan::bench]
fn faith() -> [f64; 3] {
    [Verdict::Win, Verdict::Tie, Verdict::Lose]
        .map(|it| Grading::OpenQuest.opposed_chance(black_box(70), black_box(45), it))
}

/// The heaviest preview: an Explosion of so many dice in the middle of `crossroads`, converted for
/// each figure of another game.
#[divan::bench(args = [4, 8, 12], sample_count = 20)]
fn preview_of_an_explosion(bencher: Bencher, dice: i32) {
    let record = super::new_game("crossroads");
    let world = record.game().world();
    let (caster, _) = world.all::<improvised::Mage>().next().unwrap();
    let (foe, _) = world.all::<evocation::Evoker>().next().unwrap();
    let power = Power { shape: Shape::Explosion, ..Power::new(Kind::Blast, dice) };
    let aim = Aim::Hex(world.hex(foe).unwrap());
    bencher.bench_local(|| hero::Forecast::of(world, caster, black_box(&power), aim).unwrap());
}
