use super::*;

pub(super) const MAX_FAVOURITES: usize = 24;

/// A HERO character. What is left out is that of an ordinary person.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    pub str: i32,
    pub dex: i32,
    pub con: i32,
    pub int: i32,
    pub ego: i32,
    pub spd: i32,
    pub rec: i32,
    pub pd: i32,
    pub ed: i32,
    pub body: i32,
    pub stun: i32,
    pub end: i32,
    /// Hexes in a full move.
    pub running: i32,
    /// Resistant PD and ED, on top of the figure's own.
    pub armour: i32,
    pub mental_defence: i32,
    pub power_defence: i32,
    pub flash_defence: i32,
    pub luck: i32,
    pub unluck: i32,
    /// Magic draws on this before the figure's own END.
    pub reserve: Option<Reserve>,
    /// What others gain to cast spells on this figure: 0, 3 or 5.
    pub vulnerability: i32,
    /// A mark that shows up on magical senses.
    pub distinctive_features: Option<Text>,
    pub weapons: Vec<Power>,
    pub favourites: Vec<Power>,
    pub experience: i32,
    /// Dice of Unluck that wait for the next Unluck roll.
    pub owed_unluck: i32,
    pub long_term_end: i32,
    /// BODY lost in earlier encounters.
    pub wounds: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reserve {
    pub end: i32,
    pub rec: i32,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            str: 10,
            dex: 10,
            con: 10,
            int: 10,
            ego: 10,
            spd: 2,
            rec: 4,
            pd: 2,
            ed: 2,
            body: 10,
            stun: 20,
            end: 20,
            running: 6,
            armour: 0,
            mental_defence: 0,
            power_defence: 0,
            flash_defence: 0,
            luck: 0,
            unluck: 0,
            reserve: None,
            vulnerability: 0,
            distinctive_features: None,
            weapons: vec![],
            favourites: vec![],
            experience: 0,
            owed_unluck: 0,
            long_term_end: 0,
            wounds: 0,
        }
    }
}

impl Sheet {
    pub fn stat(&self, stat: Stat) -> i32 {
        let &Self { str, dex, con, int, ego, spd, rec, pd, ed, body, stun, end, .. } = self;
        [str, dex, con, int, ego, spd, rec, pd, ed, body, stun, end][stat as usize]
    }

    /// END less Long Term END.
    pub fn most_end(&self) -> i32 {
        (self.end - self.long_term_end).max(0)
    }

    /// The figure's weapons, then its bare hands.
    pub fn arms(&self) -> Vec<Power> {
        let hands = Power { name: "Punch".into(), mode: Mode::Melee, ..Power::new(Kind::Blast, 0) };
        self.weapons.iter().cloned().chain([hands]).collect()
    }

    /// Makes `figure` a HERO character.
    pub fn enter(&self, world: &mut World, figure: Id) {
        let pace = Pace::new(&speed_chart(self.spd), self.dex);
        let state = (Vitals::fresh(self), Stance::default(), Reviewed::default());
        world.attach(figure, (self.clone(), state, pace));
    }

    /// The sheet that a figure takes to its next encounter. Even the fallen are nursed back to 1 BODY.
    pub fn carried(world: &World, figure: Id) -> Option<Self> {
        let (sheet, vitals) = (world.part::<Self>(figure)?, world.part::<Vitals>(figure)?);
        Some(Self { wounds: (sheet.body - vitals.body).clamp(0, sheet.body - 1), ..sheet.clone() })
    }

    pub fn check(&self, tables: &Tables, flaws: &mut Flaws) {
        for stat in Stat::ALL {
            let range = match stat {
                Stat::Spd => 1..=12,
                Stat::Pd | Stat::Ed => 0..=100,
                _ if stat.is_pool() => 1..=1000,
                _ => 1..=200,
            };
            flaws.range(&stat.name().to_lowercase(), self.stat(stat), range);
        }
        for (field, value, most) in [
            ("running", self.running, 50),
            ("armour", self.armour, 100),
            ("mental_defence", self.mental_defence, 100),
            ("power_defence", self.power_defence, 100),
            ("flash_defence", self.flash_defence, 100),
            ("luck", self.luck, 10),
            ("unluck", self.unluck, 5),
            ("vulnerability", self.vulnerability, 5),
            ("experience", self.experience, 100_000),
            ("owed_unluck", self.owed_unluck, 100_000),
            ("long_term_end", self.long_term_end, 100_000),
            ("wounds", self.wounds, self.body.saturating_sub(1)),
        ] {
            flaws.range(field, value, 0..=most);
        }
        if let Some(Reserve { end, rec }) = self.reserve {
            flaws.within("reserve", |flaws| {
                flaws.range("end", end, 1..=1000);
                flaws.range("rec", rec, 0..=1000);
            });
        }
        self.distinctive_features.iter().for_each(|it| flaws.text("distinctive_features", it));
        for (field, powers) in [("weapons", &self.weapons), ("favourites", &self.favourites)] {
            flaws.count(field, powers.len(), 0..=MAX_FAVOURITES);
            powers.iter().for_each(|power| power.check_file(field, tables, flaws));
        }
        if self.weapons.iter().any(|weapon| !weapon.is_attack() || weapon.is_maintained()) {
            flaws.add("weapons", "a weapon must be an instant attack: change its kind".into());
        }
    }
}
