use super::kit::*;

pub fn decree(table: &Table, kind: Kind, on: &str) -> Decree {
    let options = table.asked::<Ruling>().options(table.world().resource());
    let option = options.iter().position(|it| it.power.kind == kind);
    Decree { option: Some(option.expect("not on offer")), on: table.id(on), words: None }
}

#[test]
fn a_veto_costs_nothing_and_stands() {
    let mut table = pair("", "").setting_aside(|_| None).start();
    let plea = Plea::Invoke(Invocation {
        power: Power::new(Blast, 4),
        aim: table.aim_at("Bo"),
        dice: 2,
        entity: None,
    });
    assert_eq!(table.say(plea.clone()).game().seat(), Some(Seat::Referee));
    table.say(Verdict::Veto);
    assert_eq!(
        (table.actor(), table.part::<Stance>("Ana").spent, table.vitals("Ana").end),
        ("Ana", 0, 20)
    );
    table.refuses(plea, "vetoed");
}

#[test]
fn the_referee_turns_a_free_form_power_into_an_effect_of_its_points() {
    let mut table = duel();
    table.wield_on(power("name: \"Hail of frogs\", kind: FreeForm, size: 17"), "Bo");
    table.say(decree(&table, Blast, "Bo")).throw(&[3, 3, 3]);
    assert_eq!((table.harm("Bo", Cause::Attack), table.vitals("Ana").end), (vec![7], 48));
}

#[test]
fn something_else_is_rolled_and_then_ruled_on() {
    let mut table = duel();
    let venture = Venture { description: "Kicks sand".into(), stat: Stat::Dex, on: table.id("Bo") };
    table
        .say(Action::SomethingElse(venture))
        .say(Terms { stat: Stat::Dex, modifier: -1 })
        .test_roll(10);
    assert_eq!((table.tally().needed, table.asked::<Ruling>().points), (Some(12), 15));
    assert_eq!(table.say(decree(&table, Flash, "Bo")).throw(&[3; 3]).cv("Bo"), (2, 2));
}

#[test]
fn unluck_is_called_for_when_things_go_well_and_its_levels_are_spent() {
    let mut table = pair("unluck: 4, luck: 1", "").start();
    table
        .wield_on(Power::new(Aid, 1), "Ana")
        .throw(&[1])
        .say(Call(true))
        .throw(&[1, 1, 1, 1])
        .throw(&[6]);
    assert_eq!(table.asked::<Misfortune>().levels, 3);
    table.say(Mishap::Slip).refuses(Mishap::NewEnemy, "takes 3 levels");
    assert_eq!(table.say(Mishap::Falter).cv("Ana").1, 3);
    assert_eq!(table.pass().pass().actor(), "Bo");
}

#[test]
fn three_levels_of_unluck_can_bring_a_new_enemy() {
    let mut table = pair("unluck: 3", "").start();
    table
        .wield_on(Power::new(Aid, 1), "Ana")
        .throw(&[1])
        .say(Call(true))
        .throw(&[1; 3])
        .say(Mishap::NewEnemy);
    assert_eq!(table.part::<Figure>("Cinder Imp").side, Side(1));
}
