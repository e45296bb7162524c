use super::kit::*;
use Grade::*;

#[test]
fn basic_grades_a_twentieth_critical_and_a_fifth_special() {
    let grades = [3, 4, 12, 13, 60, 61, 98, 99].map(|roll| Grading::Basic.grade(60, roll));
    assert_eq!(grades, [Critical, Special, Special, Success, Success, Failure, Failure, Fumble]);
}

#[test]
fn basic_always_succeeds_up_to_05_and_always_fails_from_96() {
    assert_close(Grading::Basic.chance(-30, Grade::succeeds), 0.05);
    assert_close(Grading::Basic.chance(150, Grade::succeeds), 0.95);
}

#[test]
fn basic_fumbles_by_its_table() {
    for (rating, first) in
        [(10, 96), (11, 97), (30, 97), (31, 98), (50, 98), (51, 99), (70, 99), (71, 100)]
    {
        assert_eq!(
            (1..=100).find(|&roll| Grading::Basic.grade(rating, roll) == Fumble),
            Some(first)
        );
    }
}

#[test]
fn openquest_grades_by_doubles_and_a_master_never_fumbles() {
    let grades = [1, 55, 60, 61, 66, 100].map(|roll| Grading::OpenQuest.grade(60, roll));
    assert_eq!(grades, [Success, Critical, Success, Failure, Fumble, Fumble]);
    assert_eq!(Grading::OpenQuest.grade(100, 100), Critical);
}

#[test]
fn a_scenario_chooses_the_grading() {
    let mut table =
        facing(fighter(), dummy(""), 1).with("percentile_rules", "(grading: OpenQuest)").start();
    table.swing(0, "Bo").rolls(&[55]);
    assert_eq!(table.hp("Bo"), 10 - 8);
}

#[test]
fn opposed_tests_go_to_the_grade_then_the_higher_success_or_the_lower_failure() {
    use Verdict::*;
    let cases = [
        (11, 40, Win),
        (40, 30, Win),
        (30, 40, Lose),
        (60, 70, Win),
        (40, 40, Tie),
        (66, 77, Tie),
        (90, 88, Win),
    ];
    for (first, second, verdict) in cases {
        let score = |roll| Grading::OpenQuest.score(50, roll);
        assert_eq!(opposed(score(first), score(second)), verdict, "{first} against {second}");
    }
}

/// A game at Al's first turn, which a test can add effects and tasks to.
fn open_game() -> (Game, Id, Id) {
    let table = facing(fighter(), dummy(""), 1).start();
    (table.view(REFEREE), table.id("Al"), table.id("Bo"))
}

#[test]
fn a_contest_rolls_both_tests_with_the_first_grading() {
    let (mut game, al, bo) = open_game();
    let world = game.world_mut();
    let first = Test::of(world, al, Skill::Melee).graded(Grading::OpenQuest);
    let contest = world.begin(Contest::new(first, Test::of(world, bo, Skill::Luck)));
    // The contest lies beneath a fresh turn, and so runs once that is answered.
    world.begin(Turn { actor: al });
    game.answer(Pass).unwrap();
    [59, 44].into_iter().for_each(|face| game.answer(Thrown(vec![face])).unwrap());
    let (verdict, scores) = Contest::verdict(game.world_mut(), contest).unwrap();
    assert_eq!((verdict, scores.map(|it| it.grade)), (Verdict::Lose, [Success, Critical]));
}

#[test]
fn a_stand_in_counts_when_higher_and_modifiers_of_one_name_do_not_stack() {
    let (mut game, al, _) = open_game();
    let world = game.world_mut();
    let skills = vec![Skill::Persistence, Skill::Melee];
    afflict(world, al, "Zeal", 1, StandIn { term: Term("Zeal".into(), 45), skills });
    for amount in [10, 20] {
        let (term, scope) =
            (Term("blessed".into(), amount), Scope::Skills(vec![Skill::Persistence]));
        afflict(world, al, "Blessed", 1, Modifier { term, scope, once: false });
    }
    assert_eq!(
        [Skill::Persistence, Skill::Melee].map(|it| Test::of(world, al, it).rating()),
        [65, 60]
    );
}

#[test]
fn characteristics_give_hp_mp_luck_and_the_damage_modifier() {
    let table = facing(person(&[("con", 13), ("siz", 14), ("pow", 12)], ""), dummy(""), 1).start();
    assert_eq!((table.hp("Al"), table.mp("Al")), (14, 12));
    assert_eq!(table.part::<Sheet>("Al").skill(Skill::Luck), 60);
    for (sum, dice) in
        [(10, "-1d6"), (15, "-1d4"), (25, "0"), (26, "1d4"), (31, "1d6"), (45, "1d6"), (46, "2d6")]
    {
        assert_eq!(
            Characteristics { str: sum, ..Default::default() }.damage_modifier().to_string(),
            dice
        );
    }
}

#[test]
fn faulty_sheets_are_reported() {
    let armed = |weapon| person(&[], &format!("weapons: [(name: \"it\", {weapon})]"));
    for (sheet, words) in [
        (armed("skill: Melee, damage: \"1d\""), "is no sum of dice"),
        (armed("skill: Luck, damage: \"1\", range: 4"), "Melee, Ranged or Throw"),
        (person(&[("con", 0), ("siz", 0), ("pow", 0)], ""), "neither HP nor MP"),
    ] {
        assert_mentions(facing(sheet, dummy(""), 1).read().unwrap_err(), words);
    }
}
