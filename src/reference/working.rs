//! How the derived figures on a sheet come about. Every value is the one that the rules work out.

use super::lookup::words;
use crate::{
    engine::prelude::*,
    games::{
        fate,
        hero::{self, Stat, formula::combat_value, stat},
        percentile::{self, Skill},
    },
};

/// The working of the figure that `label` names on this sheet, if it is one that has any.
pub fn working(world: &World, figure: Id, label: &str) -> Option<String> {
    let label = words(label).join(" ");
    let each = [of_fate, of_hero, of_percentile];
    each.into_iter().find_map(|game| game(world, figure, &label))
}

fn of_fate(world: &World, figure: Id, label: &str) -> Option<String> {
    let (sheet, wounds) = (world.part::<fate::Sheet>(figure)?, world.part::<fate::Wounds>(figure)?);
    let track = fate::Track::ALL.into_iter().find(|track| track.to_string() == label)?;
    let (Term(skill, rating), boxes) = (sheet.term(track.skill()), wounds.track(track));
    let tough = (boxes.tough_boxes > 0).then(|| format!(", and Toughness {}", boxes.tough_boxes));
    let tough = tough.unwrap_or_default();
    Some(format!("{skill} {} gives {} boxes{tough}.", signed(rating), boxes.boxes))
}

fn of_hero(world: &World, figure: Id, label: &str) -> Option<String> {
    let (sheet, vitals) = (world.part::<hero::Sheet>(figure)?, world.part::<hero::Vitals>(figure)?);
    let value = |from: Stat, now: Option<i32>| {
        let (has, name) = (stat(world, figure, from), from.name());
        let changed = now.filter(|&now| now != combat_value(has));
        let changed = changed.map(|now| format!(" In the figure’s present state it is {now}."));
        format!("{name} {has} ÷ 3 is {}.{}", combat_value(has), changed.unwrap_or_default())
    };
    Some(match label {
        "ocv" => value(Stat::Dex, Some(hero::ocv(world, figure))),
        "dcv" => value(Stat::Dex, Some(hero::dcv(world, figure))),
        "ecv" => value(Stat::Ego, None),
        "phase" => format!("The Speed Chart’s row for SPD {}.", stat(world, figure, Stat::Spd)),
        "stun" => left(vitals.stun, sheet.stun, "STUN"),
        "body" => left(vitals.body, sheet.body, "BODY"),
        "end" => format!(
            "END {} less {} Long Term END is {}. {}",
            sheet.end,
            sheet.long_term_end,
            sheet.most_end(),
            left(vitals.end, sheet.most_end(), "END")
        ),
        _ => {
            let which = Stat::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(label))?;
            let (own, now) = (sheet.stat(which), stat(world, figure, which));
            format!("{own} on the sheet, and {} from spells.", signed(now - own))
        }
    })
}

fn of_percentile(world: &World, figure: Id, label: &str) -> Option<String> {
    let sheet = world.part::<percentile::Sheet>(figure)?;
    let (vitals, of) = (world.part::<percentile::Vitals>(figure)?, sheet.characteristics);
    Some(match label {
        "hp" => {
            let (hp, most) = vitals.hp.zip(of.hit_points())?;
            let half = format!("(CON {} + SIZ {}) ÷ 2, rounded up", of.con, of.siz);
            format!("{half}, is {most}. {}", left(hp, most, "HP"))
        }
        "mp" => format!("POW is {}. {}", of.pow, left(vitals.mp, of.pow, "MP")),
        _ => {
            let label = if label == "san" { "sanity" } else { label };
            let skill = Skill::ALL.into_iter().find(|it| words(&it.to_string()) == [label])?;
            let terms = percentile::rating(world, figure, &skill.into());
            let (sum, base) = (Term::sum(&terms), skill.base(&of));
            let working = Term::working(&terms).replacen('+', "", 1);
            format!("{sum}%: {working}. The characteristics alone give {base}%.")
        }
    })
}

fn left(now: i32, most: i32, what: &str) -> String {
    format!("{most} {what} less {} lost leaves {now}.", most - now).replace('-', "−")
}
