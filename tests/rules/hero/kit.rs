//! Ana has DEX 18 (CV 6) and SPD 3. Bo is an ordinary person two hexes east: CV 3, SPD 2, PD and
//! ED 2, CON, EGO and BODY 10, and 20 STUN and END.

pub use crate::support::*;
pub use hexcast::{
    board::Hex,
    engine::*,
    games::hero::{self, Kind::*, *},
    magic::invocation::{Invocation, Plea},
};

pub const FIELD: [&str; 7] = ["............"; 7];

/// The referee allows every power, and nobody aborts to dodge.
pub fn field() -> Setup {
    Setup::new(&FIELD).setting_aside(|game| {
        let allowed = game.asked::<Review>().map(|_| Verdict::Allow.into());
        allowed.or(game.asked::<Threat>().map(|_| Dodge(false).into()))
    })
}

pub fn invoker(fields: &str) -> String {
    format!("hero: ({fields}), invocation: (points: 400)")
}

/// Both can invoke, so that a test can have any power at all.
pub fn pair(ana: &str, bo: &str) -> Setup {
    let ana = invoker(&format!("dex: 18, spd: 3, {ana}"));
    field().figure(0, "Ana", (1, 3), ana).figure(1, "Bo", (3, 3), invoker(bo))
}

pub fn duel() -> Table {
    pair("end: 50", "").start()
}

/// With Cy, an ordinary friend of Bo's who acts last.
pub fn trio(at: (i32, i32)) -> Table {
    pair("end: 50", "").figure(1, "Cy", at, "hero: (dex: 9)").start()
}

pub fn hex(column: i32, row: i32) -> Aim {
    Aim::Hex(Hex::at(column, row))
}

/// A power from its fields in RON.
pub fn power(fields: &str) -> Power {
    hexcast::content::parse("power", &format!("({fields})")).unwrap()
}

/// Three dice that come to `total`.
pub fn three(total: i8) -> [i8; 3] {
    [total / 3, (total + 1) / 3, (total + 2) / 3]
}

impl Table {
    pub fn aim_at(&self, name: &str) -> Aim {
        Aim::Figure(self.id(name))
    }

    pub fn vitals(&self, name: &str) -> Vitals {
        *self.part(name)
    }

    pub fn stat(&self, name: &str, which: Stat) -> i32 {
        stat(self.world(), self.id(name), which)
    }

    pub fn cv(&self, name: &str) -> (i32, i32) {
        (ocv(self.world(), self.id(name)), dcv(self.world(), self.id(name)))
    }

    pub fn segment(&self) -> u32 {
        self.game().clock().now.segment()
    }

    #[track_caller]
    pub fn test_roll(&mut self, total: i8) -> &mut Self {
        self.throw(&three(total))
    }

    /// Invokes with four sixes: an effect of 120.
    #[track_caller]
    pub fn wield(&mut self, power: Power, aim: Aim) -> &mut Self {
        self.say(Plea::Invoke(Invocation { power, aim, dice: 4, entity: None })).throw(&[6; 4])
    }

    #[track_caller]
    pub fn wield_on(&mut self, power: Power, name: &str) -> &mut Self {
        self.wield(power, self.aim_at(name))
    }

    /// Invokes an attack on a figure, hits, and rolls these dice of effect.
    #[track_caller]
    pub fn land(&mut self, power: Power, name: &str, faces: &[i8]) -> &mut Self {
        self.wield_on(power, name).test_roll(3).throw(faces)
    }

    #[track_caller]
    pub fn refuses_aim(&mut self, power: Power, aim: Aim, words: &str) {
        self.refuses(Plea::Invoke(Invocation { power, aim, dice: 4, entity: None }), words);
    }

    #[track_caller]
    pub fn step_to(&mut self, column: i32, row: i32) -> &mut Self {
        self.say(Action::Move(Hex::at(column, row)))
    }

    /// Passes until this figure has a Phase.
    #[track_caller]
    pub fn wait_for(&mut self, name: &str) -> &mut Self {
        while self.actor() != name {
            self.pass();
        }
        self
    }

    /// Passes until so many segments after the opening one.
    #[track_caller]
    pub fn wait_until(&mut self, tick: u32) -> &mut Self {
        while self.game().clock().now.tick < tick {
            self.pass();
        }
        self
    }

    #[track_caller]
    pub fn told(&self, words: &str) {
        assert_mentions(self.story(REFEREE), words);
    }

    /// The lasting spell whose power is of this kind.
    #[track_caller]
    pub fn working(&self, kind: Kind) -> Id {
        self.world().all::<Working>().find(|it| it.1.power.kind == kind).expect("no such spell").0
    }
}
