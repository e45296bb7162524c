//! Files typed by hand: their slips, their limits, and files damaged at random.

use crate::support::assert_mentions;
use hexcast::{
    content::{self, Scenario, ScenarioFile, Sketch},
    record::{self, Opened, Player, Record, Seating},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const SMALL: &str = r#"(
    title: "Small",
    briefing: "Two lines,
of words.",
    rounds: 5,
    map: [". . #", " . . ."],
    sides: [
        (name: "Red", figures: [(character: "ysolde", at: (0, 0))]),
        (name: "Blue", figures: [(character: "own", at: (2, 1))]),
    ],
    characters: [(id: "own", name: "Own", percentile: (
        characteristics: (con: 9, siz: 9, dex: 9),
        weapons: [(name: "a club", skill: Melee, damage: "1d6")],
    ))],
)"#;

fn changed(from: &str, to: &str) -> Result<Scenario, content::Faults> {
    assert!(SMALL.contains(from));
    Scenario::read("small.ron", &SMALL.replacen(from, to, 1))
}

#[test]
fn comments_line_ends_other_scripts_and_spaces_in_the_path_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("мой бой 1.RON");
    let text = SMALL.replace("own", "Zoë 城").replace("Red", "أحمر");
    let expected = Scenario::read("small.ron", &text).unwrap();
    let noted = format!("// (a note\n{}", text.replace("rounds: 5,", "/* \" */ rounds: 5, // ’"));
    let spelt_out = text.replace("(0, 0)", "(0, 0), hidden: false, name: None");
    for text in [noted.replace('\n', "\r\n"), noted.replace('\n', "\r"), noted, spelt_out] {
        std::fs::write(&path, text).unwrap();
        let Ok(Opened::Scenario(found)) = record::open(&path) else { panic!("it was not read") };
        assert_eq!(*found, *expected);
    }
}

#[test]
fn a_slip_of_the_hand_is_named_with_its_line() {
    for (from, to, told) in [
        ("\"Small\"", "“Small”", "2: “ is a curly quote"),
        ("    rounds", "\u{a0}rounds", "5: there is an invisible character, U+00A0"),
        ("rounds: 5,", "rounds: 5", "6: a comma"),
        ("rounds: 5", "rounds: 5.5", "5: a whole number is needed here"),
        ("rounds: 5", "rounds: -5", "5: this number is too large, or is below 0"),
        ("\"Small\"", "\"C:\\maps\"", "2: in quotes, write \\\\"),
        ("\"ysolde\"", "ysolde", "8: words are needed here"),
        ("Melee", "\"Melee\"", "13: the name of a field or a choice"),
        ("Melee", "Mellee", "13: \"Mellee\" is not known here: did you mean \"Melee\"?"),
        ("con: 9", "con: 2147483647", "12: for own, con is 2147483647: make it 0 to 100"),
        ("(2, 1)", "[2, 1]", "9: (round brackets)"),
        ("(2, 1)", "(2, 0)", "9: own at (2, 0) is in a wall"),
        (
            "[(id:",
            "[(id: \"own\", name: \"Twin\", fate: ()),\n(id:",
            "12: two characters are called \"own\"",
        ),
    ] {
        assert_mentions(changed(from, to).expect_err(to), &format!("small.ron:{told}"));
    }
}

#[test]
fn what_is_past_a_limit_is_refused_by_that_limit() {
    let more = |list: &str, item: &str, times| format!("{list}{}", item.repeat(times));
    for (from, to, limit) in [
        ("map: [", more("map: [", "\"...\",", 300), "past the limit of 250 × 250"),
        (
            "figures: [",
            more("figures: [", "(character: \"own\", at: (0, 0)),", 1000),
            "limit of 1000",
        ),
        (
            "sides: [",
            more("sides: [", "(name: \"\", figures: []),", 5),
            "7 sides are past the limit of 6",
        ),
        ("characters: [", more("characters: [", "(id: \"\", name: \"\"),", 2000), "limit of 2000"),
        (
            "rounds: 5",
            more("rounds: ", "[", 100_000),
            "5: brackets are nested past the limit of 64",
        ),
        ("1d6", "201d6".into(), "the limit of 200 dice of 2 to 100 sides"),
        ("Small", "a".repeat(201), "longer than 200 characters"),
    ] {
        assert_mentions(changed(from, &to).expect_err(limit), limit);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("vast.ron");
    std::fs::File::create(&path).unwrap().set_len(65 << 20).unwrap();
    assert_mentions(record::open(&path).err().unwrap(), "past the limit of 64 MB");
    assert!(changed("ysolde", &"y".repeat(100_000)).unwrap_err().to_string().len() < 2000);
}

#[test]
fn a_map_of_200_by_200_with_500_figures_is_played_and_saved() {
    let mut file = ScenarioFile::blank().unwrap();
    file.resize((200, 200));
    for place in 0..500 {
        let at = hexcast::board::Hex::at(place % 50 * 4, place / 50 * 20);
        let figure = content::Placement::new(["garrod", "skeleton"][place as usize % 2].into(), at);
        file.sides[place as usize % 2].figures.push(figure);
    }
    let scenario = Scenario::read("large.ron", &content::tidy(&file).unwrap()).unwrap();
    let record = played(&scenario, 1, 5);
    let again = Record::from_text("large", &record.to_text().unwrap()).unwrap();
    assert_eq!((again.answers().len(), again.checksum()), (5, record.checksum()));
}

fn played(scenario: &Scenario, seed: u64, answers: usize) -> Record {
    let mut record = Record::new(scenario.clone(), Seating::all(scenario, Player::Random), seed);
    while record.answers().len() < answers && record.advance() {}
    record
}

const EXTREMES: &[&str] =
    &["0", "-1", "1", "99", "127", "255", "1000", "32767", "2147483647", "-2147483648"];

/// One slip: mostly a number made extreme, or else a word, a sign or a line out of place.
fn damaged(text: &str, extremes: &[&str], dice: &mut Pcg32) -> String {
    let kind = |sign: char| (sign.is_ascii_digit(), sign.is_alphabetic());
    let signs: Vec<char> = text.chars().collect();
    let mut words: Vec<String> =
        signs.chunk_by(|a, b| kind(*a) == kind(*b)).map(String::from_iter).collect();
    let starting = |test: fn(char) -> bool| -> Vec<usize> {
        (0..words.len()).filter(|&it| words[it].starts_with(test)).collect()
    };
    let (numbers, names) = (starting(|it| it.is_ascii_digit()), starting(char::is_uppercase));

    let any = dice.random_range(0..words.len());
    match dice.random_range(0..10) {
        0 => words.truncate(any),
        1 => words[any] = ["", "(", "\"", "/*", "\\", "\0", "é"].choose(dice).unwrap().to_string(),
        2 | 3 => words[*names.choose(dice).unwrap()] = words[*names.choose(dice).unwrap()].clone(),
        4 => {
            let mut lines: Vec<&str> = text.lines().collect();
            lines.remove(any % lines.len());
            return lines.join("\n");
        }
        _ => words[*numbers.choose(dice).unwrap()] = extremes.choose(dice).unwrap().to_string(),
    }
    words.concat()
}

/// More are tried with `DAMAGED_FILES=n`.
fn damaged_files(usual: u64) -> u64 {
    std::env::var("DAMAGED_FILES").map_or(usual, |it| it.parse().unwrap())
}

/// Holds that the game goes on or is over, and that it can be saved and loaded afterwards.
#[track_caller]
fn play_on(mut record: Record, seed: u64) {
    let goes_on = (0..60).all(|_| record.advance());
    let is_over = record.game().clock().outcome().is_some();
    assert!(goes_on || is_over, "seed {seed} is stuck at {:?}", record.game().prompt());
    let again = Record::from_text("again.ron", &record.to_text().unwrap()).unwrap();
    assert_eq!(again.checksum(), record.checksum(), "seed {seed}");
}

#[test]
fn a_damaged_scenario_is_an_error_or_a_game_and_can_be_sketched() {
    let texts: Vec<_> =
        content::SCENARIOS.iter().map(|it| content::export(it.0).unwrap()).collect();
    let (mut games, mut errors) = (0, 0);
    for seed in 0..damaged_files(120) {
        let text =
            damaged(&texts[seed as usize % texts.len()], EXTREMES, &mut Pcg32::seed_from_u64(seed));
        match Scenario::read("damaged.ron", &text) {
            Ok(scenario) => {
                games += 1;
                play_on(played(&scenario, seed, 0), seed);
            }
            Err(faults) => {
                errors += 1;
                assert_mentions(faults, "damaged.ron");
                let Ok(file) = ScenarioFile::editable("damaged.ron", &text) else { continue };
                let sketch = Sketch::of(&file);
                sketch.stage();
                file.characters.iter().take(2).for_each(|it| drop(sketch.audition(it, 0, None)));
            }
        }
    }
    assert!(games > 20 && errors > 20, "{games} games and {errors} errors");
}

#[test]
fn a_damaged_save_is_an_error_or_the_same_game_and_plays_on() {
    let save = |(id, _): &(&str, _)| {
        let record = played(&content::built_in(id).unwrap(), 3, 80);
        (record.to_text().unwrap(), record.checksum())
    };
    let saves: Vec<_> = content::SCENARIOS.iter().map(save).collect();
    let mut games = 0;
    for seed in 0..damaged_files(130) {
        let (text, checksum) = &saves[seed as usize % saves.len()];
        match Record::from_text(
            "save.ron",
            &damaged(text, EXTREMES, &mut Pcg32::seed_from_u64(seed)),
        ) {
            Ok(again) => {
                games += 1;
                assert_eq!(again.checksum(), *checksum, "seed {seed}");
                play_on(again, seed);
            }
            Err(faults) => assert_mentions(faults, "save.ron"),
        }
    }
    assert!(games > 0, "some slips change nothing");
}

/// A slip in the position that is sealed again, as by someone who edits a save on purpose. Its numbers are
/// small, since those of a position are not held to the limits of a scenario.
#[test]
fn a_save_whose_position_is_changed_and_sealed_again_is_an_error_or_plays_without_a_panic() {
    let save =
        |(id, _): &(&str, _)| played(&content::built_in(id).unwrap(), 3, 80).to_text().unwrap();
    let saves: Vec<_> = content::SCENARIOS.iter().map(save).collect();
    let mut games = 0;

    for seed in 0..damaged_files(130) {
        let text = &saves[seed as usize % saves.len()];
        let [start, end, seal] =
            ["\n snapshot:", "\n answers:", "\n// seal"].map(|it| text.find(it).unwrap());
        let position = damaged(&text[start..end], &EXTREMES[..6], &mut Pcg32::seed_from_u64(seed));
        let body = [&text[..start], &position, &text[end..seal]].concat();
        let solid: Vec<u8> = body.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let forged = format!("{body}\n// seal {:016x}\n", xxhash_rust::xxh3::xxh3_64(&solid));
        println!("seed {seed}");
        match Record::from_text("save.ron", &forged) {
            Ok(mut record) => {
                games += 1;
                _ = (0..60).all(|_| record.advance());
            }
            Err(faults) => assert_mentions(faults, "save.ron"),
        }
    }
    assert!(games > 20, "{games} games");
}
