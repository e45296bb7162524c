use super::kit::*;
use Complication::*;

/// The referee has just compelled Ann, who acts first.
fn compelled(fate_points: u32, complication: Complication) -> Table {
    let ann = who("").has(&format!("aspects: [\"Rash\"], fate_points: {fate_points}"));
    let mut table = brawl(ann, who("")).setting_aside(|_| None).start();
    assert_eq!(table.game().seat(), Some(Seat::Referee));
    let (figure, aspect) = (table.id("Ann"), table.aspect_id("Rash"));
    table.say(Offer(Some(Compel { figure, aspect, complication })));
    table
}

#[test]
fn accepting_a_compel_earns_a_fate_point_and_brings_the_trouble() {
    let mut table = compelled(1, Distracted);
    table.say(Bargain::Accept).attack("Bo").roll(0);
    assert_eq!((table.fate_points("Ann"), table.tally().total()), (2, -2));
}

#[test]
fn refusing_a_compel_costs_a_fate_point() {
    let mut table = compelled(1, Distracted);
    table.say(Bargain::Refuse).attack("Bo").roll(0);
    assert_eq!((table.fate_points("Ann"), table.tally().total()), (0, 0));
}

#[test]
fn a_figure_with_no_fate_point_must_accept() {
    let mut table = compelled(0, Rooted);
    assert_eq!(table.fate_points("Ann"), 1);
    table.refuses(walk(0, 0), "stay put");
}

#[test]
fn one_who_hesitates_may_walk_but_not_act() {
    let mut table = compelled(0, Hesitates);
    table.refuses(table.blow("Bo"), "hesitate");
    let may_act = |name| hexcast::games::exchange::may_act(table.world(), table.id(name));
    assert_eq!([may_act("Ann"), may_act("Bo")], [false, true]);
    assert_eq!(table.say(walk(0, 0)).place("Ann"), (0, 0));
}

#[test]
fn the_trouble_lasts_the_whole_exchange_and_no_longer() {
    let mut table = compelled(0, Exposed);
    assert_eq!(table.pass().attack("Ann").roll(-4).roll(0).tally().total(), -2);
    table.say(Offer(None));
    assert_eq!(table.pass().attack("Ann").roll(-4).roll(0).tally().total(), 0);
}

#[test]
fn only_an_aspect_that_bears_on_a_figure_compels_it() {
    let rash = who("").has(r#"aspects: ["Rash"]"#);
    let mut table = duel(rash, who("")).setting_aside(|_| None).start();
    let (figure, aspect) = (table.id("Bo"), table.aspect_id("Rash"));
    table.refuses(Offer(Some(Compel { figure, aspect, complication: Rooted })), "does not bear");
}
