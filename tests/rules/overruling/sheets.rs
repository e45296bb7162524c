//! Changing any figure on a sheet, in each game and system.

use crate::support::*;
use hexcast::{
    content,
    engine::Store,
    rulebook::{Overrule, Score, entries, everyone},
};

#[test]
fn a_fate_skill_changes_the_next_roll_and_the_boxes_that_follow_from_it() {
    use crate::evocation::kit::*;
    let mut table = duel(wizard(4, 4), who("")).start();
    let marked = [("physical box 2", Score::Mark(true)), ("Endurance", Score::Number(3))];
    table.overrule(table.changes("Bo", &marked)).amend("Ann", "Discipline", 6);
    assert_mentions(
        table.story(viewer(0)),
        "changes Bo’s sheet: physical box 2 from no to yes; Endurance from 0 to 3.",
    );
    assert_eq!(
        (table.part::<Wounds>("Bo").track(Physical).boxes, table.boxes("Bo", Physical)),
        (4, vec![2])
    );
    table.refuses(
        table.changes("Ann", &[("Lore", Score::Number(21))]),
        "Lore is 21: make it -2 to 20",
    );
    table.refuses(
        table.changes("Ann", &[("fate points", Score::Number(-1))]),
        "fate points cannot be −1",
    );
    table.overrule(table.changes("Ann", &[("Water", Score::Mark(true))]));
    let flood = Evocation { element: "Water".into(), ..spell(BOLT, table.at("Bo"), 3) };
    assert_eq!(table.cast(flood).roll(0).tally().total(), 6);
}

#[test]
fn a_new_alertness_changes_the_order_from_the_next_exchange() {
    use crate::fate::kit::*;
    let mut table = duel(who("Alertness: 2"), who("Alertness: 1")).start();
    assert_eq!(table.amend("Ann", "Alertness", 0).pass().actor(), "Bo");
    table.pass();
    assert_eq!((table.actor(), table.game().clock().now.round()), ("Bo", 2));
}

#[test]
fn hero_figures_change_both_as_they_are_now_and_at_their_most() {
    use crate::hero::{improvised::*, kit::*};
    let mut table = mage("").figure(1, "Cy", (5, 5), "hero: ()").start();
    table.amend("Ana", "DEX", 24).amend("Ana", "END now", 7).amend("Ana", "STUN", 12);
    assert_eq!(
        (table.cv("Ana"), table.vitals("Ana").end, table.vitals("Ana").stun),
        ((8, 8), 7, 12)
    );
    table.amend("Ana", "fumble points", 4).amend("Ana", "Bind", 14).amend("Bo", "points", 60);
    assert_eq!((table.fumble_points(), table.part::<Mage>("Ana").verbs[&Verb::Bind]), (4, 14));
    assert_eq!(table.part::<hexcast::magic::invocation::Invoker>("Bo").dice(), 3);
    table.amend("Bo", "STUN now", -5).told("Bo is knocked out");
    assert_eq!(table.amend("Bo", "STUN now", -31).out("Bo"), Some(Out::TakenOut));
    table.refuses(table.changes("Ana", &[("SPD", Score::Number(13))]), "make it 1 to 12");
}

#[test]
fn percentile_figures_and_ether_gear_change_and_no_hp_is_dying() {
    use crate::ether::kit::*;
    use hexcast::rulebook::Score;
    let mut table = facing(evoker(), fighter(), 4).figure(1, "Cy", (9, 0), dummy("")).start();
    table.amend("Al", "vessel: measures", 3).amend("Al", "Fire", 55).amend("Al", "POW", 12);
    assert_eq!((table.level("vessel"), table.mp("Al")), (3, 12));
    table.refuses(table.changes("Al", &[("vessel: measures", Score::Number(31))]), "0 to 30");
    table.refuses(table.changes("Bo", &[("HP now", Score::Number(11))]), "0 to 10");
    let hardier = [
        ("CON", Score::Number(20)),
        ("HP now", Score::Number(15)),
        ("a sword: damage", Score::Dice("2d6+1".into())),
    ];
    table.overrule(table.changes("Bo", &hardier));
    assert_eq!(
        (table.hp("Bo"), table.part::<Sheet>("Bo").weapons[0].damage.to_string()),
        (15, "2d6+1".into())
    );
    table.refuses(
        table.changes("Bo", &[("a sword: damage", Score::Dice("many".into()))]),
        "cannot be many",
    );
    assert_eq!(table.amend("Bo", "HP now", 0).part::<Fallen>("Bo"), &Fallen::Dying(2));
    table.overrule(Overrule::BringBack(table.id("Bo"), Hex::at(6, 4)));
    assert_eq!((table.hp("Bo"), table.out("Bo")), (1, None));
    assert_eq!(table.declare(table.bolt("Fire", 1)).rolls(&[99]).rating(), 55);
}

#[test]
fn faith_changes_with_the_persistence_that_it_stands_in_for() {
    use crate::faith::kit::*;
    let mut table = against(witch()).start();
    table.amend("Ann", "faith", 85).amend("Ann", "water", 9).amend("Bo", "casting", 20);
    assert_eq!((table.creed("Ann").water, table.rated("Ann", Skill::Persistence)), (9, 85));
    assert_eq!(table.part::<hexcast::magic::hedge::Hedge>("Bo").casting, 20);
}

#[test]
fn every_figure_of_every_built_in_character_has_its_own_plain_label_and_can_be_set() {
    let mut tried = std::collections::BTreeMap::new();
    for (id, _) in content::SCENARIOS {
        let record = random_game(id, 0);
        let world = record.game().world();
        for (figure, _) in everyone(world).filter(|it| !world.has::<hexcast::engine::Lurker>(it.0))
        {
            let all = entries(world, figure);
            for entry in &all {
                let twins =
                    all.iter().filter(|it| (it.group, &it.label) == (entry.group, &entry.label));
                assert!(twins.count() == 1 && !entry.label.contains(['_', '/']), "{entry:?}");
                let takes = |score| {
                    Overrule::Amend(figure, vec![(entry.path.clone(), score)]).check(record.game())
                };
                if !tried.contains_key(&entry.path) {
                    let other = match entry.score {
                        Score::Number(it) => vec![Score::Number(it + 1), Score::Number(it - 1)],
                        Score::Mark(it) => vec![Score::Mark(!it)],
                        Score::Dice(_) => vec![Score::Dice("2d4".into())],
                    };
                    tried.insert(entry.path.clone(), other.into_iter().any(|it| takes(it).is_ok()));
                }
            }
        }
    }
    // The rest are held by the checks of a character file: a sword has no range, a bolt has no duration,
    // and an evoker keeps the elements of their rotes.
    let fixed: Vec<_> = tried.iter().filter(|it| !it.1).map(|it| it.0).collect();
    let is_held = |path: &str| {
        ["range", "exchanges", "reserve", "/elements/"].iter().any(|it| path.contains(it))
    };
    assert!(fixed.iter().all(|it| is_held(it)), "{fixed:?}");
    assert!(tried.len() > 150, "{}", tried.len());
}
