//! Replays, the end screen and the exported log.

use crate::screen::Screen;
use egui::Key;
use hexcast::{
    content::{self, Scenario, ScenarioFile},
    engine::{Cue, Seat, Viewer},
    record::{Player, Record, Seating, Shelf},
};
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::fs;

fn finished(scenario: Scenario) -> Record {
    let seating = Seating::all(&scenario, Player::Random);
    let mut record = Record::new(scenario, seating, 1);
    while record.advance() {}
    record
}

#[test]
fn a_saved_game_is_stepped_played_and_taken_over_and_its_file_is_left_alone() {
    let (saves, record) =
        (tempfile::TempDir::new().unwrap(), finished(content::built_in("duel").unwrap()));
    let path = saves.path().join("Duel.auto-1.ron");
    record.save(&path).unwrap();
    let (before, last_line) = (fs::read(&path).unwrap(), &record.log().last().unwrap().text);
    let mut screen = Screen::start(saves);
    screen.press("Saved games");
    screen.press("Replay");
    screen.expect("step 0 of");
    assert!(!screen.can_press("Step back") && !screen.says(last_line));
    screen.press("Play");
    screen.expect(last_line);
    assert!(!screen.can_press("Take over from here"));
    screen.key(Key::Home);
    (0..9).for_each(|_| screen.key(Key::ArrowRight));
    screen.press("Step back");
    screen.expect("step 8 of");

    screen.press("Take over from here");
    assert_eq!(screen.record().answers()[..8], record.answers()[..8]);
    assert!(screen.record().awaits_person());
    let shelf = Shelf { folder: screen.saves.path().into() };
    assert!(shelf.all().iter().any(|it| it.game.ends_with("continued")));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn the_replay_of_an_unfinished_game_hides_its_secrets_until_another_view_is_chosen() {
    let is_secret = |it: &hexcast::engine::Event| {
        !it.audience.includes(Viewer::Onlooker) && it.cue != Cue::Heading
    };
    let scenario = content::built_in("duel").unwrap();
    let seating = Seating { curtain: false, ..Seating::all(&scenario, Player::Person) };
    let mut records = (0..).map(|seed| {
        let mut record = Record::new(scenario.clone(), seating.clone(), seed);
        while record.game().seat().is_some() && !record.log().iter().any(is_secret) {
            let generator =
                &mut hexcast::dice::Stream::Choices.at(seed, record.answers().len() as u64);
            if !record.advance() {
                record.decide(hexcast::ai::random(record.game(), generator).unwrap()).unwrap();
            }
        }
        record
    });
    let record = records.find(|it| it.game().seat().is_some()).unwrap();
    let secret = record.log().iter().find(|it| is_secret(it)).unwrap().text.clone();
    let mut screen = Screen::playing(record);
    let answers = screen.record().answers().len();
    ["Menu", "Replay", "To the end"].iter().for_each(|it| screen.press(it));
    assert!(!screen.says(&secret));
    screen.press("The referee");
    screen.expect(&secret);
    screen.press("Back to the game");
    assert!(!screen.says("Replay: step") && screen.record().answers().len() == answers);
}

#[test]
fn the_end_screen_sums_up_and_exports_the_log() {
    let mut screen = Screen::playing(finished(content::built_in("duel").unwrap()));
    ["Hurt by attacks", "Worst hit taken", "expected"].iter().for_each(|it| screen.expect(it));
    screen.expect("Be the last side standing.");
    screen.press("Export the log");
    screen.expect("Wrote ");
    let written = fs::read_dir(screen.saves.path().join("logs")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(written.path()).unwrap().contains("## The log"));
}

#[test]
fn a_reader_of_markdown_finds_what_people_typed_as_plain_text() {
    for typed in [
        "**B** _i_ ~~s~~ `c` \\",
        "[x](http://a.example) ![y](z) <http://a.example>",
        "<script>a</script> &amp; <!--",
        "# a | b | c #",
        "1. one",
        "- [ ] --- > q $m$ [^1]",
        "===",
    ] {
        let mut file = ScenarioFile::clone(&content::built_in("duel").unwrap());
        (file.title, file.briefing) = (typed.into(), format!("    {typed}\n\n{typed}"));
        file.sides[0].name = typed.into();
        file.sides[0].figures[0].name = Some(typed.into());
        let record = finished(Scenario::checked(file, "", "").unwrap());
        let viewer = Viewer::Seat(Seat::Referee);
        let (markdown, mut words, mut items) = (record.to_markdown(viewer), String::new(), 0);
        for event in Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        {
            match event {
                Event::Text(text) => words += &text,
                Event::End(_) => words += "\n",
                Event::Start(Tag::Item) => items += 1,
                Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::List(None)) => {}
                Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) => {}
                other => panic!("{typed} became {other:?}"),
            }
        }
        assert!(words.starts_with(&format!("{typed}\n{typed} {typed}\n")), "{words}");
        assert!(record.events(viewer).all(|event| words.contains(&event.text)), "{words}");
        assert_eq!(items, record.events(viewer).filter(|it| it.cue != Cue::Heading).count());
    }
}
