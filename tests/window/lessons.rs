//! Each lesson, played to its end with the pointer on the real panels.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::Screen;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable, by};
use hexcast::{
    board::Hex,
    lesson::{Lesson, Light, Step},
    record::Shelf,
};
use tempfile::TempDir;

/// In the smallest window that must show everything, where panels have to scroll.
fn learning() -> Screen {
    let mut screen = Screen::start(TempDir::new().unwrap());
    screen.harness.set_size([1280.0, 720.0].into());
    screen.press("Learn");
    screen
}

fn begin(place: usize) -> (Screen, Lesson) {
    let (mut screen, lesson) = (learning(), Lesson::all().unwrap().remove(place));
    screen.press(&lesson.scenario.title);
    (screen, lesson)
}

fn click_at(screen: &mut Screen, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    screen.harness.hover_at(pos);
    screen.settle();
    let events =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    screen.harness.input_mut().events.extend(events);
    screen.settle();
}

/// Of two with one name, the lower is the main button.
fn place_of(screen: &Screen, role: Role, name: &str) -> Rect {
    let all = screen.harness.query_all(by().role(role).label(name)).map(|node| node.rect());
    let lowest = all.max_by_key(|rect| rect.top() as i32);
    lowest.unwrap_or_else(|| panic!("no {name:?} among {:#?}", screen.words()))
}

fn click(screen: &mut Screen, name: &str) {
    click_at(screen, place_of(screen, Role::Button, name).center());
}

fn follow(screen: &mut Screen, step: &Step) {
    screen.expect(&step.say);
    match &step.light {
        Light::Nothing => screen.press("Next"),
        Light::Words(words) => {
            let is_lit = |text: &String| *text != step.say && text.contains(words.as_str());
            assert!(screen.words().iter().any(is_lit), "{words:?} in {:#?}", screen.words());
            let lines = log(screen).into_iter().filter(|it| it.contains(words.as_str()));
            assert!(lines.count() < 2, "{words:?} could light the wrong line of the log");
            click(screen, "Next");
        }
        Light::Button(name) => click(screen, name),
        Light::Repeat(name, times) => (0..*times).for_each(|_| click(screen, name)),
        Light::Hex(hex) => screen.click(*hex),
        Light::Slider(name, value) => {
            // The one slider runs from 0 to 5.
            let rail = place_of(screen, Role::Slider, name).shrink(11.0);
            click_at(screen, rail.lerp_inside([*value as f32 / 5.0, 0.5]));
        }
    }
}

fn log(screen: &Screen) -> Vec<&str> {
    screen.record().log().iter().map(|event| &*event.text).collect()
}

/// Plays all but the closing step. The log must tell these things in this order, every die must be a
/// set one, and nothing may have been saved.
fn play(place: usize, told: &[&str]) -> Screen {
    let (mut screen, lesson) = begin(place);
    let (last, steps) = lesson.steps.split_last().unwrap();
    steps.iter().for_each(|step| follow(&mut screen, step));
    screen.expect(&last.say);
    let log = log(&screen);
    let mut lines = log.iter();
    for words in told {
        assert!(lines.any(|line| line.contains(words)), "{words:?} in {log:#?}");
    }
    let (set, given) = (steps.iter().flat_map(|step| &step.then), screen.record().answers().iter());
    let dice = |it: &&hexcast::rulebook::Answer| it.is_dice();
    assert!(set.filter(dice).eq(given.filter(dice)), "{log:#?}");
    assert!(Shelf { folder: screen.saves.path().into() }.all().is_empty());
    screen
}

#[test]
fn invocation_ends_in_a_blunder_and_its_unluck() {
    let told = [
        "effect of +50",
        "20 segments more",
        "effect of −20",
        "4d6 of Unluck",
        "2 levels of Unluck",
        "falters",
    ];
    let mut screen = play(0, &told);
    let calls = log(&screen).into_iter().filter(|it| it.contains("calls on"));
    assert_eq!(calls.count(), 2, "Spark is not asked for while it is still granted");
    screen.press("Next lesson");
    screen.expect("Lesson 2 of 6");
}

#[test]
fn improvised_magic_ends_in_the_fumble_points_coming_due() {
    let told = [
        "Straw man takes",
        "gains 2 Fumble Points",
        "all 7 come due",
        "Tobin takes 20 STUN",
        "2 levels of Unluck",
    ];
    let mut screen = play(1, &told);
    screen.press("Laboratory");
    screen.expect("Fumble Points held");
}

#[test]
fn ether_is_lost_and_an_imbuement_explodes() {
    play(
        2,
        &["6 measures, 6 MP", "4 measures and 1 MP are lost", "Bog imp explodes", "Perrin loses 4"],
    );
}

#[test]
fn a_chant_is_interrupted_and_a_spell_abjured() {
    play(3, &["begins Abjure Monster", "keeps chanting", "is interrupted", "The spell is abjured"]);
}

#[test]
fn evocation_splits_loose_shifts_between_backlash_and_fallout() {
    play(
        4,
        &[
            "Weapon 4 = 9 stress",
            "4 mental stress",
            "2 physical stress",
            "Weapon 4 = 6 stress",
            "The barn is on fire",
        ],
    );
}

#[test]
fn the_systems_meet() {
    let mut screen = play(5, &["4 shifts count as", "Varek takes", "The spell is abjured"]);
    screen.press("Finish");
    assert!(screen.can_press("Learn"));
}

#[test]
fn a_step_is_one_or_two_sentences_that_fit_the_card() {
    for Step { say, .. } in Lesson::all().unwrap().iter().flat_map(|lesson| &lesson.steps) {
        assert!(say.matches(". ").count() < 2 && say.chars().count() <= 160, "{say}");
    }
}

#[test]
fn no_wrong_click_or_key_changes_the_game_or_the_step() {
    let (mut screen, lesson) = begin(2);
    lesson.steps[..2].iter().for_each(|step| follow(&mut screen, step));
    let before = screen.record().checksum();
    for name in ["Evoke it", "Less Intensity", "End turn", "Sympathy", "Menu", "Save"] {
        click(&mut screen, name);
        screen.press(name);
    }
    screen.click(Hex::at(2, 1));
    [Key::Num1, Key::ArrowRight, Key::Tab, Key::Space].into_iter().for_each(|key| screen.key(key));
    screen.control(Key::S);
    screen.expect("Not that one");
    assert_eq!(screen.record().checksum(), before);
    assert!(!screen.says("Saved as"));
    lesson.steps[2..4].iter().for_each(|step| follow(&mut screen, step));
    screen.expect("Straw man loses 9");
}

#[test]
fn a_lit_hex_that_was_panned_away_comes_back() {
    let (mut screen, lesson) = begin(2);
    follow(&mut screen, &lesson.steps[0]);
    (0..12).for_each(|_| screen.key(Key::A));
    assert!(screen.place(Hex::at(7, 2)).x > 1280.0);
    screen.press("Do it for me");
    screen.expect("Step 3 of");
    screen.expect("Straw man: ");
}

#[test]
fn the_rules_can_be_read_in_a_lesson_and_escape_then_only_closes_them() {
    let (mut screen, lesson) = begin(0);
    click(&mut screen, "Rules");
    assert!(
        screen
            .harness
            .query_all(by().role(Role::TextInput))
            .any(|it| it.accesskit_node().is_focused())
    );
    screen.key(Key::Escape);
    follow(&mut screen, &lesson.steps[0]);
    screen.expect("Step 2 of");
}

#[test]
fn back_undoes_dice_and_sets_the_panel_as_it_was() {
    let (mut screen, lesson) = begin(2);
    lesson.steps[..4].iter().for_each(|step| follow(&mut screen, step));
    let after = screen.record().checksum();
    screen.press("Back");
    assert!(!screen.says("Straw man loses"));
    screen.expect("6 measures");
    screen.key(Key::Enter);
    assert_eq!(screen.record().checksum(), after);
}

#[test]
fn the_tour_plays_every_lesson_with_no_input_and_begins_again() {
    let (mut screen, lessons) = (learning(), Lesson::all().unwrap());
    screen.button("Watch the tour").unwrap().click_accesskit();
    let mut endings: Vec<(String, usize)> = Vec::new();
    for _ in 0..3000 {
        // Twenty seconds to a frame.
        screen.harness.input_mut().predicted_dt = 20.0;
        screen.harness.step();
        let Some(record) = screen.harness.state().record() else { continue };
        let now = (
            record.scenario().title.to_string(),
            record.answers().iter().filter(|it| it.is_dice()).count(),
        );
        endings.pop_if(|last| last.0 == now.0);
        endings.push(now);
        if endings.len() > lessons.len() {
            break;
        }
    }
    let rolls =
        |it: &Lesson| it.steps.iter().flat_map(|step| &step.then).filter(|it| it.is_dice()).count();
    let whole = lessons.iter().map(|it| (it.scenario.title.to_string(), rolls(it)));
    assert_eq!(endings, whole.chain([("Invocation".into(), 0)]).collect::<Vec<_>>());
}
