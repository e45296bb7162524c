use super::*;
use crate::{
    engine::Term,
    magic::improvised::{Limits, Manner, Noun, SkillRoll, Tables, Verb, formula::*},
    practice::improvised::Trial,
};

/// After every failure, however bad.
const FUMBLE: i32 = i32::MAX;

/// With the best noun, and the limitations that cost the mage nothing.
pub fn typical(character: &Character) -> Option<Trial> {
    let (mage, sheet) = (character.improvised.as_ref()?, character.hero.as_ref()?);
    let (&noun, &roll) = mage.nouns.iter().max_by_key(|it| it.1)?;
    let rules = Tables::default();
    let spoken = rules.tongues.iter().filter(|it| it.only.is_none_or(|only| only == Noun::Fire));
    let tongue = spoken.filter(|it| mage.languages.contains(&it.name)).max_by_key(|it| it.bonus);
    let unless_always = |always| if always == Manner::None { Manner::ToCast } else { Manner::None };
    let incantations = unless_always(mage.always.incantations);
    let named = Limits {
        gestures: unless_always(mage.always.gestures),
        incantations,
        tongue: tongue.filter(|_| incantations != Manner::None).map(|it| it.name.clone()),
        focus: mage.focus.is_some() && !mage.always.focus,
        ..Limits::default()
    };
    Some(Trial {
        ego: sheet.ego,
        base: 30.min(ego_limit(sheet.ego)),
        skills: [*mage.verbs.get(&Verb::Conjure)?, roll].into_iter().chain(mage.theory).collect(),
        advantages: 0,
        limitations: 0,
        always: Term::sum(&mage.always.terms(mage, noun, &rules)),
        named,
        focus: mage.focus.as_ref().map_or(1, |it| it.quarters),
        risk: 0,
        fumble_points: mage.fumble_points,
        domain: 0,
        blast: Some(hero::blast(sheet)),
        rules,
    })
}

impl Subject for Trial {
    fn words(&self) -> Words {
        Words {
            system: "Improvised",
            power: hero::POWER,
            outcome: "Casting roll: made, or missed by",
            success: "Cast",
            failure: "Failure",
            mishap: "Fumble",
            lands: "Hits",
            harm: Some("STUN"),
            costs: vec!["END", "Fumble Points", "Side Effect points"],
        }
    }

    fn power(&mut self) -> &mut i32 {
        &mut self.base
    }

    fn powers(&self) -> (i32, i32, i32) {
        (5, 5, ego_limit(self.ego).min(100))
    }

    fn exact(&self) -> Result<Exact, Refusal> {
        let (board, power, ledger) = self.board()?;
        let skills: Vec<i32> = ledger.skills.iter().map(SkillRoll::needed).collect();
        let (mut exact, mut gained, mut due) = (Exact::default(), f64::from(self.risk), 0.0);
        for (upshot, chance) in upshots(ledger.modifier(), &skills, self.risk) {
            match upshot {
                Upshot::Success => exact.add(0, "Cast", Class::Success, chance),
                Upshot::Failure(points) => {
                    gained += chance * f64::from(points);
                    exact.add(points, points, Class::Failure, chance);
                }
                Upshot::Fumble(points) => {
                    gained += chance * f64::from(points);
                    due += chance * f64::from(self.fumble_points + self.risk + points);
                    exact.add(FUMBLE, "Fumble", Class::Mishap, chance);
                }
            }
        }
        let (cast, (hit, stun)) = (exact.chance(Class::Success), hero::strike(&board, &power));
        let costs = vec![ledger.end.into(), gained, due * f64::from(POINTS_A_FUMBLE)];
        Ok(Exact { lands: cast * hit, harm: cast * stun, costs, ..exact })
    }

    fn open(&self) -> Result<Board, Refusal> {
        self.board().map(|it| it.0)
    }

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal> {
        let it = self.play(board, vec![], seed)?;
        let released = it.side_effect_points / POINTS_A_FUMBLE;
        let gained = it.fumble_points + released - self.fumble_points;
        Ok(Seen {
            key: if released > 0 { FUMBLE } else { gained - self.risk },
            lands: it.impact.hit,
            harm: it.impact.stun,
            costs: vec![it.impact.end, gained, it.side_effect_points],
            story: it.story,
        })
    }
}
