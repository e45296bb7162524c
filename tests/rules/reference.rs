//! The rules reference: its one source, its figures, its search, and the rule behind each line of the log.

use crate::support::*;
use hexcast::{
    content::{self, ScenarioFile},
    engine::{Cue, Figure, Store},
    reference::{Book, Scope, labels_of, labels_of_term, working},
};
use std::{collections::BTreeMap, fs, path::Path};

fn page(book: &Book, title: &str) -> String {
    book.pages[book.page(title).unwrap()].text()
}

fn with_tables(tables: &str) -> Book {
    let text = format!("(title: \"\", map: [], sides: [], {tables})");
    Book::new(Some(&content::parse::<ScenarioFile>("test.ron", &text).unwrap()))
}

/// After a change under `assets/rules/`, run this with `UPDATE_DOCS=1` to bring the pages into line.
#[test]
fn the_pages_under_docs_are_the_pages_in_the_game_and_hold_the_built_in_figures() {
    let (book, docs) = (Book::new(None), Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"));
    for page in &book.pages {
        let (path, text) = (docs.join(page.file), page.text());
        assert!(
            !text.contains("?<!--") && !text.contains("-->\n\n?"),
            "{} names no figure",
            page.file
        );
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == text, "{} is out of date", page.file);
    }
    for file in fs::read_dir(docs.join("rules")).unwrap() {
        let path = file.unwrap().path();
        assert!(book.pages.iter().any(|page| path.ends_with(page.file)), "{path:?} is left out");
    }
}

#[test]
fn every_link_between_pages_and_every_heading_in_the_glossary_is_there() {
    let book = Book::new(None);
    for (number, page) in book.pages.iter().enumerate().filter(|it| it.1.file.starts_with("rules"))
    {
        for link in page.text().split("](").skip(1).map(|it| it.split(')').next().unwrap()) {
            assert!(book.follow(number, link).is_some(), "{} links to {link}", page.file);
        }
    }
    let glossary: BTreeMap<String, BTreeMap<String, String>> =
        ron::from_str(include_str!("../../assets/glossary.ron")).unwrap();
    for (title, headings) in glossary {
        let sections = &book.pages[book.page(&title).expect(&title)].sections;
        for heading in headings.keys() {
            assert!(sections.iter().any(|it| it.heading == *heading), "{title} has no {heading}");
        }
    }
}

#[test]
fn a_scenarios_own_tables_replace_the_built_in_figures_and_are_listed() {
    let book = with_tables(
        r#"invocation_rules: (chart: (-20, -5, 5, 10, 20, 45)),
        ether_rules: (bolt: ["1d4", "2d4"], throw_range: 34),
        hedge_rules: (spells: [(name: "*Hex* | <b>", magnitude: 7, effect: Heal(1))])"#,
    );
    assert_mentions(page(&book, "Invocation"), "| −20<!--chart.0--> |");
    assert_mentions(page(&book, "Invocation"), "| +45<!--chart.5--> |");
    let ether = page(&book, "Ether");
    assert_mentions(&ether, "| Bolt Table† | 1d4 | 2d4 |\n");
    assert_mentions(&ether, "a range of 34<!--");
    assert_mentions(&ether, "| throw range | 34 | 20 |");
    assert_mentions(page(&book, "Faith"), r"| \*Hex\* \| \<b\> | 7 |");
    assert!(!page(&book, "Fate").contains("In this scenario"));
}

#[test]
fn a_search_needs_every_word_and_puts_the_section_about_it_first() {
    let book = Book::new(None);
    let first = |query| book.name(book.search(query)[0].place);
    assert_eq!(first("backlash"), "Evocation · Loose shifts");
    assert_eq!(first("FUMBLE points"), "Improvised · Fumble Points");
    assert_eq!(first("holy water"), "Faith · Sanctity");
    assert_mentions(&book.search("grazing obstacle")[0].excerpt, "grazing one obstacle");
    assert_eq!(book.search("backlash litre"), []);
    assert_eq!(book.search("  "), []);
    assert_eq!(book.search("chart.0"), [], "the markers are no part of the text");
}

#[test]
fn a_label_leads_to_the_rule_of_the_figures_own_game() {
    let book = Book::new(None);
    for (id, label, section) in [
        ("duel", "Armour 2", "Fate · Stress and consequences"),
        ("duel", "3 shifts are loose", "Evocation · Loose shifts"),
        ("duel", "93.8% to succeed", "Fate · Rolls"),
        ("observatory", "Armour 2", "HERO · Attacks"),
        ("observatory", "12 Long Term END", "HERO · END"),
        ("glassworks", "1 MP each", "Ether · An evocation"),
        ("glassworks", "Armour 2", "Percentile · Attacks"),
        ("crossroads", "3 shifts count as 6 HP to Bo.", "Exchange · Converted harm"),
        ("chapel", "Abjure Monster 60%", "Faith · The invocations"),
    ] {
        let record = random_game(id, 0);
        let world = record.game().world();
        let scope = Scope::of(world, world.all::<Figure>().next().map(|it| it.0));
        let found = book.explain(&scope, &[label.into()]);
        assert_eq!(book.name(found[0]), section, "{label} in {id}");
    }
}

#[test]
fn every_line_of_the_log_with_a_figure_in_it_finds_a_rule() {
    let (book, mut lost) = (Book::new(None), BTreeMap::new());
    for (id, _) in content::SCENARIOS {
        for record in (0..2).map(|seed| finished_game(id, seed)) {
            let (mut figure, mut tried) = (None, std::collections::BTreeSet::new());
            for event in record.log() {
                figure = event.cue.figure().or(figure);
                let has_figure = event.text.contains(|it: char| it.is_ascii_digit());
                let labels = labels_of(event);
                if let Cue::Rolled(tally) = &event.cue {
                    let scope = Scope::of(record.game().world(), figure);
                    for term in tally
                        .terms
                        .iter()
                        .filter(|it| tried.insert(format!("{}{}", it.0, tally.purpose)))
                    {
                        assert_ne!(
                            book.explain(&scope, &labels_of_term(tally, term)),
                            [],
                            "{term:?}"
                        );
                    }
                }
                let kind = event.text.replace(|it: char| !it.is_alphabetic(), "");
                if has_figure && tried.insert(kind.clone()) {
                    let scope = Scope::of(record.game().world(), figure);
                    lost.extend(
                        book.explain(&scope, &labels)
                            .is_empty()
                            .then(|| (kind, event.text.clone())),
                    );
                }
            }
        }
    }
    assert!(lost.is_empty(), "add to assets/glossary.ron: {:#?}", lost.values());
}

#[test]
fn a_derived_figure_shows_how_it_comes_about() {
    let table = Setup::new(&["...."])
        .figure(0, "Ada", (0, 0), "hero: (dex: 14, end: 30, long_term_end: 4)")
        .figure(1, "Bo", (3, 0), "hero: ()")
        .start();
    let of = |table: &Table, label| working(table.world(), table.id("Ada"), label).unwrap();
    assert_eq!(of(&table, "OCV"), "DEX 14 ÷ 3 is 5.");
    assert_mentions(of(&table, "END"), "END 30 less 4 Long Term END is 26.");

    let sheet = "percentile: (characteristics: (con: 11, siz: 12, dex: 13), skills: {Dodge: 40})";
    let table = Setup::new(&["...."])
        .figure(0, "Ada", (0, 0), sheet)
        .figure(1, "Bo", (3, 0), sheet)
        .start();
    assert_mentions(of(&table, "HP"), "(CON 11 + SIZ 12) ÷ 2, rounded up, is 12.");
    assert_eq!(of(&table, "Dodge 40%"), "40%: Dodge 40. The characteristics alone give 23%.");
}
