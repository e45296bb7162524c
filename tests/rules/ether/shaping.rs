use super::kit::*;

const AHEAD: Hex = Hex::at(3, 4);

#[test]
fn a_solid_wall_stays_and_blocks_sight_while_cover_blocks_only_the_way() {
    for (work, left, visible) in [(Work::Wall(AHEAD), 24, false), (Work::Cover(AHEAD), 27, true)] {
        let mut table = range(4);
        table.evoke("Ice", Shape::Form(work), 1).rolls(&[50]).pass_until(20, "Al");
        let seen = sees(table.world(), table.id("Bo"), table.id("Al")).is_ok();
        assert_eq!((table.level("vessel"), seen, table.count::<Spell>()), (left, visible, 0));
        table.refuses(Action::Walk(AHEAD), "Nobody can stand there");
    }
}

#[test]
fn a_column_of_water_splashes_to_the_ground() {
    let mut table = range(4);
    table.evoke("Water", Shape::Form(Work::Wall(AHEAD)), 1).rolls(&[40]);
    assert!(table.world().map().is_open(AHEAD));
    assert_mentions(table.story(REFEREE), "splashes to the ground");
}

#[test]
fn a_sword_is_sharp_only_if_the_roll_is_within_craft_and_otherwise_breaks_on_first_use() {
    for (roll, damage, lasts) in [(30, "1d8", true), (31, "1d4", false)] {
        let mut table = range(1);
        let spell = table.spell("Mineral", Shape::Form(Work::Weapon(0)), 1);
        assert_close(table.forecast(&spell).fine(table.world(), table.id("Al")), 0.3);
        table.declare(spell).rolls(&[roll]);
        assert_eq!(table.part::<Sheet>("Al").weapons[0].damage.to_string(), damage);
        table.pass().swing(0, "Bo").rolls(&[90]).pass();
        assert_eq!(
            table.game().check(&Action::Attack { weapon: 0, target: table.id("Bo") }).is_ok(),
            lasts
        );
    }
}

#[test]
fn a_small_object_uses_a_whole_measure() {
    let mut table = range(4);
    table.evoke("Mineral", Shape::Form(Work::Object("wedge".into())), 1).rolls(&[50]).pass();
    table.say(Handle::Drop(table.item("wedge")));
    assert_eq!(table.level("vessel"), 29);
}
