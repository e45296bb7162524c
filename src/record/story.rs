//! The encounter summed up, and its log as Markdown.

use super::{Luck, Record, Shelf};
use crate::{
    content::{self, Faults},
    engine::prelude::*,
    games::{hero, percentile},
    markdown::{plain, table},
};
use std::path::PathBuf;

/// What one figure did and suffered. Harm is in the points of its own game: stress, STUN or HP.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deeds {
    pub figure: Id,
    pub spells: u32,
    pub hexes: u32,
    /// From attacks.
    pub harm: i32,
    /// From the price of casting, and from mishaps.
    pub magic_harm: i32,
    pub worst_hit: i32,
}

/// Why a figure takes no part, if it does not.
pub fn plight(world: &World, figure: Id) -> Option<&'static str> {
    match (world.part::<percentile::Fallen>(figure), world.part::<Out>(figure)) {
        (Some(fallen), _) => Some(fallen.name()),
        (_, Some(Out::TakenOut)) => Some("taken out"),
        (_, Some(Out::Conceded)) => Some("conceded"),
        _ => world.part::<hero::Vitals>(figure)?.is_knocked_out().then_some("knocked out"),
    }
}

impl Deeds {
    pub const HEADS: [&str; 7] = [
        "Figure",
        "At the end",
        "Casts",
        "Hexes moved",
        "Hurt by attacks",
        "By costs and mishaps",
        "Worst hit taken",
    ];

    /// For each figure on the board.
    pub fn of<'a>(events: impl Iterator<Item = &'a Event>, world: &World) -> Vec<Self> {
        let fresh = |(figure, _)| Self { figure, ..Self::default() };
        let mut all: Vec<Self> = world.all::<Figure>().map(fresh).collect();
        for Event { cue, .. } in events {
            let found = all.binary_search_by_key(&cue.figure(), |it| Some(it.figure));
            let Some(deeds) = found.ok().and_then(|place| all.get_mut(place)) else { continue };
            match *cue {
                Cue::Declared { .. } => deeds.spells += 1,
                Cue::Moved { ref path, .. } => deeds.hexes += path.len().saturating_sub(1) as u32,
                Cue::Harmed { amount, cause, .. } => {
                    let is_attack = cause == Cause::Attack;
                    *if is_attack { &mut deeds.harm } else { &mut deeds.magic_harm } += amount;
                    deeds.worst_hit = deeds.worst_hit.max(amount);
                }
                _ => {}
            }
        }
        all
    }

    /// Its cells under [`HEADS`](Self::HEADS).
    pub fn cells(&self, world: &World) -> Vec<String> {
        let fate = plight(world, self.figure).unwrap_or("stands");
        let counts =
            [self.spells as i32, self.hexes as i32, self.harm, self.magic_harm, self.worst_hit];
        let words = [world.name(self.figure), fate].map(String::from);
        words.into_iter().chain(counts.map(|count| count.to_string())).collect()
    }
}

impl Record {
    /// The events that a viewer may know of, less those that a rewind has undone.
    pub fn events(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &Event> {
        super::standing(&self.log, viewer)
    }

    /// The game as this viewer knows it.
    pub fn to_markdown(&self, viewer: Viewer) -> String {
        let mut view = self.scenario.rules().finish();
        self.show(viewer, &mut view);
        let (world, names) = (view.world(), view.world().resource::<SideNames>());
        let state = view.clock().outcome().map_or("Unfinished.".into(), |it| it.sentence(names));
        let teller = match viewer {
            Viewer::Seat(Seat::Referee) => "This log holds every secret.".into(),
            Viewer::Seat(seat) => format!("As {} saw it.", names.of(seat)),
            Viewer::Onlooker => "As everyone saw it.".into(),
        };
        let opening = [&self.scenario.briefing, &format!("{state} {teller}")].map(|it| plain(it));
        let deeds = Deeds::of(self.events(viewer), world).into_iter().map(|it| it.cells(world));
        let luck = Luck::of(self.events(viewer), world).into_iter().map(|it| {
            let counts = [it.rolls, it.by_hand, it.tests, it.made].map(|count| count.to_string());
            [&[names.of(it.seat).into()], &counts[..], &[format!("{:.1}", it.expected)]].concat()
        });
        let mut text = format!(
            "# {}\n\n{}\n\n{}\n{}\n## The log\n\n",
            plain(&self.scenario.title),
            opening.join("\n\n").trim_start(),
            table(&Deeds::HEADS, deeds),
            table(&["Seat", "Rolls", "With real dice", "Tests", "Made", "Expected"], luck),
        );
        for event in self.events(viewer) {
            text += &match event.cue {
                Cue::Heading => format!("\n### {}\n\n", plain(&event.text)),
                _ => format!("- {}\n", plain(&event.text)),
            };
        }
        text.replace("\n\n\n", "\n\n")
    }
}

impl Shelf {
    /// Writes the Markdown under a new name, in `logs` beside the saves.
    pub fn export(&self, record: &Record, viewer: Viewer) -> Result<PathBuf, Faults> {
        let logs = Self { folder: self.folder.join("logs") };
        let stem = logs.unused_name(&record.scenario.title);
        let mut path = logs.place(&stem)?.with_extension("md");
        for number in 2.. {
            if !path.exists() {
                break;
            }
            path.set_file_name(format!("{stem} {number}.md"));
        }
        content::write_text(&path, &record.to_markdown(viewer)).map(|()| path)
    }
}
