//! Translates a touch screen into the viewer's inputs. One finger points, and two pan and zoom.

use leveret_core::Fixed;
use leveret_core::viewer::{Button, Input};
use winit::dpi::PhysicalPosition;
use winit::event::TouchPhase;

/// This many notches of the wheel double the zoom.
const NOTCHES_PER_DOUBLING: f64 = 4.0;

/// The first two fingers that are down, by their ids.
#[derive(Default)]
pub(crate) struct Fingers(Vec<(u64, PhysicalPosition<f64>)>);

impl Fingers {
    pub(crate) fn handle(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: PhysicalPosition<f64>,
    ) -> Vec<Input> {
        let index = self.0.iter().position(|finger| finger.0 == id);
        // In play mode, a pan calls off what the first finger had begun.
        let call_off =
            [Input::Press(Button::Pan), Input::Release(Button::Pan), Input::Release(Button::Touch)];
        let mut inputs = Vec::new();
        match (phase, index) {
            (TouchPhase::Started, None) if self.0.is_empty() => {
                self.0.push((id, at));
                inputs.extend([pointer_at(at), Input::Press(Button::Touch)]);
            }
            (TouchPhase::Started, None) if self.0.len() == 1 => {
                self.0.push((id, at));
                inputs.extend(call_off);
                inputs.extend([self.middle(), Input::Press(Button::Pan)]);
            }
            (TouchPhase::Moved, Some(index)) => {
                let before = self.spread();
                self.0[index].1 = at;
                inputs.push(self.middle());
                let notches = NOTCHES_PER_DOUBLING * (self.spread() / before).log2();
                inputs.extend(notches.is_finite().then(|| Input::Wheel(Fixed::from_num(notches))));
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(index)) => {
                self.0.remove(index);
                let skipped = usize::from(phase == TouchPhase::Ended);
                inputs.extend(&call_off[skipped..]);
            }
            _ => {}
        }
        inputs
    }

    fn ends(&self) -> [PhysicalPosition<f64>; 2] {
        [self.0.first(), self.0.last()]
            .map(|finger| finger.map(|finger| finger.1).unwrap_or_default())
    }

    fn middle(&self) -> Input {
        let [first, last] = self.ends();
        pointer_at(PhysicalPosition::new(first.x.midpoint(last.x), first.y.midpoint(last.y)))
    }

    fn spread(&self) -> f64 {
        let [first, last] = self.ends();
        (first.x - last.x).hypot(first.y - last.y)
    }
}

pub(crate) fn pointer_at(position: PhysicalPosition<f64>) -> Input {
    Input::PointerAt { x: position.x as i32, y: position.y as i32 }
}

#[cfg(test)]
mod tests {
    use leveret_host::{Scenario, Session};

    use super::*;

    /// The zoom and the size of the selection, after a box that is dragged over the screen goes on with these touches.
    fn after_a_drag(touches: &[(u64, TouchPhase, (f64, f64))]) -> (Fixed, usize) {
        let mut session =
            Session::new(Scenario::built_in("pitched-battle").unwrap(), 1280, 720).unwrap();
        session.play("blue").unwrap();
        let zoom = session.viewer().camera().zoom();
        let mut fingers = Fingers::default();
        let drag = [(1, TouchPhase::Started, (10.0, 60.0)), (1, TouchPhase::Moved, (700.0, 600.0))];
        for &(id, phase, at) in drag.iter().chain(touches) {
            fingers
                .handle(id, phase, at.into())
                .into_iter()
                .for_each(|input| session.handle(input));
        }
        (0..20).for_each(|_| session.pass_time(std::time::Duration::from_millis(100)));
        (session.viewer().camera().zoom() / zoom, session.viewer().selected().count())
    }

    #[test]
    fn a_second_finger_or_the_system_calls_a_drag_off_and_a_pinch_zooms() {
        assert!(after_a_drag(&[(1, TouchPhase::Ended, (700.0, 600.0))]).1 > 0);
        assert_eq!(after_a_drag(&[(1, TouchPhase::Cancelled, (700.0, 600.0))]).1, 0);
        let (zoom, selected) = after_a_drag(&[
            (2, TouchPhase::Started, (700.0, 500.0)),
            (2, TouchPhase::Moved, (700.0, 400.0)),
            (2, TouchPhase::Ended, (700.0, 400.0)),
            (1, TouchPhase::Ended, (700.0, 600.0)),
        ]);
        assert!(zoom.dist(Fixed::from_num(2)) < 0.1 && selected == 0, "{zoom}, {selected}");
    }
}
