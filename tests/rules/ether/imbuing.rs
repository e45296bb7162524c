use super::kit::*;
use hexcast::board::Terrain;

const WALL: Hex = Hex::at(3, 4);
const BEYOND: Hex = Hex::at(4, 4);

fn at_the_wall() -> Table {
    walled(facing(evoker(), dummy(""), 9))
}

fn airy(table: &Table, measures: i32) -> Evocation {
    table.spell("Air", Shape::Sympathy(Object::Terrain(WALL)), measures)
}

#[test]
fn two_measures_of_air_let_someone_of_siz_9_through_a_wall_that_closes_behind_them() {
    let mut table = at_the_wall();
    table.refuses(Action::Walk(BEYOND), "no way there");
    table.declare(airy(&table, 2)).rolls(&[50]).refuses(Action::Guard, "has evoked this turn");
    table.say(Action::Walk(BEYOND)).pass();
    assert_eq!((table.place("Al"), table.level("vessel"), table.mp("Al")), ((4, 4), 28, 38));
    assert!(!footing(table.world()).is_open(WALL));
}

#[test]
fn a_hole_of_siz_6_is_a_squeeze_and_one_of_under_half_ones_siz_is_no_way() {
    for (roll, place) in [(75, (4, 4)), (76, (2, 4))] {
        let mut table = at_the_wall();
        table.declare(airy(&table, 1)).rolls(&[50]).say(Action::Walk(BEYOND)).rolls(&[roll]);
        assert_eq!(table.place("Al"), place);
    }
    let mut table = walled(facing(evoker().replace("siz: 9", "siz: 13"), dummy(""), 9));
    assert_eq!(
        table.declare(airy(&table, 1)).rolls(&[50]).say(Action::Walk(BEYOND)).place("Al"),
        (2, 4)
    );
}

#[test]
fn whoever_is_in_the_wall_when_it_closes_is_forced_out_and_hurt() {
    let mut table = at_the_wall();
    table.declare(airy(&table, 2)).rolls(&[50]).say(Action::Walk(WALL)).pass().rolls(&[4]);
    assert_eq!((table.hp("Al"), table.place("Al").0 != 3), (6, true));
}

#[test]
fn a_maintained_sympathy_lasts_its_rounds_and_a_point_of_pow_makes_it_permanent() {
    let is_open = |table: &Table| footing(table.world()).is_open(WALL);
    let mut table = at_the_wall();
    table.declare(lasting(airy(&table, 2), 2)).rolls(&[50]);
    assert!(is_open(table.pass_until(3, "Al")) && !is_open(table.pass()));
    let mut table = at_the_wall();
    table.declare(Evocation { duration: Duration::Permanent, ..airy(&table, 2) }).rolls(&[50]);
    assert!(is_open(table.pass_until(30, "Bo")));
    assert_eq!((table.part::<Sheet>("Al").characteristics.pow, table.mp("Al")), (39, 38));
}

#[test]
fn only_goggles_tell_an_enemy_whether_an_imbuement_is_permanent() {
    for (gear, known) in [("", 0), (r#"(name: "goggles", kind: Goggles)"#, 1)] {
        let mut table = walled(facing(evoker(), evoker_with(&[gear]), 9));
        table.declare(lasting(airy(&table, 2), 7)).rolls(&[50]);
        assert_eq!(table.view(viewer(1)).world().all::<Lapses>().len(), known);
        assert_eq!(table.story(viewer(1)).matches("7 rounds").count(), known);
    }
}

#[test]
fn antipathy_brings_a_wall_down_when_it_beats_its_strength_and_tries_again_if_maintained() {
    let mut table = at_the_wall();
    table
        .declare(lasting(table.spell("Fire", Shape::Antipathy(Object::Terrain(WALL)), 5), 3))
        .rolls(&[50, 9]);
    assert_eq!(table.world().map().terrain(WALL), Some(Terrain::Wall));
    table.pass().rolls(&[10]);
    assert_eq!(
        (table.world().map().terrain(WALL), table.count::<Spell>()),
        (Some(Terrain::Rubble), 0)
    );
}

#[test]
fn sympathy_makes_an_object_proof_against_its_element_and_mineral_hardens_it_for_a_time() {
    let mut table = range(4);
    let vessel = table.item("vessel");
    let armour = |table: &Table| table.world().part::<Item>(vessel).unwrap().armour;
    table
        .declare(lasting(table.spell("Mineral", Shape::Sympathy(Object::Thing(vessel)), 1), 2))
        .rolls(&[50]);
    assert_eq!(armour(&table), Some(3 + 6));
    table.pass().evoke("Mineral", Shape::Antipathy(Object::Thing(vessel)), 9).rolls(&[50]);
    assert_eq!(armour(table.pass_until(3, "Bo")), Some(3));
}

#[test]
fn antipathy_on_an_enemys_vessel_needs_a_hand_on_it() {
    let mut table = facing(evoker(), evoker_with(&[AMULET]), 1).start();
    let shape = Shape::Antipathy(Object::Thing(table.item("amulet")));
    assert_eq!(table.evoke("Ice", shape.clone(), 2).rolls(&[50, 51]).count::<Gear>(), 2);
    assert_eq!(table.pass().evoke("Ice", shape, 2).rolls(&[50, 50, 4]).count::<Gear>(), 1);
}

/// Al, with 40 MP, has evoked Mineral into a Bo of SIZ 13 and POW 38. Di is 2 hexes from Bo, Ed 3.
fn imbuing() -> Table {
    let tough = || person(&[("con", 90)], "");
    let bo = person(&[("siz", 13), ("pow", 38)], "skills: {Luck: 50, Dodge: 0}");
    let setup =
        facing(evoker().replace("con: 10", "con: 91"), bo, 1).figure(1, "Di", (5, 4), tough());
    let mut table = setup.figure(1, "Ed", (6, 4), tough()).start();
    let spell = table.spell("Mineral", Shape::Imbue(table.id("Bo")), 1);
    let fates = table.forecast(&spell).fates.unwrap();
    assert_close(fates.explodes, 0.6 * 0.5 * 0.5);
    table.declare(spell).rolls(&[50]);
    table
}

#[test]
fn imbuing_the_living_takes_a_measure_a_point_of_siz_and_mp_against_pow() {
    let mut table = imbuing();
    table.rolls(&[61]);
    assert_eq!((table.level("vessel"), table.rating(), table.actor()), (17, 60, "Bo"));
}

#[test]
fn the_lucky_are_attuned_and_those_who_pass_integrity_are_unchanged() {
    let mut table = imbuing();
    table.rolls(&[60, 50]).pass_until(2, "Al");
    assert_eq!(table.declare(table.bolt("Mineral", 4)).rolls(&[50, 50, 10]).hp("Bo"), 12);
    let mut table = imbuing();
    table.rolls(&[60, 51, 50]);
    assert_eq!((table.actor(), table.count::<Tinge>()), ("Bo", 0));
}

#[test]
fn failing_integrity_explodes_with_doubled_dice_and_a_ring_for_each_6_siz() {
    let mut table = imbuing();
    table.rolls(&[60, 51, 51]).throw(&[3; 6]).throw(&[1; 2]);
    assert_eq!(*table.part::<Fallen>("Bo"), Fallen::Dead);
    assert_eq!(["Al", "Di", "Ed"].map(|it| 50 - table.hp(it)), [20, 10, 0]);
}

#[test]
fn pow_is_sacrificed_only_when_there_is_something_to_make_permanent() {
    // MP 40 against POW 10 fails only on 96 or more; 50 then passes Luck.
    for (faces, pow) in [(&[50, 96][..], 40), (&[50, 50, 50], 39)] {
        let mut table = range(1);
        let spell = table.spell("Fire", Shape::Imbue(table.id("Bo")), 1);
        table.declare(Evocation { duration: Duration::Permanent, ..spell }).rolls(faces);
        assert_eq!(table.part::<Sheet>("Al").characteristics.pow, pow);
    }
}

fn dismissal(table: &Table) -> Evoke {
    Evoke::Dismiss(table.world().all::<Spell>().next().unwrap().0)
}

#[test]
fn a_maintained_sympathy_can_be_let_go_but_not_a_permanent_one() {
    let mut table = at_the_wall();
    table.declare(lasting(airy(&table, 2), 5)).rolls(&[50]);
    assert_eq!(table.say(dismissal(&table)).count::<Spell>(), 0);
    let mut table = at_the_wall();
    table.declare(Evocation { duration: Duration::Permanent, ..airy(&table, 2) }).rolls(&[50]);
    table.refuses(dismissal(&table), "permanent cannot be let go");
}

#[test]
fn a_lucky_enemy_stays_attuned_whatever_the_evoker_intends() {
    let mut table = imbuing();
    table.rolls(&[60, 50]).pass_until(2, "Al");
    table.refuses(dismissal(&table), "stays attuned");
}

#[test]
fn nobody_can_dismiss_the_fog_of_their_own_catastrophe() {
    let mut table = range(4);
    table.declare(table.bolt("Fire", 4)).rolls(&[100]).say(Calamity::Fog("Mist".into())).pass();
    table.refuses(dismissal(&table), "answers to nobody");
}

#[test]
fn sympathy_to_water_makes_a_thing_flame_retardant() {
    for (element, vessels) in [("Water", 1), ("Lightning", 0)] {
        let mut table = facing(evoker(), evoker_with(&[STAFF]), 4).start();
        let vessel = table.item("vessel");
        let proofing = table.spell(element, Shape::Sympathy(Object::Thing(vessel)), 1);
        table.declare(lasting(proofing, 2)).rolls(&[40]);
        let bolt = table.spell("Fire", Shape::Bolt(vessel), 4);
        table.declare(Evocation { source: table.item("staff"), ..bolt }).rolls(&[50, 50, 10]);
        assert_eq!(table.count::<Gear>() - 1, vessels);
    }
}

#[test]
fn what_shelters_a_figure_from_magic_shelters_it_from_imbuing() {
    let table = facing(evoker(), person(&[("pow", 40)], "skills: {Luck: 50}"), 1).start();
    let (mut game, al, bo) = (table.view(REFEREE), table.id("Al"), table.id("Bo"));
    let shelters = Shelters { creed: "Sun".into(), term: Term("Domain".into(), 20) };
    afflict(game.world_mut(), bo, "Sheltered", 1, (Creed("Sun".into()), shelters));
    let forecast = Forecast::of(game.world(), al, &table.spell("Fire", Shape::Imbue(bo), 1));
    assert_close(forecast.unwrap().fates.unwrap().attuned, (0.5 - 0.2) * 0.5);
}
