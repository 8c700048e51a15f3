//! The draft on the game's own diorama.

mod feedback;
mod marks;

use bevy::prelude::*;

use super::{
    ID,
    sim::Draft,
    ui::{Desk, Page, places},
};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{AddPlaySystems, Phase, camera::Rig, display::Layout},
    games::defense::view::{Diorama, Routes, add_diorama, frame_board},
};

pub(super) fn plugin(app: &mut App) {
    add_diorama(app, ID);
    let own_diorama = |mut commands: Commands, draft: Res<Draft>| commands.own(diorama_of(&draft));
    app.add_systems(OnOpen(ID), (own_diorama, marks::set_up)).add_play_systems(
        ID,
        Phase::View,
        (
            (follow_draft, marks::lay_ways).run_if(resource_exists_and_changed::<Draft>),
            frame,
            marks::place_cursor,
            feedback::answer,
        ),
    );
}

fn diorama_of(draft: &Draft) -> Diorama {
    let level = draft.level();
    Diorama { look: level.look, style: level.style, tiles: draft.board().tiles.clone() }
}

fn follow_draft(
    draft: Res<Draft>,
    (mut diorama, mut routes): (ResMut<Diorama>, ResMut<Routes>),
    mut rig: ResMut<Rig>,
) {
    let size = |diorama: &Diorama| (diorama.tiles.width(), diorama.tiles.height());
    let new = diorama_of(&draft);
    // Another density is the same board, so it fills the same room at once.
    if size(&new) != size(&diorama) {
        rig.freedom = None;
        rig.cut();
    }
    diorama.set_if_neq(new);
    routes.set_if_neq(Routes::along(draft.trails()));
}

fn frame((diorama, desk): (Res<Diorama>, Res<Desk>), layout: Res<Layout>, mut rig: ResMut<Rig>) {
    rig.fingers_to_pan = if desk.page == Page::Paint { 2 } else { 1 };
    frame_board(&mut rig, &layout, &diorama, places::frame(&layout, desk.page).board);
}
