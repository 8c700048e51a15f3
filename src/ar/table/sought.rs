//! The boards that the camera looks for, with small pictures of them.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, OnceLock},
};

use image::{RgbImage, imageops};

use crate::{
    ar::{boards::Board, feed::Pictures},
    base::{fault::Fault, lock},
    client::ui::{
        Hud,
        egui::{ColorImage, TextureHandle, TextureOptions},
    },
};

const THUMBNAIL_SIDE: u32 = 256;

/// The printed boards by id. Drawing them anew would delay every return to AR.
#[derive(Clone, Default)]
pub(super) struct Drawn(Arc<Mutex<BTreeMap<String, (RgbImage, Arc<ColorImage>)>>>);

pub(super) struct Sought {
    pub board: Board,
    /// Set by the feed's thread, which is the one that draws the picture.
    thumbnail: Arc<OnceLock<Arc<ColorImage>>>,
    texture: OnceLock<TextureHandle>,
}

impl Sought {
    pub fn new(board: Board) -> Self {
        Self { board, thumbnail: Arc::default(), texture: OnceLock::new() }
    }

    pub fn thumbnail(&self, hud: &Hud) -> Option<&TextureHandle> {
        let (picture, context) = (self.thumbnail.get()?, hud.painter().ctx());
        let load = || context.load_texture(&self.board.id, picture.clone(), TextureOptions::LINEAR);
        Some(self.texture.get_or_init(load))
    }
}

/// Nothing is read or drawn until the feed asks for it.
pub(super) fn pictures(boards: &[Sought], data_dir: &Path, drawn: Drawn) -> impl Pictures + use<> {
    let unread: Vec<_> = boards.iter().map(|it| (it.board.clone(), it.thumbnail.clone())).collect();
    let data_dir = data_dir.to_owned();
    unread.into_iter().map(move |(board, thumbnail)| {
        let (picture, small) = match board.is_printed {
            true => drawn.get(&board, &data_dir)?,
            false => with_thumbnail(board.picture(&data_dir)?),
        };
        thumbnail.get_or_init(|| small);
        Ok(picture)
    })
}

impl Drawn {
    fn get(&self, board: &Board, data_dir: &Path) -> Result<(RgbImage, Arc<ColorImage>), Fault> {
        let mut known = lock(&self.0);
        if !known.contains_key(&board.id) {
            known.insert(board.id.clone(), with_thumbnail(board.picture(data_dir)?));
        }
        Ok(known[&board.id].clone())
    }
}

fn with_thumbnail(picture: RgbImage) -> (RgbImage, Arc<ColorImage>) {
    let longest = picture.width().max(picture.height()).max(THUMBNAIL_SIDE);
    let size =
        [picture.width(), picture.height()].map(|side| (side * THUMBNAIL_SIDE / longest).max(1));
    let small = imageops::thumbnail(&picture, size[0], size[1]);
    let small = ColorImage::from_rgb(size.map(|side| side as usize), &small);
    (picture, Arc::new(small))
}
