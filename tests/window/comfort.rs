//! Settings, and play from the keyboard alone.

use crate::screen::{Screen, duel};
use egui::{Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::Queryable;
use hexcast::{
    board::Hex,
    engine::{Figures, Turn},
    record::{Player, Record, Seating, Shelf},
};

#[test]
fn settings_are_kept_for_next_time_and_are_no_saved_game() {
    let mut screen = Screen::start(tempfile::tempdir().unwrap());
    screen.press("Settings");
    screen.press("115%");
    screen.press("Done");
    let again = Screen::start(screen.saves);
    assert_eq!(again.harness.ctx.zoom_factor(), 1.15);
    assert!(!again.can_press("Continue"));
}

#[test]
fn the_interface_grows_only_as_far_as_the_window_has_room() {
    let mut screen = Screen::start(tempfile::tempdir().unwrap());
    screen.press("Settings");
    screen.press("200%");
    // 1440 pixels hold 1180 points at 122%.
    screen.expect("room for 122%");
    assert!(screen.harness.ctx.viewport_rect().width() >= 1180.0);
}

#[test]
fn a_damaged_settings_file_is_named_and_left_alone() {
    let saves = tempfile::tempdir().unwrap();
    let path = saves.path().join("settings/settings.ron");
    std::fs::create_dir(saves.path().join("settings")).unwrap();
    std::fs::write(&path, "(text_size: large)").unwrap();
    let screen = Screen::start(saves);
    screen.expect("settings.ron");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "(text_size: large)");
}

#[test]
fn a_figure_is_moved_with_no_mouse() {
    let mut screen = Screen::playing(duel());
    let actor = screen.asked::<Turn>().unwrap().actor;
    let place = |screen: &Screen| screen.record().game().world().hex(actor).unwrap();
    let start = place(&screen);
    screen.key(Key::Num1);
    screen.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowLeft);
    screen.settle();
    screen.key(Key::X);
    if place(&screen) == start {
        screen.key(Key::Enter);
    }
    assert_eq!(place(&screen), Hex::at(start.column() - 1, start.row()));
}

#[test]
fn a_game_with_nobody_to_ask_is_still_saved_as_it_goes() {
    let duel = hexcast::content::built_in("duel").unwrap();
    let mut screen = Screen::start(tempfile::tempdir().unwrap());
    let record = Record::new(duel.clone(), Seating::all(&duel, Player::Random), 1);
    screen.harness.state_mut().take_up(hexcast::record::Opened::Save(record.into()), "".as_ref());
    screen.harness.run_steps(12);
    let latest = Shelf { folder: screen.saves.path().into() }.all().swap_remove(0);
    let (saved, playing) = (Record::load(&latest.path).unwrap(), screen.record());
    assert!(playing.decisions() > 1 && playing.game().seat().is_some());
    assert!(playing.decisions() - saved.decisions() <= 1);
}

#[allow(clippy::unwrap_used, reason = "test support fails by panicking")]
fn finished_crossroads() -> Screen {
    let scenario = hexcast::content::built_in("crossroads").unwrap();
    let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 1);
    while record.advance() {}
    let mut screen = Screen::playing_over(crate::screen::largest_text(), record);
    screen.resize(crate::every_screen::SIZES[0]);
    screen
}

#[test]
fn page_down_and_tab_bring_into_view_what_lies_below() {
    let top = |screen: &Screen| screen.button("Keep Saffi").unwrap().rect().top();
    let mut screen = finished_crossroads();
    let at_first = top(&screen);
    screen.key(Key::PageDown);
    assert!(top(&screen) < at_first - 100.0);
    screen.key(Key::PageUp);
    assert_eq!(top(&screen), at_first);

    screen.key(Key::Tab);
    screen.button("Keep Saffi").unwrap().focus();
    screen.settle();
    let foot = screen.button("Look at the board").unwrap().rect().top();
    assert!(at_first > foot - 28.0 && top(&screen) < foot - 28.0);
}

#[test]
fn ctrl_and_enter_press_the_main_button_wherever_the_focus_is() {
    let mut screen = Screen::start(tempfile::tempdir().unwrap());
    screen.key(Key::Enter);
    screen.button("Back").unwrap().focus();
    screen.settle();
    screen.control(Key::Enter);
    let seats = &screen.record().seating().sides;
    assert_eq!(seats[..], [Player::Person, Player::Computer, Player::Computer].map(Some));
}

#[test]
fn the_arrows_stay_in_an_open_list_and_enter_then_closes_it_without_casting() {
    let leystones = hexcast::content::built_in("leystones").unwrap();
    let mut screen = Screen::playing(crate::screen::at_first_turn(leystones));
    screen.key(Key::Num2);
    let answers = screen.record().answers().len();
    let before = screen.words();
    screen.unfold("Power");
    (0..30).for_each(|_| screen.key(Key::ArrowDown));
    assert!(screen.harness.get_by_role_and_label(Role::ComboBox, "Power").is_focused());
    screen.key(Key::Enter);
    assert!(!egui::Popup::is_any_open(&screen.harness.ctx));
    assert_ne!(screen.words()[..30], before[..30]);
    screen.expect("Free-form");
    let chosen = screen.words();
    [Key::Enter, Key::ArrowUp, Key::Escape].into_iter().for_each(|key| screen.key(key));
    assert_eq!(screen.words(), chosen);
    assert!(screen.harness.get_by_role_and_label(Role::ComboBox, "Power").is_focused());
    assert_eq!(screen.record().answers().len(), answers);
}

#[test]
fn ctrl_z_undoes_while_a_button_has_the_focus() {
    let mut screen = Screen::playing(duel());
    let answers = screen.record().answers().len();
    screen.press("End turn");
    screen.press("End the turn");
    assert!(screen.record().answers().len() > answers);
    screen.button("Menu").unwrap().focus();
    screen.settle();
    screen.control(Key::Z);
    assert_eq!(screen.record().answers().len(), answers);
}

#[test]
fn down_opens_the_list_that_has_the_focus() {
    let leystones = hexcast::content::built_in("leystones").unwrap();
    let mut screen = Screen::playing(crate::screen::at_first_turn(leystones));
    screen.key(Key::Num2);
    screen.harness.get_by_role_and_label(Role::ComboBox, "Power").focus();
    screen.settle();
    screen.harness.run_steps(2);
    screen.key(Key::ArrowDown);
    assert!(egui::Popup::is_any_open(&screen.harness.ctx));
    assert!(screen.harness.get_by_role_and_label(Role::ComboBox, "Power").is_focused());
}

#[test]
fn tab_crosses_a_bar_and_a_stepper_from_left_to_right() {
    let mut screen = Screen::playing(duel());
    screen.key(Key::Num2);
    for (from, to) in [("Dice", "Rules"), ("Referee", "Menu"), ("Less Weapon", "More Weapon")] {
        screen.button(from).unwrap().focus();
        screen.settle();
        screen.key(Key::Tab);
        let [from, to] = [from, to].map(|name| screen.button(name).unwrap());
        assert!(to.is_focused() && from.rect().right() < to.rect().left());
    }
}

#[test]
fn the_working_of_the_last_line_of_the_log_opens_with_no_mouse() {
    let mut screen = Screen::playing(duel());
    screen.harness.key_press_modifiers(Modifiers::SHIFT, Key::Tab);
    screen.settle();
    screen.key(Key::Enter);
    screen.expect("Search the rules");
}

#[test]
fn the_referee_moves_a_figure_with_no_mouse() {
    let mut screen = Screen::playing(duel());
    let actor = screen.asked::<Turn>().unwrap().actor;
    let start = screen.record().game().world().hex(actor).unwrap();
    screen.control(Key::G);
    screen.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowLeft);
    screen.settle();
    screen.key(Key::X);
    screen.press("Move Ysolde there");
    assert_eq!(
        screen.record().game().world().hex(actor),
        Some(Hex::at(start.column() - 1, start.row()))
    );
}

#[test]
fn the_arrows_bring_the_last_scenario_into_view() {
    let mut screen = Screen::start(tempfile::tempdir().unwrap());
    (0..13).for_each(|_| screen.key(Key::ArrowDown));
    let (last, foot) =
        (screen.button("Trouble at the Tollhouse").unwrap(), screen.button("Quit").unwrap());
    assert!(last.is_focused() && last.rect().bottom() < foot.rect().top());
}

#[test]
fn a_log_that_was_scrolled_back_shows_what_comes_of_the_next_decision() {
    let scenario = hexcast::content::built_in("village").unwrap();
    let mut seating = Seating::all(&scenario, Player::Computer);
    seating.sides[0] = Some(Player::Person);
    let mut screen =
        crate::start::passing_until(Record::new(scenario, seating, 1), "Sir Garrod", 3);
    let foot = |screen: &Screen| {
        let last =
            &screen.record().events(hexcast::engine::Viewer::Onlooker).next_back().unwrap().text;
        screen.harness.query_all_by_label(last).map(|it| it.rect().bottom()).fold(0.0, f32::max)
    };
    screen.harness.key_press_modifiers(Modifiers::SHIFT, Key::PageUp);
    screen.settle();
    assert!(foot(&screen) > 900.0);
    [Key::E, Key::Enter].into_iter().for_each(|key| screen.key(key));
    assert!((700.0..900.0).contains(&foot(&screen)));
}

#[test]
fn the_log_follows_its_newest_line_from_when_it_first_overflows() {
    let pass = hexcast::content::built_in("pass").unwrap();
    let record = Record::new(pass.clone(), Seating::all(&pass, Player::Person), 1);
    let mut screen = Screen::playing_over(crate::screen::largest_text(), record);
    for _ in 0..8 {
        screen.key(Key::Enter);
        let last = screen.record().events(hexcast::engine::Viewer::Onlooker).next_back();
        let lines = last.into_iter().flat_map(|it| screen.harness.query_all_by_label(&it.text));
        let foot = lines.map(|it| it.rect().bottom()).fold(0.0, f32::max);
        assert!(
            foot <= screen.harness.ctx.viewport_rect().bottom() * screen.harness.ctx.zoom_factor()
        );
    }
}
