//! Every question of every scenario can be answered from the panels.

use crate::screen::Screen;
use egui::Key;
use hexcast::{
    content,
    engine::Turn,
    record::{Player, Record, Seating},
};

/// Random play reaches the questions; each kind is then put to a person, who presses Enter.
#[test]
fn every_question_has_a_panel_whose_main_button_answers_it() {
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let mut tried = std::collections::BTreeSet::new();
        for seed in 0..12 {
            let seating = Seating {
                referee: Player::Person,
                curtain: false,
                ..Seating::all(&scenario, Player::Person)
            };
            let mut record = Record::new(scenario.clone(), seating, seed);
            while record.game().seat().is_some() {
                if record.advance() {
                    continue;
                }
                let generator =
                    &mut hexcast::dice::Stream::Choices.at(seed, record.answers().len() as u64);
                let answer = hexcast::ai::random(record.game(), generator).unwrap();
                let kind = format!("{answer:?}").split(['(', ' ']).next().map(str::to_owned);
                if record.game().asked::<Turn>().is_none() && tried.insert(kind) {
                    let mut screen = Screen::playing_over(
                        crate::screen::largest_text(),
                        record.replay().unwrap(),
                    );
                    screen.resize(crate::every_screen::SIZES[0]);
                    screen.key(Key::Enter);
                    let answered = screen.record().answers().len() > record.answers().len();
                    assert!(
                        answered,
                        "in {id}, Enter does not answer {:?}",
                        record.game().prompt()
                    );
                }
                record.decide(answer).unwrap();
            }
        }
        assert!(tried.len() > 2, "{id} asked only for {tried:?}");
    }
}

#[test]
fn a_duel_plays_to_the_victory_screen_from_the_keyboard() {
    let mut screen = Screen::start(tempfile::TempDir::new().unwrap());
    let place = content::SCENARIOS.iter().position(|it| it.0 == "duel").unwrap();
    screen.key(Key::from_name(&(place + 1).to_string()).unwrap());
    for _ in 0..200 {
        if screen.harness.state().record().is_some_and(|record| record.game().seat().is_none()) {
            break;
        }
        if screen.button("Evoke").is_some() {
            screen.key(Key::Num2);
        }
        screen.key(Key::Enter);
    }
    screen.expect("Victory for House");
    screen.press("Play again");
    screen.expect("Take your seats");
}
