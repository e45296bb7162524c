use super::*;
use egui::RichText;

/// What a lasting effect does, without its figures where they are a secret.
pub fn describe(world: &World, id: Id) -> Option<String> {
    let (effect, spell) = (*world.part::<Effect>(id)?, world.spell_of(id));
    if !is_known(world, id) {
        return Some("something Invisible".into());
    }
    if potency(world, id) == 0 {
        return Some("suppressed".into());
    }
    let scaled = |rating| scaled(world, id, rating);
    Some(match effect {
        Effect::Adjusted { stat, points } => {
            format!("{} {}", signed(stat.bought_by(points)), stat.name())
        }
        Effect::Swayed { spell, points } => {
            format!("{} points to {}", signed(points), spell_name(world, spell))
        }
        Effect::Blinded => "blind".into(),
        Effect::Bonds { body, defence, gag } => {
            format!(
                "{} by {body} BODY, {} DEF",
                if gag { "held and gagged" } else { "held" },
                scaled(defence)
            )
        }
        Effect::Field(points) => format!("+{} resistant PD and ED", scaled(points)),
        Effect::Wall(defence) => format!("a wall of DEF {}", scaled(defence)),
        Effect::Dark { silent } => if silent { "darkness and silence" } else { "darkness" }.into(),
        Effect::Flying(hexes) => format!("flying {} hexes", scaled(hexes)),
        Effect::Unseen { .. } => "invisible".into(),
        Effect::Eye => "a distant eye".into(),
        Effect::Read(tier) => format!("mind read, for +{tier} OCV and DCV"),
        Effect::Commanded { betray, .. } => {
            if betray { "made to turn on allies" } else { "made to stand still" }.into()
        }
        Effect::Repeating => "struck again on each of the caster’s Phases".into(),
        Effect::Armed => format!(
            "goes off {}",
            world.part::<Working>(spell)?.power.trigger?.name().to_lowercase()
        ),
        Effect::Changed => "warped: half OCV and DCV".into(),
    })
}

pub fn show(ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
    let (sheet, vitals) = (world.part::<Sheet>(figure)?, world.part::<Vitals>(figure)?);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add_space(4.0);
    gauge(ui, figure, "STUN", (vitals.stun, sheet.stun), GOLD, foreseen);
    gauge(ui, figure, "BODY", (vitals.body, sheet.body), RED, foreseen);
    gauge(ui, figure, "END", (vitals.end, sheet.most_end()), BLUE, foreseen);
    if let Some(reserve) = sheet.reserve {
        gauge(ui, figure, "END Reserve", (vitals.reserve, reserve.end), TEAL, foreseen);
    }
    conditions(ui, world, figure, sheet, vitals);

    section(ui, "Characteristics");
    let now = |which| stat(world, figure, which);
    let own = Stat::ALL
        .into_iter()
        .filter(|it| !it.is_pool())
        .map(|it| (it.name(), now(it), sheet.stat(it)));
    let fresh = combat_value(sheet.dex);
    let values = [
        ("OCV", ocv(world, figure), fresh),
        ("DCV", dcv(world, figure), fresh),
        ("ECV", combat_value(now(Stat::Ego)), combat_value(sheet.ego)),
    ];
    egui::Grid::new("characteristics").min_col_width(56.0).spacing([6.0, 2.0]).show(ui, |ui| {
        for (place, (name, value, usual)) in (1..).zip(own.chain(values)) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.label(muted(name).size(11.5));
                ui.label(strong(value.to_string(), if value == usual { INK } else { VIOLET }));
            });
            if place % 4 == 0 {
                ui.end_row();
            }
        }
    });
    let mut notes = vec![format!("Phases {}", listed(speed_chart(now(Stat::Spd))))];
    for (name, value, unit) in [
        ("Running", sheet.running, " hexes"),
        ("Armour", sheet.armour, ""),
        ("Mental Defence", sheet.mental_defence, ""),
        ("Power Defence", sheet.power_defence, ""),
        ("Flash Defence", sheet.flash_defence, ""),
        ("Luck", sheet.luck, "d6"),
        ("Unluck", sheet.unluck, "d6"),
        ("Vulnerability", sheet.vulnerability, ", to improvised spells"),
        ("Experience", sheet.experience, ""),
    ] {
        notes.extend((value > 0).then(|| format!("{name} {value}{unit}")));
    }
    notes.extend(sheet.distinctive_features.iter().map(Text::to_string));
    ui.label(muted(notes.join(" · ")));
    Some(())
}

/// What is on the figure just now.
fn conditions(
    ui: &mut Ui,
    world: &World,
    figure: Id,
    sheet: &Sheet,
    vitals: &Vitals,
) -> Option<()> {
    let (stance, clock) = (world.part::<Stance>(figure)?, world.resource::<Clock>());
    let acting = clock.turn_open && clock.now.figure == figure;
    let states = [
        (acting && stance.spent == 1, "Half a Phase left".into()),
        (vitals.stunned, "Stunned: loses the next Phase".into()),
        (vitals.is_knocked_out(), "Knocked out".into()),
        (vitals.body <= 0 && world.is_active(figure), "Dying: loses 1 BODY a Turn".into()),
        (stance.dodging, format!("Dodging: +{DODGE} DCV")),
        (stance.exposed, "Off guard: half DCV".into()),
        (stance.holding, "Holding an action".into()),
        (stance.forfeit, "Has lost the next Phase".into()),
        (vitals.warped > 0, format!("Changing: {} of {}", vitals.warped, 2 * sheet.body)),
        (sheet.long_term_end > 0, format!("{} Long Term END", sheet.long_term_end)),
        (sheet.owed_unluck > 0, format!("{}d6 of Unluck waiting", sheet.owed_unluck)),
    ];
    let effects =
        effects_on(world, figure).filter_map(|(id, _)| describe(world, id)).map(capitalised);
    for line in states.into_iter().filter(|it| it.0).map(|it| it.1).chain(effects) {
        ui.label(RichText::new(line).size(13.0).color(VIOLET));
    }
    Some(())
}
