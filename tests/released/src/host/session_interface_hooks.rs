// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Pen;
use leveret_host::Interface;
use leveret_host::session::{Click, Controls, GameButton, KeyPress, View};

// leveret_host::Interface
const _: () = {
    fn _object(it: &dyn Interface) {}
    fn _supertraits(it: impl Interface) -> impl Send + Sync {
        it
    }
    fn key<This: Interface>(
        this: &mut This,
        _press: KeyPress,
        _controls: &mut Controls<'_>,
    ) -> bool {
        <This as Interface>::key(this, _press, _controls)
    }
    fn click<This: Interface>(
        this: &mut This,
        _click: Click,
        _controls: &mut Controls<'_>,
    ) -> bool {
        <This as Interface>::click(this, _click, _controls)
    }
    fn buttons<This: Interface>(this: &This, _view: &View<'_>) -> Vec<GameButton> {
        <This as Interface>::buttons(this, _view)
    }
    fn draw<This: Interface>(this: &This, _pen: &mut Pen<'_>, _view: &View<'_>) {
        <This as Interface>::draw(this, _pen, _view)
    }
    struct Least;
    impl Interface for Least {}
    struct Most;
    impl Interface for Most {
        fn key(self: &mut Self, _press: KeyPress, _controls: &mut Controls<'_>) -> bool {
            unreachable!()
        }
        fn click(self: &mut Self, _click: Click, _controls: &mut Controls<'_>) -> bool {
            unreachable!()
        }
        fn buttons(self: &Self, _view: &View<'_>) -> Vec<GameButton> {
            unreachable!()
        }
        fn draw(self: &Self, _pen: &mut Pen<'_>, _view: &View<'_>) {
            unreachable!()
        }
    }
    {
        #[allow(unused_imports)]
        use leveret_host::session::Interface;
    }
};
