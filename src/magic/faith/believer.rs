use super::*;

/// Someone who follows a deity. It is an entity [`Attached`] to the figure, so that it can be a secret.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Believer {
    pub deity: Text,
    /// With none, a lay member.
    pub faith: i32,
    /// Faith lost to sin, which penance can win back.
    pub lost: i32,
    pub sect: Option<Text>,
    pub rank: u8,
    /// Vials of holy water, and anointings of oil.
    pub water: u32,
    pub oil: u32,
    /// Whether it can present a holy symbol or make the gesture.
    pub symbol: bool,
    /// Other sides do not know what it believes.
    pub secret: bool,
    /// It is not asked about Abjure Magic at each spell that it sees.
    pub lets_spells_pass: bool,
}

impl Default for Believer {
    fn default() -> Self {
        Self {
            deity: Text::default(),
            faith: 0,
            lost: 0,
            sect: None,
            rank: 1,
            water: 0,
            oil: 0,
            symbol: true,
            secret: false,
            lets_spells_pass: false,
        }
    }
}

/// What a believer has done in this encounter. It is beside the [`Believer`].
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Conduct {
    /// Where it began.
    pub post: Option<Hex>,
    /// Invocations that cannot be tried again yet: on whom, and until how many minutes are left.
    pub waits: Vec<(Invocation, Option<Id>, i32)>,
    /// The lasting spells tried with Abjure Magic, and in which round.
    pub tried: Vec<(Id, u32)>,
    pub good_works: Vec<Text>,
    pub sins: Vec<Text>,
}

pub(super) fn devotion_of(world: &World, figure: Id) -> Option<Id> {
    world.attached::<Believer>(figure).next().map(|(id, _)| id)
}

pub fn believer(world: &World, figure: Id) -> Option<&Believer> {
    world.attached(figure).next().map(|it| it.1)
}

pub(super) fn conduct(world: &World, figure: Id) -> Option<&Conduct> {
    world.part(devotion_of(world, figure)?)
}

pub(super) fn conduct_mut(world: &mut World, figure: Id) -> Option<&mut Conduct> {
    world.part_mut(devotion_of(world, figure)?)
}

/// Changes a believer, and keeps in step the Faith that stands in for its skills.
pub(crate) fn amend(
    world: &mut World,
    figure: Id,
    change: impl FnOnce(&mut Believer),
) -> Option<()> {
    let id = devotion_of(world, figure)?;
    let believer = world.part_mut::<Believer>(id)?;
    change(believer);
    let stand_in = fortitude("Faith", believer.faith);
    world.attach(id, stand_in);
    Some(())
}

pub(super) fn fortitude(name: &str, faith: i32) -> StandIn {
    StandIn { term: Term(name.into(), faith), skills: vec![Skill::Persistence, Skill::Resilience] }
}

/// Faith is always graded as OpenQuest grades.
pub fn faith_test(world: &World, who: Id, purpose: &str) -> Test {
    let faith = Term("Faith".into(), believer(world, who).map_or(0, |it| it.faith));
    Test::new(world, who, purpose, Basis::Other(faith)).graded(Grading::OpenQuest)
}

impl Believer {
    pub fn enter(&self, world: &mut World, figure: Id) {
        let conduct = Conduct { post: world.hex(figure), ..Conduct::default() };
        let (creed, stand_in) = (Creed(self.deity.clone()), fortitude("Faith", self.faith));
        let id = world.create((self.clone(), conduct, creed, stand_in, Attached(figure)));
        if self.secret {
            world.attach(id, Private(world.friends(figure)));
        }
    }

    pub fn check(&self, tables: &Tables, flaws: &mut Flaws) {
        flaws.text("deity", &self.deity);
        flaws.range("faith", self.faith, 0..=100);
        flaws.range("lost", self.lost, 0..=100);
        flaws.range("water", self.water, 0..=999);
        flaws.range("oil", self.oil, 0..=999);
        if let Some(sect) = &self.sect {
            flaws.known("sect", sect, tables.sects.keys().map(Text::as_str));
        }
    }
}
