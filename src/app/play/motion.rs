//! Brief movements on the board that follow the events of the log.

use super::{form::Form, gesture::Gesture, suspense::Suspense};
use crate::{
    app::{
        camera::{RADIUS, centre},
        picture::{Drawing, Motif, Picture, Style, middle},
        systems,
        theme::*,
    },
    board::Hex,
    engine::prelude::*,
};
use egui::Color32;

/// How long a blow is seen before the question that it raises.
const GLIMPSE: f64 = 0.3;
const LONGEST_HOLD: f64 = 2.5;

#[derive(Default)]
pub struct Motion {
    moves: Vec<Move>,
    /// When the next movement to be lined up begins.
    next: f64,
    /// Until then, the game waits so that people can follow it.
    held_until: f64,
    /// Until then, nobody is asked anything, so that they see what befell before they answer for it.
    lands_at: f64,
    /// A spell that is released before its target defends waits here to hit or miss.
    aloft: Option<Shot>,
    /// When each of the latest events is acted out.
    beats: Vec<f64>,
    suspense: Suspense,
}

struct Move {
    gesture: Gesture,
    start: f64,
    seconds: f64,
}

struct Shot {
    who: Id,
    hexes: Vec<Hex>,
    motif: Motif,
    colour: Color32,
}

impl Motion {
    pub fn is_moving(&mut self, now: f64) -> bool {
        self.moves.retain(|it| now < it.start + it.seconds);
        !self.moves.is_empty() || self.holds(now)
    }

    pub fn holds(&self, now: f64) -> bool {
        now < self.held_until
    }

    pub fn has_landed(&self, now: f64) -> bool {
        now >= self.lands_at
    }

    /// How many of the latest events the board has yet to come to before its blow lands.
    pub fn untold(&self, now: f64) -> usize {
        self.beats.iter().filter(|&&beat| beat > now && !self.has_landed(now)).count()
    }

    /// Drops what is playing. A spell that has yet to hit or miss is still to be shown.
    pub fn skip(&mut self) {
        *self = Self { aloft: self.aloft.take(), ..Self::default() };
    }

    /// Lines up the movements for these events, one after another.
    pub fn follow<'a>(&mut self, events: impl Iterator<Item = &'a Event>, world: &World, now: f64) {
        self.next = now;
        self.beats.clear();
        for event in events {
            if !matches!(event.cue, Cue::Note | Cue::Rolled(_) | Cue::Missed { .. }) {
                self.land(world, None);
            }
            self.beats.push(self.next.min(now + LONGEST_HOLD));
            self.act_out(&event.cue, world);
        }
        if !systems::ALL.iter().any(|system| system.is_blow_undecided(world)) {
            self.land(world, None);
        }
        self.held_until = self.next.min(now + LONGEST_HOLD);
        let last = |is_it: fn(&Gesture) -> bool| {
            let starts = self.moves.iter().filter(|it| is_it(&it.gesture)).map(|it| it.start);
            starts.fold(0.0, f64::max).min(self.held_until)
        };
        let is_moment = |it: &Gesture| {
            matches!(
                it,
                Gesture::Spread { .. }
                    | Gesture::Flinch(_)
                    | Gesture::Sidestep(_)
                    | Gesture::Shout { .. }
            )
        };
        self.lands_at = (last(is_moment) + GLIMPSE).min(self.held_until);
        self.suspense.ground_at = last(|it| matches!(it, Gesture::Spread { .. }));
        self.suspense.faces_at =
            last(|it| matches!(it, Gesture::Spread { .. } | Gesture::Flinch(_)));
    }

    /// It lasts `seconds`, and the next begins after `beat`.
    fn add(&mut self, gesture: impl Into<Option<Gesture>>, seconds: f64, beat: f64) {
        let start = self.next;
        self.moves.extend(gesture.into().map(|gesture| Move { gesture, start, seconds }));
        self.next += beat;
    }

    fn act_out(&mut self, cue: &Cue, world: &World) {
        let float =
            |who, text: String, colour| Some(Gesture::Float { at: world.hex(who)?, text, colour });
        let burst = |who, colour| Some(Gesture::Burst { at: world.hex(who)?, colour });
        match *cue {
            Cue::Moved { who, ref path } => {
                let path = self.suspense.rest_of(who, path).to_vec();
                let seconds = (0.08 * path.len() as f64).min(0.9);
                self.add(Gesture::Glide { who, path }, seconds, seconds);
            }
            Cue::Declared { who, ref look } => self.add(burst(who, look_colour(look)), 0.5, 0.1),
            Cue::Released { who, ref look, ref hexes } => {
                let (motif, colour) = (Motif::of(&look.icon), look_colour(look));
                self.aloft = Some(Shot { who, hexes: hexes.clone(), motif, colour });
            }
            Cue::Mishap { who } => self.add(burst(who, RED), 0.6, 0.2),
            Cue::Upset { who, upset } => {
                let (at, colour) = (world.hex(who), if upset.is_own_doing() { RED } else { GOLD });
                self.add(burst(who, colour), 0.7, 0.0);
                self.add(Gesture::Shout { at, text: upset.word().into(), colour }, 1.5, 1.0);
            }
            Cue::Harmed { who, amount, cause } => {
                let colour = if cause == Cause::Cost { BLUE } else { RED };
                self.add((cause != Cause::Cost).then_some(Gesture::Flinch(who)), 0.35, 0.0);
                self.add(float(who, format!("−{amount}"), colour), 1.1, 0.3);
            }
            Cue::Missed { who } => {
                self.land(world, world.hex(who));
                self.add(Gesture::Sidestep(who), 0.45, 0.0);
                self.add(float(who, "Miss".into(), INK), 1.1, 0.4);
            }
            Cue::Spared { who } => self.add(float(who, "No effect".into(), INK), 1.1, 0.4),
            Cue::Left { who } => self.add(float(who, "Out".into(), GOLD), 1.3, 0.9),
            Cue::Rolled(_) => self.add(None, 0.0, 0.6),
            Cue::Note | Cue::Heading | Cue::Overruled | Cue::Rewound { .. } => {
                self.add(None, 0.0, 0.12)
            }
        }
    }

    /// Sends the spell that is aloft to its hexes. A bolt at the hex that is `missed` flies past.
    fn land(&mut self, world: &World, missed: Option<Hex>) -> Option<()> {
        let Shot { who, hexes, motif, colour } = self.aloft.take()?;
        let to = middle(&hexes)?;
        let from = world.hex(who).unwrap_or(to);
        let flight = |to, lift| Gesture::Flight { from, to, lift, motif, colour };
        let origin = match Form::of(world.map(), from, &hexes) {
            Form::Bolt if missed == Some(to) => {
                let way = (centre(to) - centre(from)).normalized() * RADIUS;
                self.add(flight(centre(to) + 2.5 * way + 1.2 * way.rot90(), 0.0), 0.45, 0.2);
                return None;
            }
            Form::Bolt => {
                hexes.iter().for_each(|&hex| self.add(flight(centre(hex), 0.0), 0.3, 0.0));
                self.next += 0.3;
                to
            }
            Form::Ball => {
                self.add(flight(centre(to), 0.3), 0.5, 0.5);
                to
            }
            Form::Beam => {
                let end = hexes.iter().copied().max_by_key(|hex| hex.distance(from));
                self.add(end.map(|to| Gesture::Beam { from, to, colour }), 0.8, 0.0);
                from
            }
            Form::Surge => from,
        };
        self.add(Gesture::Spread { origin, hexes, motif, colour }, 0.9, 0.3);
        Some(())
    }

    /// What one viewer was shown must not linger for the next.
    pub fn forget_what_was_shown(&mut self) {
        self.suspense = Suspense::default();
    }

    /// With `calm`, nothing moves: what happened is only marked where it happened.
    pub fn draw(&mut self, now: f64, calm: bool, picture: &mut Picture) {
        self.suspense.keep_back(now, picture);
        self.aloft.iter().for_each(|shot| shot.threaten(picture));
        for Move { gesture, start, seconds } in &self.moves {
            let part = ((now - start) / seconds).clamp(0.0, 1.0) as f32;
            match gesture {
                Gesture::Glide { .. } if !calm => gesture.animate(part, picture),
                _ if now < *start => {}
                _ if calm => gesture.mark(picture),
                _ => gesture.animate(part, picture),
            }
        }
    }
}

impl Shot {
    /// Shows the defender what is coming, and from where.
    fn threaten(&self, picture: &mut Picture) {
        picture.patch(self.hexes.clone(), self.colour, Style::Threat);
        let caster = picture.tokens.iter().find(|it| it.id == self.who);
        let from = caster.map(|it| picture.camera.hex_at(picture.camera.on_screen(it.at)));
        let ends = from.zip(middle(&self.hexes)).filter(|(from, to)| from != to);
        picture.marks.extend(ends.map(|(from, to)| Drawing::Arc { from, to, colour: self.colour }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        games::fate::{Absorb, Invoke, Offer, Track},
        magic::evocation::{Effect, Evocation, Evoke, Target},
        record::{Player, Record, Seating},
        rulebook::Answer,
    };

    /// How many flights and bursts have been lined up before the defence is rolled, and after.
    fn shown(defence: i8) -> [(usize, usize); 2] {
        let duel = content::built_in("duel").unwrap();
        let seating = Seating { referee: Player::Person, ..Seating::all(&duel, Player::Person) };
        let (mut record, mut motion) = (Record::new(duel, seating, 1), Motion::default());
        let mut answer = |record: &mut Record, answer: Answer| {
            let quiet = [Offer(None).into(), Absorb::default().into(), Invoke::Keep.into()];
            for answer in [answer].into_iter().chain(quiet) {
                let told = record.log().len();
                record.decide(answer).ok();
                motion.follow(record.log()[told..].iter(), record.game().world(), 0.0);
            }
            let count = |is_it: fn(&Gesture) -> bool| {
                motion.moves.iter().filter(|it| is_it(&it.gesture)).count()
            };
            (
                count(|it| matches!(it, Gesture::Flight { .. })),
                count(|it| matches!(it, Gesture::Spread { .. })),
            )
        };
        while record.game().asked::<Turn>().is_none() {
            let generator = &mut crate::dice::Stream::Choices.at(0, 0);
            let routine = crate::ai::routine(record.game(), generator);
            record.decide(Offer(None).into()).or_else(|_| record.decide(routine.unwrap())).unwrap();
        }
        let spell = Evocation {
            name: None,
            element: "Fire".into(),
            effect: Effect::Attack(Track::Physical),
            targets: vec![Target::Figure(record.game().world().active().last().unwrap())],
            ratings: vec![1],
            exchanges: 0,
        };
        answer(&mut record, Evoke::Spell(spell).into());
        [vec![-1, -1, 0, 0], vec![defence; 4]]
            .map(|faces| answer(&mut record, Thrown(faces).into()))
    }

    #[test]
    fn a_bolt_flies_once_the_defence_is_rolled_and_bursts_only_if_it_hits() {
        assert_eq!(shown(-1), [(0, 0), (1, 1)]);
        assert_eq!(shown(1), [(0, 0), (1, 0)]);
    }
}
