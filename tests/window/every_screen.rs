//! A round of the screens and of every action's panel, in the least room that they are given and in a
//! large window. [`Screen`] itself refuses any frame with lettering that is not legible.

use crate::screen::{Screen, at_first_turn, largest_text};
use egui::{Key, Vec2, vec2};
use hexcast::{content, engine::Turn};

/// With the largest text, these leave 1180 × 680 points, 1210 × 680 and 1920 × 1080.
pub const SIZES: [Vec2; 3] = [vec2(1180.0, 680.0), vec2(1920.0, 1080.0), vec2(4800.0, 2700.0)];

fn at_each_size(screen: &mut Screen) {
    SIZES.into_iter().for_each(|size| screen.resize(size));
}

#[test]
fn the_screens_before_play_are_legible_at_every_size() {
    for way in ["Learn", "Laboratory", "Skirmish", "Editor", "Rules", "Settings"] {
        let mut screen = Screen::start(largest_text());
        screen.press(way);
        at_each_size(&mut screen);
        let ways = [
            "Compare all five",
            "Ether",
            "Faith",
            "Terrain",
            "Zones",
            "Figures",
            "Places",
            "Picture",
            "Scenario",
        ];
        for inner in ways {
            if screen.can_press(inner) {
                screen.press(inner);
                at_each_size(&mut screen);
            }
        }
    }
    let mut screen = Screen::start(largest_text());
    for (id, _) in content::SCENARIOS {
        screen.press(&content::built_in(id).unwrap().title);
        screen.expect("Take your seats");
        at_each_size(&mut screen);
        screen.press("Back");
    }
}

#[test]
fn every_action_of_every_figure_is_legible_in_the_least_room() {
    const KEYS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
    let mut seen = std::collections::BTreeSet::new();
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let mut record = at_first_turn(scenario.clone());
        while record.game().clock().now.round() == 1 && record.game().seat().is_some() {
            let (game, generator) = (record.game(), &mut hexcast::dice::Stream::Choices.at(0, 0));
            let actor = game.asked::<Turn>().map(|turn| turn.actor);
            let name = actor.map(|it| hexcast::engine::Figures::name(game.world(), it).to_owned());
            if name.is_some_and(|name| seen.insert(name)) {
                let mut screen = Screen::playing_over(largest_text(), record.replay().unwrap());
                screen.resize(SIZES[0]);
                assert!(screen.harness.ctx.viewport_rect().width() < 1195.0);
                if screen.can_press("Lift the curtain") {
                    screen.press("Lift the curtain");
                }
                screen.expect("’S ACTIONS");
                KEYS.into_iter().filter_map(Key::from_name).for_each(|key| screen.key(key));
            }
            if !record.advance() {
                record.decide(hexcast::ai::routine(record.game(), generator).unwrap()).unwrap();
            }
        }
    }
    assert!(seen.len() > 40, "only {seen:?} were shown");
}

#[test]
fn the_dialogs_of_play_and_the_result_are_legible_at_every_size() {
    let scenario = content::built_in("crossroads").unwrap();
    for (button, words) in [("Menu", "KEYS"), ("Dice", "LUCK"), ("Referee", "Show secrets")] {
        let mut screen = Screen::playing_over(largest_text(), at_first_turn(scenario.clone()));
        if screen.can_press("Lift the curtain") {
            screen.press("Lift the curtain");
        }
        screen.press(button);
        at_each_size(&mut screen);
        screen.expect(words);
    }
    let seating = hexcast::record::Seating::all(&scenario, hexcast::record::Player::Random);
    let mut record = hexcast::record::Record::new(scenario, seating, 1);
    while record.advance() {}
    let mut screen = Screen::playing_over(largest_text(), record);
    at_each_size(&mut screen);
    screen.press("Replay");
    at_each_size(&mut screen);
}
