/// What fills a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Grass,
    Path,
    Flagstones,
    Planks,
    Shallows,
    Deeps,
    Rubble,
    Tree,
    Boulder,
    Wall,
    ShutDoor,
    OpenDoor,
}

impl Terrain {
    /// Each terrain with its sign in map files and its name in sentences.
    pub const LEGEND: [(Self, char, &str); 12] = [
        (Self::Grass, '.', "grass"),
        (Self::Path, ':', "a path"),
        (Self::Flagstones, '_', "flagstones"),
        (Self::Planks, '=', "planks"),
        (Self::Shallows, '~', "shallow water"),
        (Self::Deeps, 'W', "deep water"),
        (Self::Rubble, ',', "rubble"),
        (Self::Tree, 'T', "a tree"),
        (Self::Boulder, 'o', "a boulder"),
        (Self::Wall, '#', "a wall"),
        (Self::ShutDoor, '+', "a shut door"),
        (Self::OpenDoor, '/', "an open door"),
    ];

    pub fn from_sign(sign: char) -> Option<Self> {
        Self::LEGEND.iter().find(|entry| entry.1 == sign).map(|entry| entry.0)
    }

    pub fn sign(self) -> char {
        Self::LEGEND[self as usize].1
    }

    pub fn name(self) -> &'static str {
        Self::LEGEND[self as usize].2
    }

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Tree | Self::Wall | Self::ShutDoor)
    }

    pub fn blocks_way(self) -> bool {
        self.blocks_sight() || matches!(self, Self::Deeps | Self::Boulder)
    }

    /// What a door becomes when it is opened or shut.
    pub fn swung(self) -> Option<Self> {
        match self {
            Self::ShutDoor => Some(Self::OpenDoor),
            Self::OpenDoor => Some(Self::ShutDoor),
            _ => None,
        }
    }
}
