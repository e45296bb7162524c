//! The spell builder.

use super::{aim::Scope, *};

struct Builder {
    spell: Evocation,
    name: Text,
    scope: Scope,
    several: bool,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let world = desk.world;
    let evoker = world.part::<Evoker>(caster)?;
    let fresh = |_: &Desk| {
        let (element, effect) = (evoker.elements.first()?.clone(), Effect::Attack(Track::Physical));
        let spell = Evocation {
            name: None,
            element,
            effect,
            targets: vec![],
            ratings: vec![],
            exchanges: 0,
        };
        Some(Builder { spell, name: Text::default(), scope: Scope::Figure, several: false })
    };
    desk.with_draft(fresh, |desk, builder| {
        let before = builder.spell.clone();
        heading(ui, &before.title(), &before.budget());
        builder.element(ui, world, evoker);
        builder.effect(ui, world);
        builder.targets(ui, desk, caster);
        builder.power(ui, world, caster, &before);
        builder.spell.name = optional(&builder.name);
        let spell = &builder.spell;
        if *spell != before {
            ui.ctx().request_repaint();
        }
        desk.offer("Cast the spell", Evoke::Spell(spell.clone()));
        preview::show(ui, desk, caster, spell, false);
        words(ui, "Give the spell a name (optional)", &mut builder.name, &[]);
        Some(())
    })
}

impl Builder {
    fn element(&mut self, ui: &mut Ui, world: &World, evoker: &Evoker) {
        let tables = world.resource::<Tables>();
        ui.horizontal_wrapped(|ui| {
            for element in evoker.elements.iter().filter_map(|name| tables.element(name)) {
                let (glyph, colour) = element_look(world, &element.name);
                let chosen = self.spell.element == element.name;
                let hint =
                    format!("{}; in the mind, {}.", capitalised(&element.physical), element.mental);
                if chip(ui, &format!("{glyph} {}", element.name), chosen, colour, &Ok(()))
                    .on_hover_text(hint)
                    .clicked()
                {
                    self.spell.element = element.name.clone();
                }
            }
        });
    }

    fn effect(&mut self, ui: &mut Ui, world: &World) -> Option<()> {
        let tables = world.resource::<Tables>();
        let ideas = &tables.element(&self.spell.element)?.maneuvers;
        let physical = Track::Physical;
        let (maneuver, effect) =
            (Effect::Maneuver(ideas.first()?.clone(), physical), &mut self.spell.effect);
        let family = |effect: &Effect| {
            std::mem::discriminant(if let Effect::Remove(_) = effect { &maneuver } else { effect })
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            for (name, option, hint) in [
                ("Attack", Effect::Attack(physical), "Each shift is a point of Weapon."),
                (
                    "Block",
                    Effect::Block(Ward::Shield(physical)),
                    "Put power in the way of something.",
                ),
                ("Maneuver", maneuver.clone(), "Add an aspect with a free tag, or remove one."),
                (
                    "Counter",
                    Effect::Counterspell,
                    "Match a lasting spell’s power to wipe it out. All or nothing.",
                ),
                (
                    "Prolong",
                    Effect::Prolong,
                    "Each shift adds an exchange to one of your lasting spells.",
                ),
            ] {
                let chosen = family(effect) == family(&option);
                if chip(ui, name, chosen, INK, &Ok(())).on_hover_text(hint).clicked() && !chosen {
                    *effect = option;
                }
            }
        });
        match effect {
            Effect::Attack(track) if tables.mental_attacks => drop(choose_track(ui, track)),
            Effect::Block(ward) => choose_ward(ui, ward),
            Effect::Maneuver(_, track) | Effect::Remove(track) => {
                let (mut track, mut adding) = (*track, matches!(effect, Effect::Maneuver(..)));
                side_by_side(ui, |ui| {
                    chips(ui, &mut adding, [(true, "Add"), (false, "Remove")]);
                    ui.add_space(12.0);
                    choose_track(ui, &mut track);
                });
                let mut aspect = if let Effect::Maneuver(aspect, _) = effect {
                    aspect.clone()
                } else {
                    ideas[0].clone()
                };
                if adding {
                    words(ui, "Name the aspect", &mut aspect, ideas);
                }
                *effect =
                    if adding { Effect::Maneuver(aspect, track) } else { Effect::Remove(track) };
            }
            _ => {}
        }
        Some(())
    }

    fn targets(&mut self, ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
        let effect = &self.spell.effect;
        let scopes = Scope::of(effect);
        if !scopes.contains(&self.scope) {
            self.scope = *scopes.first()?;
        }
        section(ui, "Target");
        let plural = !matches!(self.scope, Scope::Scene | Scope::Spell);
        self.several &= plural;
        if plural || scopes.len() > 1 {
            side_by_side(ui, |ui| {
                chips(ui, &mut self.scope, scopes.iter().map(|&scope| (scope, scope.name())));
                let spray = matches!(effect, Effect::Attack(_)) && self.scope == Scope::Figure;
                if plural {
                    ui.add_space(6.0);
                    checkbox(
                        ui,
                        &mut self.several,
                        if spray { "Spray several" } else { "Several" },
                    );
                }
            });
        }
        aim::choose(ui, desk, caster, effect, self.scope, self.several, &mut self.spell.targets);
        Some(())
    }

    /// A new kind of spell starts at the power that costs the least stress.
    fn power(&mut self, ui: &mut Ui, world: &World, caster: Id, before: &Evocation) -> Option<()> {
        let spell = &mut self.spell;
        let shares = if spell.zones() > 0 { 1 } else { spell.targets.len().max(1) };
        let kind = |spell: &Evocation| {
            (std::mem::discriminant(&spell.effect), spell.zones(), spell.element.clone())
        };
        spell.exchanges *= i32::from(spell.effect.lasts());
        if spell.ratings.len() != shares || kind(spell) != kind(before) {
            let safe = Term::sum(&Forecast::of(world, caster, spell, false, 0)?.safe);
            let spare = safe - formula::ZONE * spell.zones() - spell.exchanges;
            spell.ratings =
                (0..shares).map(|place| formula::even_share(spare, shares, place)).collect();
        }
        ui.add_space(2.0);
        *spell.ratings.first_mut()? += nudge(ui);
        for (place, least) in spell.minimums(world, caster).into_iter().enumerate() {
            let name = match spell.effect {
                _ if shares > 1 => capitalised(spell.targets[place].name(world)),
                Effect::Attack(_) => "Weapon".into(),
                Effect::Prolong => "Exchanges to add".into(),
                _ => "Strength".into(),
            };
            ui.push_id(place, |ui| {
                stepper(ui, &name, &mut spell.ratings[place], least..=MAX_POWER)
            });
        }
        if spell.effect.lasts() {
            stepper(ui, "Extra exchanges", &mut spell.exchanges, 0..=MAX_POWER);
        }
        Some(())
    }
}

fn choose_ward(ui: &mut Ui, ward: &mut Ward) {
    let track =
        if let Ward::Shield(track) | Ward::Armour(track) = *ward { track } else { Track::Physical };
    let wards = [Ward::Shield(track), Ward::Armour(track), Ward::Veil, Ward::Seal, Ward::Bind];
    chips(ui, ward, wards.into_iter().zip(["Shield", "Armour", "Veil", "Seal", "Bind"]));
    if let Ward::Shield(track) | Ward::Armour(track) = ward {
        choose_track(ui, track);
    }
}
