//! Al as an evoker.

pub use crate::percentile::kit::*;
pub use hexcast::magic::ether::{Tables, *};

pub const VESSEL: &str = r#"(name: "vessel", kind: Vessel(capacity: 30, measures: 30))"#;
pub const AMULET: &str = r#"(name: "amulet", kind: Vessel(capacity: 6, measures: 6))"#;
pub const STAFF: &str = r#"(name: "staff", kind: Staff(limit: 6))"#;
pub const MATRIX: &str = r#"(name: "matrix", kind: Matrix(capacity: 10, mp: 4))"#;

/// POW 40 and SIZ 9, acting first, with 80% in every form and element but Water 40 and Ball 70.
pub fn evoker_with(gear: &[&str]) -> String {
    let rating = |name| format!("{name:?}: {}", if name == "Water" { 40 } else { 80 });
    let tables = Tables::default();
    let elements: Vec<String> = tables.element_names().map(rating).collect();
    format!(
        "{}, ether: (elements: {{{}}}, gloves: Primed, gear: [{}],
        forms: {{Bolt: 80, Beam: 80, Ball: 70, Emanation: 80, Form: 80, Sympathy: 80}})",
        person(&[("dex", 15), ("siz", 9), ("pow", 40)], "skills: {Throw: 70, Craft: 30, Dodge: 0}"),
        elements.join(", "),
        gear.join(", ")
    )
}

pub fn evoker() -> String {
    evoker_with(&[VESSEL])
}

/// Al faces a Bo who cannot dodge.
pub fn range(apart: i32) -> Table {
    facing(evoker(), dummy(""), apart).start()
}

pub fn walled(setup: Setup) -> Table {
    setup.with("map", format!("{:?}", ["...#............"; 9])).start()
}

pub trait Evoking {
    /// Drawn from the oldest piece of gear.
    fn spell(&self, elements: &str, shape: Shape, intensity: i32) -> Evocation;
    fn bolt(&self, elements: &str, intensity: i32) -> Evocation;
    fn declare(&mut self, spell: Evocation) -> &mut Self;
    fn evoke(&mut self, elements: &str, shape: Shape, intensity: i32) -> &mut Self;
    fn level(&self, item: &str) -> i32;
    fn forecast(&self, spell: &Evocation) -> Forecast;
}

impl Evoking for Table {
    fn spell(&self, elements: &str, shape: Shape, intensity: i32) -> Evocation {
        let elements = elements.split_whitespace().map(Text::from).collect();
        let source = self.world().all::<Gear>().next().unwrap().0;
        Evocation {
            elements,
            substance: None,
            shape,
            intensity,
            duration: Duration::Instant,
            source,
            convert: 0,
        }
    }

    fn bolt(&self, elements: &str, intensity: i32) -> Evocation {
        self.spell(elements, Shape::Bolt(self.id("Bo")), intensity)
    }

    #[track_caller]
    fn declare(&mut self, spell: Evocation) -> &mut Self {
        self.say(Evoke::Spell(spell))
    }

    #[track_caller]
    fn evoke(&mut self, elements: &str, shape: Shape, intensity: i32) -> &mut Self {
        self.declare(self.spell(elements, shape, intensity))
    }

    fn level(&self, item: &str) -> i32 {
        self.world().part::<Gear>(self.item(item)).unwrap().level().unwrap().0
    }

    fn forecast(&self, spell: &Evocation) -> Forecast {
        Forecast::of(self.world(), self.id("Al"), spell).unwrap()
    }
}

pub fn lasting(spell: Evocation, rounds: i32) -> Evocation {
    Evocation { duration: Duration::Maintained(rounds, Unit::Rounds), ..spell }
}
