use super::kit::*;

fn judged(acts: i32, works: i32, sins: i32) -> Table {
    let mut table = against(ghoul()).start();
    table.pass().say(Action::Concede).say(Judgement { acts, works, sins });
    table
}

#[test]
fn each_act_of_faith_and_good_work_adds_1d6() {
    let mut table = judged(1, 2, 0);
    assert_eq!((table.throw(&[1, 2, 3]).creed("Ann").faith, table.game().seat()), (66, None));
}

#[test]
fn a_sin_takes_faith_and_penance_can_win_it_back() {
    for (penance, needed) in [(Penance::Prayer, 55), (Penance::Gesture, 75)] {
        let mut table = judged(0, 0, 1);
        assert_eq!(table.d(5).creed("Ann").faith, 55);
        table.say(penance).d(10);
        assert_eq!(
            (table.tally().needed, table.creed("Ann").faith, table.creed("Ann").lost),
            (Some(needed), 60, 0)
        );
    }
    assert_eq!(judged(0, 0, 1).d(5).say(Penance::Prayer).d(FAIL).creed("Ann").lost, 5);
}

#[test]
fn scourging_does_2d6() {
    let mut table = judged(0, 0, 1);
    table.d(5).say(Penance::Scourging).throw(&[3, 4]).d(75);
    assert_eq!((table.vitals_of("Ann").hp, table.creed("Ann").faith), (Some(5), 60));
}

#[test]
fn the_tables_count_a_victory_an_exorcism_and_a_hurt_bystander() {
    let mut table = village("Cy");
    table.go(5, 4).say(strike(&village("Cy"), "Bo")).d(10).d(1).let_the_round_go();
    table.invoke_with(Rite::AbjureSpirit(table.id("Cy")), PASS).d(FAIL);
    let judgement = Judgement::routine(
        &table.asked(),
        table.world(),
        &mut hexcast::dice::Stream::Choices.at(0, 0),
    );
    assert_eq!(judgement, Some(Judgement { acts: 1, works: 1, sins: 1 }));
}

#[test]
fn a_quest_adds_50_and_can_kill() {
    let quest = |wounds: &[i8]| {
        let mut table = judged(0, 0, 2);
        table.throw(&[6, 6]).say(Penance::Quest).throw(wounds).d(98);
        (table.tally().needed, table.out("Ann"))
    };
    assert_eq!(
        [quest(&[4, 4, 3]), quest(&[4, 4, 4])],
        [(Some(98), None), (Some(98), Some(Out::TakenOut))]
    );
}
