use crate::{
    dice::Generator,
    engine::{self, Game, Refusal, Reply},
    games::{fate, hero},
    magic::{evocation, improvised, invocation},
};
use serde::{Deserialize, Serialize};

/// Makes up an answer of one kind.
type Proposer = fn(&Game, &mut Generator) -> Option<Answer>;

/// One kind of answer that the open question takes.
#[derive(Clone, Copy)]
pub struct Kind {
    pub random: Proposer,
    pub routine: Proposer,
}

impl Kind {
    fn of<R: Reply + Into<Answer>>(game: &Game) -> Option<Self> {
        game.asked::<R::To>().map(|_| Self {
            random: |game, generator| {
                Some(R::random(game.asked()?, game.world(), generator)?.into())
            },
            routine: |game, generator| {
                Some(R::routine(game.asked()?, game.world(), generator)?.into())
            },
        })
    }
}

macro_rules! answers {
    ($($variant:ident($reply:ty),)*) => {
        /// Any input to the rules. A game is its scenario and a list of these.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Answer {
            $($variant($reply),)*
        }

        $(impl From<$reply> for Answer {
            fn from(reply: $reply) -> Self {
                Self::$variant(reply)
            }
        })*

        impl Answer {
            pub fn check(&self, game: &Game) -> Result<(), Refusal> {
                match self {
                    $(Self::$variant(reply) => game.check(reply),)*
                }
            }

            pub fn give(self, game: &mut Game) -> Result<(), Refusal> {
                match self {
                    $(Self::$variant(reply) => game.answer(reply),)*
                }
            }

            /// The kinds of answer that the open question takes.
            pub fn kinds(game: &Game) -> Vec<Kind> {
                [$(Kind::of::<$reply>(game),)*].into_iter().flatten().collect()
            }
        }
    };
}

answers! {
    Dice(engine::Thrown),
    Pass(engine::Pass),
    Ready(engine::Ready),
    Door(engine::Door),
    Act(fate::Action),
    Invoke(fate::Invoke),
    Absorb(fate::Absorb),
    Offer(fate::Offer),
    Bargain(fate::Bargain),
    Terms(fate::Terms),
    Ruling(fate::Ruling),
    Prepare(fate::Preparation),
    Evoke(evocation::Evoke),
    Split(evocation::Split),
    Aims(evocation::Aims),
    Spend(evocation::Spend),
    Phase(hero::Action),
    Dodge(hero::Dodge),
    Seize(hero::Seize),
    Verdict(hero::Verdict),
    Decree(hero::Decree),
    CallUnluck(hero::Call),
    Unluck(hero::Mishap),
    HeroTerms(hero::Terms),
    Plea(invocation::Plea),
    Weave(improvised::Weave),
    Charm(improvised::Charm),
    Lesson(improvised::Lesson),
}
