use super::Board;
use crate::{
    content::{Character, ScenarioFile},
    dice::{Dice, Face},
    engine::prelude::*,
    games::fate::*,
    magic::evocation::{formula::ZONE, *},
};

/// An attack on one target, or on the target's zone.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Trial {
    #[arg(long, value_parser = rating)]
    pub conviction: i32,
    #[arg(long, value_parser = rating)]
    pub discipline: i32,
    /// All the shifts drawn, the 2 for a zone among them
    #[arg(long)]
    pub power: i32,
    /// The target's defending skill
    #[arg(long, default_value_t = 0, value_parser = rating)]
    pub defence: i32,
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i32).range(0..=20))]
    pub power_bonus: i32,
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i32).range(0..=20))]
    pub control_bonus: i32,
    /// Aspects invoked for +2 each
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i32).range(0..=20))]
    pub invokes: i32,
    /// At most this many loose shifts go to backlash, and the rest to fallout
    #[arg(long, default_value_t = 0)]
    pub backlash: u16,
    /// Attack the target's whole zone
    #[arg(long)]
    pub zone: bool,
    /// Cast it as a rote: controlled without dice
    #[arg(long)]
    pub rote: bool,
    #[arg(skip)]
    pub armour: i32,
    /// The spell attacks the mental track.
    #[arg(skip)]
    pub mental: bool,
    /// The Strength of a Domain that lies on the caster.
    #[arg(skip)]
    pub domain: i32,
}

fn rating(typed: &str) -> Result<i32, String> {
    let (least, most) = SKILL_RANGE.into_inner();
    let rating = typed.parse().ok().filter(|rating| SKILL_RANGE.contains(rating));
    rating.ok_or_else(|| format!("a skill is a whole number from {least} to {most}"))
}

/// What came of one cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub casting_stress: i32,
    pub targeting: i32,
    pub uncontrolled: i32,
    pub backlash: i32,
    pub fallout: i32,
    pub weapon: i32,
    pub hit: bool,
    pub stress: i32,
    pub story: Vec<String>,
}

impl Trial {
    fn equip(&self, file: &mut ScenarioFile, rote: Rote) {
        super::lay_domain(file, self.domain);
        let focus = |name: &str, power: i32, control: i32| Focus {
            name: name.into(),
            element: rote.element.clone(),
            serves: Use::Offence,
            power,
            control,
        };
        if let [
            Character { fate: Some(caster), evocation, .. },
            Character { fate: Some(target), .. },
        ] = &mut file.characters[..]
        {
            let skills =
                [(Skill::Conviction, self.conviction), (Skill::Discipline, self.discipline)];
            caster.skills.extend(skills);
            caster.aspects = (1..=self.invokes).map(|it| format!("Aspect {it}").into()).collect();
            caster.fate_points = self.invokes as u32;
            *evocation = Some(Evoker {
                elements: vec![rote.element.clone()],
                foci: vec![
                    focus("power bonus", self.power_bonus, 0),
                    focus("control bonus", 0, self.control_bonus),
                ],
                rotes: vec![rote],
                specialisations: vec![],
            });
            target
                .skills
                .extend([Skill::Athletics, Skill::Discipline].map(|it| (it, self.defence)));
            target.armour = self.armour;
        }
    }

    pub(crate) fn board(&self) -> Result<(Board, Evocation), Refusal> {
        let least = 1 + if self.zone { ZONE } else { 0 };
        let (power, kind) = (self.power, if self.zone { "A zone attack" } else { "An attack" });
        ensure!(
            (least..=MAX_POWER).contains(&power),
            "{kind} draws from {least} to {MAX_POWER} shifts, not {power}."
        );
        let rote = Rote {
            name: if self.zone { "Wave of Fire" } else { "Bolt of Fire" }.into(),
            element: "Fire".into(),
            effect: Effect::Attack(if self.mental { Track::Mental } else { Track::Physical }),
            rating: power - least + 1,
            zone: self.zone,
            exchanges: 0,
        };
        let text = include_str!("../../assets/scenarios/practice.ron");
        let mut board = Board::new(text, |file| self.equip(file, rote.clone()))?;
        let Board { ref mut game, caster, target, .. } = board;
        [caster, target]
            .into_iter()
            .for_each(|figure| game.world_mut().attach(figure, Unbreakable));
        game.open();
        if game.asked::<Scheming>().is_some() {
            game.answer(Offer(None))?;
        }
        let zone = zone_of(game.world(), target).filter(|_| self.zone);
        let aim = zone.map_or(Target::Figure(target), Target::Zone);
        let spell = rote.at(vec![aim]);
        let evoke = if self.rote {
            Evoke::Rote { rote: 0, target: aim }
        } else {
            Evoke::Spell(spell.clone())
        };
        Ok((board.casting(evoke)?, spell))
    }

    pub fn odds(&self) -> Result<Forecast, Refusal> {
        self.board().and_then(|(board, spell)| self.forecast(&board, &spell))
    }

    pub(crate) fn forecast(&self, board: &Board, spell: &Evocation) -> Result<Forecast, Refusal> {
        Forecast::of(
            board.game.world(),
            board.caster,
            spell,
            self.rote,
            INVOKE_BONUS * self.invokes,
        )
        .ok_or_else(|| refuse!("The caster cannot evoke."))
    }

    /// `typed` holds the faces of the control roll and then of the defence, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let Dice { count, die } = Dice::FATE;
        let faces: Result<Vec<Face>, _> = typed.iter().map(|face| die.read(face)).collect();
        let faces = faces.map_err(|fault| refuse!("Among the dice, {fault}."))?;
        ensure!(
            faces.len() <= 2 * usize::from(count),
            "A cast takes at most 8 dice, not {}.",
            faces.len()
        );
        self.play(&mut self.board()?.0, faces, seed)
    }

    pub(crate) fn play(
        &self,
        board: &mut Board,
        faces: Vec<Face>,
        seed: u64,
    ) -> Result<Working, Refusal> {
        let (caster, target, mut working) = (board.caster, board.target, Working::default());
        let events = board.play_out(faces, seed, |game| {
            let world = game.world();
            if let Some((_, cast)) = world.all::<Cast>().next() {
                working.targeting = cast.targeting;
            }
            if let Some((_, strike)) = world.all::<Strike>().next() {
                working.weapon = strike.harm.as_ref()?.weapon;
            }
            if let Some(loose) = game.asked::<Loose>() {
                let backlash = loose.shifts.min(self.backlash.into());
                (working.uncontrolled, working.fallout) = (loose.shifts, loose.shifts - backlash);
                return Some(Split { backlash, track: Track::Physical }.into());
            }
            if let Some(fallout) = game.asked::<Fallout>() {
                let aspect = Spend::Aspect { name: "Spreading flames".into(), on: Holder::Scene };
                return Some(
                    if aspect.check(fallout, world).is_ok() { aspect } else { Spend::Scenery }
                        .into(),
                );
            }
            let check = world.part::<Check>(game.asked::<Invoking>()?.check)?;
            let own = check.invocable(world).into_iter().find(|_| check.tally.who == caster);
            own.map(|(aspect, _)| Invoke::Bonus(aspect).into())
        })?;
        let referee = Viewer::Seat(Seat::Referee);
        for event in events.into_iter().filter(|event| event.audience.includes(referee)) {
            match event.cue {
                Cue::Harmed { amount, cause: Cause::Cost, .. } => working.casting_stress = amount,
                Cue::Harmed { amount, cause: Cause::Mishap, .. } => working.backlash = amount,
                Cue::Harmed { who, amount, .. } if who == target => {
                    (working.hit, working.stress) = (true, amount)
                }
                _ => {}
            }
            working.story.push(event.text);
        }
        Ok(working)
    }
}
