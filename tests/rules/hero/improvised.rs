//! Ana has EGO 20 and every word at 12, so a skill roll of 12 adds nothing.

use super::{kit::*, referee::decree};
pub use hexcast::magic::improvised::{formula::Odds, *};

pub const WORDS: &str = "verbs: {ThrowSpell: 12, Conjure: 12, Shape: 12, Disenchant: 12, PowerTap: 12}, \
    nouns: {Fire: 12, Water: 12, Death: 12, Metamagic: 12}, theory: 12";

pub fn mage(fields: &str) -> Setup {
    let ana = format!(
        "hero: (dex: 18, spd: 3, ego: 20, end: 50, experience: 3), improvised: ({WORDS}, {fields})"
    );
    field().figure(0, "Ana", (1, 3), ana).figure(1, "Bo", (3, 3), invoker(""))
}

pub fn fire(power: Power) -> Recipe {
    Recipe::new(power, Noun::Fire)
}

pub fn limited(power: Power, limits: &str) -> Recipe {
    Recipe {
        limits: hexcast::content::parse("limits", &format!("({limits})")).unwrap(),
        ..fire(power)
    }
}

impl Table {
    pub fn weave_at(&self, recipe: Recipe, name: &str) -> Weave {
        Weave::Cast { recipe, aim: Some(self.aim_at(name)) }
    }

    /// Three skills that add nothing, and then this casting roll.
    #[track_caller]
    pub fn weave(&mut self, weave: Weave, roll: i8) -> &mut Self {
        self.say(weave).test_roll(12).test_roll(12).test_roll(12).test_roll(roll)
    }

    #[track_caller]
    pub fn weave_on(&mut self, recipe: Recipe, name: &str, roll: i8) -> &mut Self {
        self.weave(self.weave_at(recipe, name), roll)
    }

    /// The casting roll that a spell on Bo turns out to need.
    #[track_caller]
    pub fn target_of(&mut self, recipe: Recipe) -> i32 {
        self.weave_on(recipe, "Bo", 3).target()
    }

    /// What the last roll needed, by its modifiers alone.
    pub fn target(&self) -> i32 {
        hexcast::engine::Term::sum(&self.tally().terms)
    }

    pub fn fumble_points(&self) -> i32 {
        self.part::<Mage>("Ana").fumble_points
    }
}

#[test]
fn there_are_fourteen_verbs_and_thirteen_nouns_and_a_spell_needs_its_own() {
    assert_eq!((Verb::ALL.len(), Noun::ALL.len()), (14, 13));
    let mut table = mage("").start();
    table.refuses(table.weave_at(fire(Power::new(Entangle, 1)), "Bo"), "the verb Bind");
    table.refuses(
        table.weave_at(Recipe::new(Power::new(Blast, 1), Noun::Air), "Bo"),
        "the noun Air",
    );
    let shared = power("kind: ForceField, size: 2, advantages: [UsableByOthers]");
    table.refuses(table.weave_at(fire(shared), "Ana"), "Enchant");
}

#[test]
fn range_takes_throw_spell_and_a_trigger_for_another_takes_enchant() {
    let ana = "hero: (dex: 18), improvised: (verbs: {Conjure: 12}, nouns: {Fire: 12})";
    let setup = field().figure(0, "Ana", (1, 3), ana).figure(0, "Al", (1, 2), "hero: ()");
    let mut table = setup.figure(1, "Bo", (3, 3), "hero: ()").start();
    table.refuses(table.weave_at(fire(Power::new(Blast, 1)), "Bo"), "Throw Spell");
    let stored = fire(power("kind: Blast, size: 1, trigger: Word"));
    table.refuses(table.weave_at(stored.clone(), "Al"), "Enchant");
    assert_eq!(table.game().check(&table.weave_at(stored, "Ana")), Ok(()));
}

#[test]
fn the_ledger_runs_from_the_base_roll_and_each_skill_adds_half_its_margin() {
    let mut table = mage("").with("improvised_rules", "(base_roll: 8)").start();
    let recipe =
        limited(power("kind: Blast, size: 5, advantages: [ArmorPiercing]"), "gestures: ToCast");
    table.say(table.weave_at(recipe, "Bo")).test_roll(5).test_roll(11).test_roll(16).test_roll(8);
    assert_eq!(table.target(), 8 - 2 - 2 + 1 + 3);
    table.test_roll(3).throw(&[1; 5]);
    assert_eq!((table.harm("Bo", Cause::Attack), table.actor()), (vec![4], "Bo"));
}

#[test]
fn a_spell_holds_three_times_ego_in_active_points() {
    let mut table = mage("").start();
    table.refuses(
        table.weave_at(fire(Power::new(Blast, 13)), "Bo"),
        "3 × EGO 20 = 60 Active Points, and this has 65",
    );
    assert_eq!(table.target_of(fire(Power::new(Blast, 12))), -6);
}

#[test]
fn a_mage_keeps_three_times_ego_in_real_points_going() {
    let mut table = mage("").start();
    table.weave_on(fire(Power::new(ForceField, 20)), "Ana", 3).wait_for("Ana");
    table.refuses(
        table.weave_at(fire(Power::new(ForceField, 11)), "Ana"),
        "40 are, and this adds 22",
    );
    let cheaper = limited(Power::new(ForceField, 11), "gestures: ToCast");
    assert_eq!(table.game().check(&table.weave_at(cheaper, "Ana")), Ok(()));
}

#[test]
fn a_casting_takes_a_full_phase_and_costs_end_even_for_a_power_that_is_free() {
    let (mut table, aid) = (mage("").start(), fire(Power::new(Aid, 3)));
    table.step_to(1, 2).refuses(Weave::Cast { recipe: aid.clone(), aim: None }, "full Phase");
    assert_eq!(table.pass().pass().weave_on(aid, "Ana", 10).vitals("Ana").end, 47);
}

#[test]
fn a_failure_adds_what_it_missed_by_and_a_risk_is_gained_at_once() {
    let mut table = mage("fumble_points: 1").start();
    table.weave_on(Recipe { risk: 4, ..fire(Power::new(Blast, 2)) }, "Bo", 10);
    assert_eq!((table.target(), table.fumble_points()), (3, 1 + 4 + 7));
}

#[test]
fn seventeen_releases_every_point_as_a_side_effect_and_unluck() {
    let mut table = mage("fumble_points: 2").with("improvised_rules", "(base_roll: 20)").start();
    table.weave_on(Recipe { risk: 2, ..fire(Power::new(Blast, 1)) }, "Bo", 17);
    // 2 held, 2 risked, 4 for the risk again, and 1 for the roll.
    assert_eq!((table.asked::<Ruling>().points, table.fumble_points()), (45, 0));
    table.say(decree(&table, Blast, "Ana")).throw(&[1; 9]);
    assert_eq!(
        (table.harm("Ana", Cause::Mishap), table.asked::<Misfortune>().levels),
        (vec![9], 3)
    );
}

#[test]
fn the_casters_own_unluck_adds_to_a_fumble_and_luck_takes_from_it() {
    let ana = format!("hero: (dex: 18, luck: 2, unluck: 1), improvised: ({WORDS})");
    let mut table =
        field().figure(0, "Ana", (1, 3), ana).figure(1, "Bo", (3, 3), "hero: ()").start();
    table.weave_on(fire(Power::new(Blast, 1)), "Bo", 18);
    table.say(Decree { option: None, on: table.id("Ana"), words: None }).throw(&[1]).throw(&[6, 6]);
    assert_eq!(table.asked::<Misfortune>().levels, 18 / 3 + 1 - 2);
}

fn holding() -> Table {
    let mut table = mage("fumble_points: 1").start();
    table.weave(Weave::Cast { recipe: fire(Power::new(Blast, 4)), aim: None }, 3);
    table
}

#[test]
fn a_held_spell_is_loosed_in_the_next_phase() {
    let mut table = holding();
    table.pass().step_to(1, 2).say(Weave::Loose(Aim::Figure(Id(2)))).test_roll(3).throw(&[2; 4]);
    assert_eq!((table.harm("Bo", Cause::Attack), table.count::<Weaving>()), (vec![6], 0));
}

#[test]
fn a_spell_held_too_long_fumbles_for_a_point_in_five() {
    assert_eq!(holding().pass().pass().asked::<Ruling>().points, 5 * (1 + 4));
}

#[test]
fn a_stunned_holder_suffers_half_the_spell_and_every_fumble_point() {
    let mut table = holding();
    table.land(Power::new(MentalBlast, 2), "Ana", &[6, 6]);
    assert_eq!((table.asked::<Ruling>().points, table.fumble_points()), (10 + 5, 0));
}

#[test]
fn each_roll_may_take_half_a_phase() {
    let mut table = mage("").with("improvised_rules", "(half_phase_rolls: true)").start();
    table.say(table.weave_at(fire(Power::new(Blast, 1)), "Bo")).test_roll(12).test_roll(12);
    table.wait_for("Ana").say(Weave::Continue).test_roll(12).test_roll(3).wait_for("Ana");
    assert_eq!(table.segment(), 8);
    assert_eq!(
        table
            .say(Weave::Loose(table.aim_at("Bo")))
            .test_roll(3)
            .throw(&[5])
            .harm("Bo", Cause::Attack),
        [3]
    );
}

#[test]
fn metamagic_dispels_any_college_and_other_nouns_only_their_own() {
    let mut table = mage("").start();
    table.weave_on(fire(Power::new(ForceField, 2)), "Ana", 3).wait_for("Ana");
    let aim = Some(Aim::Spell(table.working(ForceField)));
    let dispel = |noun| Weave::Cast { recipe: Recipe::new(Power::new(Dispel, 1), noun), aim };
    table.refuses(dispel(Noun::Water), "Fire or Metamagic");
    assert_eq!(table.game().check(&dispel(Noun::Fire)), Ok(()));
    assert_eq!(table.weave(dispel(Noun::Metamagic), 3).throw(&[4]).count::<Working>(), 0);
}

#[test]
fn metamagic_strengthens_a_spell_and_captures_one() {
    let mut table = mage("").start();
    table.pass().wield_on(Power::new(Flight, 3), "Bo").pass();
    let aim = Some(Aim::Spell(table.working(Flight)));
    let on_spell = |kind, size, noun| Weave::Cast {
        recipe: Recipe::new(Power { mode: Mode::OnSpell, ..Power::new(kind, size) }, noun),
        aim,
    };
    table.refuses(on_spell(Aid, 1, Noun::Fire), "takes the noun Metamagic");
    table.weave(on_spell(Aid, 1, Noun::Metamagic), 3).throw(&[6]);
    assert_eq!(flight(table.world(), table.id("Bo")), 6);
    table.wait_for("Ana").weave(on_spell(Transfer, 2, Noun::Metamagic), 3).throw(&[6, 6]);
    assert_eq!(["Ana", "Bo"].map(|name| flight(table.world(), table.id(name))), [6, 0]);
}

#[test]
fn metamagic_with_death_turns_one_body_into_four_end() {
    let (mut table, tithe) =
        (mage("").start(), power("kind: Transfer, size: 2, stat: Body, into: End"));
    table.step_to(2, 3).pass().pass();
    table.refuses(table.weave_at(fire(tithe.clone()), "Bo"), "Life or Death");
    table.weave_on(Recipe::new(tithe, Noun::Death), "Bo", 3).test_roll(3).throw(&[3, 4]);
    assert_eq!((table.vitals("Bo").body, table.vitals("Ana").end), (10 - 3, 50 - 3 + 12));
}

#[test]
fn the_odds_fold_every_skill_roll_into_the_casting() {
    // A skill of 5 adds 1 on a 3, and so turns a target of 10 into 11 once in 216.
    let Odds { success, fumble, .. } = hexcast::magic::improvised::formula::odds(10, &[5], None);
    assert_close(success, (215.0 * 108.0 + 135.0) / (216.0 * 216.0));
    assert_close(fumble, 4.0 / 216.0);
}

#[test]
fn a_roll_that_no_bonus_can_save_is_told_and_counted_as_a_failure() {
    let mut table = mage("").start();
    // Each point risked is +1, so the casting needs more than 17.
    table.weave_on(Recipe { risk: 20, ..fire(Power::new(Blast, 1)) }, "Bo", 17);
    let casting = table.record.log().iter().find(|it| it.text.contains("for the casting")).unwrap();
    assert!(casting.text.ends_with("but above 16 always fails."), "{}", casting.text);
    let luck = &hexcast::record::Luck::of([casting].into_iter(), table.world())[0];
    // All but the 4 ways in 216 of rolling 17 or 18.
    assert_eq!((luck.made, (luck.expected * 216.0).round()), (0, 212.0));
}
