//! The powers that the builder offers, and the traits that the rules give each.

use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Blast,
    KillingAttack,
    MentalBlast,
    Telepathy,
    MindControl,
    Dispel,
    Suppress,
    Drain,
    Aid,
    Transfer,
    Healing,
    Flash,
    Entangle,
    ForceField,
    ForceWall,
    Darkness,
    Flight,
    Teleportation,
    Telekinesis,
    Invisibility,
    Summon,
    Transform,
    Detect,
    Clairsentience,
    /// Points and a description, for the referee to resolve.
    FreeForm,
}

/// One way of using a power. [`Kind::modes`] says which it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Usual,
    Physical,
    Melee,
    Grab,
    /// Aid strengthens a spell, and Transfer captures it.
    OnSpell,
    /// Mind Control turns the victim on its allies.
    Betray,
    Minor,
    Lasting,
}

use Kind::*;

impl Kind {
    #[rustfmt::skip]
    pub const ALL: [Self; 25] = [
        Blast, KillingAttack, MentalBlast, Telepathy, MindControl, Dispel, Suppress, Drain, Aid,
        Transfer, Healing, Flash, Entangle, ForceField, ForceWall, Darkness, Flight, Teleportation,
        Telekinesis, Invisibility, Summon, Transform, Detect, Clairsentience, FreeForm,
    ];

    pub fn modes(self) -> &'static [(Mode, &'static str)] {
        use Mode::*;
        match self {
            Blast | KillingAttack => {
                &[(Usual, "Energy"), (Physical, "Physical"), (Melee, "Hand to hand")]
            }
            MindControl => &[(Usual, "Stand still"), (Betray, "Turn on allies")],
            Aid => &[(Usual, "A figure"), (OnSpell, "Strengthen a spell")],
            Transfer => &[(Usual, "A figure"), (OnSpell, "Capture a spell")],
            Telekinesis => &[(Usual, "Strike"), (Grab, "Grab")],
            Transform => &[(Usual, "Major"), (Minor, "Minor")],
            FreeForm => &[(Usual, "Instant"), (Lasting, "Lasting")],
            _ => &[(Usual, "")],
        }
    }

    pub fn is_mental(self) -> bool {
        matches!(self, MentalBlast | Telepathy | MindControl)
    }

    /// Whether it works on its user, unless it is Usable By Others.
    pub fn is_personal(self) -> bool {
        matches!(self, ForceField | Flight | Invisibility | Detect)
    }

    /// Whether its size is a number of dice.
    pub fn rolls(self) -> bool {
        self <= Entangle || matches!(self, Transform | Telekinesis)
    }
}

impl Power {
    pub fn is_on_spell(&self) -> bool {
        matches!(self.kind, Dispel | Suppress) || self.mode == Mode::OnSpell
    }

    /// Whether it is done to a figure that would rather it were not.
    pub fn is_harmful(&self) -> bool {
        self.kind.rolls() && !self.is_on_spell() && !matches!(self.kind, Aid | Healing)
    }

    /// Whether using it ends the Phase.
    pub fn is_attack(&self) -> bool {
        let aimed = self.is_on_spell() || matches!(self.kind, Darkness | FreeForm);
        self.trigger.is_none() && (self.is_harmful() || aimed)
    }

    pub fn is_touch(&self) -> bool {
        let adjusts = matches!(self.kind, Drain | Aid | Transfer | Healing) && !self.is_on_spell();
        adjusts || self.mode == Mode::Melee || self.kind.is_personal() || self.kind == Summon
    }

    /// Whether it runs for as long as its user keeps it up.
    pub fn is_constant(&self) -> bool {
        let by_nature = matches!(
            self.kind,
            Suppress | ForceField | ForceWall | Darkness | Flight | Invisibility | Clairsentience
        );
        by_nature
            || matches!(self.mode, Mode::Grab | Mode::Lasting)
            || self.has(Advantage::Continuous)
    }

    /// Constant, or waiting on a Trigger.
    pub fn is_maintained(&self) -> bool {
        self.is_constant() || self.trigger.is_some()
    }

    pub fn takes_shapes(&self) -> bool {
        let spreads = matches!(
            self.kind,
            Blast
                | KillingAttack
                | MentalBlast
                | Drain
                | Aid
                | Healing
                | Flash
                | Entangle
                | Transform
        );
        spreads && !self.is_on_spell() && self.mode != Mode::Melee
    }

    pub fn takes(&self, advantage: Advantage) -> bool {
        let damages = matches!(self.kind, Blast | KillingAttack | MentalBlast | Drain);
        match advantage {
            Advantage::ArmorPiercing | Advantage::Continuous => damages,
            Advantage::UsableByOthers => self.kind.is_personal(),
            Advantage::Indirect => !self.is_touch() && !self.kind.is_mental() && self.kind.rolls(),
            Advantage::HalfEnd | Advantage::ZeroEnd | Advantage::Invisible => true,
        }
    }
}
