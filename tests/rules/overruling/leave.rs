//! Allowing a cast that the rules refuse, in each system.

use crate::support::*;
use hexcast::rulebook::{Answer, Overrule};

impl Table {
    /// Holds that the rules refuse the answer with these words, and gives it by the referee's leave.
    #[track_caller]
    fn by_leave(&mut self, name: &str, answer: impl Into<Answer>, words: &str) -> &mut Self {
        let answer = answer.into();
        self.refuses(answer.clone(), words);
        self.overrule(Overrule::Allow(self.id(name))).say(answer)
    }
}

#[test]
fn an_evocation_is_allowed_through_a_wall_for_that_turn_only() {
    use crate::evocation::kit::*;
    let mut table = duel(wizard(4, 4), who("Athletics: 4")).map(&["...#........"; 3]).start();
    let bolt = Evoke::Spell(spell(BOLT, table.at("Bo"), 1));
    table.by_leave("Ann", bolt.clone(), "a wall is in the way");
    assert_eq!(table.roll(0).roll(0).hits("Bo"), [1]);
    table.finish().pass().refuses(bolt, "a wall is in the way");
}

#[test]
fn an_invocation_is_allowed_past_its_range() {
    use crate::hero::kit::*;
    let mut table = field()
        .figure(0, "Ana", (1, 3), invoker("dex: 18"))
        .figure(1, "Bo", (9, 3), "hero: ()")
        .start();
    let plea = Plea::Invoke(Invocation {
        power: Power::new(Drain, 1),
        aim: table.aim_at("Bo"),
        dice: 4,
        entity: None,
    });
    table.by_leave("Ana", plea, "8 hexes away").throw(&[6; 4]).test_roll(3).throw(&[4]);
    assert_eq!(table.stat("Bo", Stat::Str), 6);
}

#[test]
fn an_improvised_spell_is_allowed_past_three_times_ego_but_not_without_its_verb() {
    use crate::hero::{improvised::*, kit::*};
    let mut table = mage("").start();
    let weave = table.weave_at(fire(Power::new(Blast, 13)), "Bo");
    table.refuses(weave.clone(), "at most 3 × EGO 20 = 60");
    table.overrule(Overrule::Allow(table.id("Ana")));
    table.refuses(table.weave_at(fire(Power::new(Entangle, 1)), "Bo"), "the verb Bind");
    table.weave(weave, 3).test_roll(3);
    assert_eq!(table.asked::<Roll>().dice.count, 13);
}

#[test]
fn ether_is_allowed_short_of_measures_and_takes_what_there_is() {
    use crate::ether::kit::*;
    let mut table = facing(evoker_with(&[AMULET]), dummy(""), 4).start();
    table.by_leave("Al", Evoke::Spell(table.bolt("Fire", 9)), "3 short").rolls(&[50, 50]);
    assert_eq!(
        (table.level("amulet"), table.mp("Al"), table.asked::<Roll>().dice.to_string()),
        (0, 31, "3d8".into())
    );
}

#[test]
fn an_invocation_of_faith_that_is_allowed_still_takes_effect_next_round() {
    use crate::faith::kit::*;
    let mut table = field()
        .figure(0, "Ann", (2, 4), priest("symbol: false"))
        .figure(1, "Bo", (22, 4), ghoul())
        .start();
    let abjure = Devotion::Recite(Rite::AbjureSpirit(table.id("Bo")));
    table.by_leave("Ann", abjure.clone(), "no symbol").pass();
    assert_eq!(&*table.asked::<Roll>().purpose, "Abjure Spirit");
    table.d(FAIL).refuses(abjure, "no symbol");
}
