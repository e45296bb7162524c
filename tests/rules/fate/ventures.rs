//! "Something else".

use super::kit::*;

fn proposed() -> Table {
    let mut table = duel(who("Might: 3, Athletics: 1"), who("")).start();
    let (description, on) = ("Topple the cart".into(), table.on("Bo"));
    table.say(Action::SomethingElse(Venture { description, skill: Skill::Might, on }));
    table
}

fn rolled(dice: i32) -> Table {
    let mut table = proposed();
    table.say(Terms { skill: Skill::Might, difficulty: 3 }).roll(dice);
    table
}

fn ruling(upshot: Upshot) -> Ruling {
    Ruling { upshot, words: None }
}

#[test]
fn the_referee_sets_the_skill_and_the_difficulty_and_judges_the_roll() {
    let mut table = proposed();
    assert_eq!(table.game().seat(), Some(Seat::Referee));
    table.refuses(Terms { skill: Skill::Might, difficulty: 13 }, "difficulty");
    table.say(Terms { skill: Skill::Athletics, difficulty: 4 }).roll(1);
    assert_eq!((table.asked::<Judging>().shifts, table.game().seat()), (-2, Some(Seat::Referee)));
}

#[test]
fn the_referee_may_rule_stress_or_a_move() {
    let mut table = rolled(1);
    let victim = table.id("Bo");
    table.say(ruling(Upshot::Stress { victim, track: Track::Physical, amount: 1 }));
    assert_eq!((table.boxes("Bo", Track::Physical), table.actor()), (vec![1], "Bo"));

    let mut table = rolled(1);
    let thrown = |column| ruling(Upshot::Move { figure: victim, to: Hex::at(column, 1) });
    table.refuses(thrown(1), "where a figure can stand");
    assert_eq!(table.say(thrown(9)).place("Bo"), (9, 1));
}

#[test]
fn the_tag_on_a_ruled_aspect_goes_to_whoever_the_roll_favoured() {
    for (dice, for_ann) in [(1, true), (-1, false)] {
        let mut table = rolled(dice);
        table.say(ruling(Upshot::Aspect { name: "Spilt".into(), on: Holder::Scene }));
        let tag = table.aspect("Spilt").unwrap().tag;
        assert_eq!((tag.has(Side(0)), tag.has(Side(1))), (for_ann, !for_ann));
    }
}

#[test]
fn the_tables_make_a_success_an_aspect_and_a_bad_failure_a_setback() {
    for (dice, holder) in [(0, Some("Bo")), (-2, None), (-3, Some("Ann"))] {
        let mut table = rolled(dice);
        let placed = table.finish().world().all::<Aspect>().next().map(|(_, it)| it.holder);
        assert_eq!(placed, holder.map(|name| table.on(name)));
    }
}
