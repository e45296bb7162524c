//! Pictures, and Universal VTT files made for these tests.

use crate::support::assert_mentions;
use hexcast::{
    board::{Hex, Map, Routes, Terrain},
    content::{
        self, Scenario,
        battlemap::{Backdrop, DENSITIES, Image, Laid, Plan, Point},
    },
    record::{self, Autosaver, Opened, Player, Record, Seating, Shelf},
};
use image::{DynamicImage, ImageFormat, RgbImage};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::{fs, io::Cursor, path::Path};

pub fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, y| image::Rgb([x as u8, y as u8, 90]));
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(pixels).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

type Spot = (f64, f64);
type Room = (usize, usize);

fn line(points: &[Spot]) -> Value {
    points.iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn vtt(size: f64, walls: Vec<Value>, doors: Vec<Value>) -> Value {
    let portal = |bounds| json!({"bounds": bounds, "closed": true});
    json!({
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": size, "y": size}},
        "line_of_sight": walls,
        "portals": doors.into_iter().map(portal).collect::<Vec<_>>(),
    })
}

fn plan(file: &Value) -> Plan {
    Plan::read("map.uvtt", &file.to_string()).unwrap()
}

/// Where a hex is on the plan, in squares.
fn spot(laid: &Laid, hex: Hex) -> Spot {
    let point = (Point::of(hex) - laid.corner) * (1.0 / laid.density);
    (point.x, point.y)
}

fn hex(laid: &Laid, (x, y): Spot) -> Hex {
    (Point::new(x, y) * laid.density + laid.corner).hex()
}

fn reach(map: &Map, from: Hex) -> Vec<Hex> {
    Routes::find(map, from, 999, |_, _| Some(1)).reached().to_vec()
}

fn hexes_of(map: &Map, terrain: Terrain) -> Vec<Hex> {
    map.0.cells().filter(|it| it.1 == terrain).map(|it| it.0).collect()
}

/// Three by three rooms of uneven size, turned by any angle. Some inner walls have a door or an arch.
struct House {
    cuts: [[f64; 4]; 2],
    turn: f64,
    file: Value,
    /// The middle of each way through, whether it has a door, and the rooms that it joins.
    ways: Vec<(Spot, bool, [Room; 2])>,
}

impl House {
    const SIZE: f64 = 20.0;

    fn turned((x, y): Spot, turn: f64) -> Spot {
        let (x, y, middle) = (x - Self::SIZE / 2.0, y - Self::SIZE / 2.0, Self::SIZE / 2.0);
        (middle + x * turn.cos() - y * turn.sin(), middle + x * turn.sin() + y * turn.cos())
    }

    fn new(seed: u64, arches: bool) -> Self {
        let dice = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let mut cuts = || [4.0, dice.random_range(7.0..8.4), dice.random_range(11.6..13.0), 16.0];
        let cuts = [cuts(), cuts()];
        let turn = if seed.is_multiple_of(2) { 0.0 } else { dice.random_range(0.0..1.57) };
        let (mut walls, mut doors, mut ways) = (vec![], vec![], vec![]);
        for (axis, cut, span) in (0..24).map(|it| (it / 12, it / 3 % 4, it % 3)) {
            let (from, to) = (cuts[1 - axis][span], cuts[1 - axis][span + 1]);
            let at = |along: f64| {
                let across = cuts[axis][cut];
                Self::turned(if axis == 0 { (across, along) } else { (along, across) }, turn)
            };
            if !(1..3).contains(&cut) || dice.random_bool(0.3) {
                walls.push(line(&[at(from), at(to)]));
                continue;
            }
            let has_door = !arches || dice.random_bool(0.5);
            let width = dice.random_range(if has_door { 0.7..1.5 } else { 1.0..1.5 });
            let start = dice.random_range(from + 0.3..to - 0.3 - width);
            walls.extend([line(&[at(from), at(start)]), line(&[at(start + width), at(to)])]);
            doors.extend(has_door.then(|| line(&[at(start), at(start + width)])));
            let rooms = [cut - 1, cut].map(|it| if axis == 0 { (it, span) } else { (span, it) });
            ways.push((at(start + width / 2.0), has_door, rooms));
        }
        Self { cuts, turn, file: vtt(Self::SIZE, walls, doors), ways }
    }

    fn room(&self, laid: &Laid, hex: Hex) -> Option<Room> {
        let (x, y) = Self::turned(spot(laid, hex), -self.turn);
        let place =
            |cuts: [f64; 4], at| cuts.windows(2).position(|it| (it[0]..it[1]).contains(&at));
        place(self.cuts[0], x).zip(place(self.cuts[1], y))
    }
}

#[test]
fn no_wall_leaks_to_feet_or_eyes_at_any_angle_or_size() {
    for seed in 0..24 {
        let house = House::new(seed, false);
        let laid = plan(&house.file).lay(DENSITIES[seed as usize / 2 % 3]).unwrap();
        let floor = hexes_of(&laid.map, Terrain::Flagstones);
        let rooms: Vec<_> = floor.iter().map(|&it| (it, house.room(&laid, it))).collect();
        for &(here, room) in rooms.iter().filter(|it| it.1.is_some()) {
            for &(there, _) in rooms.iter().filter(|it| it.1 != room && it.0.distance(here) < 6) {
                assert!(here.distance(there) > 1, "seed {seed}: a step from {here} to {there}");
                assert!(!laid.map.sees(here, there), "seed {seed}: {here} sees {there}");
            }
        }
    }
}

#[test]
fn every_doorway_and_arch_joins_its_own_two_rooms_and_no_other() {
    for seed in 0..120 {
        let house = House::new(seed, true);
        let laid = plan(&house.file).lay_best().unwrap();
        assert_eq!(laid.pinched, [], "seed {seed}");
        for &(middle, has_door, rooms) in &house.ways {
            let (middle, mut open) = (hex(&laid, middle), laid.map.clone());
            let room = |hex| open.is_open(hex).then(|| house.room(&laid, hex));
            if !has_door {
                let near = |it: &Hex| it.distance(middle) <= 2 && room(*it) == Some(Some(rooms[0]));
                let crosses = |it: Hex| it.neighbours().map(room).contains(&Some(Some(rooms[1])));
                assert!(
                    middle.within(2).filter(near).any(crosses),
                    "seed {seed}: arch at {middle}"
                );
                continue;
            }
            let doors = hexes_of(&laid.map, Terrain::ShutDoor);
            let door = doors.into_iter().min_by_key(|it| it.distance(middle)).unwrap();
            let beside: Vec<_> = door.neighbours().into_iter().filter_map(room).collect();
            assert!(door.distance(middle) <= 1, "seed {seed}: no door at {middle}");
            // An arch in the same corner may be stepped through from the doorway.
            let arches =
                house.ways.iter().filter(|it| !it.1 && hex(&laid, it.0).distance(door) < 3);
            let allowed: Vec<_> = arches.flat_map(|it| it.2).chain(rooms).map(Some).collect();
            assert!(beside.iter().all(|it| allowed.contains(it)), "seed {seed}: {door}");
            open.0.set(door, Terrain::OpenDoor);
            let reached = reach(&open, door);
            for wanted in rooms.map(Some) {
                let inside = |it: &&Hex| house.room(&laid, **it) == wanted;
                let floor = hexes_of(&open, Terrain::Flagstones).iter().filter(inside).count();
                let found = reached.iter().filter(inside).count();
                assert!(2 * found > floor, "seed {seed}: {door} does not lead into {wanted:?}");
                let is_seen = |it: &Hex| it.distance(door) == 1 && open.is_open(*it);
                assert!(reached.iter().filter(inside).any(is_seen), "seed {seed}: {door} is blind");
            }
        }
    }
}

#[test]
fn a_corridor_one_square_wide_stays_open_from_end_to_end() {
    for step in 0..30 {
        let at = |x, y| House::turned((x, y), f64::from(step) * 0.1);
        let sides = [(3.0, 9.5), (17.0, 9.5), (17.0, 10.5), (3.0, 10.5), (3.0, 9.5)];
        let laid =
            plan(&vtt(20.0, vec![line(&sides.map(|(x, y)| at(x, y)))], vec![])).lay_best().unwrap();
        let inside = |it: &Hex| {
            let (x, y) = House::turned(spot(&laid, *it), -f64::from(step) * 0.1);
            (3.0..17.0).contains(&x) && (9.5..10.5).contains(&y)
        };
        let floor: Vec<Hex> =
            hexes_of(&laid.map, Terrain::Flagstones).into_iter().filter(inside).collect();
        assert!(floor.len() >= 9, "at {step}, {} hexes are left", floor.len());
        assert_eq!(reach(&laid.map, floor[0]).len(), floor.len(), "at {step}");
    }
}

#[test]
fn the_origin_is_subtracted_and_objects_doors_and_the_picture_arrive() {
    let image = Image::read(picture(40, 40, ImageFormat::Png)).unwrap();
    let walls = vec![line(&[(105.0, 50.0), (105.0, 54.0)]), line(&[(105.0, 55.0), (105.0, 60.0)])];
    let mut file = vtt(10.0, walls, vec![line(&[(105.0, 54.0), (105.0, 55.0)])]);
    file["resolution"]["map_origin"] = json!({"x": 100, "y": 50});
    let pillar = [(102.0, 57.0), (102.3, 57.0), (102.3, 57.3), (102.0, 57.3), (102.0, 57.0)];
    file["objects_line_of_sight"] = json!([line(&pillar)]);
    file["image"] = json!(image.to_text());
    let laid = plan(&file).lay(1.0).unwrap();
    assert_eq!(hexes_of(&laid.map, Terrain::ShutDoor), [hex(&laid, (5.0, 4.5))]);
    assert_eq!(laid.map.terrain(hex(&laid, (2.15, 7.15))), Some(Terrain::Wall));
    for wall in hexes_of(&laid.map, Terrain::Wall) {
        let (x, y) = spot(&laid, wall);
        assert!((x - 5.0).abs() < 1.0 || (x - 2.15).hypot(y - 7.15) < 1.0, "{wall} is on no line");
    }
    // The wall runs from edge to edge, so there is no way round it.
    assert!(reach(&laid.map, Hex::at(0, 0)).iter().all(|&it| spot(&laid, it).0 < 5.0));
    assert_eq!(laid.picture.map(|it| (it.image, it.width)), Some((Some(image), 10.0)));

    file["portals"][0]["closed"] = json!(false);
    file["line_of_sight"] = json!([line(&[(105.0, 50.0), (105.0, 60.0)])]);
    let laid = plan(&file).lay(1.0).unwrap();
    assert_eq!(hexes_of(&laid.map, Terrain::OpenDoor).len(), 1);
    assert!(reach(&laid.map, Hex::at(0, 0)).contains(&hex(&laid, (9.0, 9.0))));
}

#[test]
fn a_bad_vtt_file_is_refused_with_its_cause() {
    let mut no_picture = vtt(5.0, vec![], vec![]);
    no_picture["image"] = json!("aGVsbG8=");
    for (text, cause) in [
        ("{".to_owned(), "is not a Universal VTT map"),
        ("{}".to_owned(), "missing field `resolution`"),
        (vtt(900.0, vec![], vec![]).to_string(), "the limits are 2 × 2 and 250 × 216"),
        (vtt(-3.0, vec![], vec![]).to_string(), "the limits are"),
        (vtt(9.0, vec![line(&[(0.0, 0.0), (1e300, 0.0)])], vec![]).to_string(), "100000 squares"),
        (no_picture.to_string(), "its picture is not a PNG, JPEG or WebP"),
    ] {
        assert_mentions(Plan::read("map.uvtt", &text).err().unwrap(), cause);
    }
}

#[test]
fn three_formats_are_read_and_a_large_picture_is_scaled_down() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = picture(30, 20, format);
        assert_eq!(Image::read(bytes.clone()).unwrap().bytes(), bytes);
        assert!(Image::read(bytes[..40].to_vec()).is_err());
    }
    let image = Image::read(picture(8192, 16, ImageFormat::Png)).unwrap();
    assert_eq!((image.pixels().width(), image.pixels().height()), (4096, 8));
    assert_eq!(Image::read(image.bytes().to_vec()).unwrap(), image);
}

#[test]
fn a_small_file_that_claims_a_vast_picture_is_refused_unread() {
    let mut bytes = picture(8, 8, ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    assert_mentions(Image::read(bytes).unwrap_err(), "16000 × 16000 pixels, past the limit of");
}

#[test]
fn two_clicks_set_the_scale_and_put_a_hex_under_the_first() {
    let image = Image::read(picture(40, 20, ImageFormat::Png)).ok();
    let before = Backdrop::new(image, 20.0, Point::default());
    let after = before.scaled(Point::new(3.3, 2.0), Point::new(7.3, 2.0), 6.0).unwrap();
    assert_eq!((after.width, after.height()), (30.0, 15.0));
    let first = Point::new(after.corner.0 + 3.3 * 1.5, after.corner.1 + 3.0);
    assert!((Point::of(first.hex()) - first).length() < 0.002);
    let close = before.scaled(Point::new(1.0, 1.0), Point::new(1.01, 1.0), 1.0);
    assert_mentions(close.unwrap_err(), "past the limit of 250");
}

fn scenario_with(folder: &Path, file: &str) -> std::path::PathBuf {
    let field = format!("picture: (file: {file:?}, width: 19, corner: (-0.5, -0.25)), format: 1,");
    let path = folder.join("my duel.ron");
    fs::write(&path, content::export("duel").unwrap().replacen("format: 1,", &field, 1)).unwrap();
    path
}

fn image_of(scenario: &Scenario) -> Option<Image> {
    scenario.picture.clone()?.image
}

#[test]
fn a_scenario_reads_no_file_outside_its_folder() {
    let top = tempfile::tempdir().unwrap();
    let (folder, secret) = (top.path().join("from a stranger"), top.path().join("mine.png"));
    fs::create_dir_all(folder.join("maps")).unwrap();
    fs::write(&secret, picture(4, 4, ImageFormat::Png)).unwrap();
    let mut names = vec!["../mine.png", "maps/../../mine.png", "..\\mine.png", "C:\\mine.png"];
    names.extend(["maps", secret.to_str().unwrap()]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, folder.join("link.png")).unwrap();
        std::os::unix::fs::symlink(top.path(), folder.join("up")).unwrap();
        names.extend(["link.png", "up/mine.png"]);
    }
    for name in names {
        let faults = record::open(&scenario_with(&folder, name)).err().expect(name);
        assert_mentions(faults, "is not in the scenario’s folder");
    }
    fs::copy(&secret, folder.join("maps/la forêt.png")).unwrap();
    for name in ["maps/la forêt.png", "maps\\la forêt.png"] {
        assert!(record::open(&scenario_with(&folder, name)).is_ok());
    }
}

#[test]
fn a_save_carries_its_picture_and_autosaves_share_one() {
    let [home, saves, elsewhere] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    fs::write(home.path().join("cave.png"), picture(64, 48, ImageFormat::Png)).unwrap();
    let Ok(Opened::Scenario(scenario)) = record::open(&scenario_with(home.path(), "cave.png"))
    else {
        panic!("it was not read");
    };
    drop(home);
    let (image, shelf) = (image_of(&scenario).unwrap(), Shelf { folder: saves.path().into() });
    let record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Person), 1);
    let reopened = |path: &Path| match record::open(path).unwrap() {
        Opened::Save(record) => record.scenario().clone(),
        Opened::Scenario(_) => panic!("it is a save"),
    };

    let mut autosaver = Autosaver::new(shelf.clone(), &record, None);
    (0..3).for_each(|_| autosaver.save(&record).unwrap());
    assert_eq!(fs::read_dir(saves.path().join("pictures")).unwrap().count(), 1);
    for save in shelf.all() {
        assert!(!fs::read_to_string(&save.path).unwrap().contains(&image.to_text()));
        assert_eq!(image_of(&reopened(&save.path)), Some(image.clone()));
    }
    fs::remove_dir_all(saves.path().join("pictures")).unwrap();
    assert_eq!(image_of(&reopened(&shelf.all()[0].path)), None);

    let moved = elsewhere.path().join("game.ron");
    fs::copy(shelf.keep(&record).unwrap(), &moved).unwrap();
    assert_eq!(reopened(&moved).picture, scenario.picture);
}
