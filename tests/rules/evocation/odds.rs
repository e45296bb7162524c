//! What is shown before a cast, against what real casts do.

use super::kit::*;
use hexcast::{ai, dice::Stream};

/// Of 81 throws, those that sum to −4, −3 and so on up to +4.
const WAYS: [f64; 9] = [1., 4., 10., 16., 19., 16., 10., 4., 1.];

/// Casts with every sum of the caster's dice and of the defenders', and compares the forecast.
#[track_caller]
fn assert_forecast_holds(table: &Table, evoke: Evoke, spell: &Evocation) {
    let (caster, start) = (table.asked::<Turn>().actor, table.snapshot());
    let is_rote = matches!(evoke, Evoke::Rote { .. });
    let forecast = Forecast::of(table.world(), caster, spell, is_rote, 0).unwrap();
    assert!(!forecast.marks.is_empty());

    let mut game = table.view(REFEREE);
    game.chronicle().listening = true;
    let (mut controlled, mut loose) = (0.0, 0.0);
    let mut struck = vec![(0.0, 0.0); forecast.marks.len()];
    let sums = || (-4..).zip(WAYS);
    for ((aim, aim_ways), (dodge, dodge_ways)) in sums().flat_map(|a| sums().map(move |b| (a, b))) {
        start.restore(&mut game);
        game.answer(evoke.clone()).unwrap();
        let shifts = play_out(&mut game, caster, aim, dodge);
        let chance = aim_ways * dodge_ways / (81.0 * 81.0);
        controlled += if shifts == 0 { chance } else { 0.0 };
        loose += chance * f64::from(shifts);
        for event in game.chronicle().events.drain(..) {
            let Cue::Harmed { who, amount, cause } = event.cue else { continue };
            if cause == Cause::Cost {
                assert_eq!(amount, forecast.cost.stress);
            } else if cause == Cause::Attack {
                let place = forecast.marks.iter().position(|mark| mark.figure == who).unwrap();
                struck[place].0 += chance;
                struck[place].1 += chance * f64::from(amount);
            }
        }
    }
    assert_close(forecast.controlled, controlled);
    assert_close(forecast.loose, loose);
    for (mark, (hit, stress)) in forecast.marks.iter().zip(struck) {
        assert_close(mark.odds.hit, hit);
        assert_close(mark.odds.stress, stress);
    }
}

/// Takes all loose shifts as backlash, as a forecast assumes, and returns how many there were.
fn play_out(game: &mut Game, caster: Id, aim: i32, dodge: i32) -> i32 {
    let mut shifts = 0;
    while game.seat().is_some() && game.asked::<Turn>().is_none() {
        let answer = if let Some(roll) = game.asked::<Roll>() {
            Thrown(faces(if roll.who == caster { aim } else { dodge })).into()
        } else if let Some(loose) = game.asked::<Loose>() {
            shifts = loose.shifts;
            backlash(shifts, Physical).into()
        } else {
            ai::routine(game, &mut Stream::Choices.at(0, 0)).unwrap()
        };
        answer.give(game).unwrap();
    }
    shifts
}

#[track_caller]
fn assert_holds_for(table: &Table, spell: Evocation) {
    assert_forecast_holds(table, Evoke::Spell(spell.clone()), &spell);
}

#[test]
fn needing_two_on_the_dice_controls_in_15_throws_of_81() {
    let table = duel(wizard(5, 4), who("Athletics: 2")).start();
    let bolt = spell(BOLT, table.at("Bo"), 6);
    let forecast = |invoked| Forecast::of(table.world(), table.id("Ann"), &bolt, false, invoked);
    assert_close(forecast(0).unwrap().controlled, 15.0 / 81.0);
    assert_close(forecast(2).unwrap().controlled, 50.0 / 81.0);
}

#[test]
fn the_odds_of_a_bolt_are_those_of_real_casts_with_every_modifier() {
    let ann = wizard(5, 4).evoking(r#"specialisations: [(element: "Fire", power: 1, control: 1)]"#);
    let mut table = duel(ann, who("Athletics: 2").has("armour: 2")).start();
    table.pass().say(Action::FullDefence).say(walk(3, 0));
    assert_holds_for(&table, spell(BOLT, table.at("Bo"), 7));
}

#[test]
fn the_odds_of_a_rote_are_those_of_real_casts() {
    let table =
        duel(wizard(5, 4).evoking(&rote("Attack(Physical)", 5)), who("Athletics: 3")).start();
    let target = table.at("Bo");
    assert_forecast_holds(&table, Evoke::Rote { rote: 0, target }, &spell(BOLT, target, 5));
}

#[test]
fn the_odds_of_a_spray_are_those_of_real_casts_with_the_aim_shared_evenly() {
    let table = duel(wizard(5, 3), who("")).figure(1, "Cy", (7, 1), who("Athletics: 2")).start();
    assert_holds_for(&table, shared(BOLT, &[(table.at("Bo"), 3), (table.at("Cy"), 2)]));
}

#[test]
fn the_odds_against_a_shielded_zone_are_those_of_real_casts() {
    let mut table =
        duel(master(), wizard(5, 4)).figure(0, "Cy", (0, 0), who("Athletics: 2")).start();
    table.cast(spell(SHIELD, Target::Zone(WEST), 3)).roll(0).pass();
    assert_holds_for(&table, spell(BOLT, Target::Zone(WEST), 3));
}

#[test]
fn the_odds_of_a_bound_caster_are_those_of_real_casts() {
    let mut table = duel(master(), wizard(5, 4)).start();
    table.cast_on("Bo", BIND, 5).roll(0);
    assert_holds_for(&table, spell(BOLT, table.at("Ann"), 3));
}

#[test]
fn odds_that_rest_on_an_unknown_block_are_marked_uncertain() {
    for (holder, block) in [("Ann", SHIELD), ("Bo", BIND)] {
        let mut table = duel(master(), wizard(5, 4)).start();
        table.cast_on(holder, block, 5).roll(0);
        let (bo, bolt) = (table.id("Bo"), spell(BOLT, table.at("Ann"), 3));
        let uncertain = |viewer| {
            Forecast::of(table.view(viewer).world(), bo, &bolt, false, 0).unwrap().marks[0]
                .uncertain
        };
        assert_eq!((uncertain(viewer(1)), uncertain(REFEREE)), (true, false));
    }
}

#[test]
fn one_set_of_hexes_drives_both_the_highlight_and_the_targets() {
    for (column, row) in (2..8).flat_map(|column| [(column, 0), (column, 1), (column, 2)]) {
        let mut table = field()
            .figure(0, "Ann", (0, 1), wizard(4, 4))
            .figure(0, "Cy", (column, row), who(""))
            .figure(1, "Bo", (11, 1), who(""))
            .start();
        let wave = spell(BOLT, Target::Zone(MIDDLE), 1);
        let forecast = Forecast::of(table.world(), table.id("Ann"), &wave, false, 0).unwrap();
        table.cast(wave).finish();
        let lit = forecast.hexes.contains(&Hex::at(column, row));
        let at_risk = forecast.marks.iter().any(|mark| mark.ally);
        assert_eq!([lit, at_risk, !table.hits("Cy").is_empty()], [(3..6).contains(&column); 3]);
    }
}
