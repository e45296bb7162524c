//! Abjure Magic, its loopholes, and Simple Faith.

use super::kit::*;

/// Bo has cast Muddle at Ann and made her casting roll.
fn muddling(setup: Setup) -> Table {
    let mut table = setup.start();
    table.pass().say(cast(&against(witch()).start(), "Muddle", "Ann")).d(10);
    table
}

#[test]
fn the_reaction_is_offered_to_the_believers_seat_in_the_middle_of_the_cast() {
    let table = muddling(against(witch()));
    assert_eq!(
        (table.game().seat(), table.asked::<Witness>().invoker),
        (Some(seat(0)), table.id("Ann"))
    );
}

#[test]
fn a_win_ends_the_spell_and_its_mp_are_lost() {
    let mut table = muddling(against(witch()));
    table.say(Retort::Abjure).d(50).d(49);
    assert_eq!((table.count::<Spell>(), table.vitals_of("Bo").mp, table.actor()), (0, 10, "Ann"));
}

#[test]
fn a_tie_or_a_loss_lets_it_go_on() {
    for casters in [50, 65] {
        let mut table = muddling(against(witch()));
        table.say(Retort::Abjure).d(50).d(casters).d(FAIL);
        assert_eq!(table.count::<Spell>(), 1);
    }
}

#[test]
fn a_believer_can_pass_automatically_and_turn_that_off() {
    let mut table = muddling(against(witch()));
    table.say(Retort::AlwaysPass).d(PASS).pass();
    table.say(cast(&table, "Muddle", "Ann")).d(10);
    assert!(!table.asks::<Witness>());
    table.d(PASS).say(Devotion::LetSpellsPass(false)).pass();
    assert!(table.say(cast(&table, "Muddle", "Ann")).d(10).asks::<Witness>());
}

#[test]
fn divine_magic_resists_as_a_skill_of_100() {
    let mut table = against(witch()).start();
    table.pass();
    table.say(cast(&table, "Sky Spear", "Ann")).say(Retort::Abjure).d(50).d(95);
    assert_eq!(table.tally().needed, Some(100));
}

#[test]
fn a_lasting_spell_can_be_abjured_once_a_round_without_using_the_turn() {
    let mut table = against(witch()).start();
    table.pass();
    table.say(cast(&table, "Red Mist", "Bo")).d(10).say(Retort::Pass);
    let abjure = Devotion::Recite(Rite::AbjureMagic(table.only::<Spell>()));
    assert_eq!(table.rated("Bo", Skill::Melee), 70);
    table.say(abjure.clone()).d(FAIL).d(10).refuses(abjure.clone(), "once a round");
    table.let_the_round_go().say(abjure).d(50).d(10);
    assert_eq!((table.rated("Bo", Skill::Melee), table.actor()), (50, "Ann"));
}

#[test]
fn a_spell_from_an_item_is_abjured_but_the_item_is_not() {
    let mut table = against(witch()).start();
    table.pass();
    table.say(cast(&table, "Canker", "Ann")).say(Retort::Abjure).d(50).d(10);
    assert_eq!(
        (table.vitals_of("Ann").hp, table.vitals_of("Bo").mp, table.count::<Enchanted>()),
        (Some(12), 10, 1)
    );
    table.refuses(
        Devotion::Recite(Rite::AbjureMagic(table.only::<Enchanted>())),
        "cannot be chosen",
    );
}

/// Ann has felled Cy, and Bo has begun to raise it.
fn ritual() -> Table {
    let frail = "percentile: (characteristics: (con: 1, siz: 1, dex: 1), skills: {Dodge: 0}, traits: [Unliving])";
    let setup = field().figure(0, "Ann", (2, 4), priest("")).figure(1, "Bo", (3, 4), witch());
    let mut table = setup.figure(1, "Cy", (1, 4), frail).start();
    table.say(strike(&table, "Cy")).d(10).d(1).say(Ritual);
    table
}

#[test]
fn no_invocation_stops_a_ritual() {
    let mut table = ritual();
    table.refuses(
        Devotion::Recite(Rite::AbjureMagic(table.only::<Spell>())),
        "No invocation can end",
    );
    table.pass().say(Ritual).pass().say(Ritual);
    assert_eq!(table.out("Cy"), None);
}

#[test]
fn a_wound_stops_it() {
    let mut table = ritual();
    table.say(strike(&table, "Bo")).d(10).d(1);
    assert_eq!(table.count::<Spell>(), 0);
}

#[test]
fn an_ether_evocation_is_abjured_against_its_lowest_skill() {
    let glassworks = hexcast::content::built_in("glassworks").unwrap();
    let evoker = ron::to_string(&glassworks.character("sefa").unwrap().ether).unwrap();
    let mut table = against(format!("{}, ether: {evoker}", body(10, ""))).start();
    table.pass();
    let (generator, bo) = (&mut hexcast::dice::Stream::Choices.at(0, 0), table.id("Bo"));
    let spell = (0..5000).find_map(|_| {
        use hexcast::magic::ether::Evoke;
        match Evoke::random(&table.asked(), table.world(), generator)? {
            Evoke::Spell(spell) if spell.check(table.world(), bo).is_ok() => Some(spell),
            _ => None,
        }
    });
    let spell = spell.expect("some evocation is legal");
    let lowest = spell.skill(table.world(), bo).unwrap().1;
    table.say(hexcast::magic::ether::Evoke::Spell(spell)).d(1).say(Retort::Abjure).d(CRITICAL).d(1);
    assert_eq!(
        (table.tally().needed, table.count::<Casting>(), table.actor()),
        (Some(lowest), 0, "Ann")
    );
}

#[test]
fn simple_faith_is_one_roll_that_relics_and_holy_places_add_to() {
    let sites = r#"(things: [(name: "bone", at: (2, 4), relic: 20)], places: [(kind: Ground, at: (2, 4), deity: "Sun")])"#;
    let simple = || against(witch()).with("faith_rules", "(simple: true)");
    let mut table = muddling(simple());
    assert_eq!((table.d(60).tally().needed, table.actor()), (Some(60), "Ann"));
    table.refuses(Devotion::Recite(Rite::DiscernMagic), "no invocations");
    assert_eq!(muddling(simple()).d(61).d(FAIL).count::<Spell>(), 1);
    assert_eq!(muddling(simple().with("sites", sites)).d(90).tally().needed, Some(100));
}

#[test]
fn a_believer_in_the_middle_of_an_invocation_cannot_abjure() {
    let mut table = against(witch()).start();
    table.say(Devotion::Recite(Rite::AbjureMagician(table.id("Bo"))));
    table.say(cast(&table, "Muddle", "Ann")).d(10);
    assert!(!table.asks::<Witness>());
}
