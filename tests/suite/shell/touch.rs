//! A finger belongs to what it first touched.

use fivefold::{
    client::touch::Touches,
    games::voxel::{Voxel, sim::Pack},
};

use crate::support::{client::Client, scratch};

fn stick(client: &mut Client) -> f32 {
    client.world().resource::<Touches>().stick("voxel.stick").y
}

#[test]
fn buttons_work_while_another_finger_holds_a_stick() {
    let mut client = Client::start(&scratch());
    client.begin(&Voxel, 1).play("down 1 voxel.stick; move 1 voxel.stick 0 -60; tap voxel.slot.3");
    assert_eq!(client.world().resource::<Pack>().slot(), 2);
    assert_eq!(stick(&mut client), 1.0);
    client.play("tap pause; wait 0.5; tap pause.settings; expect settings.music 0.5");
}

#[test]
fn pausing_lets_go_of_every_finger() {
    let mut client = Client::start(&scratch());
    client.begin(&Voxel, 1).play("down 1 voxel.stick; move 1 voxel.stick 0 -60");
    client.play("suspend; resume; wait 0.5; tap pause.resume; wait 0.1");
    assert_eq!(stick(&mut client), 0.0);
}

#[test]
fn a_cancelled_or_strayed_finger_presses_nothing() {
    Client::start(&scratch()).play(
        "down 1 menu.settings; cancel 1; wait 0.1; absent veil
         down 1 menu.settings; move 1 menu.about; up 1; wait 0.1; absent veil
         down 1 menu.settings; up 1; expect veil 0.1",
    );
}

#[test]
fn a_touch_beside_a_panel_reaches_nothing_under_it() {
    Client::start(&scratch())
        .play("tap menu.exit; wait 0.5; tap menu.defense.play; wait 0.5; expect confirm.yes; absent pause");
}
