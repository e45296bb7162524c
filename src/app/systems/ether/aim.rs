//! Choosing a form, and pointing it with a click or a drag.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Product {
    Wall,
    Cover,
    Weapon(usize),
    Object,
}

pub struct Aim {
    art: Art,
    /// Antipathy, where the art is Sympathy.
    hostile: bool,
    target: Option<Id>,
    hex: Option<Hex>,
    radius: i32,
    product: Product,
    name: Text,
    object: Option<Object>,
    /// What all this comes to, once it is complete.
    pub shape: Option<Shape>,
}

impl Aim {
    pub fn new(evoker: &Evoker) -> Self {
        Self {
            art: evoker.forms.keys().next().copied().unwrap_or(Art::Bolt),
            hostile: false,
            target: None,
            hex: None,
            radius: 1,
            product: Product::Wall,
            name: Text::default(),
            object: None,
            shape: None,
        }
    }

    pub fn usual_intensity(&self) -> i32 {
        match self.art {
            Art::Sympathy if !self.hostile => 2,
            Art::Beam | Art::Ball => 3,
            _ => 4,
        }
    }

    /// What an element does in the chosen form.
    pub fn use_of(&self, element: &Element) -> String {
        let name = &element.name;
        match (self.art, element.sympathy) {
            (Art::Sympathy, _) if self.hostile => format!("{name} eats at a thing"),
            (Art::Sympathy, Sympathy::Incorporeal) => format!("{name} makes a thing incorporeal"),
            (Art::Sympathy, Sympathy::Hard) => format!("{name} hardens a thing"),
            (Art::Sympathy, Sympathy::Proof) => {
                format!("{name} proofs a thing against {}", listed(Mix(vec![element]).proofs()))
            }
            (Art::Form, _) if element.matter == Matter::Solid => format!("{name} is solid"),
            (Art::Form, _) => format!("{name} is no solid"),
            _ => element.summary(),
        }
    }

    pub fn hint(&self) -> &'static str {
        match self.art {
            Art::Sympathy => "Stand beside a wall, a boulder, a door, an item or a figure.",
            _ => "Click the board to aim.",
        }
    }

    /// Returns whether the form changed.
    pub fn choose_form(&mut self, ui: &mut Ui, evoker: &Evoker) -> bool {
        let before = (self.art, self.hostile);
        tight_row(ui, |ui| {
            for (art, hostile) in
                Art::ALL.map(|art| (art, false)).into_iter().chain([(Art::Sympathy, true)])
            {
                let name = if hostile { "Antipathy".into() } else { art.to_string() };
                let taught = evoker
                    .forms
                    .get(&art)
                    .map(drop)
                    .ok_or_else(|| refuse!("{art} was never taught."));
                if chip(ui, &name, before == (art, hostile), INK, &taught).clicked() {
                    (self.art, self.hostile) = (art, hostile);
                }
            }
        });
        let changed = before != (self.art, self.hostile);
        if changed {
            self.hex = None;
        }
        changed
    }

    pub fn choose(&mut self, ui: &mut Ui, desk: &mut Desk, caster: Id) {
        self.shape = match self.art {
            Art::Bolt => {
                choose_target(ui, desk, caster, &mut self.target);
                self.target.map(Shape::Bolt)
            }
            Art::Beam | Art::Ball | Art::Emanation => self.area(ui, desk, caster),
            Art::Form => self.work(ui, desk, caster).map(Shape::Form),
            Art::Sympathy => self.imbuement(ui, desk, caster),
        };
    }

    fn area(&mut self, ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<Shape> {
        let (world, here) = (desk.world, desk.world.hex(caster)?);
        desk.takes_drags = true;
        let pointed = desk.drag.map(|drag| drag.1).or(desk.click);
        let foe = || world.hex(nearest_foe(world, caster, |foe| sees(world, caster, foe).is_ok())?);
        let (hint, shape) = match self.art {
            Art::Beam => {
                self.hex = pointed.or(self.hex).or_else(foe);
                ("Click or drag to where it ends.", self.hex.map(Shape::Beam))
            }
            Art::Ball => {
                self.hex = desk.drag.map(|drag| drag.0).or(desk.click).or(self.hex).or_else(foe);
                self.radius = desk.drag.map_or(self.radius, |(from, to)| from.distance(to));
                stepper(ui, "Radius", &mut self.radius, 0..=formula::MAX_RADIUS);
                let ball = self.hex.map(|at| Shape::Ball { at, radius: self.radius });
                ("Click its centre, or drag from the centre to the edge.", ball)
            }
            _ => {
                self.radius = pointed.map_or(self.radius, |hex| hex.distance(here));
                stepper(ui, "Radius", &mut self.radius, 1..=formula::MAX_RADIUS);
                ("Click or drag to its edge.", Some(Shape::Emanation { radius: self.radius }))
            }
        };
        if !is_low(ui) {
            ui.label(muted(hint));
        }
        shape
    }

    fn work(&mut self, ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<Work> {
        let world = desk.world;
        let weapons = world.resource::<Tables>().weapons.iter().enumerate();
        let weapons = weapons.map(|(place, it)| (Product::Weapon(place), capitalised(&it.name)));
        let barriers = [(Product::Wall, "A wall".to_owned()), (Product::Cover, "Cover".into())];
        chips(
            ui,
            &mut self.product,
            barriers.into_iter().chain(weapons).chain([(Product::Object, "An object".into())]),
        );
        Some(match self.product {
            Product::Weapon(place) => Work::Weapon(place),
            Product::Object => {
                words(ui, "Name the object", &mut self.name, &[]);
                Work::Object(self.name.trim().into())
            }
            barrier => {
                let beside = world.hex(caster)?.neighbours().into_iter();
                let free: Vec<Hex> =
                    beside.filter(|&hex| Work::Wall(hex).check(world, caster).is_ok()).collect();
                let foe = nearest_foe(world, caster, |_| true).and_then(|foe| world.hex(foe));
                let facing =
                    free.iter().copied().min_by_key(|hex| foe.map(|foe| hex.distance(foe)));
                self.hex = desk.click.or(self.hex).or(facing);
                desk.picture.patch(free, TEAL, Style::Reach);
                (if barrier == Product::Wall { Work::Wall } else { Work::Cover })(self.hex?)
            }
        })
    }

    fn imbuement(&mut self, ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<Shape> {
        let (world, here) = (desk.world, desk.world.hex(caster)?);
        let terrain = here
            .neighbours()
            .map(Object::Terrain)
            .into_iter()
            .filter(|it| it.strength(world).is_some());
        let things = world.all::<Item>().map(|it| it.0).chain(world.active()).map(Object::Thing);
        let near = |it: &Object| check_touch(world, caster, it.hex(world), "").is_ok();
        let name = |object: Object| match object {
            Object::Terrain(hex) => {
                let way = here
                    .neighbours()
                    .iter()
                    .position(|&it| it == hex)
                    .map_or("", |it| Hex::HEADINGS[it]);
                format!("{} to the {way}", capitalised(object.name(world)))
            }
            Object::Thing(id) if world.has::<Figure>(id) => {
                format!("{} (may explode)", world.name(id))
            }
            Object::Thing(_) => capitalised(object.name(world)),
        };
        let options: Vec<_> =
            terrain.chain(things.filter(near)).map(|it| (Some(it), name(it))).collect();
        let mut offered = options.iter().filter_map(|it| it.0);
        let clicked =
            offered.clone().rfind(|it| desk.click.is_some() && it.hex(world) == desk.click);
        let kept = self.object.filter(|&it| offered.clone().any(|other| other == it));
        self.object = clicked.or(kept).or(offered.next());
        list(ui, "Object", &mut self.object, &options);
        Some(match self.object? {
            Object::Thing(id) if world.has::<Figure>(id) => Shape::Imbue(id),
            object if self.hostile => Shape::Antipathy(object),
            object => Shape::Sympathy(object),
        })
    }
}
