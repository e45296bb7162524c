//! What any HERO character can do with a Phase.

use super::*;
use crate::board::Ties;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Up to half the figure's move takes half a Phase.
    Move(Hex),
    /// `weapon` is a place in [`Sheet::arms`].
    Attack {
        weapon: usize,
        aim: Aim,
    },
    Dodge,
    Recover,
    Hold,
    /// STR against bonds.
    Escape,
    /// Lets a spell of one's own go. It takes no time.
    Drop(Id),
    /// Says the word that sets off a stored spell. It takes no time.
    SetOff {
        spell: Id,
        aim: Aim,
    },
    /// Adds a power to the figure's favourites, or takes it off them. It takes no time.
    Favour(Power),
    SomethingElse(Venture),
    Surrender,
}

impl Action {
    fn weapon(world: &World, actor: Id, place: usize) -> Result<Power, Refusal> {
        let weapon = world.need::<Sheet>(actor)?.arms().into_iter().nth(place);
        weapon.ok_or_else(|| refuse!("There is no such weapon."))
    }

    /// The END of using STR.
    pub fn effort(world: &World, actor: Id) -> i32 {
        end_cost(stat(world, actor, Stat::Str))
    }

    /// The END of a move. Flight is cheaper by its Reduced END.
    pub fn travel_end(world: &World, actor: Id, hexes: u16) -> i32 {
        let wings = effect::wings(world, actor).and_then(|it| world.part::<Working>(it.1));
        let has = |advantage| wings.is_some_and(|it| it.power.has(advantage));
        match end_cost(2 * i32::from(hexes)) {
            _ if has(Advantage::ZeroEnd) => 0,
            end if has(Advantage::HalfEnd) => round_cost(end, 2).max(1),
            end => end,
        }
    }

    fn travel(world: &mut World, actor: Id, to: Hex) -> Option<()> {
        let leeway = movement::Leeway::of(world, actor).ok()?;
        let (path, half_move) = (leeway.path(world, actor, to, Ties::Settled)?, leeway.half_move);
        let hexes = path.len() as u16 - 1;
        Stance::spend(world, actor, if hexes <= half_move { 1 } else { 2 });
        Walk::begin(world, actor, path);
        pay_end(world, actor, Self::travel_end(world, actor, hexes), false)
    }
}

impl Reply for Action {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (sheet, name) = (world.need::<Sheet>(actor)?, world.name(actor));
        match self {
            Self::Move(to) => {
                let leeway = movement::Leeway::of(world, actor)?;
                check_standing(world, actor, *to)?;
                let path = leeway.path(world, actor, *to, Ties::Any);
                ensure!(
                    path.is_some(),
                    "{name} cannot get that far in this Phase.{}",
                    Door::hint(world, actor)
                );
            }
            Self::Attack { weapon, aim } => {
                Self::weapon(world, actor, *weapon)?.check_aim(world, actor, *aim)?;
            }
            Self::Dodge => ensure!(!is_bound(world, actor), "{name} is held fast."),
            Self::Recover => {
                Stance::check_full(world, actor, "A Recovery")?;
                let costly = |(_, working): (Id, &Working)| working.upkeep() > 0;
                ensure!(
                    !Working::of(world, actor).any(costly),
                    "Nobody recovers while keeping up a spell that costs END."
                );
            }
            Self::Hold => {
                ensure!(
                    world.all::<phase::Interlude>().len() == 0,
                    "This action was already held."
                );
            }
            Self::Escape => ensure!(is_bound(world, actor), "Nothing holds {name}."),
            Self::Drop(spell) => {
                let own = effect::caster_of(world, *spell) == Some(actor);
                let kept_up = world.need::<Working>(*spell)?.is_kept_up();
                ensure!(own && kept_up, "{name} is not keeping that spell up.");
            }
            Self::SetOff { spell, aim } => {
                can_speak(world, actor)?;
                let stored =
                    armed(world, actor, Trigger::Word).into_iter().find(|it| it.0 == *spell);
                let (_, power) = stored.ok_or_else(|| refuse!("{name} carries no such spell."))?;
                power.check_aim(world, actor, *aim)?;
            }
            Self::Favour(power) => {
                power.check(world.resource())?;
                let room = sheet.favourites.len() < sheet::MAX_FAVOURITES;
                ensure!(
                    room || sheet.favourites.contains(power),
                    "There is no room for more favourites."
                );
            }
            Self::SomethingElse(venture) => venture.check(world, actor)?,
            Self::Surrender => {}
        }
        Ok(())
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        let name = world.name(actor).to_owned();
        if !matches!(self, Self::Move(_) | Self::Drop(_) | Self::SetOff { .. } | Self::Favour(_)) {
            world.end_turn();
        }
        match self {
            Self::Move(to) => Self::travel(world, actor, to)?,
            Self::Attack { weapon, aim } => {
                let weapon = Self::weapon(world, actor, weapon).ok()?;
                let effort = if weapon.is_touch() { Self::effort(world, actor) } else { 0 };
                tell!(
                    world,
                    Cue::Note,
                    "{name} attacks {}: {}.",
                    aim.name(world),
                    weapon.title(world.resource())
                );
                Unleash::begin(world, actor, weapon, aim, Source::default());
                pay_end(world, actor, effort, false);
            }
            Self::Dodge => {
                world.amend(actor, |it: &mut Stance| it.dodging = true)?;
                tell!(world, Cue::Note, "{name} dodges: +{DODGE} DCV until the next Phase.");
            }
            Self::Recover => {
                world.amend(actor, |it: &mut Stance| it.exposed = true)?;
                tell!(world, Cue::Note, "{name} takes a Recovery, at half DCV.");
                harm::recover(world, actor);
            }
            Self::Hold => {
                world.amend(actor, |it: &mut Stance| it.holding = true)?;
                tell!(world, Cue::Note, "{name} holds an action.");
            }
            Self::Escape => {
                effect::Struggle::Escape { figure: actor, effect: effect::bonds(world, actor)? }
                    .begin(world);
                pay_end(world, actor, Self::effort(world, actor), false);
            }
            Self::Drop(spell) => {
                tell!(world, Cue::Note, "{} is switched off.", spell_name(world, spell));
                lasting::undo(world, spell);
            }
            Self::SetOff { spell, aim } => trigger::fire(world, actor, spell, aim)?,
            Self::Favour(power) => {
                let favourites = &mut world.part_mut::<Sheet>(actor)?.favourites;
                match favourites.iter().position(|it| *it == power) {
                    Some(place) => drop(favourites.remove(place)),
                    None => favourites.push(power),
                }
            }
            Self::SomethingElse(venture) => {
                tell!(world, Cue::Note, "{name} tries something else: “{}”", venture.description);
                world.begin(Setting { actor, venture });
            }
            Self::Surrender => {
                world.attach(actor, Out::Conceded);
                tell!(world, Cue::Left { who: actor }, "{name} surrenders.");
                lasting::settle(world, false);
            }
        }
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::action(world, turn.actor, generator)
    }
}
