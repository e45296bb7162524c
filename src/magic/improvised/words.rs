//! The verbs and nouns of magic.

use super::*;

macro_rules! words {
    ($(#[$doc:meta])* $kind:ident: $($word:ident $name:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $kind {
            $($word,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$word,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

words! {
    /// What is done with the energy.
    Verb: ThrowSpell "Throw Spell" Enchant "Enchant" Disenchant "Disenchant" Conjure "Conjure"
    Destroy "Destroy" Mend "Mend" Summon "Summon" Dismiss "Dismiss" Bind "Bind" Loose "Loose"
    Shape "Shape" Know "Know" Cloak "Cloak" PowerTap "Power Tap"
}

words! {
    /// The college that the energy belongs to.
    Noun: Air "Air" Earth "Earth" Fire "Fire" Water "Water" Life "Life" Death "Death" Mind "Mind"
    Light "Light" Darkness "Darkness" Food "Food" Animal "Animal" Person "Person"
    Metamagic "Metamagic"
}
