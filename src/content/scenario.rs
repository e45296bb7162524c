use super::{
    Character, Faults, Spent,
    battlemap::Backdrop,
    built_in::stock_character,
    check::{check, check_format},
    parse,
};
use crate::{
    board::{Hex, Map},
    engine::prelude::*,
    games::{
        exchange,
        fate::{self, Aspect, AspectKind, Holder},
        hero, percentile,
    },
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use std::{collections::BTreeSet, ops::Deref, sync::Arc};

/// The newest scenario format that this version reads.
pub(super) const FORMAT: u32 = 1;

/// A scenario as it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    #[serde(default = "number::<1>")]
    pub format: u32,
    pub title: Text,
    #[serde(default)]
    pub briefing: String,
    /// About how long people take to play it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    /// The minutes that each figure has before the encounter.
    #[serde(default)]
    pub preparation: u32,
    /// After this many rounds it is a draw.
    #[serde(default = "number::<30>")]
    pub rounds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Backdrop>,
    pub map: Vec<String>,
    #[serde(default)]
    pub zones: fate::Zoning,
    #[serde(default)]
    pub scene_aspects: Vec<Text>,
    #[serde(default)]
    pub places_of_power: Vec<improvised::Place>,
    /// Ground that tests the SAN or Integrity of percentile figures.
    #[serde(default)]
    pub hazards: Vec<percentile::Hazard>,
    /// Altars, Domains and secrets, for Faith.
    #[serde(default)]
    pub sites: faith::Sites,
    pub sides: Vec<SideFile>,
    /// These come before the built-in characters of the same id.
    #[serde(default)]
    pub characters: Vec<Character>,
    #[serde(default)]
    pub fate_rules: fate::Tables,
    #[serde(default)]
    pub evocation_rules: evocation::Tables,
    #[serde(default)]
    pub hero_rules: hero::Tables,
    #[serde(default)]
    pub invocation_rules: invocation::Tables,
    #[serde(default)]
    pub improvised_rules: improvised::Tables,
    #[serde(default)]
    pub percentile_rules: percentile::Tables,
    #[serde(default)]
    pub ether_rules: ether::Tables,
    #[serde(default)]
    pub faith_rules: faith::Tables,
    #[serde(default)]
    pub hedge_rules: hedge::Tables,
    #[serde(default)]
    pub exchange_rules: exchange::Tables,
}

/// What every format has.
#[derive(Deserialize)]
struct Heading {
    format: u32,
}

fn number<const N: u32>() -> u32 {
    N
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideFile {
    pub name: Text,
    #[serde(default)]
    pub goal: Goal,
    pub figures: Vec<Placement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub character: Text,
    pub at: Hex,
    /// In place of the character's own, to tell several of one kind apart.
    #[serde(default)]
    pub name: Option<Text>,
    /// Other sides know nothing of it until it comes out or is found.
    #[serde(default)]
    pub hidden: bool,
    /// Its side is beaten when it is out.
    #[serde(default)]
    pub vital: bool,
    #[serde(default)]
    pub bystander: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent: Option<Spent>,
}

impl Placement {
    pub fn new(character: Text, at: Hex) -> Self {
        Self {
            character,
            at,
            name: None,
            hidden: false,
            vital: false,
            bystander: false,
            spent: None,
        }
    }

    /// Gives a figure the part that it plays in the scenario.
    fn cast_as(&self, world: &mut World, figure: Id) {
        self.spent.iter().for_each(|spent| spent.take_from(world, figure));
        if self.vital {
            world.attach(figure, Vital);
        }
        if self.bystander {
            percentile::stand_by(world, figure);
        }
        if self.hidden {
            Lurker::withdraw(world, figure, Some(self.at));
        }
    }
}

impl ScenarioFile {
    pub fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.sides.iter().flat_map(|side| &side.figures)
    }

    pub fn character(&self, id: &str) -> Option<&Character> {
        self.characters.iter().find(|character| character.id == id)
    }
}

/// A scenario that has passed every check, and holds all the characters and tables that it needs.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(super) file: Arc<ScenarioFile>,
    pub(super) map: Map,
}

impl Deref for Scenario {
    type Target = ScenarioFile;

    fn deref(&self) -> &ScenarioFile {
        &self.file
    }
}

impl Scenario {
    /// `name` stands for the file in faults.
    pub fn read(name: &str, text: &str) -> Result<Self, Faults> {
        // A newer format may hold fields that this one lacks, and they are not the fault to name.
        let file = parse(name, text).map_err(|faults| {
            let mut flaws = Flaws::default();
            match parse::<Heading>(name, text) {
                Ok(heading) if !check_format(heading.format, &mut flaws) => {
                    Faults::locate(name, text, flaws.found)
                }
                _ => faults,
            }
        })?;
        Self::checked(file, name, text)
    }

    /// `text` is where `file` came from, and gives the faults their lines.
    pub fn checked(mut file: ScenarioFile, name: &str, text: &str) -> Result<Self, Faults> {
        let wanted: BTreeSet<Text> = file.placements().map(|it| it.character.clone()).collect();
        for id in wanted {
            if file.character(&id).is_none() {
                file.characters.extend(stock_character(&id)?);
            }
        }
        let mut flaws = Flaws::default();
        match check(&file, &mut flaws) {
            Some(map) if flaws.found.is_empty() => Ok(Self { file: file.into(), map }),
            _ => Err(Faults::locate(name, text, flaws.found)),
        }
    }

    /// This scenario with another character in the place of one figure, counted across all sides.
    pub fn recast(&self, figure: usize, character: &Character) -> Result<Self, Faults> {
        let mut file = ScenarioFile::clone(self);
        let id: Text = format!("kept {figure}").into();
        if let Some(placed) = file.sides.iter_mut().flat_map(|side| &mut side.figures).nth(figure) {
            (placed.character, placed.name) = (id.clone(), None);
        }
        file.characters.retain(|other| other.id != id);
        file.characters.push(Character { id, ..character.clone() });
        if file.has_fate() && !self.has_fate() {
            file.draw_zones(&self.map);
        }
        Self::checked(file, &character.name, "")
    }

    /// Reads its picture, if it has one. `path` is the scenario's own.
    pub fn with_picture(mut self, path: &std::path::Path) -> Result<Self, Faults> {
        let picture = Arc::make_mut(&mut self.file).picture.as_mut();
        picture.map_or(Ok(()), |picture| picture.fetch(path)).map(|()| self)
    }

    pub fn terrain(&self) -> &Map {
        &self.map
    }

    pub fn systems(&self) -> BTreeSet<&'static str> {
        let cast = self.placements().filter_map(|it| self.character(&it.character));
        cast.flat_map(Character::systems).collect()
    }

    /// This scenario's rules and tables, with nobody on the board.
    pub fn rules(&self) -> Rules {
        let names = SideNames(self.sides.iter().map(|side| side.name.clone()).collect());
        let mut rules = Rules::new(self.map.clone(), names, self.rounds);
        exchange::install(&mut rules, self.exchange_rules.clone());
        if let Some(picture) = self.picture.clone().filter(|it| it.image.is_some()) {
            rules.table(picture);
        }
        fate::install(
            &mut rules,
            self.fate_rules.clone(),
            fate::Zones::new(&self.zones, &self.map),
        );
        evocation::install(&mut rules, self.evocation_rules.clone());
        hero::install(&mut rules, self.hero_rules.clone());
        invocation::install(&mut rules, self.invocation_rules.clone());
        improvised::install(&mut rules, self.improvised_rules.clone());
        percentile::install(&mut rules, self.percentile_rules.clone());
        faith::install(&mut rules, self.faith_rules.clone());
        hedge::install(&mut rules, self.hedge_rules.clone());
        ether::install(&mut rules, self.ether_rules.clone());
        rules
    }

    /// Places the figures of these sides, and the aspects of the place.
    pub fn populate(&self, game: &mut Game, playing: Sides) {
        let world = game.world_mut();
        let sides = (0..).map(Side).zip(&self.sides).filter(|&(side, _)| playing.has(side));
        for (side, placement) in
            sides.flat_map(|(side, file)| file.figures.iter().map(move |it| (side, it)))
        {
            let Some(character) = self.character(&placement.character) else { continue };
            let Character { name, role, icon, .. } = character.clone();
            let figure = Figure { name: placement.name.clone().unwrap_or(name), role, icon, side };
            let figure = world.create((figure, Position(placement.at)));
            character.enter(world, figure);
            if self.preparation > 0 && character.prepares() && !placement.bystander {
                world.attach(figure, Preparing(self.preparation));
            }
            if character.spirit.is_some() && self.sides.iter().any(|it| it.goal == Goal::Exorcise) {
                world.attach(figure, Haunting);
            }
            placement.cast_as(world, figure);
        }
        for (side, file) in (0..).map(Side).zip(&self.sides) {
            if playing.has(side) {
                Objective::set(world, side, file.goal);
            }
        }
        self.sites.lay(world);
        for hazard in &self.hazards {
            world.create(hazard.clone());
        }
        for place in &self.places_of_power {
            world.create(place.clone());
        }
        let zoned = self.zones.aspects.iter();
        let zoned =
            zoned.filter_map(|(sign, name)| Some((Holder::Zone(self.zones.id(*sign)?), name)));
        for (holder, name) in
            self.scene_aspects.iter().map(|name| (Holder::Scene, name)).chain(zoned)
        {
            Aspect { name: name.clone(), holder, kind: AspectKind::Sticky, tag: Sides::NONE }
                .create(world);
        }
    }
}
