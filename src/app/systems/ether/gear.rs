//! The evoker's part of the sheet, and what can be done with gear and lasting spells.

use super::{builder::*, *};
use egui::RichText;

pub fn sheet(ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
    let mut notes = Vec::new();
    for (id, _) in carried(world, figure) {
        let name = gauge_name(world, id);
        match world.part::<Gear>(id).and_then(|gear| Some((gear.level()?, gear.is_matrix()))) {
            Some((level, is_matrix)) => {
                gauge(ui, figure, &name, level, if is_matrix { BLUE } else { GREY }, foreseen)
            }
            None => notes.push(name),
        }
    }
    let evoker = world.part::<Evoker>(figure);
    notes.extend(evoker.map(|evoker| match evoker.gloves {
        Gloves::Lacking => "No gloves".into(),
        Gloves::Unprimed => "Gloves, unprimed".into(),
        Gloves::Primed => "Gloves, primed".into(),
    }));
    if !notes.is_empty() {
        ui.label(muted(notes.join(" · ")));
    }
    let mut elements: Vec<(String, i32)> =
        evoker?.elements.iter().map(|it| (it.0.to_string(), *it.1)).collect();
    elements.sort_by_key(|it| -it.1);
    let forms = evoker?.forms.iter().map(|it| (it.0.to_string(), *it.1)).collect();
    for (name, skills) in [("Elements", elements), ("Forms", forms)] {
        section(ui, name);
        let skills: Vec<String> =
            skills.iter().map(|(name, rating)| format!("{name}\u{a0}{rating}%")).collect();
        ui.label(RichText::new(skills.join(" · ")).size(12.5));
    }
    Some(())
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Ether", "Charge a matrix, take over another’s ether, or let a spell go.");
    for (id, spell) in world.all::<Spell>().filter(|it| it.1.caster == actor) {
        desk.button(ui, icons::X, &format!("End {}", spell.name), Evoke::Dismiss(id));
    }
    let is_foreign = |&(id, gear): &(Id, Gear)| {
        matches!(gear, Gear::Vessel { .. }) && world.part(id) != Some(&Controller(actor))
    };
    for (id, _) in sources(world, actor).filter(is_foreign) {
        let name = format!("Touch the ether in the {}", world.part::<Item>(id)?.name);
        desk.button(ui, icons::HAND, &name, Evoke::Claim(id));
        ui.label(muted("It obeys whoever touched it last. This takes the action."));
    }
    section(ui, "Turn measures into MP");
    ui.label(muted("Each measure becomes 1 MP in a matrix that is carried or within reach."));
    let room = |id| world.part::<Gear>(id).and_then(|it| it.level()).map_or(0, |it| it.1 - it.0);
    let matrices: Vec<Id> =
        gear_at_hand(world, actor).filter(|it| it.1.is_matrix()).map(|it| it.0).collect();
    let wanting: Vec<Id> = matrices.iter().copied().filter(|&id| room(id) > 0).collect();
    let is_own = |&id: &Id| carried(world, actor).any(|it| it.0 == id);
    let first = wanting.iter().copied().find(is_own).or(wanting.first().copied());
    let (Some(matrix), Some(source)) = (first, fullest_source(world, actor)) else {
        let full = wanting.is_empty() && !matrices.is_empty();
        let why = if full {
            "Every matrix within reach is full."
        } else {
            "That takes a matrix, and a vessel or a staff."
        };
        desk.withhold("Charge the matrix", why);
        return Some(());
    };
    let shape = Shape::Charge(matrix);
    let spell = Evocation {
        elements: vec![],
        substance: None,
        shape,
        intensity: room(matrix).min(6),
        duration: Duration::Instant,
        source,
        convert: 0,
    };
    desk.with_draft(
        |_| Some(spell),
        |desk, spell| {
            choose_source(ui, world, actor, &mut spell.source);
            let named = |&id: &Id| (Shape::Charge(id), capitalised(Object::Thing(id).name(world)));
            list(ui, "Matrix", &mut spell.shape, &wanting.iter().map(named).collect::<Vec<_>>());
            let Shape::Charge(matrix) = spell.shape else { return None };
            spell.intensity += nudge(ui);
            stepper(
                ui,
                "Measures",
                &mut spell.intensity,
                1..=room(matrix).clamp(1, formula::MAX_INTENSITY),
            );
            desk.offer("Charge the matrix", Evoke::Spell(spell.clone()));
            preview::show(ui, desk, actor, spell)
        },
    )
}
