//! Counterspell, Dispel and Suppress against each kind of lasting spell. Each is worth 4 shifts.

use super::kit::*;

/// Al's spell is up, and it is Bo's turn.
fn facing_spell(system: System, counter: System) -> (Table, Id) {
    let mut table =
        with_onlooker(facing(system, caster(counter, 20), 3), Parent::Percentile).start();
    table.plays(table.lasting(system, "Al")).on_to("Bo");
    let spell = table.only::<Spell>();
    (table, spell)
}

/// Ten dice that come to `total`.
fn ten(total: i8) -> Vec<i8> {
    (0..10).map(|die| (total + die) / 10).collect()
}

#[test]
fn a_counterspell_must_match_the_converted_strength() {
    for system in MAGIC {
        for (shifts, left) in [(3, 1), (4, 0)] {
            let (mut table, spell) = facing_spell(system, Evocation);
            table.plays(evocation(
                evocation::Effect::Counterspell,
                evocation::Target::Spell(spell),
                shifts,
                0,
            ));
            assert_eq!(table.count::<Spell>(), left, "{system:?}");
        }
    }
}

#[test]
fn dispel_must_match_the_converted_strength() {
    for system in MAGIC {
        for (total, left) in [(39, 1), (40, 0)] {
            let (mut table, spell) = facing_spell(system, Invocation);
            table
                .say(plea(Power::new(Kind::Dispel, 10), Aim::Spell(spell)))
                .throw(&[6; 4])
                .throw(&ten(total));
            assert_eq!(table.count::<Spell>(), left, "{system:?}");
        }
    }
}

#[test]
fn a_failed_dispel_does_not_tell_a_fate_spells_secret_strength() {
    let (mut table, spell) = facing_spell(Evocation, Invocation);
    table.say(plea(Power::new(Kind::Dispel, 10), Aim::Spell(spell))).throw(&[6; 4]).throw(&ten(20));
    assert_mentions(table.story(viewer(0)), "40 Active Points");
    assert!(!table.story(viewer(1)).contains("40"), "{}", table.story(viewer(1)));
}

#[test]
fn suppress_holds_a_spell_down_while_it_is_kept_up() {
    let works = |table: &Table| {
        let fields = hero::effects_on(table.world(), table.id("Al")).count();
        table.count::<fate::Block>() + table.count::<Obscures>() + fields > 0
    };
    for system in MAGIC {
        for (total, suppressed) in [(39, false), (40, true)] {
            let (mut table, spell) = facing_spell(system, Invocation);
            table
                .say(plea(Power::new(Kind::Suppress, 10), Aim::Spell(spell)))
                .throw(&[6; 4])
                .throw(&ten(total));
            assert_eq!(works(&table), !suppressed, "{system:?}");
            table.on_to("Bo");
            table.say(hero::Action::Drop(table.working(Kind::Suppress)));
            assert!(works(&table), "{system:?}");
        }
    }
}

#[test]
fn a_suppressed_spell_still_runs_out_and_leaves_nothing_behind() {
    let (mut table, spell) = facing_spell(Evocation, Invocation);
    table
        .say(plea(Power::new(Kind::Suppress, 10), Aim::Spell(spell)))
        .throw(&[6; 4])
        .throw(&ten(40));
    table.wait_until(12);
    assert_eq!((table.count::<Spell>(), table.world().offstage::<PartOf>().len()), (0, 0));
}

#[test]
fn an_improvised_mage_needs_metamagic_for_another_games_spell() {
    let (mut table, spell) = facing_spell(Ether, Improvised);
    let dispel = |noun| weave(Power::new(Kind::Dispel, 10), noun, Aim::Spell(spell));
    table.refuses(dispel(improvised::Noun::Fire), "Metamagic");
    assert_eq!(table.plays(dispel(improvised::Noun::Metamagic)).count::<Spell>(), 0);
}

#[test]
fn another_games_spell_cannot_be_captured() {
    let (mut table, spell) = facing_spell(Evocation, Invocation);
    table.refuses(
        plea(power("kind: Transfer, size: 1, mode: OnSpell"), Aim::Spell(spell)),
        "only Dispel and Suppress",
    );
}

#[test]
fn faith_and_verve_leave_no_spell_to_counter() {
    let al = caster(Faith, 30) + ", verve: true";
    let setup = field().figure(0, "Al", (2, 4), al).figure(1, "Bo", (5, 4), caster(Invocation, 20));
    let mut table = setup.start();
    table.say(ether::Steeling { steel: ether::Steel::Body, mp: 3 }).on_to("Al");
    table.say(faith::Water::Patch(Hex::at(2, 3))).on_to("Bo");
    for effect in [table.only::<ether::Steeled>(), table.only::<faith::Sanctity>()] {
        table.refuses(plea(Power::new(Kind::Dispel, 10), Aim::Spell(effect)), "cannot be chosen");
    }
}

#[test]
fn a_ritual_of_raising_counts_as_eight_measures() {
    let witch = "percentile: (characteristics: (con: 10, dex: 18, pow: 12)), hedge: (ritual: true)";
    let corpse = "percentile: (characteristics: (con: 1, siz: 1), traits: [Unliving])";
    for (shifts, left) in [(3, 1), (4, 0)] {
        let mut table = facing(Evocation, witch, 3).figure(1, "Cy", (6, 4), corpse).start();
        table.plays(table.assault(Evocation, "Cy")).say(hedge::Ritual);
        let ritual = evocation::Target::Spell(table.only::<Spell>());
        table.plays(evocation(evocation::Effect::Counterspell, ritual, shifts, 0));
        assert_eq!(table.count::<Spell>(), left);
    }
}
