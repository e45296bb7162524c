//! Ana's book teaches a spell of 10 Active Points, which is ten hours of study.

use super::{improvised::*, kit::*};

fn scholar(book: &str, fields: &str) -> Setup {
    let spell = "(power: (kind: Blast, size: 2), noun: Fire)";
    mage(&format!("books: [(spell: {spell}, {book})], {fields}")).with("preparation", 1440)
}

fn sitting(hours: i32) -> Lesson {
    Lesson::Study { book: 0, hours, teacher: None }
}

fn minutes(table: &Table) -> i32 {
    table.part::<Mage>("Ana").books[0].minutes
}

fn grasp(table: &Table) -> Option<(i32, bool)> {
    table.part::<Mage>("Ana").spells.first().map(|it| (it.skill, it.short_term))
}

#[test]
fn an_hour_a_point_gives_a_short_term_skill_and_verb_and_noun_add_hours() {
    let mut table = scholar("", "").start();
    table.say(sitting(4)).test_roll(12).test_roll(12);
    assert_eq!((minutes(&table), grasp(&table)), (6 * 60, None));
    table.refuses(Lesson::Learn(0), "4 hours more");
    table.say(sitting(4)).test_roll(13).test_roll(13);
    assert_eq!(grasp(&table), Some((8, true)));
}

#[test]
fn experience_buys_familiarity_and_from_a_detailed_work_the_full_skill() {
    let mut table = scholar("minutes: 1200, detailed: true", "").start();
    assert_eq!(grasp(table.say(Lesson::Learn(0))), Some((8, false)));
    assert_eq!(grasp(table.say(Lesson::Learn(0))), Some((11, false)));
    assert_eq!(table.part::<Sheet>("Ana").experience, 0);
    scholar("minutes: 1200", "")
        .start()
        .say(Lesson::Learn(0))
        .refuses(Lesson::Learn(0), "no more to teach");
}

#[test]
fn a_day_holds_ten_hours_of_study_and_one_for_each_five_ego() {
    scholar("", "").start().refuses(sitting(15), "from 1 to 14 hours");
    scholar("", "").with("preparation", 120).start().refuses(sitting(3), "from 1 to 2 hours");
}

#[test]
fn a_book_must_be_in_a_language_that_the_student_reads() {
    scholar("language: \"Old Marcher\"", "").start().refuses(sitting(1), "cannot read Old Marcher");
}

#[test]
fn in_poor_conditions_a_missed_int_roll_halves_the_time_and_a_critical_one_loses_it() {
    for (roll, gained) in [(11, 240), (12, 120), (17, 0)] {
        let mut table =
            scholar("", "").with("improvised_rules", "(poor_study_conditions: true)").start();
        assert_eq!(
            minutes(table.say(sitting(4)).test_roll(13).test_roll(13).test_roll(roll)),
            gained
        );
    }
}

#[test]
fn a_teacher_adds_an_hour_or_on_a_critical_failure_spoils_the_period() {
    for (roll, gained) in [(12, 300), (13, 240), (18, 0)] {
        let teacher = "hero: (), improvised: (skills: {\"Teaching\": 12})";
        let mut table = scholar("", "").figure(0, "Al", (1, 2), teacher).start();
        table.say(Lesson::Study { book: 0, hours: 4, teacher: Some(table.id("Al")) });
        assert_eq!(minutes(table.test_roll(13).test_roll(13).test_roll(roll)), gained);
    }
}

#[test]
fn a_code_halves_study_and_takes_an_int_roll_that_other_skills_help() {
    for (roll, gained) in [(13, 60), (14, 0)] {
        let mut table =
            scholar("coded: true", "skills: {\"Cryptography\": 12}, talents: [EideticMemory]")
                .start();
        assert_eq!(
            minutes(table.say(sitting(2)).test_roll(10).test_roll(6).test_roll(roll)),
            gained
        );
    }
}

#[test]
fn cramming_takes_a_minute_a_point_and_with_all_three_talents_no_time_to_speak_of() {
    scholar("", "").start().refuses(Lesson::Cram(0), "lacks the talent");
    for (talents, spent, learns) in [
        ("Cramming", 10, false),
        ("Cramming, SpeedReading", 3, false),
        ("Cramming, SpeedReading, EideticMemory", 1, true),
    ] {
        let mut table = scholar("", &format!("talents: [{talents}]")).start();
        assert_eq!(grasp(table.say(Lesson::Cram(0))), Some((8, true)));
        assert_eq!(table.part::<Preparing>("Ana").0, 1440 - spent);
        assert_eq!(table.game().check(&Lesson::Learn(0)).is_ok(), learns);
    }
}

#[test]
fn speed_reading_divides_the_time_by_four() {
    assert_eq!(
        grasp(scholar("", "talents: [SpeedReading]").start().say(sitting(3))),
        Some((8, true))
    );
}

#[test]
fn a_triggered_spell_is_set_in_preparation_with_time_to_spare() {
    let mut table = mage("").with("preparation", 30).start();
    let charm = |limits| Charm {
        recipe: limited(power("kind: Blast, size: 2, trigger: Word"), limits),
        on: Id(1),
    };
    table.refuses(charm("extra_time: 6"), "60 minutes, and 30 are left");
    table.say(charm("extra_time: 5")).test_roll(12).test_roll(12).test_roll(12).test_roll(8);
    assert_eq!((table.tally().needed, table.part::<Preparing>("Ana").0), (Some(10 - 1 - 1), 10));
    assert_eq!(armed(table.say(Ready).world(), Id(1), Trigger::Word).len(), 1);
    assert_eq!(table.vitals("Ana").end, 50);
}

#[test]
fn a_spell_that_worked_is_improved_once_in_the_aftermath_and_is_kept() {
    let mut table = mage("spells: [(power: (kind: Blast, size: 4), noun: Fire)]").start();
    table.weave_on(fire(Power::new(Blast, 4)), "Bo", 12).test_roll(3).test_roll(3).throw(&[6; 4]);
    assert_eq!(table.game().clock().outcome(), Some(Outcome::Won(Side(0))));
    assert_eq!(table.say(Lesson::Improve(0)).game().seat(), None);
    let (_, ana) = table.record.carried().swap_remove(0);
    assert_eq!((ana.improvised.unwrap().spells[0].bonus, ana.hero.unwrap().experience), (1, 3));
}

#[test]
fn penance_in_the_aftermath_restores_lost_powers() {
    let mut table =
        mage("loses_powers: (when: InWater, lasts: UntilPenance), powerless: true").start();
    table.pass().say(Action::Surrender).say(Lesson::Penance);
    assert!(!table.part::<Mage>("Ana").powerless);
}

#[test]
fn a_teacher_spends_the_same_hours_as_the_student() {
    let teacher = "hero: (), improvised: (skills: {\"Teaching\": 12})";
    let mut table = scholar("", "").figure(0, "Al", (1, 2), teacher).start();
    let taught = |hours| Lesson::Study { book: 0, hours, teacher: Some(table.id("Al")) };
    let (short, long) = (taught(3), taught(10));
    assert_eq!(table.say(short).part::<Preparing>("Al").0, 1440 - 180);
    table.refuses(long, "Al has 9 hours to teach in");
}

#[test]
fn a_mage_felled_in_preparation_is_up_for_the_fight_but_keeps_the_wounds() {
    let mut table = mage("fumble_points: 4").with("preparation", 60).start();
    let recipe = fire(power("kind: Blast, size: 1, trigger: Word"));
    let on = table.id("Ana");
    table.say(Charm { recipe, on }).test_roll(12).test_roll(12).test_roll(12).test_roll(18);
    let options = table.asked::<Ruling>().options(table.world().resource());
    let option = options.iter().rposition(|it| it.power.kind == Blast);
    let dice = options[option.unwrap()].power.size as usize;
    let mut faces = vec![1; dice];
    faces[..2].fill(6);
    table.say(Decree { option, on, words: None }).throw(&faces);
    assert!(table.vitals("Ana").is_knocked_out());
    while table.asks::<Misfortune>() {
        table.say(Mishap::Slip);
    }
    while table.asks::<Prepare>() {
        table.say(Ready);
    }
    let Vitals { stun, body, .. } = table.vitals("Ana");
    assert_eq!((table.actor(), stun, body), ("Ana", 20, 10 - 4));
}
