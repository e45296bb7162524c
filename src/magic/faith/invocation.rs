use super::*;
use std::fmt;

/// What the text notes of an invocation. Without a note, it is spoken, seen and takes a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Ceremony,
    Continuous,
    HolyWater,
    Oil,
    Mental,
    Reaction,
    Resist,
    Touch,
}

macro_rules! invocations {
    ($($variant:ident $name:literal [$($notation:ident)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Invocation {
            $($variant,)*
        }

        impl Invocation {
            pub const ALL: [Self; 20] = [$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn notations(self) -> &'static [Notation] {
                match self {
                    $(Self::$variant => &[$(Notation::$notation,)*],)*
                }
            }
        }

        impl Rite {
            pub fn invocation(&self) -> Invocation {
                match self {
                    $(Self::$variant { .. } => Invocation::$variant,)*
                }
            }
        }
    };
}

invocations! {
    AbjureMagic "Abjure Magic" [Reaction Resist],
    AbjureMagician "Abjure Magician" [Continuous],
    AbjureMonster "Abjure Monster" [Continuous Resist],
    AbjureSpirit "Abjure Spirit" [Resist],
    Anoint "Anoint" [Ceremony Oil Touch],
    Bless "Bless" [],
    ConsecrateGround "Consecrate Ground" [Ceremony HolyWater],
    DiscernDomain "Discern Domain" [Mental],
    DiscernMagic "Discern Magic" [Mental],
    DiscernFaith "Discern Faith" [Mental],
    DiscernSanctity "Discern Sanctity" [Mental],
    Initiate "Initiate" [Ceremony],
    Proselytize "Proselytize" [],
    Restore "Restore" [],
    SanctifyAltar "Sanctify Altar" [Ceremony HolyWater],
    SanctifyBuilding "Sanctify Building" [Ceremony HolyWater],
    SanctifyIcon "Sanctify Icon" [Ceremony HolyWater],
    SanctifyWater "Sanctify Water" [Ceremony],
    SanctifyWeapon "Sanctify Weapon" [Ceremony Touch],
    SeekPortents "Seek Portents" [Ceremony],
}

impl Invocation {
    pub fn is(self, notation: Notation) -> bool {
        self.notations().contains(&notation)
    }

    /// Refuses unless the figure could use it now, on some target or other.
    pub fn check(self, world: &World, invoker: Id) -> Result<(), Refusal> {
        let (name, tables) = (world.name(invoker), world.resource::<Tables>());
        let own = believer(world, invoker).filter(|it| it.faith > 0);
        let own = own.ok_or_else(|| refuse!("{name} has no Faith."))?;
        ensure!(!tables.simple, "Simple Faith has no invocations.");
        ensure!(tables.domains || self != Self::DiscernDomain, "This scenario has no Domains.");
        if let Some((sect, taught)) =
            own.sect.as_ref().and_then(|it| tables.sects.get_key_value(it))
        {
            insist!(world, invoker, taught.contains(&self), "The {sect} do not teach {self}.");
        }
        let reciting = self.is(Notation::Reaction) && chant_of(world, invoker).is_some();
        ensure!(!reciting, "{name} is in the middle of another invocation.");
        let rank = tables.ranks.get(&self).copied().unwrap_or(0);
        insist!(
            world,
            invoker,
            own.rank >= rank,
            "{self} takes rank {rank}, and {name} has {}.",
            own.rank
        );
        let preparing = world.resource::<Clock>().phase == Phase::Preparation;
        let ceremony = self.is(Notation::Ceremony);
        ensure!(
            preparing || !ceremony,
            "A ceremony takes ten minutes, so it belongs to preparation."
        );
        let hostile = self.is(Notation::Resist) || self.is(Notation::Continuous);
        ensure!(!preparing || !hostile, "An abjuration belongs to the encounter.");
        insist!(
            world,
            invoker,
            own.water > 0 || !self.is(Notation::HolyWater),
            "{name} has no holy water."
        );
        insist!(world, invoker, own.oil > 0 || !self.is(Notation::Oil), "{name} has no oil.");
        if self.is(Notation::Mental) {
            return Ok(());
        }
        insist!(
            world,
            invoker,
            own.symbol,
            "{name} has no symbol to present, and no hand free for the gesture."
        );
        can_speak(world, invoker)
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
