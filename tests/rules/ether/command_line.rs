use super::kit::*;
use hexcast::practice::ether::{Form, Trial, Working};

fn trial(form: Form, intensity: i32) -> Trial {
    Trial {
        form,
        intensity,
        length: 3,
        radius: 2,
        elements: 1,
        specific: false,
        skill: 60,
        throw: 70,
        setting: Default::default(),
    }
}

fn cast(trial: Trial, dice: &str) -> Result<Working, Refusal> {
    trial.cast(&dice.split(',').map(String::from).collect::<Vec<_>>(), 1)
}

#[test]
fn typed_dice_feed_the_evocation_the_throw_if_any_and_the_damage() {
    for (trial, dice, expected) in [
        (trial(Form::Bolt, 13), "41,52,8,8,8,0", ("success", 13, 13, 34)),
        (trial(Form::Beam, 3), "41,6", ("success", 9, 9, 6)),
        (trial(Form::Ball, 3), "1,70,5", ("success", 15, 15, 5)),
        (trial(Form::Emanation, 5), "60,11", ("success", 11, 11, 11)),
        (trial(Form::Ball, 3), "00", ("fumble", 15, 1, 0)),
        (
            Trial { elements: 16, specific: true, ..trial(Form::Bolt, 2) },
            "41,52,3",
            ("success", 2, 10, 3),
        ),
    ] {
        let it = cast(trial, dice).unwrap();
        assert_eq!((it.outcome, it.measures_spent, it.mp_spent, it.harm), expected);
    }
}

#[test]
fn a_face_that_the_die_lacks_is_refused_even_if_it_is_never_rolled() {
    assert_mentions(cast(trial(Form::Bolt, 4), "90,52,11").unwrap_err(), "no face \"11\"");
    assert_mentions(cast(trial(Form::Beam, 4), "1,1,1").unwrap_err(), "at most 2 dice");
}

#[test]
fn the_practice_board_fits_the_largest_area() {
    let forecast = Trial { radius: 20, ..trial(Form::Ball, 1) }.odds().unwrap();
    assert_eq!(forecast.footprint.hexes().len(), 1 + 3 * 20 * 21);
}
