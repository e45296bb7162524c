//! What the forms that strike nobody bring about.

use super::*;

pub fn show(
    ui: &mut Ui,
    world: &World,
    caster: Id,
    spell: &Evocation,
    forecast: &Forecast,
) -> Option<()> {
    let mix = spell.mix(world);
    let (statement, detail): (String, String) = match spell.shape {
        Shape::Form(_) if !mix.is(Matter::Solid) => {
            fact(ui, icons::WARNING, GOLD, "It will not keep its shape", "Only a solid does");
            return Some(());
        }
        Shape::Form(Work::Wall(_)) => {
            ("A lasting wall".into(), "It blocks sight and movement".into())
        }
        Shape::Form(Work::Cover(_)) => {
            ("Lasting cover".into(), "It blocks movement and hinders missiles".into())
        }
        Shape::Form(_) => (
            format!("{} that it is well made", whole_percent(forecast.fine(world, caster))),
            "The roll must also come within Craft, or it breaks when used".into(),
        ),
        Shape::Sympathy(_) if spell.opens(world) => {
            let (hole, left) = (
                spell.intensity * formula::SIZE_A_MEASURE,
                Gait::Walk.left(world, caster).unwrap_or(0),
            );
            let closes = if spell.duration == Duration::Instant {
                "It closes as this turn ends. "
            } else {
                ""
            };
            (
                format!("A way through for SIZ {hole}; up to {} can squeeze", 2 * hole),
                format!("{closes}{} can still walk {left} more", world.name(caster)),
            )
        }
        Shape::Sympathy(object) => {
            let gain = match (mix.grants(Sympathy::Incorporeal), mix.grants(Sympathy::Hard)) {
                (true, _) => "No weapon can touch it".into(),
                (_, true) => {
                    format!("It stands {} more damage", world.resource::<Tables>().hardening)
                }
                _ => String::new(),
            };
            (
                format!(
                    "{} is proof against {}",
                    capitalised(object.name(world)),
                    listed(mix.proofs())
                ),
                gain,
            )
        }
        Shape::Antipathy(object) => match object.stands(world, &spell.elements) {
            Some(stands) => (
                format!(
                    "{} to break {}",
                    percent(forecast.dice.mean(|it| u8::from(it > stands).into())),
                    object.name(world)
                ),
                format!(
                    "{} must beat {stands}. If maintained, it rolls again each round",
                    forecast.dice
                ),
            ),
            None => ("It can do this no harm".into(), String::new()),
        },
        Shape::Imbue(_) => {
            let Fates { unchanged, attuned, explodes } = forecast.fates?;
            (
                format!("Once evoked, {} to explode for {}", percent(explodes), forecast.dice),
                format!(
                    "{} attuned and proof against it; {} unchanged. MP must overcome POW; then they test Luck, and failing that Integrity",
                    percent(attuned),
                    percent(unchanged)
                ),
            )
        }
        Shape::Charge(matrix) => (
            format!("{} MP into {}", spell.intensity, Object::Thing(matrix).name(world)),
            String::new(),
        ),
        _ if mix.obscurer().is_some() || spell.duration != Duration::Instant => {
            let hides = mix.obscurer().map(|_| "blocks sight");
            let strikes = mix.has_force() && spell.duration != Duration::Instant;
            let does = listed(hides.into_iter().chain(strikes.then_some("strikes each round")));
            let lasts = match spell.duration {
                Duration::Instant => " for a round".into(),
                duration => duration.phrase(),
            };
            (format!("It {does}{lasts}"), String::new())
        }
        _ => return Some(()),
    };
    fact(ui, icons::SPARKLE, EMBER, &statement, &detail);
    Some(())
}
