//! A spell as a mage declares it, and what makes it legal.

use super::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub power: Power,
    pub noun: Noun,
    /// Those taken for this casting, beyond the ones that always apply.
    pub limits: Limits,
    /// Fumble Points taken for +1 each.
    pub risk: i32,
}

impl Recipe {
    pub const MAX_RISK: i32 = 100;

    pub fn new(power: Power, noun: Noun) -> Self {
        Self { power, noun, limits: Limits::default(), risk: 0 }
    }

    /// The learned spell that this is, if it is one to the letter.
    pub fn learned<'a>(&self, mage: &'a Mage) -> Option<&'a Learned> {
        mage.spells.iter().find(|spell| spell.power == self.power && spell.noun == self.noun)
    }

    /// The limitations without which this mage cannot cast it.
    pub fn required(&self, mage: &Mage) -> Limits {
        self.learned(mage).map_or(mage.always.clone(), |spell| spell.limits.with(&mage.always))
    }

    pub fn all_limits(&self, mage: &Mage) -> Limits {
        self.limits.with(&self.required(mage))
    }

    /// The mage's best verb for it.
    pub fn verb(&self, mage: &Mage, tables: &Tables) -> Option<(Verb, i32)> {
        let known = tables.verbs_for(self.power.kind).iter().rev();
        known.filter_map(|verb| Some((*verb, *mage.verbs.get(verb)?))).max_by_key(|it| it.1)
    }

    /// Refuses unless the mage has the verb and the noun, or has learned this very spell.
    pub fn check_words(&self, mage: &Mage, name: &str, tables: &Tables) -> Result<(), Refusal> {
        if self.learned(mage).is_none() {
            let verbs: Vec<&str> =
                tables.verbs_for(self.power.kind).iter().map(|it| it.name()).collect();
            ensure!(
                self.verb(mage, tables).is_some(),
                "This power takes the verb {}, which {name} lacks.",
                verbs.join(" or ")
            );
            ensure!(
                mage.nouns.contains_key(&self.noun),
                "{name} lacks the noun {}.",
                self.noun.name()
            );
        }
        Ok(())
    }

    /// Everything but the aim.
    pub fn check(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        let (mage, name, power) =
            (Mage::check_powers(world, caster)?, world.name(caster), &self.power);
        hero::Reviewed::check(world, caster, power)?;
        self.limits.check_form()?;
        ensure!(
            (0..=Self::MAX_RISK).contains(&self.risk),
            "The risk is from 0 to {}.",
            Self::MAX_RISK
        );
        let (ego, active) = (stat(world, caster, Stat::Ego), power.cost(world.resource()).active);
        let limit = ego_limit(ego);
        insist!(
            world,
            caster,
            active <= limit,
            "A spell holds at most 3 × EGO {ego} = {limit} Active Points, and this has {active}."
        );
        self.check_words(mage, name, world.resource())?;
        let limits = self.all_limits(mage);
        limits.check(world, caster, mage)?;
        ensure!(
            self.limits.other == 0 || power.kind == Kind::FreeForm,
            "Only a free-form power takes limitations that are agreed in words."
        );
        let throughout = self.limits.gestures.max(self.limits.incantations) == Manner::Throughout;
        ensure!(
            !throughout || power.is_constant(),
            "Only a constant spell has gestures or incantations throughout."
        );
        insist!(
            world,
            caster,
            !power.has(Advantage::ZeroEnd) || limits.material.is_some(),
            "A spell at 0 END must use up a material."
        );
        insist!(
            world,
            caster,
            !power.has(Advantage::UsableByOthers) || mage.verbs.contains_key(&Verb::Enchant),
            "Usable By Others takes the verb Enchant, which {name} lacks."
        );
        let meta = mage.nouns.contains_key(&Noun::Metamagic);
        insist!(
            world,
            caster,
            power.mode != hero::Mode::OnSpell || self.noun == Noun::Metamagic,
            "Strengthening or capturing a spell takes the noun Metamagic."
        );
        let taps_life = power.kind == Kind::Transfer
            && !power.is_on_spell()
            && (power.stat, power.into) == (Stat::Body, Stat::End);
        insist!(
            world,
            caster,
            !taps_life || (meta && matches!(self.noun, Noun::Life | Noun::Death)),
            "Turning BODY into END takes the noun Life or Death, and skill in Metamagic."
        );
        if power.is_maintained() {
            let (going, real) =
                (Self::real_points_going(world, caster), self.real_points(world, mage));
            insist!(
                world,
                caster,
                going + real <= limit,
                "{name} can keep 3 × EGO {ego} = {limit} Real Points going: {going} are, and this adds {real}."
            );
        }
        Ok(())
    }

    pub fn check_aim(&self, world: &World, caster: Id, aim: Aim) -> Result<(), Refusal> {
        let (mage, name, power) = (world.need::<Mage>(caster)?, world.name(caster), &self.power);
        power.check_aim(world, caster, aim)?;
        insist!(
            world,
            caster,
            power.trigger.is_none()
                || aim == Aim::Figure(caster)
                || mage.verbs.contains_key(&Verb::Enchant),
            "Setting a spell on someone else takes the verb Enchant, which {name} lacks."
        );
        let thrown = power.kind != Kind::Teleportation
            && world
                .hex(caster)
                .zip(aim.hex(world))
                .is_some_and(|(from, to)| from.distance(to) > 1);
        insist!(
            world,
            caster,
            !thrown || mage.verbs.contains_key(&Verb::ThrowSpell),
            "Aiming beyond arm’s reach takes the verb Throw Spell, which {name} lacks."
        );
        if let (Aim::Spell(spell), false) = (aim, self.noun == Noun::Metamagic) {
            let college =
                world.part::<hero::Working>(spell).and_then(|it| it.source.college.as_deref());
            insist!(
                world,
                caster,
                college == Some(self.noun.name()),
                "That spell yields only to the noun {}Metamagic.",
                college.map_or(String::new(), |it| format!("{it} or "))
            );
        }
        Ok(())
    }

    /// END on each Phase that it is kept up. Flight is paid for by the hex.
    pub fn upkeep(&self, world: &World) -> i32 {
        let running = self.power.is_constant() && self.power.kind != Kind::Flight;
        if running { self.power.cost(world.resource()).end } else { 0 }
    }

    pub fn real_points(&self, world: &World, mage: &Mage) -> i32 {
        // A mystic language and a fitting material give a bonus, but are no limitations.
        let limits = Limits { tongue: None, ..self.all_limits(mage) };
        let suited =
            limits.material.as_ref().and_then(|it| mage.material(it)?.suits) == Some(self.noun);
        let quarters = Term::sum(&limits.terms(mage, self.noun, world.resource()))
            - Limits::SUITED * i32::from(suited);
        hero::formula::real_points(self.power.cost(world.resource()).active, quarters + self.risk)
    }

    /// Of the mage's triggered, constant and continuous spells.
    pub fn real_points_going(world: &World, caster: Id) -> i32 {
        let own = |id| world.part::<Spell>(id).is_some_and(|spell| spell.caster == caster);
        let going = world
            .all::<hero::Working>()
            .filter(|&(id, it)| own(id) && it.power.is_maintained() && hero::is_known(world, id));
        going.map(|(_, working)| working.source.real_points).sum()
    }
}
