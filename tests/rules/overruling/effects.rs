//! Adding and ending effects.

use crate::support::*;
use hexcast::rulebook::{Affliction, Field, Imposition, Overrule, effects};

impl Table {
    #[track_caller]
    fn impose(&mut self, imposition: Imposition) -> &mut Self {
        self.overrule(Overrule::Impose(imposition))
    }

    #[track_caller]
    fn afflict(&mut self, name: &str, what: Affliction) -> &mut Self {
        self.impose(Imposition::OnFigure { figure: self.id(name), what, rounds: 1 })
    }

    #[track_caller]
    fn end(&mut self, words: &str) -> &mut Self {
        let all = effects(self.world());
        let effect =
            all.iter().find(|it| it.name.contains(words)).unwrap_or_else(|| panic!("{all:?}"));
        self.overrule(Overrule::End(effect.id))
    }
}

#[test]
fn aspects_consequences_and_blocks_are_added_and_ended() {
    use crate::evocation::kit::*;
    let mut table = duel(wizard(4, 4), who("")).start();
    let (bo, tag) = (table.id("Bo"), Sides::only(Side(0)));
    table.impose(Imposition::Aspect { name: "Soaked".into(), holder: table.on("Bo"), tag });
    assert_eq!(table.aspect("Soaked").unwrap().tag, tag);
    let limp =
        || Imposition::Consequence { figure: bo, severity: Severity::Mild, name: "Limp".into() };
    table.impose(limp()).refuses(Overrule::Impose(limp()), "no mild slot free");
    assert_eq!(table.end("Limp").end("Soaked").part::<Wounds>("Bo").consequences_taken(), 0);
    assert_eq!(table.count::<Aspect>(), 0);

    // Aim +4 against +0, with Weapon 3, less Armour 2.
    table.afflict("Bo", Affliction::Ward(Ward::Armour(Physical), 4));
    assert_eq!(table.cast_on("Bo", BOLT, 3).roll(0).roll(0).hits("Bo"), [5]);
}

#[test]
fn a_shield_ended_in_mid_cast_no_longer_stops_the_spell() {
    use crate::evocation::kit::*;
    let mut table = duel(wizard(4, 4), who("")).start();
    table.afflict("Bo", Affliction::Ward(Ward::Shield(Physical), 9)).cast_on("Bo", BOLT, 1);
    assert_eq!(table.end("Shield").roll(0).roll(0).hits("Bo"), [5]);
}

#[test]
fn a_hero_power_is_laid_past_all_defences_and_ending_it_gives_back_what_it_took() {
    use crate::hero::kit::*;
    let mut table = pair("", "power_defence: 20").start();
    let drain = Imposition::Power {
        figure: table.id("Bo"),
        power: power("kind: Drain, size: 2, stat: Str"),
    };
    assert_eq!(table.impose(drain).throw(&[3, 3]).stat("Bo", Stat::Str), 4);
    assert_eq!((table.end("Drain").stat("Bo", Stat::Str), table.actor()), (10, "Ana"));
    let held = Imposition::OnFigure { figure: table.id("Bo"), what: Affliction::Held, rounds: 1 };
    table.refuses(Overrule::Impose(held), "of the percentile game");
}

#[test]
fn ending_a_summons_removes_the_creature_even_while_it_is_rolling() {
    use crate::hero::kit::*;
    let mut table = duel();
    table.wield(Power::new(Summon, 10), hex(2, 2)).test_roll(3);
    let imp = table.asked::<Roll>().who;
    table.end("Summon").test_roll(18);
    assert!(
        table.asks::<Turn>() && table.world().hex(imp).is_none() && !table.world().is_active(imp)
    );
}

#[test]
fn a_modifier_lasts_its_rounds_and_a_daze_takes_the_action() {
    use crate::percentile::kit::*;
    let mut table = facing(fighter(), dummy(""), 1).start();
    table.afflict("Al", Affliction::Dazed).refuses(Action::Guard, "is dazed");
    table.end("Daze").afflict("Al", Affliction::Modifier(-20));
    assert_eq!(table.swing(0, "Bo").rolls(&[90]).rating(), 40);
    assert_eq!(table.pass_until(3, "Al").swing(0, "Bo").rolls(&[90]).rating(), 60);
}

#[test]
fn mist_silence_and_holy_ground_hold_until_they_are_ended_and_so_does_a_chant() {
    use crate::faith::kit::*;
    let mut table = against(ghoul()).start();
    let ground = |what| Imposition::OnGround { at: Hex::at(5, 4), rings: 1, what, rounds: 5 };
    let abjure = Devotion::Recite(Rite::AbjureSpirit(table.id("Bo")));
    table.impose(ground(Field::Mist)).refuses(abjure.clone(), "mist is in the way");
    table.end("Mist").afflict("Ann", Affliction::Silenced).refuses(abjure.clone(), "cannot speak");
    table
        .end("Silence")
        .impose(ground(Field::Domain("Sun".into(), 2)))
        .impose(ground(Field::Sanctity("Sun".into())));
    assert_eq!((table.is_holy(6, 4), table.is_holy(7, 4), table.domain(6, 4)), (true, false, 3));
    assert_eq!((table.end("Sanctity").is_holy(6, 4), table.domain(6, 4)), (false, 2));
    table.say(abjure).end("Abjure Spirit").pass();
    assert_eq!(table.actor(), "Ann");
}
