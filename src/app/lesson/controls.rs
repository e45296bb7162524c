//! Finds the play screen's controls by name, presses them, and holds back input meant for the wrong
//! ones. It works through egui's accessibility tree, so the panels know nothing of lessons.

use crate::{engine::Text, lesson::Light};
use egui::{
    Context, Event, FullOutput, Key, LayerId, Modifiers, PointerButton, Pos2, RawInput, Rect,
    accesskit::{self, Action, ActionRequest, NodeId, Role, Toggled},
    vec2,
};
use std::collections::{BTreeMap, VecDeque};

/// These move the view or the dice along, and change nothing.
const HARMLESS: [Key; 9] =
    [Key::W, Key::A, Key::S, Key::D, Key::F, Key::Plus, Key::Equals, Key::Minus, Key::Space];

/// A widget or a piece of text, as it was in the last frame.
#[derive(Clone, Debug)]
pub struct Control {
    id: NodeId,
    role: Role,
    name: Text,
    pub rect: Rect,
    /// The part that is not scrolled out of sight.
    pub visible: Rect,
    is_chosen: bool,
    pub value: Option<f64>,
}

impl Control {
    /// Whether using it could change the game or leave it.
    fn acts(&self) -> bool {
        let roles = [Role::Button, Role::ComboBox, Role::CheckBox, Role::Slider, Role::TextInput];
        roles.contains(&self.role) && self.name != "Rules"
    }

    pub fn is_in_sight(&self) -> bool {
        self.visible.height() >= self.rect.height() - 2.0
    }
}

/// What the player may use in this step.
#[derive(Clone, Debug)]
pub struct Gate {
    pub lit: Rect,
    pub control: Option<Control>,
    /// Beside Enter, the key that presses it.
    pub key: Option<Key>,
    pub board: Rect,
}

/// What held-back input was meant for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Lit,
    Other,
    Escape,
}

#[derive(Default)]
pub struct Controls {
    all: Vec<Control>,
    /// Set in each frame of a lesson. Without it, input passes untouched.
    pub gate: Option<Gate>,
    last_gate: Option<Gate>,
    pub attempt: Option<Attempt>,
    /// For each of the coming passes, the events to add to it.
    queued: VecDeque<Vec<Event>>,
    /// The accessibility tree is being built for lessons alone.
    owns_tree: bool,
}

impl Controls {
    pub fn with<R>(context: &Context, act: impl FnOnce(&mut Self) -> R) -> R {
        let has_tree = context.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some();
        context.enable_accesskit();
        let controls = context.plugin_or_default::<Self>();
        let mut controls = controls.lock();
        controls.owns_tree |= !has_tree;
        act(&mut controls)
    }

    pub fn find(&self, light: &Light) -> Option<Control> {
        let named = |role, name: &Text| {
            let alike = self.all.iter().filter(|it| it.role == role && it.name == *name);
            // A choice and the main button that confirms it may have one name.
            alike.min_by_key(|it| (it.is_chosen, it.rect.top() as i32))
        };
        let found = match light {
            Light::Button(name) | Light::Repeat(name, _) => named(Role::Button, name),
            Light::Slider(name, _) => named(Role::Slider, name),
            // The lowest is the log's latest.
            Light::Words(words) => {
                let alike = self.all.iter().filter(|it| it.name.contains(words.as_str()));
                alike.max_by_key(|it| {
                    (it.name == *words, it.rect.top() as i32, it.rect.left() as i32)
                })
            }
            Light::Nothing | Light::Hex(_) => None,
        };
        found.cloned()
    }

    pub fn ask(&mut self, action: Action, control: &Control) {
        let (target_tree, target_node) = (accesskit::TreeId::ROOT, control.id);
        let request = ActionRequest { action, target_tree, target_node, data: None };
        self.queued.push_back(vec![Event::AccessKitActionRequest(request)]);
    }

    pub fn click(&mut self, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let strokes =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        self.queued.push_back([Event::PointerMoved(pos)].into_iter().chain(strokes).collect());
        // Or it would go on pointing at what is there.
        self.queued.push_back(vec![Event::PointerGone]);
    }

    pub fn strike(&mut self, key: Key) {
        let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
        let stroke = |pressed| Event::Key { key, physical_key, pressed, repeat, modifiers };
        self.queued.push_back(vec![stroke(true), stroke(false)]);
    }

    /// `None` lets the event through.
    fn judge(&self, context: &Context, gate: &Gate, event: &Event) -> Option<Attempt> {
        let slides = gate.control.as_ref().is_some_and(|it| it.role == Role::Slider);
        let other = |is_it: &dyn Fn(&Control) -> bool| {
            self.all.iter().any(|it| it.acts() && is_it(it)).then_some(Attempt::Other)
        };
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                match context.layer_id_at(pos) {
                    Some(layer) if layer != LayerId::background() => None,
                    _ if gate.lit.contains(pos) => (!slides).then_some(Attempt::Lit),
                    // egui lets a click fall a little short of its widget.
                    _ => other(&|it| {
                        it.visible.is_positive() && it.visible.expand(5.0).contains(pos)
                    }),
                }
            }
            Event::AccessKitActionRequest(ActionRequest {
                action: Action::Click,
                target_node,
                ..
            }) => {
                let is_lit = gate.control.as_ref().is_some_and(|it| it.id == target_node);
                if is_lit { Some(Attempt::Lit) } else { other(&|it| it.id == target_node) }
            }
            Event::Key { key, pressed: true, modifiers, .. } => match key {
                Key::R if modifiers.command => None,
                Key::ArrowLeft | Key::ArrowRight if slides => None,
                Key::Escape => Some(Attempt::Escape),
                _ if key == Key::Enter || Some(key) == gate.key => Some(Attempt::Lit),
                _ if HARMLESS.contains(&key) && !modifiers.command => None,
                _ => Some(Attempt::Other),
            },
            _ => None,
        }
    }
}

impl egui::Plugin for Controls {
    fn debug_name(&self) -> &'static str {
        "lesson controls"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let is_covered = context.memory(|memory| memory.top_modal_layer().is_some());
        let Some(gate) = self.last_gate.clone().filter(|_| !is_covered) else { return };
        let mut pressed_at = context.input(|input| input.pointer.press_origin());
        for event in std::mem::take(&mut input.events) {
            if let Some(attempt) = self.judge(context, &gate, &event) {
                self.attempt = Some(attempt);
                continue;
            }
            if let Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event
            {
                let on_board = |from: &Pos2| {
                    gate.board.contains(*from)
                        && context.layer_id_at(*from).is_none_or(|it| it == LayerId::background())
                };
                if pressed {
                    pressed_at = Some(pos);
                } else if let Some(from) = pressed_at.filter(on_board) {
                    // The board may be dragged but not clicked, and a jolt makes any press a drag.
                    input.events.extend([pos + vec2(20.0, 0.0), pos].map(Event::PointerMoved));
                    self.attempt =
                        self.attempt.or((from.distance(pos) < 6.0).then_some(Attempt::Other));
                }
            }
            input.events.push(event);
        }
        input.events.extend(self.queued.pop_front().unwrap_or_default());
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        self.all.clear();
        self.last_gate = self.gate.take();
        if self.last_gate.is_none() {
            self.queued.clear();
            if std::mem::take(&mut self.owns_tree) {
                context.disable_accesskit();
            }
            return;
        }
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|it| &it.nodes);
        let nodes: BTreeMap<_, _> = nodes.map(|(id, node)| (id.0, node)).collect();
        context.viewport(|viewport| {
            for widget in viewport.prev_pass.widgets.get_layer(LayerId::background()) {
                let Some(node) = nodes.get(&widget.id.value()) else { continue };
                self.all.push(Control {
                    id: widget.id.accesskit_id(),
                    role: node.role(),
                    name: node.label().or(node.value()).unwrap_or_default().into(),
                    rect: widget.rect,
                    visible: widget.interact_rect,
                    is_chosen: node.toggled() == Some(Toggled::True),
                    value: node.numeric_value(),
                });
            }
        });
    }
}
