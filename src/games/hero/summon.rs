//! Summoned creatures, and the contest of EGO to command them.

use super::*;

/// Puts a Stunned creature on the free hex nearest to `near`.
pub(super) fn arrive(world: &mut World, creature: &Creature, side: Side, near: Hex) -> Option<Id> {
    let ground = footing(world);
    let free = near.within(3).filter(|&hex| ground.is_open(hex) && world.occupant(hex).is_none());
    let hex = free.min_by_key(|hex| hex.distance(near))?;
    let (name, icon) = (creature.name.clone(), creature.icon.clone());
    let figure =
        world.create((Figure { name, role: "Summoned".into(), icon, side }, Position(hex)));
    creature.sheet.enter(world, figure);
    world.part_mut::<Vitals>(figure)?.stunned = true;
    let team = world.resource::<SideNames>().of(Seat::Side(side)).to_owned();
    tell!(
        world,
        Cue::Mishap { who: figure },
        "A {} arrives, Stunned, on the side of {team}.",
        creature.name
    );
    Some(figure)
}

/// The side of the nearest enemy.
pub(super) fn enemy_side(world: &World, figure: Id) -> Option<Side> {
    let foes = world.active().filter(|&other| !world.allied(figure, other));
    world.side(foes.min_by_key(|&foe| apart(world, figure, foe))?)
}

impl Unleash {
    pub(super) fn summon(&mut self, world: &mut World) -> Option<()> {
        let creature = world.resource::<Tables>().creature(self.power.size)?.clone();
        let (summoner, wild) = (self.user, self.source.wild);
        let side = if wild { enemy_side(world, summoner)? } else { world.side(summoner)? };
        for _ in 0..=usize::from(self.power.adders.contains(&Adder::Pair)) {
            let figure = arrive(world, &creature, side, self.aim.hex(world)?)?;
            let spell = self.lasting_spell(world);
            world.attach(figure, PartOf(spell));
            if !wild {
                world.begin(Contest { summoner, creature: figure, margins: vec![], asked: false });
            }
        }
        Some(())
    }
}

/// Each makes an EGO roll. The better margin wins, and a tie goes to the summoner.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    summoner: Id,
    creature: Id,
    margins: Vec<i32>,
    asked: bool,
}

impl Task for Contest {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        const PURPOSE: &str = "the contest of EGO";
        if let [summoner, creature] = self.margins[..] {
            let (name, master) =
                (world.name(self.creature).to_owned(), world.name(self.summoner).to_owned());
            if summoner >= creature {
                tell!(world, Cue::Note, "The {name} obeys {master}.");
            } else {
                let side = enemy_side(world, self.summoner)?;
                world.amend(self.creature, |it: &mut Figure| it.side = side)?;
                tell!(world, Cue::Mishap { who: self.summoner }, "The {name} turns on {master}.");
            }
            return Some(Flow::Done);
        }
        let who = if self.margins.is_empty() { self.summoner } else { self.creature };
        self.asked = !self.asked;
        if self.asked {
            ask_dice(world, who, 3, PURPOSE);
        } else {
            let terms =
                vec![Term("EGO roll".into(), characteristic_roll(stat(world, who, Stat::Ego)))];
            let (roll, needed) = read_test(world, who, PURPOSE, terms)?;
            self.margins.push(needed - roll);
        }
        Some(Flow::Continue)
    }
}
