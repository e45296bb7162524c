//! What Faith adds to the panels of other actions.

use super::*;
use crate::{
    games::percentile::{Action, Attack},
    rulebook::Answer,
};

pub fn show(ui: &mut Ui, world: &World, actor: Id, offered: Option<&Answer>) {
    if !matches!(offered, Some(Answer::Devotion(Devotion::Sustain))) {
        chant(ui, world, actor);
    }
    match offered {
        Some(&Answer::PercentileAct(Action::Attack { weapon, target })) => {
            blow(ui, world, actor, weapon, target)
        }
        None | Some(Answer::PercentileAct(Action::Run(_))) => unease(ui, world, actor),
        _ => {}
    }
}

fn chant(ui: &mut Ui, world: &World, actor: Id) {
    if let Some(invocation) = chant_of(world, actor).map(|it| it.1.rite.invocation()) {
        let risk = if invocation == Invocation::AbjureMonster {
            "ends it"
        } else {
            "takes a Persistence test to keep it"
        };
        let detail =
            format!("To go on, choose Invoke. Anything else, even ending the turn, {risk}");
        fact(
            ui,
            icons::WARNING,
            GOLD,
            &format!("{} is chanting {invocation}", world.name(actor)),
            &detail,
        );
    }
}

fn blow(ui: &mut Ui, world: &World, actor: Id, weapon: usize, target: Id) {
    let odds = Attack::new(actor, weapon, target).odds(world);
    if let Some(odds) = odds.filter(|_| would_sear(world, actor, weapon, target)) {
        let dice = &world.resource::<Tables>().searing;
        let more = format!("Past armour: {:.1} more on average", odds.hit * dice.mean(f64::from));
        fact(ui, icons::SPARKLE, GOLD, &format!("Sanctity adds {dice} to a hit"), &more);
    }
    if world.has::<Bystander>(target) && believer(world, actor).is_some() {
        let detail = "It costs Faith in the aftermath, and an innocent’s blood unhallows a weapon";
        fact(ui, icons::WARNING, RED, "Hurting a bystander is a sin", detail);
    }
}

fn unease(ui: &mut Ui, world: &World, actor: Id) {
    let unholy = is_unholy(world, actor);
    if (unholy || world.has::<Magician>(actor)) && world.all::<Sanctity>().len() > 0 {
        let chance = whole_percent(persistence(world, actor, "").success());
        let detail = if unholy {
            "A failure stops at the edge, and staying on it burns"
        } else {
            "A failure leaves their magic Stressed"
        };
        fact(ui, icons::CHURCH, GOLD, &format!("{chance} to bear entering Sanctity"), detail);
    }
}
