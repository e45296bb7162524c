/// Declares `Parts`: the components of a module that a save holds.
macro_rules! parts {
    ($($name:ident: $part:ty,)*) => {
        /// This module's components on one entity, as a save holds them.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Parts {
            $(#[serde(skip_serializing_if = "Option::is_none")] $name: Option<$part>,)*
        }

        impl Parts {
            pub fn of(entity: bevy_ecs::world::EntityRef) -> Self {
                Self { $($name: entity.get::<$part>().cloned(),)* }
            }

            pub fn put(&self, entity: &mut bevy_ecs::world::EntityWorldMut) {
                $(if let Some(part) = &self.$name {
                    entity.insert(part.clone());
                })*
            }
        }
    };
}

/// Declares `Tables`, read from a built-in file. A scenario overrides the fields that it names.
macro_rules! tables {
    ($file:literal, $($(#[$doc:meta])* $name:ident: $table:ty,)*) => {
        #[derive(bevy_ecs::prelude::Resource, Clone, Debug, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Tables {
            $($(#[$doc])* pub $name: $table,)*
        }

        impl Tables {
            /// The built-in file, comments and all.
            pub const SOURCE: &str =
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/rules/", $file));
        }

        impl Default for Tables {
            fn default() -> Self {
                // The file itself is read without defaults, or reading it would need itself.
                #[derive(serde::Deserialize)]
                #[serde(deny_unknown_fields)]
                struct Whole {
                    $($name: $table,)*
                }
                #[allow(clippy::expect_used, reason = "every test reads the built-in tables")]
                static BUILT_IN: std::sync::LazyLock<Whole> =
                    std::sync::LazyLock::new(|| ron::from_str(Tables::SOURCE).expect($file));
                Self { $($name: BUILT_IN.$name.clone(),)* }
            }
        }
    };
}

/// Adds a sentence to the log. Nothing is formatted while nobody is listening.
macro_rules! tell {
    ($world:expr, to $audience:expr, $cue:expr, $($sentence:tt)+) => {
        if $world.resource::<$crate::engine::Chronicle>().listening {
            let text = format!($($sentence)+);
            let event = $crate::engine::Event { text, cue: $cue, audience: $audience };
            $world.resource_mut::<$crate::engine::Chronicle>().events.push(event);
        }
    };
    ($world:expr, $cue:expr, $($sentence:tt)+) => {
        $crate::engine::tell!($world, to $crate::engine::Audience::All, $cue, $($sentence)+)
    };
}

/// A [`Refusal`](super::Refusal) with this reason.
macro_rules! refuse {
    ($($reason:tt)+) => {
        $crate::engine::Refusal(format!($($reason)+))
    };
}

/// Returns a refusal unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($reason:tt)+) => {
        if !$holds {
            return Err($crate::engine::refuse!($($reason)+));
        }
    };
}

/// The same for a rule that the referee may waive for a figure. What follows the check must work either way.
macro_rules! insist {
    ($world:expr, $figure:expr, $holds:expr, $($reason:tt)+) => {
        $crate::engine::ensure!($holds || $crate::engine::is_waived($world, $figure), $($reason)+)
    };
}

pub(crate) use {ensure, insist, parts, refuse, tables, tell};
