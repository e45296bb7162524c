//! The odds against another game's figure, held against every throw of the game's own dice.

use super::kit::*;

/// The mean harm to Bo over these equally likely ways for a game to go.
fn mean_harm<T>(ways: impl IntoIterator<Item = T>, play: impl Fn(T) -> Table) -> f64 {
    let harms: Vec<i32> =
        ways.into_iter().map(|it| play(it).harm("Bo", Cause::Attack).iter().sum()).collect();
    f64::from(harms.iter().sum::<i32>()) / harms.len() as f64
}

#[test]
fn a_blasts_mean_harm_weighs_its_stun_and_body_together() {
    for parent in [Parent::Fate, Parent::Percentile] {
        let scenario = facing(Invocation, sheet(parent), 3);
        let (table, blast) = (scenario.start(), Power::new(Kind::Blast, 2));
        let forecast =
            hero::Forecast::of(table.world(), table.id("Al"), &blast, table.aim_at("Bo")).unwrap();
        let played = mean_harm((1..=6).flat_map(|a| (1..=6).map(move |b| [a, b])), |faces| {
            let mut table = scenario.start();
            table.land(blast.clone(), "Bo", &faces);
            table
        });
        assert_close(forecast.marks[0].harm.unwrap().0, played);
    }
}

#[test]
fn an_ether_bolts_mean_harm_is_in_the_defenders_own_unit() {
    for (parent, unit) in [(Parent::Fate, "stress"), (Parent::Hero, "STUN")] {
        let scenario = facing(Ether, sheet(parent), 3);
        let table = scenario.start();
        let bolt = table.ether("Mineral", ether::Shape::Bolt(table.id("Bo")), 0);
        let forecast = ether::Forecast::of(table.world(), table.id("Al"), &bolt).unwrap();
        let played = mean_harm(1..=6, |face| {
            let mut table = scenario.start();
            table.say(table.assault(Ether, "Bo")).throws(&[("Intensity", &[face])]);
            table
        });
        assert_close(forecast.marks[0].harm.unwrap(), played);
        assert_close(forecast.arrives, 0.7 * 0.7 * 0.5);
        assert_eq!(forecast.marks[0].cover.as_ref().unwrap().unit(), unit);
    }
}

#[test]
fn an_evocations_mean_harm_is_converted_before_the_defenders_armour() {
    let table = facing(Evocation, sheet(Parent::Percentile), 3).start();
    let Answer::Evoke(evocation::Evoke::Spell(bolt)) = table.assault(Evocation, "Bo") else {
        panic!()
    };
    let forecast = evocation::Forecast::of(table.world(), table.id("Al"), &bolt, false, 0).unwrap();
    // Eight Fate dice, from −8 to +8, decide a margin that starts at 3.
    let ways = [1, 8, 36, 112, 266, 504, 784, 1016, 1107, 1016, 784, 504, 266, 112, 36, 8, 1];
    let hits = (-5..).zip(ways).filter(|&(margin, _)| margin >= 0);
    let mean =
        f64::from(hits.map(|(margin, ways)| (2 * (margin + 3) - 1) * ways).sum::<i32>()) / 6561.0;
    assert_close(forecast.marks[0].odds.stress, mean);
}
