use super::*;

/// What a Fate character needs to evoke.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Evoker {
    pub elements: Vec<Text>,
    pub specialisations: Vec<Specialisation>,
    pub foci: Vec<Focus>,
    pub rotes: Vec<Rote>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Specialisation {
    pub element: Text,
    #[serde(default)]
    pub power: i32,
    #[serde(default)]
    pub control: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    pub name: Text,
    pub element: Text,
    pub serves: Use,
    #[serde(default)]
    pub power: i32,
    #[serde(default)]
    pub control: i32,
}

/// Blocks, and prolonging them, are defence. All else is offence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Use {
    Offence,
    Defence,
}

/// A spell fixed in all but its target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rote {
    pub name: Text,
    pub element: Text,
    pub effect: Effect,
    pub rating: i32,
    #[serde(default)]
    pub zone: bool,
    #[serde(default)]
    pub exchanges: i32,
}

impl Rote {
    pub fn at(&self, targets: Vec<Target>) -> Evocation {
        Evocation {
            name: Some(self.name.clone()),
            element: self.element.clone(),
            effect: self.effect.clone(),
            targets,
            ratings: vec![self.rating],
            exchanges: self.exchanges,
        }
    }

    pub fn power(&self) -> i32 {
        self.at(Vec::from_iter(self.zone.then_some(Target::Zone(ZoneId(0))))).power()
    }
}

/// What specialisations and foci add to one spell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bonus {
    pub power: Vec<Term>,
    pub control: Vec<Term>,
}

impl Evoker {
    pub fn bonus(&self, element: &str, serves: Use) -> Bonus {
        let skilled = self.specialisations.iter().filter(|it| it.element == element);
        let skilled = skilled.map(|it| (Text::new_static("specialisation"), it.power, it.control));
        let foci = self.foci.iter().filter(|it| it.element == element && it.serves == serves);
        let mut bonus = Bonus::default();
        for (name, power, control) in
            skilled.chain(foci.map(|it| (it.name.clone(), it.power, it.control)))
        {
            bonus.power.extend((power != 0).then(|| Term(name.clone(), power)));
            bonus.control.extend((control != 0).then_some(Term(name, control)));
        }
        bonus
    }

    pub fn check(&self, sheet: &Sheet, tables: &Tables, flaws: &mut Flaws) {
        let lore = sheet.skill(Skill::Lore).max(0);
        let own = || self.elements.iter().map(Text::as_str);
        flaws.count("elements", self.elements.len(), 1..=tables.elements.len());
        flaws.within("elements", |flaws| {
            own().for_each(|element| flaws.known("element", element, tables.element_names()));
            flaws.distinct("elements", own());
        });
        let within_lore = |flaws: &mut Flaws, what: &str, power: i32, control: i32, total: i32| {
            if power < 0 || control < 0 || total > lore {
                let message =
                    format!("the bonus of {what} must be from 0 to Lore, which is {lore}");
                flaws.add(what, message);
            }
        };
        flaws.within("specialisations", |flaws| {
            for &Specialisation { ref element, power, control } in &self.specialisations {
                flaws.known("element known to this evoker called", element, own());
                within_lore(flaws, element, power, control, power.max(control));
            }
            flaws.distinct("specialisations", self.specialisations.iter().map(|it| &*it.element));
        });
        let bonuses = self.specialisations.iter().flat_map(|it| [it.power, it.control]);
        let count = |level: i32| bonuses.clone().filter(|&bonus| bonus == level).count();
        if let Some(level) =
            (2..=lore.min(*SKILL_RANGE.end())).find(|&it| count(it) > count(it - 1))
        {
            let message =
                format!("each specialisation at +{level} needs one at +{} beneath it", level - 1);
            flaws.add("specialisations", message);
        }
        flaws.count("foci", self.foci.len(), 0..=10);
        flaws.within("foci", |flaws| {
            for &Focus { ref name, ref element, power, control, .. } in &self.foci {
                flaws.text("name", name);
                flaws.known("element known to this evoker called", element, own());
                within_lore(flaws, name, power, control, power.saturating_add(control));
            }
        });
        if self.rotes.len() as i32 > lore {
            let rotes = plural(self.rotes.len() as i32, "rote");
            flaws.add("rotes", format!("{rotes} is more than Lore {lore} allows: remove some"));
        }
        for rote in &self.rotes {
            flaws.within("rotes", |flaws| {
                flaws.within(&rote.name, |flaws| {
                    flaws.known("element known to this evoker called", &rote.element, own());
                });
                if let Err(refusal) = rote.check() {
                    flaws.add(
                        &rote.name,
                        format!("the rote {} cannot be cast. {refusal}", rote.name),
                    );
                }
            });
        }
    }
}

impl Rote {
    fn check(&self) -> Result<(), Refusal> {
        let spell = self.at(Vec::from_iter(self.zone.then_some(Target::Zone(ZoneId(0)))));
        ensure!(spell.targets.iter().all(|&it| self.effect.takes(it)), "It cannot cover a zone.");
        spell.check_form()?;
        let least = self.effect.minimum();
        ensure!(self.rating >= least, "It needs a rating of at least {least}.");
        Ok(())
    }
}
