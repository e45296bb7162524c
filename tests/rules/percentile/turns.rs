use super::kit::*;

#[test]
fn figures_act_in_order_of_dex() {
    let mut table = facing(dummy(""), fighter(), 5).start();
    assert_eq!(table.actor(), "Bo");
    assert_eq!(table.pass().actor(), "Al");
}

#[test]
fn a_walk_of_10_m_is_free_and_a_run_of_30_m_takes_the_action() {
    let mut table = facing(fighter(), dummy(""), -1).start();
    table.say(Action::Walk(Hex::at(5, 4))).refuses(Action::Walk(Hex::at(8, 4)), "in 2 hexes");
    table.say(Action::Walk(Hex::at(7, 4))).say(Action::Run(Hex::at(15, 4)));
    assert_eq!((table.place("Al"), table.actor()), ((15, 4), "Bo"));
}

#[test]
fn the_referee_sets_the_test_for_something_else_and_an_edge_serves_once() {
    let mut table = facing(fighter(), dummy(""), 1).start();
    let venture = Venture { description: "Kick sand".into(), skill: Skill::Melee };
    table.say(Action::SomethingElse(venture));
    assert_eq!(table.game().seat(), Some(Seat::Referee));
    assert_eq!(table.say(Terms { skill: Skill::Luck, modifier: -20 }).rolls(&[30]).rating(), 30);
    table.say(Ruling { upshot: Upshot::Edge(20), figure: table.id("Al"), words: None }).pass();
    assert_eq!(table.swing(0, "Bo").rolls(&[90]).rating(), 80);
    assert_eq!(table.pass().swing(0, "Bo").rolls(&[90]).rating(), 60);
}

#[test]
fn giving_up_ends_the_fight() {
    let mut table = facing(fighter(), dummy(""), 1).start();
    assert_eq!(table.say(Action::Concede).game().clock().outcome(), Some(Outcome::Won(Side(1))));
}
