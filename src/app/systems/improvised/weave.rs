//! Putting a spell together, and the spell that is in mind.

use super::*;

/// In a fight, Extra Time goes up to a minute.
const SLOWEST_IN_A_FIGHT: usize = 3;

pub struct Draft {
    pub recipe: Recipe,
    aim: Option<Aim>,
    hold: bool,
}

/// The noun with the best roll, and Metamagic only for want of another.
fn best_noun(mage: &Mage) -> Noun {
    let best = mage.nouns.iter().rev().max_by_key(|it| (*it.0 != Noun::Metamagic, it.1));
    best.map_or(Noun::Fire, |it| *it.0)
}

impl Draft {
    /// It starts with the limitations that cost nothing, and the noun with the best roll.
    pub fn fresh(world: &World, caster: Id) -> Option<Self> {
        let (mage, sheet) = (world.part::<Mage>(caster)?, world.part::<hero::Sheet>(caster)?);
        let power = sheet.favourites.first().cloned().unwrap_or(Power::new(hero::Kind::Blast, 6));
        let noun = best_noun(mage);
        let used = |able: bool| if able { Manner::ToCast } else { Manner::None };
        let (free, voiced) = (!hero::is_bound(world, caster), can_speak(world, caster).is_ok());
        let tongues = world.resource::<Tables>().tongues.iter();
        let tongues = tongues.filter(|it| {
            mage.languages.contains(&it.name) && it.only.is_none_or(|only| only == noun)
        });
        let limits = Limits {
            gestures: used(free),
            incantations: used(voiced),
            tongue: tongues.max_by_key(|it| it.bonus).map(|it| it.name.clone()),
            focus: free && mage.focus.is_some(),
            ..Limits::default()
        };
        Some(Self { recipe: Recipe { limits, ..Recipe::new(power, noun) }, aim: None, hold: false })
    }

    /// Everything down to the ledger. Returns the aim, unless the spell is to be held.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        caster: Id,
        slowest: usize,
    ) -> Option<Option<Aim>> {
        let (world, recipe) = (desk.world, &mut self.recipe);
        let (mage, tables) = (world.part::<Mage>(caster)?, world.resource::<Tables>());
        let before = recipe.clone();
        let end = Ledger::of(world, caster, recipe, None)?.end;
        power_heading(
            ui,
            world.resource(),
            &recipe.power,
            Some(recipe.real_points(world, mage)),
            end,
        );
        ui.horizontal_wrapped(|ui| {
            favourites(ui, world, caster, &mut recipe.power);
            learned(ui, world, mage, recipe);
        });
        build_power(ui, world, &mut recipe.power, 30, |kind| {
            match Recipe::new(Power::new(kind, 1), before.noun).verb(mage, tables) {
                Some((verb, _)) => format!(" · {}", verb.name()),
                None => format!(
                    " · needs {}",
                    tables.verbs_for(kind).first().map_or("", |it| it.name())
                ),
            }
        });
        // Metamagic is the one noun that works on any spell.
        let turns_on_spells = recipe.power.is_on_spell() && !before.power.is_on_spell();
        if turns_on_spells
            && recipe.learned(mage).is_none()
            && mage.nouns.contains_key(&Noun::Metamagic)
        {
            recipe.noun = Noun::Metamagic;
        }
        let turns_from_spells = before.power.is_on_spell() && !recipe.power.is_on_spell();
        if turns_from_spells && recipe.noun == Noun::Metamagic && recipe.learned(mage).is_none() {
            recipe.noun = best_noun(mage);
        }
        let nouns: Vec<_> = mage
            .nouns
            .iter()
            .map(|(&noun, roll)| {
                (noun, format!("{} Of {}, at {roll}", noun_look(world, Some(noun)).0, noun.name()))
            })
            .collect();
        list(ui, "Noun", &mut recipe.noun, &nouns);
        let check = |aim| recipe.check_aim(world, caster, aim);
        let aim = if self.hold {
            None
        } else {
            choose_aim(ui, desk, caster, &recipe.power, &mut self.aim, check)
        };
        limits::choose(ui, world, mage, recipe, slowest);
        if *recipe != before {
            ui.ctx().request_repaint();
        }
        let ledger = Ledger::of(world, caster, recipe, aim)?;
        let held = mage.fumble_points + recipe.risk;
        desk.foreseen.push(Foreseen { figure: caster, gauge: FUMBLE_POINTS.into(), value: held });
        ledger::odds(ui, desk, &ledger);
        if ledger.odds().success < 0.6 {
            ui.label(muted(
                "For better odds: use materials, risk points, take longer, or ask less.",
            ));
        }
        show_end(ui, desk, caster, ledger.end, recipe.upkeep(world));
        if let Some(aim) = aim {
            let craft = Spellcraft {
                college: Some(recipe.noun.name()),
                cast: ledger.odds().success,
                casting: &ledger.terms,
            };
            preview_of_spell(ui, desk, caster, &recipe.power, aim, craft);
        }
        ledger::stakes(ui, held, recipe.risk);
        ledger::entries(ui, &ledger);
        Some(aim)
    }
}

fn learned(ui: &mut Ui, world: &World, mage: &Mage, recipe: &mut Recipe) {
    for spell in &mage.spells {
        let name = format!("{} {}", icons::SCROLL, spell.power.title(world.resource()));
        let hint = format!(
            "A learned spell: its own skill of {} adds to the casting, while it is left as it is.",
            spell.skill
        );
        if chip(ui, &name, recipe.learned(mage) == Some(spell), GOLD, &Ok(()))
            .on_hover_text(hint)
            .clicked()
        {
            (recipe.power, recipe.noun) = (spell.power.clone(), spell.noun);
        }
    }
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let world = desk.world;
    desk.with_draft(
        |_| Draft::fresh(world, caster),
        |desk, draft| {
            let aim = draft.show(ui, desk, caster, SLOWEST_IN_A_FIGHT)?;
            if aim.is_none() && !draft.hold {
                desk.withhold("Cast the spell", "There is nothing to aim it at.");
            } else {
                let label = if draft.hold { "Cast it and hold it" } else { "Cast the spell" };
                desk.offer(label, Weave::Cast { recipe: draft.recipe.clone(), aim });
            }
            checkbox(ui, &mut draft.hold, "Hold it, and aim it next Phase").on_hover_text(
                "Held any longer, it is a fumble. If you are Stunned meanwhile, it breaks loose.",
            );
            keep_favourite(ui, desk, caster, &mut draft.recipe.power)
        },
    )
}

struct Loosing(Option<Aim>);

pub fn in_mind(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let (world, (_, weaving)) = (desk.world, Weaving::of(desk.world, caster)?);
    let Weaving { recipe, ledger, phases, .. } = weaving;
    let title = recipe.power.title(world.resource());
    let last_chance = weaving.touched != world.resource::<Clock>().now.tick;
    let state = match (weaving.is_held(), *phases) {
        (true, _) => "It is finished, and held in mind.".into(),
        (_, 0) => "Only the rolls are left.".into(),
        (_, left) => format!("{} of Extra Time, and then the rolls.", plural(left, "more Phase")),
    };
    heading(ui, &title, &state);
    if last_chance {
        fact(
            ui,
            icons::WARNING,
            RED,
            "Left alone for this Phase, it is a fumble",
            "With a Fumble Point for each 5 Active Points",
        );
    }
    if !weaving.is_held() {
        ledger::odds(ui, desk, ledger);
        ledger::stakes(ui, world.part::<Mage>(caster)?.fumble_points, recipe.risk);
        ledger::entries(ui, ledger);
        desk.button(ui, icons::X, "Abandon the spell", Weave::Abandon);
        desk.offer("Go on casting", Weave::Continue);
        return Some(());
    }
    desk.with_draft(
        |_| Some(Loosing(weaving.aim)),
        |desk, Loosing(aim)| {
            let aim = choose_aim(ui, desk, caster, &recipe.power, aim, |aim| {
                recipe.check_aim(world, caster, aim)
            })?;
            desk.offer("Loose the spell", Weave::Loose(aim));
            let craft = Spellcraft { college: Some(recipe.noun.name()), cast: 1.0, casting: &[] };
            preview_of_spell(ui, desk, caster, &recipe.power, aim, craft)
        },
    )
}
