//! The tables of the reference that are written whole from the data.

use crate::{
    content::ScenarioFile,
    engine::{listed, plural, signed},
    games::{
        fate::{self, Delivery},
        hero,
    },
    magic::{
        ether::{self, Affliction, Armour, Matter, Rider, Sympathy},
        improvised,
    },
    markdown::table,
};

macro_rules! cells {
    ($($cell:expr),*) => { vec![$($cell.to_string()),*] };
}

pub(super) fn write(name: &str, of: &ScenarioFile) -> Option<String> {
    Some(match name {
        "defences" => defences(&of.fate_rules),
        "evocation elements" => table(
            &["Element", "In the world", "In the mind"],
            of.evocation_rules.elements.iter().map(|it| cells![it.name, it.physical, it.mental]),
        ),
        "upshots" => table(
            &["The referee can buy", "Which is", "Weight"],
            of.hero_rules.upshots.iter().map(|it| {
                cells![it.power.name, of.hero_rules.price(it.power.kind).name, it.weight]
            }),
        ),
        "creatures" => table(
            &["Creature", "Points", "STR", "DEX", "EGO", "SPD", "BODY", "STUN"],
            of.hero_rules.creatures.iter().map(
                |hero::Creature { name, points, sheet: it, .. }| {
                    cells![name, points, it.str, it.dex, it.ego, it.spd, it.body, it.stun]
                },
            ),
        ),
        "verbs" => verbs(&of.improvised_rules, &of.hero_rules),
        "tongues" => table(
            &["Mystic language", "Bonus", "Serves"],
            of.improvised_rules.tongues.iter().map(|it| {
                cells![it.name, signed(it.bonus), it.only.map_or("Every noun", |it| it.name())]
            }),
        ),
        "bolt" => {
            let rows = &of.ether_rules.bolt;
            let head =
                cells!["Measures"].into_iter().chain((1..=rows.len()).map(|it| it.to_string()));
            let dice =
                cells!["Bolt Table†"].into_iter().chain(rows.iter().map(|it| it.to_string()));
            table(&head.collect::<Vec<_>>(), [dice.collect()])
        }
        "ether elements" => table(
            &["Element", "Wounds", "Besides", "Blocks sight", "Sympathy", "Substances"],
            of.ether_rules.elements.iter().map(|it| element(it, &of.ether_rules)),
        ),
        "forbidden" => table(
            &["Nobody can evoke", "Known by"],
            of.ether_rules.forbidden.iter().map(|it| cells![it.what, it.words.join(", ")]),
        ),
        "consecration" => table(
            &["Faith up to", "Rings", "Hexes consecrated"],
            (of.faith_rules.consecration.iter())
                .map(|&(faith, rings)| cells![faith, rings, 1 + 3 * rings * (rings + 1)]),
        ),
        "hedge spells" => table(
            &["Spell", "Magnitude", "Resisted by", "Does"],
            of.hedge_rules.spells.iter().map(|it| {
                let name = format!("{}{}", it.name, if it.divine { " (divine)" } else { "" });
                cells![name, it.magnitude, listed(it.resisted), it.effect.words()]
            }),
        ),
        _ => return None,
    })
}

fn defences(tables: &fate::Tables) -> String {
    let attacks = [
        ("In melee", Delivery::Melee),
        ("At range", Delivery::Ranged),
        ("On the mind", Delivery::Mental),
    ];
    let skills = |delivery| listed(tables.defences(delivery).iter().map(|it| it.name()));
    table(&["An attack", "Meets the best of"], attacks.map(|it| cells![it.0, skills(it.1)]))
}

fn verbs(tables: &improvised::Tables, prices: &hero::Tables) -> String {
    let powers = |verb| {
        let served = tables.verbs.iter().filter(|it| it.1.contains(verb));
        listed(served.map(|it| &prices.price(*it.0).name))
    };
    let rows = improvised::Verb::ALL.iter().map(|verb| cells![verb.name(), powers(verb)]);
    table(&["Verb", "Makes"], rows.filter(|row| !row[1].is_empty()))
}

fn element(it: &ether::Element, tables: &ether::Tables) -> Vec<String> {
    let name = format!("{}{}", it.name, if it.matter == Matter::Solid { " (solid)" } else { "" });
    let wounds = match it.wounds {
        None => "",
        Some(Armour::Counts) => "Yes",
        Some(Armour::Halved) => "Half armour",
        Some(Armour::Ignored) => "No armour",
    };
    let own = match it.sympathy {
        Sympathy::Proof => None,
        Sympathy::Incorporeal => Some("Incorporeal".into()),
        Sympathy::Hard => Some("Hard".into()),
    };
    let wards = it.wards.iter().map(|other| format!("Proof against {other}"));
    let besides = it.rider.map_or(String::new(), |it| rider(it, tables));
    let (obscures, sympathy) = (if it.obscures { "Yes" } else { "" }, own.into_iter().chain(wards));
    cells![name, wounds, besides, obscures, listed(sympathy), it.substances.join(", ")]
}

fn rider(it: Rider, tables: &ether::Tables) -> String {
    let rounds = plural(it.rounds as i32, "round");
    let does = match it.does {
        Affliction::KnocksBack => "Knocks back 3 × roll ÷ SIZ hexes, rounded up, at most 5".into(),
        Affliction::Floors => "Floors".into(),
        Affliction::Blinds => format!("Blinds {rounds}"),
        Affliction::Silences => format!("Takes the voice {rounds}"),
        Affliction::Holds => format!("Holds fast {rounds}"),
        Affliction::Chokes => format!("Chokes {rounds}, for {}%", signed(tables.choking)),
        Affliction::Burns => format!("Burns {rounds}, for {} past armour", tables.burning),
    };
    let times = (it.times != 1).then(|| format!("× {}", it.times));
    let against = it.against.map(|stat| format!("{stat:?}").to_uppercase());
    let doubled = it.doubled_by.map(|it| format!("doubled on the {}", it.name().to_lowercase()));
    let terms: Vec<String> = [times, against, doubled].into_iter().flatten().collect();
    if terms.is_empty() { does } else { format!("{does}: {}", terms.join(", ")) }
}
