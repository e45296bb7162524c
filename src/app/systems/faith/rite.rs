//! Choosing an invocation and its target, and seeing its odds. Turns and preparation share this.

use super::*;

#[derive(Default)]
pub struct Draft {
    invocation: Option<Invocation>,
    rite: Option<Rite>,
    question: Text,
}

fn purpose(invocation: Invocation) -> &'static str {
    use Invocation::*;
    match invocation {
        AbjureMagic => {
            "Ends a lasting spell, if Faith beats the skill that cast it. It takes a reaction, not the turn. The spell can be cast again."
        }
        AbjureMagician => {
            "While the chant lasts, the magician casts at −20%, or −50% after a critical."
        }
        AbjureMonster => {
            "The unholy in one direction must beat this roll or retreat. On a tie they come no nearer."
        }
        AbjureSpirit => {
            "A spirit in the target must pass Persistence or be cast out. A critical takes a critical."
        }
        Anoint => {
            "For this fight, a friend tests Persistence and Resilience with the invoker’s Faith."
        }
        Bless => "A friend gains +20% on one test. In a fight it costs them an action too.",
        ConsecrateGround => {
            "The ground round the invoker gains Sanctity. Walking its edge takes time."
        }
        DiscernDomain => "Feels the Strength of the Domain underfoot, and whether it is friendly.",
        DiscernMagic => {
            "Senses spells, magic items and magical creatures within 30 m. Walls stop it."
        }
        DiscernFaith => "Weighs another’s Faith against the invoker’s, and tells a rival deity.",
        DiscernSanctity => "Tells whether a place is sanctified, and to whom.",
        Initiate => "A lay member with Religion 40% gains Faith of twice their POW.",
        Proselytize => "Inspires an Influence test, to win a bystander over to this side.",
        Restore => "Guides a Healing test on a wounded friend within reach.",
        SanctifyAltar | SanctifyIcon => "Sanctity spreads 30 m from it, as far as walls allow.",
        SanctifyBuilding => "The building that the invoker stands in gains Sanctity.",
        SanctifyWater => "Makes a litre of holy water, for ceremonies, pouring and throwing.",
        SanctifyWeapon => "A weapon, or 20 missiles, does 1d6 more to the unholy, past armour.",
        SeekPortents => {
            "Asks for a sign. The referee rolls in secret, and a fumble brings a false one."
        }
    }
}

fn notes(invocation: Invocation) -> String {
    let note = |notation: &Notation| match notation {
        Notation::Ceremony => "Ceremony",
        Notation::Continuous => "Continuous",
        Notation::HolyWater => "Takes a vial of holy water",
        Notation::Oil => "Takes oil",
        Notation::Mental => "Mental",
        Notation::Reaction => "Reaction",
        Notation::Resist => "Resisted",
        Notation::Touch => "Touch",
    };
    invocation.notations().iter().map(note).collect::<Vec<_>>().join(" · ")
}

/// Whether it is allowed, and yet could do no good as far as anyone can see.
pub fn is_idle(world: &World, invoker: Id, rite: &Rite) -> bool {
    match *rite {
        Rite::AbjureMonster(_) => !world.active().any(|id| is_unholy(world, id)),
        Rite::AbjureMagic(spell) => {
            world.part::<Spell>(spell).is_some_and(|it| world.allied(invoker, it.caster))
        }
        Rite::Anoint(subject) => {
            let faith = believer(world, invoker).map_or(0, |it| it.faith);
            [Skill::Persistence, Skill::Resilience]
                .into_iter()
                .all(|it| Test::of(world, subject, it).rating() >= faith)
        }
        _ => false,
    }
}

impl Draft {
    pub fn choosing(invocation: Option<Invocation>) -> Self {
        Self { invocation, ..Self::default() }
    }

    /// Shows the invocations that `offered` accepts, and returns the rite as it stands.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        invoker: Id,
        offered: impl Fn(Invocation) -> bool,
    ) -> Option<Rite> {
        let world = desk.world;
        let options: Vec<_> = Invocation::ALL.into_iter().filter(|&it| offered(it)).collect();
        let usable = |it: &Invocation| {
            let serves =
                |rite: &Rite| rite.check(world, invoker).is_ok() && !is_idle(world, invoker, rite);
            it.rites(world, invoker).iter().any(serves)
        };
        if self.invocation.is_none() {
            self.invocation = options.iter().copied().find(usable).or(options.first().copied());
        }
        section(ui, "Which invocation");
        ui.horizontal_wrapped(|ui| {
            for it in options {
                let (chosen, ready) = (self.invocation == Some(it), it.check(world, invoker));
                if chip(ui, it.name(), chosen, INK, &ready).clicked() && !chosen {
                    (self.invocation, self.rite) = (Some(it), None);
                }
            }
        });
        let invocation = self.invocation?;
        ui.label(egui::RichText::new(purpose(invocation)).size(13.0));
        ui.label(muted(notes(invocation)));
        if let Err(refusal) = invocation.check(world, invoker) {
            desk.withhold(invocation.name(), refusal.0);
            return None;
        }
        self.aim(ui, desk, invoker, invocation);
        let Some(rite) = self.rite.clone() else {
            desk.withhold(invocation.name(), "There is nothing here to use it on.");
            return None;
        };
        preview(ui, desk, invoker, &rite);
        Some(rite)
    }

    fn aim(&mut self, ui: &mut Ui, desk: &mut Desk, invoker: Id, invocation: Invocation) {
        let (world, mut rites) = (desk.world, invocation.rites(desk.world, invoker));
        let apart = |rite: &Rite| {
            rite.subject().and_then(|it| Some(world.hex(it)?.distance(world.hex(invoker)?)))
        };
        let unlikely = |rite: &Rite| match *rite {
            Rite::AbjureSpirit(host) => spirit_in(world, host).is_none(),
            _ => is_idle(world, invoker, rite),
        };
        rites.sort_by_cached_key(|it| (it.check(world, invoker).is_err(), unlikely(it), apart(it)));
        let clicked = desk.click.and_then(|hex| match invocation {
            Invocation::AbjureMonster => Some(Rite::AbjureMonster(hex)),
            Invocation::DiscernSanctity => Some(Rite::DiscernSanctity(hex)),
            _ => rites
                .iter()
                .find(|rite| rite.subject().is_some_and(|it| world.hex(it) == Some(hex)))
                .cloned(),
        });
        let is_gone =
            |it: &Rite| matches!(*it, Rite::AbjureMagic(spell) if !world.has::<Spell>(spell));
        self.rite =
            clicked.or(self.rite.take().filter(|it| !is_gone(it))).or(rites.first().cloned());
        let mut options: Vec<_> = rites
            .iter()
            .filter_map(|rite| Some((Some(rite.clone()), capitalised(rite.aim(world)?))))
            .collect();
        match &mut self.rite {
            Some(Rite::AbjureMonster(_)) => {
                drop(ui.label(muted("Click the board to choose the direction.")))
            }
            Some(Rite::DiscernSanctity(_)) => {
                drop(ui.label(muted("Click the place on the board.")))
            }
            Some(Rite::Bless(friend, skill)) => {
                let friends: Vec<_> = rites
                    .iter()
                    .filter_map(Rite::subject)
                    .map(|it| (it, world.name(it).to_owned()))
                    .collect();
                list(ui, "Target", friend, &friends);
                choose_blessed_test(ui, skill);
            }
            Some(Rite::SeekPortents(query)) => {
                let own = Rite::SeekPortents(Query::Own(self.question.clone()));
                if let Query::Own(question) = query {
                    question.clone_from(&self.question);
                }
                let is_own = matches!(query, Query::Own(_));
                options.push((Some(own), "A question of your own, for a person as referee".into()));
                list(ui, "Question", &mut self.rite, &options);
                if is_own {
                    words(ui, "Ask your question", &mut self.question, &[]);
                }
            }
            _ if !options.is_empty() => drop(list(ui, "Target", &mut self.rite, &options)),
            _ => {}
        }
    }
}

pub fn choose_blessed_test(ui: &mut Ui, skill: &mut Option<Skill>) -> bool {
    let each = Skill::ALL.into_iter().map(|it| (Some(it), format!("Keep the blessing for {it}")));
    let options: Vec<_> =
        [(None, "Use the blessing on the next test".to_owned())].into_iter().chain(each).collect();
    list(ui, "Blessed test", skill, &options)
}

fn preview(ui: &mut Ui, desk: &mut Desk, invoker: Id, rite: &Rite) -> Option<()> {
    let (world, test) = (desk.world, rite.test(desk.world, invoker));
    let hexes = rite.hexes(world, invoker);
    if let [hex] = hexes[..] {
        show_aim(desk, invoker, hex, GOLD);
    }
    desk.picture.patch(hexes.clone(), GOLD, Style::Threat);
    if matches!(rite, Rite::AbjureMagic(_)) && is_idle(world, invoker, rite) {
        fact(ui, icons::WARNING, RED, "This spell is your own side’s", "");
    }
    show_test(ui, &test, "to pass the Faith test");
    match *rite {
        Rite::AbjureMagic(spell) => show_opposed(
            ui,
            world,
            &test,
            &Abjuring::tests(world, invoker, spell)?.1,
            ["to lose the spell", "a tie, which keeps it"],
        ),
        Rite::AbjureMonster(_) => {
            let inside = |&id: &Id| {
                is_unholy(world, id) && world.hex(id).is_some_and(|hex| hexes.contains(&hex))
            };
            if !world.active().any(|id| inside(&id)) {
                fact(ui, icons::WARNING, GOLD, "Nothing unholy is to be seen there", "");
            }
            for creature in world.active().filter(inside) {
                show_opposed(
                    ui,
                    world,
                    &test,
                    &persistence(world, creature, ""),
                    ["to retreat", "being held at bay"],
                );
            }
        }
        Rite::Anoint(subject) if is_idle(world, invoker, rite) => {
            let statement = format!("It adds nothing for {}", world.name(subject));
            fact(
                ui,
                icons::WARNING,
                GOLD,
                &statement,
                "Persistence and Resilience are as high already",
            );
        }
        Rite::DiscernMagic => {
            desk.picture.patch(discerned_hexes(world, world.hex(invoker)?), GOLD, Style::Reach);
        }
        Rite::AbjureSpirit(host) if spirit_in(world, host).is_some() => {
            let spirit = persistence(world, host, "");
            let leaves = |faith: Grade| {
                test.chance(|it| it == faith) * spirit.chance(|it| !exorcism_holds(faith, it))
            };
            let chance: f64 = Grade::ALL.into_iter().filter(|it| it.succeeds()).map(leaves).sum();
            fact(
                ui,
                icons::GHOST,
                GOLD,
                &format!("{} to cast the spirit out", percent(chance)),
                &format!("Its Persistence is {}%", spirit.rating()),
            );
        }
        Rite::Proselytize(_) | Rite::Restore(_) => {
            let (skill, aim) = if let Rite::Restore(_) = rite {
                (Skill::Healing, "to heal")
            } else {
                (Skill::Influence, "to be persuasive")
            };
            let guided = |grade| {
                Test::of(world, invoker, skill)
                    .with("", world.resource::<Tables>().guidance(grade))
                    .success()
            };
            let chance: f64 = Grade::ALL
                .into_iter()
                .map(|grade| test.chance(|it| it == grade) * guided(grade))
                .sum();
            fact(
                ui,
                icons::SPARKLE,
                GOLD,
                &format!("{} {aim}", percent(chance)),
                &format!("By {skill}, raised or lowered by the Faith test"),
            );
        }
        _ => {}
    }
    Some(())
}
