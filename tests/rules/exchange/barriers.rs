//! Blocks, Force Fields and walls against other games' attacks.

use super::kit::*;

/// Al protects his friend Bo, and then Cy attacks Bo from the east.
fn protected(by: System, bo: Parent, attacker: System, spell: impl Fn(&Table) -> Answer) -> Table {
    let setup = field().figure(0, "Al", (2, 4), caster(by, 30)).figure(0, "Bo", (3, 4), sheet(bo));
    let mut table = setup.figure(1, "Cy", (7, 4), caster(attacker, 28)).start();
    table.plays(spell(&table)).on_to("Cy");
    table.plays(table.assault(attacker, "Bo"));
    table
}

#[test]
fn an_armour_block_serves_a_figure_of_any_game_against_any_attack() {
    // Strength 4 is Armour 2: 6 DEF, or 4 points. 6d6 is 4 shifts, 24 STUN or 7 HP.
    for (parent, lost) in Parent::ALL.into_iter().zip([4 - 2, 24 - 3 - 6, 7 - 1 - 4]) {
        let table = protected(Evocation, parent, Invocation, |it| {
            it.block(Ward::Armour(Track::Physical), "Bo", 4)
        });
        assert_eq!(table.harm("Bo", Cause::Attack), [lost], "{parent:?}");
    }
}

#[test]
fn a_force_field_serves_a_figure_of_any_game_against_any_attack() {
    // 6 DEF is Armour 2, or 4 points. The bolt is 6 shifts, 36 STUN or 12 HP.
    let field = power("kind: ForceField, size: 6, advantages: [UsableByOthers]");
    for (parent, lost) in Parent::ALL.into_iter().zip([6 - 2, 36 - 3 - 6, 12 - 1 - 4]) {
        let table =
            protected(Invocation, parent, Evocation, |it| plea(field.clone(), it.aim_at("Bo")));
        assert_eq!(table.harm("Bo", Cause::Attack), [lost], "{parent:?}");
    }
}

#[test]
fn a_shield_stops_another_games_harm_up_to_its_strength() {
    let shield = |rating| move |it: &Table| it.block(Ward::Shield(Track::Physical), "Bo", rating);
    for parent in Parent::ALL {
        for (attacker, strength) in [(Invocation, 4), (Improvised, 4), (Ether, 2)] {
            let table = protected(Evocation, parent, attacker, shield(strength));
            assert_eq!(
                (table.harm("Bo", Cause::Attack), table.count::<fate::Block>()),
                (vec![], 1)
            );
        }
    }
}

#[test]
fn more_than_that_breaks_it_and_only_the_excess_goes_on() {
    // Of 4 HP, a Shield of 1 lets 2 through.
    for (parent, lost) in [(Parent::Hero, 6 - 3), (Parent::Percentile, 2 - 1)] {
        let table = protected(Evocation, parent, Ether, |it| {
            it.block(Ward::Shield(Track::Physical), "Bo", 1)
        });
        assert_eq!(
            (table.harm("Bo", Cause::Attack), table.count::<fate::Block>()),
            (vec![lost], 0)
        );
    }
}

#[test]
fn a_force_wall_stops_another_games_harm_up_to_its_def_in_body() {
    let wall =
        |size| move |_: &Table| plea(Power::new(Kind::ForceWall, size), Aim::Hex(Hex::at(5, 4)));
    for (attacker, def, lost) in [
        (Ether, 4, vec![]),
        (Ether, 2, vec![2 - 1]),
        (Evocation, 12, vec![]),
        (Evocation, 4, vec![8 - 1]),
    ] {
        let table = protected(Invocation, Parent::Percentile, attacker, wall(def));
        let standing = usize::from(lost.is_empty());
        assert_eq!((table.harm("Bo", Cause::Attack), table.count::<Way>()), (lost, standing));
    }
}

#[test]
fn a_seal_stops_a_walker_of_another_game_until_it_is_matched() {
    let rows = ["aaaabbbbbbbbbbbb"; 9];
    let zones = format!("(rows: {rows:?}, names: {{'a': \"West\", 'b': \"East\"}})");
    for parent in [Parent::Hero, Parent::Percentile] {
        for (dice, place) in [(1, (4, 4)), (2, (3, 4))] {
            let mut table = facing(Evocation, sheet(parent), 3).with("zones", &zones).start();
            let border = evocation::Target::Border(fate::ZoneId(0), fate::ZoneId(1));
            table.plays(evocation(evocation::Effect::Block(Ward::Seal), border, 4, 1));
            match parent {
                Parent::Hero => table.say(hero::Action::Move(Hex::at(3, 4))),
                _ => table.say(percentile::Action::Walk(Hex::at(3, 4))),
            };
            assert_eq!(table.roll(dice).place("Bo"), place);
        }
    }
}

#[test]
fn bonds_take_the_turn_of_another_games_figure_until_they_are_matched() {
    for parent in [Parent::Hero, Parent::Percentile] {
        for (dice, next) in [(1, "Al"), (2, "Bo")] {
            let mut table = facing(Evocation, sheet(parent), 3).start();
            table.say(table.block(Ward::Bind, "Bo", 4)).roll(0).roll(dice);
            assert_eq!(table.actor(), next);
        }
    }
}

#[test]
fn a_veil_hides_from_every_game_and_is_rolled_against() {
    let setup = facing(Evocation, caster(Invocation, 20), 3);
    let mut table = setup.start();
    // INT 10 rolls 11 or less, which is +2.
    table.say(table.block(Ward::Veil, "Al", 4)).roll(0).roll(1);
    table.refuses(table.assault(Invocation, "Al"), "unseen");
    table.pass().pass().roll(2).told("sees through");
}

#[test]
fn an_attack_of_any_game_ends_what_hides_the_attacker() {
    let cloak = power("kind: Invisibility, size: 1, advantages: [UsableByOthers]");
    for attacker in [Evocation, Ether] {
        let setup = field().figure(0, "Al", (2, 4), caster(Invocation, 30)).figure(
            0,
            "Cy",
            (3, 4),
            caster(attacker, 28),
        );
        let mut table = setup.figure(1, "Bo", (7, 4), sheet(Parent::Hero)).start();
        table.plays(plea(cloak.clone(), table.aim_at("Cy"))).on_to("Cy");
        assert!(is_unseen(table.world(), table.id("Cy")));
        table.plays(table.assault(attacker, "Bo"));
        assert!(!is_unseen(table.world(), table.id("Cy")));
    }
}
