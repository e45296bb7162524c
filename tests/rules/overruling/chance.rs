//! Overrides by chance. The tests of the window use them too.

use hexcast::{
    board::Hex,
    content::stock_characters,
    dice::Generator,
    engine::*,
    games::{
        fate::{Holder, Severity, Track, Ward},
        hero::{Kind, Power, Stat},
    },
    record::{Record, Timeline},
    rulebook::*,
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

fn any_score(score: &Score, generator: &mut Generator) -> Score {
    match score {
        Score::Number(it) => Score::Number(
            *[0, 1, -1, it + 1, it - 3, it * 2, 20, 100, 1000, 100_000].choose(generator).unwrap(),
        ),
        Score::Mark(it) => Score::Mark(!it),
        Score::Dice(_) => Score::Dice((*["0", "9d12+9", "-1d4"].choose(generator).unwrap()).into()),
    }
}

fn any_imposition(figure: Id, at: Hex, generator: &mut Generator) -> Option<Imposition> {
    use Affliction::{Blinded, Dazed, Held, Modifier, Silenced, Stressed, Veiled};
    let (size, rounds) = (generator.random_range(1..9), generator.random_range(1..4));
    let wards =
        [Ward::Shield(Track::Physical), Ward::Armour(Track::Mental), Ward::Veil, Ward::Bind];
    let afflictions = [
        Blinded,
        Silenced,
        Veiled,
        Stressed,
        Held,
        Dazed,
        Modifier(-100),
        Affliction::Ward(*wards.choose(generator)?, size),
    ];
    let fields = [
        Field::Mist,
        Field::Silence,
        Field::Barrier,
        Field::Sanctity("X".into()),
        Field::Domain("X".into(), 5),
    ];
    let power = Power::new(*Kind::ALL.choose(generator)?, size);
    let stat = if matches!(power.kind, Kind::Drain | Kind::Aid) {
        *Stat::ALL.choose(generator)?
    } else {
        power.stat
    };
    Some(match generator.random_range(0..7) {
        0 | 1 => Imposition::OnFigure { figure, what: *afflictions.choose(generator)?, rounds },
        2 => Imposition::OnGround {
            at,
            rings: size / 3,
            what: fields.choose(generator)?.clone(),
            rounds,
        },
        3 => {
            Imposition::Aspect { name: "X".into(), holder: Holder::Figure(figure), tag: Sides::ALL }
        }
        4 => Imposition::Consequence {
            figure,
            severity: *Severity::ALL.choose(generator)?,
            name: "X".into(),
        },
        _ => Imposition::Power { figure, power: Power { stat, ..power } },
    })
}

/// Mostly aimed at whoever is in the middle of something.
pub fn any_override(record: &Record, generator: &mut Generator) -> Option<Overrule> {
    let (game, world) = (record.game(), record.game().world());
    let last_told = record.log().iter().rev().find_map(|event| event.cue.figure());
    let anyone = everyone(world).choose(generator).map(|it| it.0);
    let likely =
        [game.asked::<Roll>().map(|it| it.who), Some(game.clock().now.figure), last_told, anyone];
    let figure = likely.into_iter().flatten().choose(generator)?;
    let at = world.hex(world.active().choose(generator)?)?.within(4).choose(generator)?;
    Some(match generator.random_range(0..40) {
        0..8 => {
            let entry = entries(world, figure).choose(generator)?.clone();
            Overrule::Amend(figure, vec![(entry.path, any_score(&entry.score, generator))])
        }
        8..12 => Overrule::Move(figure, at),
        12..15 => {
            let side = record.seating().playing().iter().choose(generator)?;
            record.newcomer(stock_characters().choose(generator)?, side, at).ok()?
        }
        // A game that ends at once tries nothing more.
        15..19 if world.active().any(|it| it != figure && world.allied(it, figure)) => {
            Overrule::Remove(figure)
        }
        19..22 => Overrule::BringBack(world.all::<Out>().choose(generator)?.0, at),
        22..28 => Overrule::Impose(any_imposition(figure, at, generator)?),
        28..33 => Overrule::End(effects(world).iter().take(4).choose(generator)?.id),
        33..35 => Overrule::Allow(figure),
        35 => Overrule::Unluck(figure),
        36 => Overrule::BreakOff,
        37 => Overrule::SetDice(None, game.asked::<Roll>()?.dice.throw(generator)),
        38 => {
            let timeline = Timeline::to_present(record);
            let point = timeline.last().saturating_sub(generator.random_range(1..9));
            timeline
                .roll(point)
                .map_or_else(|| Overrule::Rewind(timeline.past(point)), Overrule::RollAgain)
        }
        _ => return None,
    })
}
