//! What building on the chosen cell would bring about.

use bevy::prelude::*;

use super::{Field, Focus};
use crate::{
    games::defense::sim::{Battle, Board, Enemy, Refusal, Survey, TowerKind},
    grid::{Cell, Ground},
    pathing::FlowField,
};

#[derive(Resource, Default)]
pub struct Preview {
    pub site: Option<Site>,
    /// Kept from frame to frame, because it searches the whole board.
    survey: Option<(Cell, Result<Survey, Refusal>)>,
}

pub struct Site {
    pub cell: Cell,
    pub kind: TowerKind,
    pub refusal: Option<Refusal>,
}

impl Preview {
    /// The crowd's field as it would become.
    pub fn new_flow(&self) -> Option<&FlowField> {
        self.survey.as_ref()?.1.as_ref().ok()?.flow.as_ref()
    }
}

pub(super) fn update(
    (board, ground, battle, flow): (Res<Board>, Res<Ground>, Res<Battle>, Res<FlowField>),
    (focus, field): (Res<Focus>, Field),
    enemies: Query<&Enemy>,
    mut preview: ResMut<Preview>,
) {
    let hovered = focus.hovered.filter(|&cell| board.check_footing(cell).is_ok());
    let cell = focus.cell.or(hovered).filter(|&cell| field.tower_at(cell).is_none());
    let Some((cell, kind)) = cell.zip(focus.kind) else {
        *preview = Preview::default();
        return;
    };
    preview.survey.take_if(|(surveyed, _)| *surveyed != cell || ground.is_changed());
    let (_, survey) =
        preview.survey.get_or_insert_with(|| (cell, Survey::new(&board, &ground, cell)));
    let answer = survey.as_ref().map_err(|refusal| *refusal).and_then(|survey| {
        survey.check_enemies(enemies)?;
        survey.check_shuttling((&board, &battle, &flow), enemies)
    });
    preview.site =
        Some(Site { cell, kind, refusal: answer.and(battle.check_price(kind.first.price)).err() });
}
