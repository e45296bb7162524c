//! Attacks, first aid, and picking things up.

use super::*;
use crate::{
    app::systems::exchange::{show_cover, show_healing, unit},
    games::exchange::{Amount, Parent},
};

/// Chooses a figure, and then either the figure itself or something breakable that it carries.
/// Breakable things on the ground are offered too.
pub fn choose_target(ui: &mut Ui, desk: &mut Desk, actor: Id, target: &mut Option<Id>) {
    let world = desk.world;
    let item = target.and_then(|id| world.part::<Item>(id));
    let mut figure = item.map_or(*target, Item::bearer);
    let before = figure;
    if item.is_none_or(|it| it.guardian(world, actor).is_some()) || desk.clicked_figure().is_some()
    {
        choose_figure(ui, desk, actor, &mut figure, |id| !world.allied(actor, id));
    }
    if figure != before {
        *target = figure;
    }
    let offered = |item: &Item| match item.guardian(world, actor) {
        Some(bearer) => Some(bearer) == figure,
        None => item.bearer().is_none_or(|it| !world.is_active(it)),
    };
    let items = world.all::<Item>().filter(|(_, item)| item.armour.is_some() && offered(item));
    let name = |item: &Item| match item.guardian(world, actor) {
        Some(_) => capitalised(&item.name),
        None => capitalised(item.title(world)),
    };
    let mut options: Vec<_> = items.map(|(id, it)| (Some(id), name(it))).collect();
    if !options.is_empty() {
        let foe = figure.filter(|&it| world.is_active(it)).or(nearest_foe(world, actor, |_| true));
        options.splice(0..0, foe.map(|foe| (Some(foe), world.name(foe).to_owned())));
        chips(ui, target, options);
    }
    if let Some(hex) = target.and_then(|id| world.part::<Item>(id)?.hex(world)) {
        desk.picture.patch([hex], EMBER, Style::Threat);
    }
}

pub fn strike(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    let arms: Vec<&Weapon> = world.part::<Sheet>(actor)?.arms(world.resource()).collect();
    heading(ui, "Strike", "Melee and thrown weapons can be dodged or parried.");
    let reach = |weapon| {
        nearest_foe(world, actor, |target| view.check(&Action::Attack { weapon, target }).is_ok())
    };
    let fresh = (0..arms.len()).map(|weapon| (weapon, reach(weapon))).find(|it| it.1.is_some());
    desk.with_draft(
        |_| Some(fresh.unwrap_or((0, None))),
        |desk, (weapon, target)| {
            section(ui, "With");
            let names = arms.iter().map(|it| capitalised(&it.name)).chain(["A shove".to_owned()]);
            chips(ui, weapon, names.enumerate());
            section(ui, "Target");
            let Some(arm) = arms.get(*weapon) else {
                choose_figure(ui, desk, actor, target, |id| !world.allied(actor, id));
                let shove = Action::Shove((*target)?);
                desk.offer("Shove", shove.clone());
                show_test(ui, &shove.test(world, actor)?, "to drive them back a hex");
                ui.label(muted(
                    "They must then keep their balance, and an obstacle behind them hurts.",
                ));
                return Some(());
            };
            choose_target(ui, desk, actor, target);
            let (weapon, target) = (*weapon, (*target)?);
            desk.offer("Strike", Action::Attack { weapon, target });
            let attack = Attack::new(actor, weapon, target);
            let test = attack.test(world).ok()?;
            show_test(ui, &test, "to hit");
            let (odds, item) = (attack.odds(world)?, world.part::<Item>(target));
            let cover = attack.harm(world, crate::games::percentile::Grade::Success)?.cover(world);
            let (armour, harm) = match item {
                Some(item) => (item.armour, format!("{} to break it", percent(odds.harm))),
                None => (
                    world.part::<Sheet>(target).map(|it| it.armour),
                    format!(
                        "{:.1} {} on average",
                        odds.harm,
                        unit(cover.as_ref(), Parent::Percentile)
                    ),
                ),
            };
            let armour = armour.map_or(String::new(), |it| format!(" against armour {it}"));
            let lands = format!("{} to land", percent(odds.hit));
            if percent(odds.hit) != percent(test.success()) {
                fact(
                    ui,
                    icons::CROSSHAIR,
                    EMBER,
                    &lands,
                    "If they meet it with their best defence",
                );
            }
            let working = format!("{}{armour}, counting misses", attack.damage(world)?);
            fact(ui, icons::HEART_BREAK, RED, &harm, &working);
            show_cover(ui, world, Parent::Percentile, target, cover.as_ref());
            if let Some(left) = arm.ammunition {
                fact(ui, icons::STACK, GOLD, &format!("Ammunition {left} → {}", left - 1), "");
            }
            desk.picture.label(
                item.map_or(world.hex(target), |it| it.hex(world))?,
                lands,
                INK,
                LabelKind::Above,
            );
            Some(())
        },
    )
}

pub fn first_aid(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    let dice = &world.resource::<Tables>().first_aid;
    heading(
        ui,
        "First aid",
        &format!("Restores {dice} HP, once for each set of wounds. It can save the dying."),
    );
    let friends = world.all::<Figure>().map(|it| it.0).filter(|&id| world.allied(actor, id));
    let friends: Vec<(Id, String)> = friends.map(|id| (id, world.name(id).to_owned())).collect();
    let needy = friends.iter().map(|it| it.0).find(|&id| view.check(&Action::FirstAid(id)).is_ok());
    let hurt = friends.iter().map(|it| it.0).find(|&id| crate::games::exchange::is_hurt(world, id));
    desk.with_draft(
        |_| Some(needy.or(hurt).unwrap_or(actor)),
        |desk, patient| {
            let clicked =
                friends.iter().find(|it| desk.click.is_some() && world.hex(it.0) == desk.click);
            *patient = clicked.map_or(*patient, |it| it.0);
            list(ui, "Patient", patient, &friends);
            desk.picture.patch(world.hex(*patient), GREEN, Style::Reach);
            desk.offer("Tend the wounds", Action::FirstAid(*patient));
            show_test(ui, &Action::FirstAid(*patient).test(world, actor)?, "to heal");
            show_healing(ui, world, *patient, Amount::Hp(dice.most()));
            Some(())
        },
    )
}

fn in_reach(world: &World, actor: Id) -> impl Iterator<Item = (Id, &Item)> {
    world.all::<Item>().filter(move |(_, it)| check_touch(world, actor, it.hex(world), "").is_ok())
}

pub fn has_items(world: &World, actor: Id) -> Result<(), Refusal> {
    ensure!(in_reach(world, actor).next().is_some(), "There is nothing within reach.");
    Ok(())
}

pub fn items(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(
        ui,
        "Items",
        "Dropping is free. Taking, from anyone beside you too, is the turn’s action.",
    );
    let enc = |weight: i32| format!("{:.1} ENC", weight as f32 / ENC as f32);
    let slowed = match burden(world, actor) {
        0 => "Up to half of STR costs nothing".into(),
        over => format!("{over} too many: slower, and worse at Dodge and Athletics"),
    };
    fact(ui, icons::BARBELL, MUTED, &format!("Carrying {}", enc(load(world, actor))), &slowed);
    for (id, item) in in_reach(world, actor) {
        card(ui, None, |ui| {
            let armour = item.armour.map_or(String::new(), |it| format!(" · armour {it}"));
            let title = capitalised(item.title(world));
            fact(ui, icons::PACKAGE, GOLD, &title, &format!("{}{armour}", enc(item.weight)));
            if item.bearer() == Some(actor) {
                desk.button(
                    ui,
                    icons::ARROW_DOWN,
                    &format!("Drop the {}", item.name),
                    Handle::Drop(id),
                );
            } else {
                Handle::snatch(world, actor, id)
                    .inspect(|test| show_test(ui, test, "to snatch it"));
                desk.button(
                    ui,
                    icons::HAND_GRABBING,
                    &format!("Take the {}", item.name),
                    Handle::Take(id),
                );
            }
        });
    }
    Some(())
}
