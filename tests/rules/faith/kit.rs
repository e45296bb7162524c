//! Figures and moves for tests of Faith. Ann is a priest with Faith 60, and acts first.

pub use crate::support::*;
pub use hexcast::{
    board::Hex,
    engine::*,
    games::percentile::{Action, Defence, Skill, Test, Vitals},
    magic::{
        faith::*,
        hedge::{Conjure, Ritual},
    },
};

/// Faces of a d100 against Faith 60.
pub const PASS: i8 = 40;
pub const FAIL: i8 = 70;
pub const CRITICAL: i8 = 33;
pub const FUMBLE: i8 = 88;

/// 12 HP and 12 MP, no damage modifier, a sword of 1d8 at 50%, and no chance to dodge.
pub fn body(dex: i32, more: &str) -> String {
    format!(
        r#"percentile: (characteristics: (str: 12, con: 12, siz: 12, dex: {dex}, int: 12, pow: 12, cha: 12),
        skills: {{Melee: 50, Ranged: 50, Throw: 50, Dodge: 0, Persistence: 45, Resilience: 30, Healing: 30, Influence: 30, Religion: 40}},
        {more})"#
    )
}

pub const SWORD: &str = r#"weapons: [(name: "a sword", skill: Melee, damage: "1d8")],"#;
pub const CLAWS: &str =
    r#"weapons: [(name: "claws", skill: Melee, damage: "1d8", natural: true)],"#;

pub fn priest(more: &str) -> String {
    format!(r#"{}, faith: (deity: "Sun", faith: 60, water: 2, oil: 1, {more})"#, body(18, SWORD))
}

pub fn layman() -> String {
    format!(r#"{}, faith: (deity: "Sun")"#, body(16, ""))
}

pub fn ghoul() -> String {
    body(10, &format!("{CLAWS} armour: 3, traits: [Unholy, Unliving]"))
}

pub fn witch() -> String {
    let magic = r#"casting: 70, spells: ["Muddle", "Sky Spear", "Red Mist"], matrix: ("ring", "Canker"), ritual: true"#;
    format!("{}, hedge: ({magic})", body(10, ""))
}

pub const SPIRIT: &str = r#"percentile: (characteristics: (int: 5, pow: 8), skills: {Persistence: 45, Dodge: 0},
    traits: [Unholy, Insubstantial]), spirit: (combat: 50, drain: "1d6")"#;

/// Open grass, 24 hexes by 9.
pub fn field() -> Setup {
    Setup::new(&["........................"; 9]).with("percentile_rules", "(grading: OpenQuest)")
}

/// Ann at (2, 4), and Bo on the other side at (8, 4).
pub fn against(bo: impl std::fmt::Display) -> Setup {
    field().figure(0, "Ann", (2, 4), priest("")).figure(1, "Bo", (8, 4), bo)
}

/// The same with two hours to prepare.
pub fn preparing(bo: impl std::fmt::Display) -> Setup {
    against(bo).with("preparation", 120)
}

/// Ann, and two bystanders with the spirit Imp in `host`.
pub fn village(host: &str) -> Table {
    village_of(field(), host)
}

pub fn village_of(setup: Setup, host: &str) -> Table {
    let setup = setup.figure(0, "Ann", (2, 4), priest(""));
    let setup = setup.figure(1, "Imp", (20, 0), SPIRIT).playing("hidden: true, vital: true");
    let setup = setup.figure(1, "Bo", (6, 4), body(10, "")).playing("bystander: true");
    let mut table = setup.figure(1, "Cy", (7, 4), body(9, "")).playing("bystander: true").start();
    table.say(Host(table.id(host)));
    table
}

pub trait Faithful {
    fn d(&mut self, face: i8) -> &mut Self;
    /// Ends turns until something else is asked, or the next round's first turn.
    fn let_the_round_go(&mut self) -> &mut Self;
    /// Begins an invocation, and rolls its Faith test as the next round begins.
    fn invoke_with(&mut self, rite: Rite, face: i8) -> &mut Self;
    fn perform(&mut self, rite: Rite, face: i8) -> &mut Self;
    fn go(&mut self, column: i32, row: i32) -> &mut Self;
    fn vitals_of(&self, name: &str) -> Vitals;
    fn creed(&self, name: &str) -> &Believer;
    fn rated(&self, name: &str, skill: Skill) -> i32;
    fn is_holy(&self, column: i32, row: i32) -> bool;
    fn domain(&self, column: i32, row: i32) -> u8;
}

impl Faithful for Table {
    #[track_caller]
    fn d(&mut self, face: i8) -> &mut Self {
        self.throw(&[face])
    }

    fn let_the_round_go(&mut self) -> &mut Self {
        let round = self.game().clock().now.round();
        while self.asks::<Turn>() && self.game().clock().now.round() == round {
            self.pass();
        }
        self
    }

    #[track_caller]
    fn invoke_with(&mut self, rite: Rite, face: i8) -> &mut Self {
        self.say(Devotion::Recite(rite)).let_the_round_go().d(face)
    }

    #[track_caller]
    fn perform(&mut self, rite: Rite, face: i8) -> &mut Self {
        self.say(Perform(rite)).d(face)
    }

    #[track_caller]
    fn go(&mut self, column: i32, row: i32) -> &mut Self {
        self.say(Action::Walk(Hex::at(column, row)))
    }

    fn vitals_of(&self, name: &str) -> Vitals {
        *self.part(name)
    }

    fn creed(&self, name: &str) -> &Believer {
        believer(self.world(), self.id(name)).unwrap()
    }

    fn rated(&self, name: &str, skill: Skill) -> i32 {
        Test::of(self.world(), self.id(name), skill).rating()
    }

    fn is_holy(&self, column: i32, row: i32) -> bool {
        Sanctity::at(self.world(), Hex::at(column, row)).next().is_some()
    }

    fn domain(&self, column: i32, row: i32) -> u8 {
        domain_at(self.world(), Hex::at(column, row)).map_or(0, |it| it.strength)
    }
}

pub fn strike(table: &Table, target: &str) -> Action {
    Action::Attack { weapon: 0, target: table.id(target) }
}

pub fn cast(table: &Table, spell: &str, target: &str) -> Conjure {
    Conjure { spell: spell.into(), target: table.id(target) }
}
