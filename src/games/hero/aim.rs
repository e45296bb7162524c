//! What a power may be aimed at, and the hexes that it covers.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Figure(Id),
    Hex(Hex),
    Spell(Id),
}

/// The kind of aim that a power takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aiming {
    User,
    Friend,
    Foe,
    Anyone,
    Hex,
    Spell,
}

impl Aiming {
    pub fn admits(self, world: &World, user: Id, figure: Id) -> bool {
        match self {
            Self::User => figure == user,
            Self::Friend => world.allied(user, figure),
            Self::Foe => !world.allied(user, figure),
            Self::Anyone => true,
            Self::Hex | Self::Spell => false,
        }
    }
}

impl Aim {
    pub fn figure(self) -> Option<Id> {
        if let Self::Figure(figure) = self { Some(figure) } else { None }
    }

    pub fn hex(self, world: &World) -> Option<Hex> {
        match self {
            Self::Figure(figure) => world.hex(figure),
            Self::Hex(hex) => Some(hex),
            Self::Spell(spell) => {
                let mut places = world.parts_of(spell).into_iter();
                let hexes = world.hexes_of(spell);
                hexes.get(hexes.len() / 2).copied().or_else(|| places.find_map(|it| world.hex(it)))
            }
        }
    }

    pub fn name(self, world: &World) -> String {
        match self {
            Self::Figure(figure) => world.name(figure).into(),
            Self::Hex(_) => "a place on the map".into(),
            Self::Spell(spell) => spell_name(world, spell),
        }
    }
}

/// The Force Wall between two hexes, with its DEF.
pub fn wall_between(world: &World, from: Hex, to: Hex) -> Option<(Id, i32)> {
    Sort::Wall.all(world).find_map(|(id, effect)| {
        let (&Effect::Wall(defence), area) = (effect, world.part::<Area>(id)?) else { return None };
        let crossed = |lean| from.between(to, lean).chain([to]).any(|hex| area.contains(hex));
        let defence = effect::scaled(world, id, defence);
        (defence > 0 && crossed(1) && crossed(-1)).then_some((id, defence))
    })
}

impl Power {
    pub fn aiming(&self) -> Aiming {
        use Kind::*;
        match self.kind {
            _ if self.trigger.is_some() => Aiming::Friend,
            _ if self.is_on_spell() => Aiming::Spell,
            _ if self.shape != Shape::Single => Aiming::Hex,
            _ if self.has(Advantage::UsableByOthers) => Aiming::Friend,
            kind if kind.is_personal() => Aiming::User,
            Aid | Healing => Aiming::Friend,
            ForceWall | Darkness | Teleportation | Summon | Clairsentience => Aiming::Hex,
            FreeForm | Transfer => Aiming::Anyone,
            _ => Aiming::Foe,
        }
    }

    /// How many hexes it carries.
    pub fn range(&self, tables: &Tables) -> i32 {
        match self.kind {
            _ if self.trigger.is_some() => 1,
            _ if matches!(self.shape, Shape::Cone | Shape::Line) => i32::MAX,
            _ if self.is_touch() => 1,
            Kind::Teleportation => self.size,
            kind if kind.is_mental() => i32::MAX,
            _ => 5 * self.cost(tables).active,
        }
    }

    /// Refuses unless the user sees the hex, or may use this power by Clairsentience and does so.
    fn perceives(&self, world: &World, user: Id, hex: Hex, what: &str) -> Result<(), Refusal> {
        let afar = self.kind.is_mental()
            || self.has(Advantage::Indirect)
            || self.kind == Kind::Teleportation;
        let by_eye = afar
            && Sort::Eye.all(world).any(|(id, _)| {
                effect::caster_of(world, id) == Some(user)
                    && potency(world, id) > 0
                    && world
                        .hexes_of(id)
                        .iter()
                        .any(|&eye| sight_blocker(world, eye, hex).is_none())
            });
        let by_touch = self.is_touch() && world.hex(user).is_some_and(|at| at.distance(hex) <= 1);
        if by_touch || by_eye { Ok(()) } else { sees_hex(world, user, hex, what) }
    }

    pub fn check_aim(&self, world: &World, user: Id, aim: Aim) -> Result<(), Refusal> {
        let (tables, aiming) = (world.resource::<Tables>(), self.aiming());
        let (here, what) = (world.need::<Position>(user)?.0, aim.name(world));
        match aim {
            Aim::Figure(figure) if aiming.admits(world, user, figure) => {
                world.need::<Figure>(figure)?;
                self.check_recipient(world, figure)?;
                ensure!(world.is_active(figure), "{what} is out of the fight.");
                ensure!(
                    world.allied(user, figure) || !is_unseen(world, figure),
                    "{what} is unseen."
                );
                let aloft = flight(world, figure) > 0 && flight(world, user) == 0;
                ensure!(
                    !(aloft && self.is_touch() && self.is_harmful()),
                    "{what} is flying out of reach."
                );
                let taps_self = self.kind == Kind::Transfer && figure == user;
                ensure!(!taps_self || self.trigger.is_some(), "Transfer takes from someone else.");
            }
            Aim::Hex(hex) if aiming == Aiming::Hex => {
                ensure!(world.map().terrain(hex).is_some(), "That is off the map.");
                if matches!(self.kind, Kind::Teleportation | Kind::Summon | Kind::ForceWall) {
                    check_standing(world, user, hex)?;
                }
                let directed = matches!(self.shape, Shape::Cone | Shape::Line);
                ensure!(!directed || hex != here, "Aim it away from {}.", world.name(user));
            }
            Aim::Spell(spell) if aiming == Aiming::Spell => {
                world.need::<Spell>(spell)?;
                let foreign = !world.has::<Working>(spell);
                ensure!(
                    !foreign || matches!(self.kind, Kind::Dispel | Kind::Suppress),
                    "{what} is another game’s magic, which only Dispel and Suppress can touch."
                );
                let known =
                    foreign || knows_strength(world, Viewer::Seat(world.seat_of(user)), spell);
                ensure!(known, "{what} is Invisible: Detect must find it first.");
                let captures_own =
                    self.kind == Kind::Transfer && effect::caster_of(world, spell) == Some(user);
                ensure!(!captures_own, "That spell is already {}’s.", world.name(user));
                let hidden = world.parts_of(spell).into_iter().any(|part| {
                    world.part::<Attached>(part).is_some_and(|&Attached(on)| {
                        !world.allied(user, on) && is_unseen(world, on)
                    })
                });
                ensure!(!hidden, "{what} is on someone unseen.");
                // A spell that hides its own hexes is still plain to see.
                let dark =
                    world.parts_of(spell).into_iter().any(|part| world.has::<Obscures>(part));
                if dark {
                    return Ok(());
                }
            }
            _ => {
                let wanted = ["its user", "a friend", "an enemy", "a figure", "a hex", "a spell"];
                return Err(refuse!(
                    "{} is aimed at {}.",
                    self.title(tables),
                    wanted[aiming as usize]
                ));
            }
        }
        let hex = aim.hex(world).ok_or_else(|| refuse!("{what} cannot be found."))?;
        let (distance, range) = (here.distance(hex), self.range(tables));
        insist!(
            world,
            user,
            distance <= range,
            "That is {distance} hexes away, and {} reaches {range}.",
            self.title(tables)
        );
        let blind_aim = self.kind == Kind::Clairsentience
            || matches!(self.shape, Shape::Cone | Shape::Line)
            || (aiming == Aiming::Hex && self.has(Advantage::Indirect));
        if blind_aim { Ok(()) } else { self.perceives(world, user, hex, &what) }
    }

    /// The hexes covered when it lands on `centre`, sorted. Walls cast shadows.
    pub fn hexes(&self, world: &World, from: Hex, centre: Hex) -> Vec<Hex> {
        let (tables, map) = (world.resource::<Tables>(), world.map());
        let (columns, rows) = map.0.size();
        let extent = self.extent(tables).min(columns + rows);
        let (origin, mut hexes) = match self.shape {
            _ if self.kind == Kind::ForceWall => (centre, self.wall(world, from, centre)),
            Shape::Cone => (from, from.cone(centre, extent)),
            Shape::Line => (from, from.ray(centre, extent)),
            _ => (centre, centre.within(extent).collect()),
        };
        let open = |hex| map.terrain(hex).is_some_and(|terrain| !terrain.blocks_sight());
        hexes.retain(|&hex| open(hex) && map.sees(origin, hex));
        hexes.sort_unstable();
        hexes
    }

    /// An arc that faces its maker: a hex for each point of DEF.
    fn wall(&self, world: &World, from: Hex, centre: Hex) -> Vec<Hex> {
        let length = self.size + if self.adders.contains(&Adder::Longer) { 3 } else { 0 };
        let ring = centre.within(length).filter(|hex| hex.distance(from) == centre.distance(from));
        let mut arc: Vec<Hex> = ring.collect();
        arc.sort_by_key(|&hex| (hex.distance(centre), hex));
        arc.truncate(length as usize);
        arc.retain(|&hex| world.map().is_open(hex) && world.occupant(hex).is_none());
        arc
    }
}
