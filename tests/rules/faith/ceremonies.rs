use super::kit::*;

fn minutes_left(table: &Table) -> u32 {
    table.part::<Preparing>("Ann").0
}

fn holy_hexes(table: &Table) -> usize {
    table
        .world()
        .hexes_of(table.only::<Sanctity>())
        .into_iter()
        .collect::<std::collections::BTreeSet<_>>()
        .len()
}

#[test]
fn a_ceremony_spends_ten_minutes_and_its_material_even_when_it_fails() {
    let mut table =
        preparing(ghoul()).with("sites", "(places: [(kind: Icon, at: (3, 4))])").start();
    let icon = Rite::SanctifyIcon(table.only::<Fixture>());
    table.perform(icon.clone(), FAIL);
    assert_eq!(
        (minutes_left(&table), table.creed("Ann").water, table.is_holy(3, 4)),
        (110, 1, false)
    );
    table.perform(icon, PASS);
    assert!(table.is_holy(3, 4) && table.is_holy(18, 4));
    table.refuses(Perform(Rite::ConsecrateGround(1)), "no holy water");
}

#[test]
fn ceremonies_belong_to_preparation_and_need_the_time() {
    against(ghoul())
        .start()
        .refuses(Devotion::Recite(Rite::SanctifyWater), "belongs to preparation");
    against(ghoul())
        .with("preparation", 9)
        .start()
        .refuses(Perform(Rite::SanctifyWater), "takes 10 minutes");
}

#[test]
fn sanctify_water_makes_a_litre() {
    assert_eq!(
        preparing(ghoul()).start().perform(Rite::SanctifyWater, PASS).creed("Ann").water,
        2 + 4
    );
}

#[test]
fn consecrated_ground_grows_with_faith_and_its_perimeter_takes_time() {
    for (faith, rings, hexes) in [(25, 1, 7), (50, 2, 19), (75, 3, 37), (99, 4, 61), (100, 6, 127)]
    {
        let ann = priest("").replace("faith: 60", &format!("faith: {faith}"));
        let setup = Setup::new(&["..............."; 15]).with("preparation", 60).figure(
            0,
            "Ann",
            (7, 7),
            ann,
        );
        let mut table = setup.figure(1, "Bo", (0, 0), ghoul()).start();
        table.refuses(Perform(Rite::ConsecrateGround(rings + 1)), "consecrates up to");
        table.perform(Rite::ConsecrateGround(rings), 1);
        assert_eq!(
            (holy_hexes(&table), table.domain(7, 7), minutes_left(&table)),
            (hexes, 1, 50 - rings as u32)
        );
    }
}

#[test]
fn consecrated_ground_stops_at_a_wall() {
    let setup = Setup::new(&["...#....."; 9]).with("preparation", 60);
    let mut table =
        setup.figure(0, "Ann", (2, 4), priest("")).figure(1, "Bo", (8, 0), ghoul()).start();
    table.perform(Rite::ConsecrateGround(2), PASS);
    assert!(table.is_holy(0, 4) && !table.is_holy(4, 4));
}

#[test]
fn an_altar_is_sanctified_from_beside_it() {
    let mut table =
        preparing(ghoul()).with("sites", "(places: [(kind: Altar, at: (5, 2))])").start();
    let altar = table.only::<Fixture>();
    table.refuses(Perform(Rite::SanctifyAltar(altar)), "must stand beside the altar");
    table.say(Stroll(Hex::at(4, 2))).refuses(Perform(Rite::SanctifyIcon(altar)), "other ceremony");
    assert!(table.perform(Rite::SanctifyAltar(altar), PASS).is_holy(5, 2));
    table.refuses(Perform(Rite::SanctifyAltar(altar)), "sanctified already");
}

#[test]
fn a_building_needs_walls_all_round() {
    let hut = |wall| ["..........", "..........", "..........", "#####.....", wall, "#####....."];
    let mut table = preparing(ghoul()).map(&hut("#___+.....")).start();
    table.perform(Rite::SanctifyBuilding, PASS);
    assert_eq!((holy_hexes(&table), table.domain(1, 4), table.domain(5, 4)), (3, 1, 0));
    preparing(ghoul())
        .map(&hut("#___......"))
        .start()
        .refuses(Perform(Rite::SanctifyBuilding), "inside a building");
}

#[test]
fn a_sanctified_weapon_adds_1d6_that_armour_does_not_stop() {
    let mut table = preparing(ghoul()).start();
    table.perform(Rite::SanctifyWeapon(table.id("Ann"), 0), PASS).say(Ready).go(7, 4);
    // 5 from the sword less armour 3, and 4 from Sanctity.
    assert_eq!(table.say(strike(&table, "Bo")).d(10).d(5).d(4).vitals_of("Bo").hp, Some(6));
}

#[test]
fn a_ceremony_sanctifies_20_missiles() {
    let bow =
        r#"weapons: [(name: "a bow", skill: Ranged, damage: "1d4", range: 50, ammunition: 22)],"#;
    let ann = priest("").replace(SWORD, bow);
    let setup = field().with("preparation", 10).figure(0, "Ann", (2, 4), ann);
    let mut table = setup.figure(1, "Bo", (8, 4), ghoul()).start();
    table.perform(Rite::SanctifyWeapon(table.id("Ann"), 0), PASS).say(Ready);
    let shoot = strike(&table, "Bo");
    for _ in 0..19 {
        table.say(shoot.clone()).d(FAIL).pass();
    }
    assert_eq!(table.say(shoot.clone()).d(10).d(1).d(2).vitals_of("Bo").hp, Some(10));
    assert_eq!(table.pass().say(shoot).d(10).d(1).actor(), "Bo");
}

#[test]
fn innocent_blood_takes_a_weapons_sanctity() {
    let mut table = village_of(field().with("preparation", 10), "Cy");
    table.perform(Rite::SanctifyWeapon(table.id("Ann"), 0), PASS).say(Ready).go(5, 4);
    assert_eq!(table.say(strike(&table, "Bo")).d(10).d(1).count::<Hallowed>(), 0);
}
