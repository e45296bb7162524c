use super::kit::*;

fn hero() -> Table {
    facing(
        format!("{}, verve: true", person(&[("dex", 16), ("pow", 6)], "skills: {Dodge: 0}")),
        fighter(),
        1,
    )
    .start()
}

fn scores(table: &Table) -> [i32; 2] {
    [Skill::Sanity, Skill::Integrity].map(|it| Test::of(table.world(), table.id("Al"), it).rating())
}

#[test]
fn steel_mind_gives_5_san_an_mp_for_pow_rounds_and_is_no_spell() {
    let mut table = hero();
    table.say(Steeling { steel: Steel::Mind, mp: 3 });
    assert_eq!(
        (scores(&table), table.mp("Al"), table.actor(), table.count::<Spell>()),
        ([45, 50], 3, "Bo", 0)
    );
    assert_eq!(scores(table.pass_until(6, "Bo")), [45, 50]);
    assert_eq!(scores(table.pass_until(7, "Bo")), [30, 50]);
}

#[test]
fn steel_being_gives_5_integrity_an_mp_and_ends_the_effect_before_it() {
    let mut table = hero();
    table
        .say(Steeling { steel: Steel::Mind, mp: 1 })
        .pass()
        .say(Steeling { steel: Steel::Being, mp: 2 });
    assert_eq!(scores(&table), [30, 60]);
}

#[test]
fn steel_body_gives_an_hp_an_mp_which_are_lost_first() {
    let mut table = hero();
    table.say(Steeling { steel: Steel::Body, mp: 3 }).swing(0, "Al").rolls(&[50, 5]);
    assert_eq!(table.hp("Al"), 10 + 3 - 5);
}

#[test]
fn verve_takes_one_to_three_mp_and_is_for_heroes_and_villains() {
    let mut table = hero();
    table.refuses(Steeling { steel: Steel::Body, mp: 4 }, "from 1 to 3");
    table.pass().refuses(Steeling { steel: Steel::Body, mp: 1 }, "no hero or villain");
}
