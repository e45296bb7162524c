use super::kit::*;

#[test]
fn a_horror_tests_san_once_and_a_great_loss_costs_the_action() {
    let mut table = facing(fighter(), dummy(r#"horror: (fail: "1d6")"#), 1).start();
    assert_eq!(table.rolls(&[51]).rating(), 50);
    assert_eq!(table.rolls(&[5]).part::<Vitals>("Al").sanity, 45);
    table.refuses(Action::Guard, "in shock");
    table.pass_until(2, "Al").say(Action::Guard);
    let carried = Sheet::carried(table.world(), table.id("Al")).unwrap();
    assert_eq!(carried.skill(Skill::Sanity), 45);
}

#[test]
fn the_mindless_do_not_test_and_nor_do_those_who_cannot_see_it() {
    let horror = dummy(r#"horror: (fail: "1d6")"#);
    assert!(facing(person(&[], "traits: [Mindless]"), &horror, 1).start().asks::<Turn>());
    let walled = facing(fighter(), &horror, 2).with("map", format!("{:?}", field_with(3, 4, "#")));
    assert!(walled.start().asks::<Turn>());
}

#[test]
fn a_tainted_wound_tests_integrity() {
    let tainted = fighter().replace("skills:", r#"taint: (pass: "1", fail: "2d6"), skills:"#);
    let mut table = facing(tainted, dummy(""), 1).start();
    assert_eq!(table.swing(0, "Bo").rolls(&[50, 2, 50]).part::<Vitals>("Bo").integrity, 49);
}

#[test]
fn a_hazard_tests_on_entering_and_each_turn_and_at_0_integrity_a_figure_is_unmade() {
    let hazard =
        r#"[(name: "slag", hexes: [(3, 4), (4, 4)], tests: Integrity, loss: (fail: "30"))]"#;
    let mut table = facing(fighter(), dummy(""), 9).with("hazards", hazard).start();
    table.say(Action::Walk(Hex::at(4, 4))).rolls(&[60]);
    assert_eq!((table.part::<Vitals>("Al").integrity, table.actor()), (20, "Al"));
    assert_eq!(*table.pass().pass().rolls(&[21]).part::<Fallen>("Al"), Fallen::Unmade);
}
