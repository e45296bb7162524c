use super::{Overrule, overrule::unstick};
use crate::{
    dice::Generator,
    engine::{self, Game, Refusal, Reply, Store},
    games::{fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use serde::{Deserialize, Serialize};
use std::any::TypeId;

/// Makes up an answer of one kind.
type Proposer = fn(&Game, &mut Generator) -> Option<Answer>;

/// One kind of answer that the open question takes.
#[derive(Clone, Copy)]
pub struct Kind {
    pub random: Proposer,
    pub routine: Proposer,
}

impl Kind {
    fn of<R: Reply + Into<Answer>>() -> Self {
        Self {
            random: |game, generator| {
                Some(R::random(game.asked()?, game.world(), generator)?.into())
            },
            routine: |game, generator| {
                Some(R::routine(game.asked()?, game.world(), generator)?.into())
            },
        }
    }
}

macro_rules! answers {
    ($($variant:ident($reply:ty) $(for $user:ty)?,)*) => {
        /// Any input to the rules. A game is its scenario and a list of these.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Answer {
            $($variant($reply),)*
            /// Any question takes one.
            Overrule(Box<Overrule>),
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
                    Self::Overrule(overrule) => overrule.check(game),
                }
            }

            pub fn give(self, game: &mut Game) -> Result<(), Refusal> {
                match self {
                    $(Self::$variant(reply) => game.answer(reply)?,)*
                    Self::Overrule(overrule) => overrule.give(game)?,
                }
                unstick(game);
                Ok(())
            }

            /// The kinds of answer that the open question takes, from the figure that is asked.
            pub fn kinds(game: &Game) -> Vec<Kind> {
                let (asked, world) = (game.question_type(), game.world());
                let turn = game.asked::<engine::Turn>().map(|it| it.actor);
                let actor = turn.or_else(|| game.asked::<engine::Prepare>().map(|it| it.actor));
                let mut kinds = Vec::with_capacity(16);
                $(if asked == Some(TypeId::of::<<$reply as Reply>::To>())
                    $(&& actor.is_some_and(|actor| world.has::<$user>(actor)))?
                {
                    kinds.push(Kind::of::<$reply>());
                })*
                kinds
            }
        }
    };
}

impl From<Overrule> for Answer {
    fn from(overrule: Overrule) -> Self {
        Self::Overrule(overrule.into())
    }
}

impl Answer {
    pub fn is_dice(&self) -> bool {
        matches!(self, Self::Dice(_) | Self::RealDice(_))
    }
}

// `for` names what a figure must have for random play to try that answer on its turn.
answers! {
    Dice(engine::Thrown),
    RealDice(engine::RealDice),
    Pass(engine::Pass),
    Ready(engine::Ready),
    Door(engine::Door),
    Act(fate::Action) for fate::Sheet,
    Invoke(fate::Invoke),
    Absorb(fate::Absorb),
    Offer(fate::Offer),
    Bargain(fate::Bargain),
    Terms(fate::Terms),
    Ruling(fate::Ruling),
    Prepare(fate::Preparation) for fate::Sheet,
    Evoke(evocation::Evoke) for evocation::Evoker,
    Split(evocation::Split),
    Aims(evocation::Aims),
    Spend(evocation::Spend),
    Phase(hero::Action) for hero::Sheet,
    Dodge(hero::Dodge),
    Seize(hero::Seize),
    Verdict(hero::Verdict),
    Decree(hero::Decree),
    CallUnluck(hero::Call),
    Unluck(hero::Mishap),
    HeroTerms(hero::Terms),
    Plea(invocation::Plea) for invocation::Invoker,
    Weave(improvised::Weave) for improvised::Mage,
    Charm(improvised::Charm) for improvised::Mage,
    Lesson(improvised::Lesson) for improvised::Mage,
    PercentileAct(percentile::Action) for percentile::Sheet,
    PercentileHandle(percentile::Handle) for percentile::Sheet,
    PercentileDefence(percentile::Defence),
    PercentileTerms(percentile::Terms),
    PercentileRuling(percentile::Ruling),
    Ether(ether::Evoke) for ether::Evoker,
    EtherCraft(ether::Craft) for ether::Evoker,
    Calamity(ether::Calamity),
    Verve(ether::Steeling) for ether::Verve,
    Ambush(engine::Ambush),
    Devotion(faith::Devotion) for percentile::Sheet,
    Perform(faith::Perform) for percentile::Sheet,
    Stroll(faith::Stroll) for percentile::Sheet,
    Retort(faith::Retort),
    Water(faith::Water) for percentile::Sheet,
    Desecrate(faith::Desecrate) for percentile::Sheet,
    Sign(faith::Sign),
    Host(faith::Host),
    Haunt(faith::Haunt) for percentile::Sheet,
    Coincidence(faith::Coincidence),
    Judgement(faith::Judgement),
    Penance(faith::Penance),
    Conjure(hedge::Conjure) for hedge::Hedge,
    Ritual(hedge::Ritual) for hedge::Hedge,
}
