//! Scenarios as the editor writes them.

use hexcast::content::{self, Scenario, ScenarioFile, Shape};

#[test]
fn every_built_in_scenario_is_written_and_read_back_the_same() {
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let text = content::tidy::<ScenarioFile>(&scenario).unwrap();
        assert_eq!(*Scenario::read(id, &text).unwrap(), *scenario, "{id}");
    }
}

#[test]
fn defaults_and_unchanged_tables_are_left_out_and_a_map_is_a_row_a_line() {
    let text = r#"(
    format: 1,
    title: "L’été \"ici\" 城",
    map: [
        ". #",
        " . .",
    ],
    sides: [
        (
            name: "Red",
            figures: [
                (character: "own", at: (0, 1), hidden: true),
            ],
        ),
    ],
    characters: [
        (id: "own", name: "Own", fate: (skills: {Lore: 2}, worst_consequence: None)),
    ],
    faith_rules: (simple: true),
)
"#;
    assert_eq!(content::tidy(&content::parse::<ScenarioFile>("", text).unwrap()).unwrap(), text);
}

#[test]
fn every_field_of_a_scenario_has_a_shape_that_a_form_can_show() {
    let shape = format!("{:?}", Shape::of::<ScenarioFile>());
    assert!(!shape.contains("Unknown") && !shape.contains("settled: false"));
}
