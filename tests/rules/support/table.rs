use super::REFEREE;
use bevy_ecs::prelude::{Component, World};
use hexcast::{
    board::Hex,
    content::Scenario,
    dice::Face,
    engine::*,
    record::{Player, Record, Seating},
    rulebook::{Answer, Snapshot},
};

/// Answers a question on the test's behalf, or leaves it open.
pub type Aside = fn(&Game) -> Option<Answer>;

/// A game in which the test fills every seat and throws every die.
pub struct Table {
    pub record: Record,
    aside: Aside,
}

impl Table {
    pub fn new(scenario: Scenario, aside: Aside) -> Self {
        let seating =
            Seating { referee: Player::Person, ..Seating::all(&scenario, Player::Person) };
        let mut table = Self { record: Record::new(scenario, seating, 0), aside };
        table.set_aside();
        table
    }

    fn set_aside(&mut self) {
        while let Some(answer) = (self.aside)(self.game()) {
            self.record.decide(answer).unwrap();
        }
    }

    #[track_caller]
    pub fn say(&mut self, answer: impl Into<Answer>) -> &mut Self {
        let answer = answer.into();
        if let Err(refusal) = self.record.decide(answer.clone()) {
            let (prompt, story) = (self.game().prompt(), self.story(REFEREE));
            panic!("{answer:?} was refused: {refusal}\nAsked: {prompt:?}\n{story}");
        }
        self.set_aside();
        self
    }

    /// Holds that the rules refuse the answer with these words, and that nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, answer: impl Into<Answer>, words: &str) {
        let before = (self.snapshot(), self.record.log().len(), self.record.answers().len());
        let refusal = self.record.decide(answer.into()).expect_err("the answer was taken");
        super::assert_mentions(refusal, words);
        assert_eq!((self.snapshot(), self.record.log().len(), self.record.answers().len()), before);
    }

    #[track_caller]
    pub fn throw(&mut self, faces: &[Face]) -> &mut Self {
        self.say(Thrown(faces.to_vec()))
    }

    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        self.say(Pass)
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn world(&self) -> &World {
        self.game().world()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.game())
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> Id {
        self.world().all::<Figure>().find(|(_, figure)| figure.name == name).expect(name).0
    }

    #[track_caller]
    pub fn part<T: Component>(&self, name: &str) -> &T {
        let part = self.world().part(self.id(name));
        part.unwrap_or_else(|| panic!("{name} has no {}", std::any::type_name::<T>()))
    }

    pub fn count<T: Component>(&self) -> usize {
        self.world().all::<T>().len()
    }

    /// The one entity that has this component.
    #[track_caller]
    pub fn only<T: Component>(&self) -> Id {
        assert_eq!(self.count::<T>(), 1, "{}", std::any::type_name::<T>());
        self.world().all::<T>().next().unwrap().0
    }

    /// As (column, row).
    pub fn place(&self, name: &str) -> (i32, i32) {
        let hex: Hex = self.part::<Position>(name).0;
        (hex.column(), hex.row())
    }

    pub fn out(&self, name: &str) -> Option<Out> {
        self.world().part(self.id(name)).copied()
    }

    pub fn asks<Q: Question>(&self) -> bool {
        self.game().asked::<Q>().is_some()
    }

    #[track_caller]
    pub fn asked<Q: Question>(&self) -> Q {
        let Some(question) = self.game().asked::<Q>() else {
            panic!("the question is {:?}\n{}", self.game().prompt(), self.story(REFEREE));
        };
        question.clone()
    }

    /// Whose turn is being asked for.
    #[track_caller]
    pub fn actor(&self) -> &str {
        self.world().name(self.asked::<Turn>().actor)
    }

    /// The amount of each hit that a figure has taken for this cause.
    pub fn harm(&self, name: &str, wanted: Cause) -> Vec<i32> {
        let amount = |event: &Event| match event.cue {
            Cue::Harmed { who, amount, cause } if who == self.id(name) && cause == wanted => {
                Some(amount)
            }
            _ => None,
        };
        self.record.log().iter().filter_map(amount).collect()
    }

    /// The latest roll, with all that was added to it.
    #[track_caller]
    pub fn tally(&self) -> Tally {
        let tally = |event: Event| match event.cue {
            Cue::Rolled(tally) => Some(tally),
            _ => None,
        };
        self.log(REFEREE).into_iter().rev().find_map(tally).expect("nothing was rolled")
    }

    pub fn view(&self, viewer: Viewer) -> Game {
        let mut view = self.record.scenario().rules().finish();
        self.record.show(viewer, &mut view);
        view
    }

    pub fn log(&self, viewer: Viewer) -> Vec<Event> {
        self.record.log().iter().filter(|event| event.audience.includes(viewer)).cloned().collect()
    }

    pub fn story(&self, viewer: Viewer) -> String {
        self.log(viewer).iter().map(|event| format!("{}\n", event.text)).collect()
    }
}
