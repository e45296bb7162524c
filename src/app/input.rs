//! Mends what bevy_egui reports of the modifier keys and the time.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, input::ModifierKeysState};

/// The modifiers that were down when the last frame's input ended.
#[derive(Resource, Default)]
struct Held(ModifierKeysState);

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(
        PreUpdate,
        (
            hold_chord.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext),
            release_chord
                .after(EguiInputSet::ReadBevyMessages)
                .before(EguiInputSet::WriteEguiEvents),
            (drop_unchanged, tell_time)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// Every key of a frame gets the modifiers of its end, so a quick Ctrl+Z would arrive as a Z.
fn hold_chord(
    mut keys: MessageReader<KeyboardInput>,
    mut reported: ResMut<ModifierKeysState>,
    mut held: ResMut<Held>,
) {
    let mut then = std::mem::replace(&mut held.0, *reported);
    for key in keys.read() {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => then.shift = is_down,
            Key::Control => then.ctrl = is_down,
            Key::Alt => then.alt = is_down,
            Key::Super | Key::Meta => then.win = is_down,
            _ if is_down => *reported = then,
            _ => {}
        }
    }
}

fn release_chord(mut reported: ResMut<ModifierKeysState>, held: Res<Held>) {
    *reported = held.0;
}

/// The modifiers are reported in every frame, and egui never rests while events come.
fn drop_unchanged(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
            _ => true,
        });
    }
}

/// Bevy's clock is read when the last frame was rendered, so after a rest it is a whole rest behind. An
/// effect begun then would be over by the next frame, and a click would count as a long press.
fn tell_time(mut inputs: Query<&mut EguiInput>, time: Res<Time<Real>>) {
    for mut input in &mut inputs {
        input.time = Some(time.startup().elapsed().as_secs_f64());
    }
}
