//! The words that a form offers for fields that name something in a scenario's tables.

use crate::{
    app::form::Path,
    content::ScenarioFile,
    engine::{Text, icon},
};

pub struct Vocabulary {
    evoked: Vec<Text>,
    ethereal: Vec<Text>,
    spells: Vec<Text>,
    sects: Vec<Text>,
}

impl Vocabulary {
    pub fn of(file: &ScenarioFile) -> Self {
        Self {
            evoked: file.evocation_rules.element_names().map(Text::from).collect(),
            ethereal: file.ether_rules.element_names().map(Text::from).collect(),
            spells: file.hedge_rules.spells.iter().map(|it| it.name.clone()).collect(),
            sects: file.faith_rules.sects.keys().cloned().collect(),
        }
    }

    pub fn choices(&self, path: Path) -> Vec<Text> {
        macro_rules! names {
            ($($name:literal $glyph:ident,)*) => { [$($name,)*].map(Text::from).to_vec() };
        }
        match path {
            [.., "icon"] => icon::with_icons!(names),
            ["evocation", .., "elements" | "element"] => self.evoked.clone(),
            ["ether", "elements"] => self.ethereal.clone(),
            ["hedge", "spells"] => self.spells.clone(),
            ["faith", "sect"] => self.sects.clone(),
            _ => vec![],
        }
    }
}
