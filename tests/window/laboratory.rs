//! The laboratory, used as a designer would.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::Screen;
use egui::{Key, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable, by};
use tempfile::TempDir;

fn laboratory(system: &str) -> Screen {
    let mut screen = Screen::start(TempDir::new().unwrap());
    ["Laboratory", system].into_iter().for_each(|name| screen.press(name));
    screen
}

#[test]
fn a_changed_figure_changes_the_odds_at_once_and_can_be_put_back() {
    // Ysolde draws 6 shifts and rolls +5: 31 ways of 81 hold them, and 15 hold 7.
    let mut screen = laboratory("Evocation");
    screen.expect("38.3%");
    screen.press("More Shifts of power");
    screen.expect("18.5%");
    screen.press("Put the figures back");
    screen.expect("38.3%");
}

#[test]
fn an_optional_rule_changes_the_odds() {
    // Sefa's 85 fumbles on 00 alone, but by doubles on 88 and 99 too.
    let mut screen = laboratory("Ether");
    screen.expect("1.0%");
    screen.press("OpenQuest");
    screen.expect("3.0%");
}

#[test]
fn casts_are_counted_until_a_figure_changes() {
    let mut screen = laboratory("Invocation");
    ["Cast it", "× 100"].into_iter().for_each(|name| screen.press(name));
    screen.expect("101 casts so far");
    screen.expect("Caster calls on");
    screen.press("More Invocation dice");
    assert!(!screen.says("casts so far"));
}

#[test]
fn a_cast_that_the_rules_refuse_says_why() {
    let mut screen = laboratory("Evocation");
    screen.harness.get_by_label("A whole zone").click_accesskit();
    (0..4).for_each(|_| screen.press("Less Shifts of power"));
    screen.expect("A zone attack draws from 3 to 50 shifts, not 2.");
}

#[test]
fn the_comparison_says_what_stands_for_faith_and_is_saved_as_csv() {
    let mut screen = laboratory("Compare all five");
    screen.expect("Faith has no spell strength");
    screen.expect("3 × EGO 18 = 54 Active Points");
    ["Reaches its target", "Reaches its target as CSV"].into_iter().for_each(|it| screen.press(it));
    let path = screen.saves.path().join("reach.csv");
    let is_name = |node: &egui_kittest::Node| {
        node.accesskit_node().value().is_some_and(|it| it.ends_with(".csv"))
    };
    screen.harness.query_all(by().role(Role::TextInput)).find(is_name).unwrap().focus();
    screen.settle();
    screen.control(Key::A);
    screen.harness.event(egui::Event::Text(path.display().to_string()));
    screen.settle();
    screen.key(Key::Enter);
    screen.expect(&format!("Saved as {}", path.display()));
    let compare = screen.harness.get_by_label("Compare all five").rect();
    screen.click_at(compare.center());
    assert!(!screen.says("Saved as"), "the notice goes at the next click");
    // Her skill of 85 and her Throw of 75.
    let csv = std::fs::read_to_string(path).unwrap();
    assert!(csv.lines().any(|line| line == "Sefa,Ether: on target,3,0.6375"), "{csv}");
}

#[test]
fn the_rules_open_at_the_system_that_is_being_studied() {
    let mut screen = laboratory("Evocation");
    screen.press("Rules");
    screen.expect("A cast is the turn's action");
}
