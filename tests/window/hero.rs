//! The HERO panels. Marisol opens the observatory with five dice; Wren opens the ley stones.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::{Screen, at_first_turn};
use egui::Key;
use hexcast::{
    content,
    engine::{Figures, Store, Turn},
    games::hero::{Action, Kind, Review, Sheet, Tables},
    magic::improvised::Mage,
    record::{Player, Record, Seating},
};

fn opened(id: &str, tool: &str) -> Screen {
    let mut screen = Screen::playing(at_first_turn(content::built_in(id).unwrap()));
    screen.press(tool);
    screen
}

#[test]
fn the_builder_prices_a_power_and_gives_its_odds_as_it_changes() {
    let mut screen = opened("observatory", "Invoke");
    screen.expect("35 base · 35 Active · 35 Real · 3 END");
    screen.press("Area, advantages and adders");
    screen.press("Armor Piercing +½");
    screen.expect("35 base × 1½ · 52 Active · 52 Real · 5 END");
    screen.press("Orbit");
    (0..4).for_each(|_| screen.press("Less Invocation dice"));
    // 16 points on one die: a 5 or a 6.
    screen.expect("33.3% granted");
}

#[test]
fn the_chance_to_hit_with_a_spell_takes_in_the_chance_to_cast_it() {
    for (id, tool, cast) in
        [("observatory", "Invoke", "% granted"), ("leystones", "Weave", "% cast")]
    {
        let words = opened(id, tool).words();
        let chance =
            |of: &str| words.iter().find_map(|it| it.split_once(of)?.0.parse::<f64>().ok());
        let [cast, hit, both] =
            [cast, "% to hit, on", "% to cast and hit"].map(|it| chance(it).unwrap());
        assert!(cast < 100.0 && (cast * hit / 100.0 - both).abs() < 0.15, "{cast} {hit} {both}");
    }
}

#[test]
fn every_power_opens_on_an_aim_that_works_or_says_why_there_is_none() {
    let (mut screen, tables) = (opened("observatory", "Invoke"), Tables::default());
    for kind in Kind::ALL.into_iter().skip(1) {
        screen.choose("Power", &tables.price(kind).name);
        match kind {
            Kind::Dispel | Kind::Suppress => screen.expect("nothing to aim it at"),
            Kind::Drain | Kind::Transfer => screen.expect("reaches 1"),
            Kind::FreeForm => screen.expect("needs some words"),
            _ => assert!(screen.can_press("Invoke it"), "{kind:?}: {:#?}", screen.words()),
        }
    }
}

#[test]
fn a_new_power_can_be_kept_as_a_favourite() {
    let mut screen = opened("observatory", "Invoke");
    screen.press("More Dice");
    screen.press("Keep as a favourite");
    let (world, actor) = (screen.record().game().world(), screen.asked::<Turn>().unwrap().actor);
    assert_eq!(world.part::<Sheet>(actor).unwrap().favourites.last().unwrap().size, 8);
}

#[test]
fn a_person_as_referee_can_veto() {
    let mut screen = opened("observatory", "Invoke");
    screen.key(Key::Enter);
    assert!(screen.asked::<Review>().is_some());
    screen.expect("62.5% to hit");
    screen.press("Veto");
    screen.expect("The referee has vetoed this power.");
    assert!(!screen.can_press("Invoke it"));
}

#[test]
fn the_ledger_shows_each_modifier_and_a_spell_past_ego_says_why_not() {
    let mut screen = opened("leystones", "Weave");
    screen.expect("35 base points −3");
    screen.expect("Kiln Cant +2");
    screen.press("More Fumble Points to risk");
    screen.expect("0 → 1");
    (0..4).for_each(|_| screen.press("More Dice"));
    screen.expect("3 × EGO 18 = 54 Active Points, and this has 55");
    assert!(!screen.can_press("Cast the spell"));
}

#[test]
fn a_spell_is_crammed_in_preparation() {
    let scenario = content::built_in("leystones").unwrap();
    let seating = Seating::all(&scenario, Player::Person);
    let mut screen = Screen::playing(Record::new(scenario, seating, 1));
    screen.press("Cram in 7 minutes");
    let (_, wren) = screen.record().game().world().all::<Mage>().next().unwrap();
    assert_eq!(wren.spells.last().unwrap().power.name, "Noon in a Jar");
}

#[test]
fn a_figure_is_kept_after_the_aftermath_and_seated_in_the_next_game() {
    let mut record = at_first_turn(content::built_in("observatory").unwrap());
    while record.game().seat().is_some() {
        record.decide(Action::Surrender.into()).unwrap();
    }
    let mut screen = Screen::playing(record);
    screen.expect("after the opening segment");
    screen.press("Keep Osric Fenn");
    screen.press("Play again");
    screen.choose("Who plays Marisol Quill", "Osric Fenn, kept, in place of Marisol Quill");
    screen.press("Begin");
    let world = screen.record().game().world();
    let (first, sheet) = world.all::<Sheet>().next().unwrap();
    assert_eq!((world.name(first), sheet.experience), ("Osric Fenn", 2));
}

#[test]
fn an_explosion_shows_the_stun_of_those_off_its_centre() {
    let mut screen = opened("observatory", "Invoke");
    screen.press("Meteor");
    screen.expect("The lowest 2d6. About");
}

#[test]
fn a_hero_figure_is_told_what_keeping_a_fate_defence_costs_in_stun() {
    use hexcast::{
        board::Hex,
        engine::Thrown,
        games::fate,
        rulebook::{Imposition, Overrule},
    };
    let mut record = at_first_turn(content::built_in("crossroads").unwrap());
    let id = |record: &Record, name| {
        record.game().world().active().find(|&id| record.game().world().name(id) == name).unwrap()
    };
    let (tibbet, lurcher) = (id(&record, "Tibbet Gale"), id(&record, "Lurcher"));
    record.decide(Overrule::Move(tibbet, Hex::at(2, 9)).into()).unwrap();
    let (holder, tag) = (fate::Holder::Figure(lurcher), record.game().world().friends(tibbet));
    record
        .decide(Overrule::Impose(Imposition::Aspect { name: "Winded".into(), holder, tag }).into())
        .unwrap();
    record.decide(fate::Action::Attack { weapon: 0, target: tibbet }.into()).unwrap();
    record.decide(Thrown(vec![1; 4]).into()).unwrap();
    record.decide(fate::Invoke::Keep.into()).ok();
    record.decide(Thrown(vec![0; 4]).into()).unwrap();
    // Fists 3 + 4 against DCV 5, which is +2: margin 5 + Weapon 1 is 6 shifts, or 15 STUN, less defences of 8.
    Screen::playing(record).expect("Tibbet Gale loses 7 STUN");
}
