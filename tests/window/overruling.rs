//! The referee's desk, and leave to cast beside a refusal.

#[path = "../rules/overruling/chance.rs"]
#[allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]
mod chance;

use crate::screen::{Screen, at_first_turn, duel};
use egui::Key;
use hexcast::{
    board::Hex,
    content,
    dice::Stream,
    engine::{Figures, Id, Lurker, Roll, Store, Turn},
    games::fate::{Aspect, Sheet},
    record::{Player, Record, Seating},
    rulebook::{Overrule, Snapshot},
};

fn actor(screen: &Screen) -> Id {
    screen.asked::<Turn>().map(|turn| turn.actor).unwrap_or_default()
}

fn at_the_desk() -> Screen {
    let mut screen = Screen::playing(duel());
    screen.press("Referee");
    screen.expect("The game waits");
    screen
}

#[test]
fn a_figure_is_moved_by_two_clicks_and_undo_takes_it_back() {
    let (mut screen, to) = (at_the_desk(), Hex::at(1, 7));
    let place = |screen: &Screen| screen.record().game().world().hex(actor(screen));
    let from = place(&screen);
    screen.expect("Click a free hex first.");
    screen.click(to);
    screen.key(Key::Enter);
    assert_eq!(place(&screen), Some(to));
    screen.expect("The referee moves");
    screen.press("Undo");
    assert_eq!(place(&screen), from);
    screen.key(Key::Escape);
    assert!(screen.can_press("Evoke"));
}

#[test]
fn someone_is_added_removed_and_brought_back() {
    let mut screen = at_the_desk();
    let count = |screen: &Screen| screen.record().game().world().active().count();
    screen.click(Hex::at(1, 7));
    screen.press("Add them there");
    assert_eq!(count(&screen), 3);
    screen.click(Hex::at(1, 7));
    screen.press("Remove");
    assert_eq!(count(&screen), 2);
    screen.click(Hex::at(2, 7));
    screen.key(Key::Enter);
    screen.expect("back.");
    assert_eq!(count(&screen), 3);
}

#[test]
fn a_sheet_is_changed_and_an_aspect_added_and_ended() {
    let mut screen = at_the_desk();
    let points = |screen: &Screen| {
        screen.record().game().world().part::<Sheet>(actor(screen)).map(|it| it.fate_points)
    };
    let before = points(&screen);
    ["Sheet", "More Fate points", "More Fate points", "Make the change"]
        .iter()
        .for_each(|it| screen.press(it));
    assert_eq!(points(&screen), before.map(|it| it + 2));

    let is_there = |screen: &Screen| {
        screen.record().game().world().all::<Aspect>().any(|it| it.1.name == "Cursed")
    };
    screen.press("Effects");
    screen.expect("The aspect needs some words.");
    screen.fill_in("The aspect", "Cursed");
    screen.press("Add it");
    assert!(is_there(&screen));
    screen.press("End an effect");
    let end =
        screen.words().into_iter().find(|it| it.starts_with("End “Cursed”")).unwrap_or_default();
    screen.press(&end);
    assert!(!is_there(&screen));
}

#[test]
fn a_roll_is_set_and_then_the_whole_cast_is_rewound() {
    let mut screen = Screen::playing(duel());
    let before = Snapshot::of(screen.record().game());
    screen.press("Evoke");
    screen.key(Key::Enter);
    ["Referee", "Rolls"].iter().for_each(|it| screen.press(it));
    screen.write("++++");
    screen.key(Key::Enter);
    screen.expect("(set by the referee)");
    assert!(!screen.says("The game waits"));

    ["Referee", "Rewind"].iter().for_each(|it| screen.press(it));
    let cast = screen.words().into_iter().rfind(|it| it.contains("evokes") && screen.can_press(it));
    screen.press(&cast.unwrap_or_default());
    screen.expect("the board as it was then");
    screen.press("Go back to there");
    assert_eq!(Snapshot::of(screen.record().game()), before);
}

#[test]
fn a_refused_cast_is_allowed_where_the_refusal_is_shown() {
    let mut screen = Screen::playing(at_first_turn(content::built_in("glassworks").unwrap()));
    ["Evoke", "Ball"].into_iter().for_each(|name| screen.press(name));
    screen.click(Hex::at(2, 5));
    assert!(screen.can_press("Evoke it") && screen.button("Referee: allow it").is_none());
    (0..3).for_each(|_| screen.press("More Radius"));
    screen.expect("3 short.");
    screen.press("Referee: allow it");
    screen.expect("The referee allows Sefa");
    screen.press("Evoke it");
    screen.expect("Sefa evokes");
    assert!(screen.asked::<Roll>().is_none());
}

#[test]
fn the_desk_shows_no_secret_until_it_is_asked_to() {
    let scenario = content::built_in("chapel").unwrap();
    let mut seating = Seating::all(&scenario, Player::Random);
    seating.sides[0] = Some(Player::Person);
    let mut screen = Screen::playing(Record::new(scenario, seating, 1));
    let hidden = Lurker::waiting(screen.record().game().world())
        .next()
        .map(|it| format!("{} (hidden)", it.1.name))
        .unwrap_or_default();
    screen.press("Referee");
    screen.unfold("Figure");
    assert!(screen.says("Mother Aldith") && !screen.says(&hidden));
    screen.key(Key::Escape);
    screen.tick("Show secrets");
    screen.unfold("Figure");
    screen.expect(&hidden);
}

/// Each kind of question is put to a person just after the referee has taken something from under it.
#[test]
fn a_question_that_an_override_has_disturbed_can_still_be_answered_from_its_panel() {
    let games = std::env::var("OVERRULED_GAMES").map_or(1, |it| it.parse().unwrap());
    let mut tried = std::collections::BTreeSet::new();
    for (seed, (id, _)) in
        (0..).zip(content::SCENARIOS.iter().cycle().take(games * content::SCENARIOS.len()))
    {
        let scenario = content::built_in(id).unwrap();
        let seating = Seating {
            referee: Player::Person,
            curtain: false,
            ..Seating::all(&scenario, Player::Person)
        };
        let (mut record, generator) =
            (Record::new(scenario, seating, seed), &mut Stream::Runs.at(seed, 0));
        while record.game().seat().is_some() && record.answers().len() < 100 {
            if record.advance() {
                continue;
            }
            let case = (record.game().question_type(), seed as usize / content::SCENARIOS.len());
            let takes_away = |it: &Overrule| {
                matches!(it, Overrule::Remove(_) | Overrule::End(_))
                    && it.check(record.game()).is_ok()
            };
            let is_new = record.game().asked::<Turn>().is_none() && !tried.contains(&case);
            let mut overrides =
                (0..20).filter(|_| is_new).filter_map(|_| chance::any_override(&record, generator));
            if let Some(overrule) = overrides.find(takes_away) {
                tried.insert(case);
                let mut disturbed = record.replay().unwrap();
                disturbed.decide(overrule.clone().into()).unwrap();
                let is_asked =
                    disturbed.awaits_person() && disturbed.game().asked::<Turn>().is_none();
                let (answers, prompt) = (disturbed.answers().len(), disturbed.game().prompt());
                let mut screen = Screen::playing(disturbed);
                screen.key(Key::Enter);
                let is_answered = screen.record().answers().len() > answers;
                assert!(is_answered || !is_asked, "{id}, after {overrule:?}: {prompt:?}");
            }
            record.decide(hexcast::ai::random(record.game(), generator).unwrap()).unwrap();
        }
    }
    assert!(tried.len() > 15, "{}", tried.len());
}
