//! The limitations that a mage takes on for a bonus.

use super::*;

/// How gestures or incantations are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Manner {
    #[default]
    None,
    ToCast,
    /// For as long as a constant spell lasts. It is worth double.
    Throughout,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub gestures: Manner,
    pub incantations: Manner,
    /// The mystic language of the incantations.
    pub tongue: Option<Text>,
    /// Half DCV until the mage's next Phase.
    pub accessible: bool,
    pub focus: bool,
    /// One of these is used up.
    pub material: Option<Text>,
    /// A skill that must be rolled first, at −1 for each 10 Active Points.
    pub skill: Option<Text>,
    /// Steps on the Time Chart.
    pub extra_time: usize,
    /// Quarters of limitations that are agreed in words.
    pub other: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    pub name: Text,
    /// 1 if it is hidden and safe, to 4 if it is plain to see and can be seized.
    pub quarters: i32,
}

/// An expendable focus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub name: Text,
    pub count: i32,
    pub quarters: i32,
    /// It is worth 2 more for spells of this noun.
    #[serde(default)]
    pub suits: Option<Noun>,
    /// How long it feeds a constant spell at 0 END.
    #[serde(default = "a_minute")]
    pub turns: u32,
}

fn a_minute() -> u32 {
    hero::formula::TURNS_A_MINUTE
}

impl Limits {
    pub const MAX_OTHER: i32 = 80;
    pub(super) const SUITED: i32 = 2;

    /// These with `required` added. What is agreed in words adds up.
    pub fn with(&self, required: &Self) -> Self {
        Self {
            gestures: self.gestures.max(required.gestures),
            incantations: self.incantations.max(required.incantations),
            tongue: required.tongue.clone().or(self.tongue.clone()),
            accessible: self.accessible || required.accessible,
            focus: self.focus || required.focus,
            material: required.material.clone().or(self.material.clone()),
            skill: required.skill.clone().or(self.skill.clone()),
            extra_time: self.extra_time.max(required.extra_time),
            other: self.other + required.other,
        }
    }

    /// The bonus for each, in a fixed order: a point for each quarter.
    pub fn terms(&self, mage: &Mage, noun: Noun, tables: &Tables) -> [Term; 9] {
        let tongue = tables.tongues.iter().find(|it| Some(&it.name) == self.tongue.as_ref());
        let tongue = tongue.filter(|it| it.only.is_none_or(|only| only == noun));
        let material = self.material.as_ref().and_then(|name| mage.material(name));
        let suited = |it: &Material| if it.suits == Some(noun) { Self::SUITED } else { 0 };
        let focus = mage.focus.as_ref().filter(|_| self.focus);
        let named = |name: Option<&Text>, value| Term(name.cloned().unwrap_or_default(), value);
        [
            Term("gestures".into(), self.gestures as i32),
            Term("incantations".into(), self.incantations as i32),
            named(self.tongue.as_ref(), tongue.map_or(0, |it| it.bonus)),
            Term("accessible".into(), 2 * i32::from(self.accessible)),
            named(focus.map(|it| &it.name), focus.map_or(0, |it| it.quarters)),
            named(self.material.as_ref(), material.map_or(0, |it| it.quarters + suited(it))),
            Term("requires a skill roll".into(), 2 * i32::from(self.skill.is_some())),
            Term("extra time".into(), 2 * self.extra_time as i32),
            Term("other limitations".into(), self.other),
        ]
    }

    pub(super) fn check_form(&self) -> Result<(), Refusal> {
        ensure!(
            self.extra_time < TIME_CHART.len(),
            "Extra time goes up to an hour, which is 6 steps."
        );
        ensure!(
            (0..=Self::MAX_OTHER).contains(&self.other),
            "Other limitations are from 0 to −20."
        );
        Ok(())
    }

    /// Refuses limitations that the mage cannot meet just now.
    pub(super) fn check(&self, world: &World, caster: Id, mage: &Mage) -> Result<(), Refusal> {
        let name = world.name(caster);
        let handled = self.gestures != Manner::None || self.focus || self.material.is_some();
        insist!(
            world,
            caster,
            !handled || !hero::is_bound(world, caster),
            "{name} is held fast, and cannot gesture or handle a focus."
        );
        if self.incantations != Manner::None {
            can_speak(world, caster)?;
        }
        if let Some(tongue) = &self.tongue {
            ensure!(self.incantations != Manner::None, "{tongue} counts only in incantations.");
            ensure!(mage.languages.contains(tongue), "{name} does not speak {tongue}.");
        }
        ensure!(!self.focus || mage.focus.is_some(), "{name} has no focus.");
        if let Some(material) = &self.material {
            ensure!(
                mage.material(material).is_some_and(|it| it.count > 0),
                "{name} has no {material} left."
            );
        }
        if let Some(skill) = &self.skill {
            ensure!(mage.skills.contains_key(skill), "{name} lacks the skill {skill}.");
        }
        Ok(())
    }
}
