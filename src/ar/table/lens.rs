//! The one camera, which runs for as long as some screen shows it.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{IoTaskPool, Task},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use image::RgbaImage;

use super::{
    Table,
    sought::{self, Drawn, Sought},
};
use crate::{
    ar::{
        boards::{self, Board},
        feed::{CameraFault, Feed, Recent, Status, View},
    },
    base::fault::Fault,
    client::{
        Options,
        lifecycle::Presence,
        tasks,
        ui::{Color32, Cut, Hud, Rect, Toast, egui::TextureId, vec2},
    },
};

/// For this many seconds after the board was last seen, its picture stays on screen.
const GRACE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Picture,
    Boards,
}

#[derive(Resource, Default)]
pub struct Lens {
    /// In this frame.
    wanted: Option<Want>,
    open: Option<Open>,
    texture: Option<(AssetId<Image>, TextureId)>,
    /// It runs to its end even if the camera is no longer wanted: damage is reported only once.
    listing: Option<Task<(Vec<Board>, Vec<Fault>)>>,
    /// Kept for as long as AR is one tap away.
    prepared: Option<Prepared>,
}

/// The work done on the boards, some megabytes for each.
#[derive(Clone, Default)]
struct Prepared {
    drawn: Drawn,
    targets: Recent,
}

struct Open {
    want: Want,
    feed: Feed,
    /// In the order that the feed counts them in.
    boards: Vec<Sought>,
    shown: Option<View>,
    /// A newer view without the board, and the seconds since the board went.
    withheld: Option<(View, f32)>,
}

/// The board in the picture on screen.
pub(super) struct Sighted<'a> {
    pub board: &'a Board,
    /// Its height over its width.
    pub shape: f32,
    pub camera: Isometry3d,
    pub view: &'a View,
}

impl Lens {
    /// The camera stops when a frame passes without this.
    pub fn want(&mut self, want: Want) {
        self.wanted = Some(want);
    }

    /// The view on screen: its picture and its pose are of the same frame.
    pub fn view(&self) -> Option<&View> {
        self.open.as_ref()?.shown.as_ref()
    }

    /// `None` while the camera is off.
    pub fn status(&self) -> Option<Status> {
        self.open.as_ref().map(|open| open.feed.status())
    }

    /// Whether the boards' pictures and targets take up memory.
    pub fn holds_boards(&self) -> bool {
        self.prepared.is_some()
    }

    pub fn fault(&self) -> Option<CameraFault> {
        match self.status()? {
            Status::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn retry(&self) {
        if let Some(open) = &self.open {
            open.feed.retry();
        }
    }

    /// Paints the whole picture as large as fits in `room`, and returns where.
    pub fn paint_within(&self, hud: &Hud, room: Rect) -> Option<Rect> {
        let picture = &self.view()?.picture;
        let rect = room.fitted(vec2(picture.width() as f32, picture.height() as f32));
        self.paint(hud, rect);
        Some(rect)
    }

    pub(super) fn paint(&self, hud: &Hud, rect: Rect) {
        if let Some((_, texture)) = self.texture {
            hud.image(rect, texture, Color32::WHITE);
        }
    }

    pub(super) fn is_preparing(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.feed.is_preparing())
    }

    pub(super) fn boards(&self) -> &[Sought] {
        self.open.as_ref().map_or(&[], |open| &open.boards)
    }

    pub(super) fn sighted(&self) -> Option<Sighted<'_>> {
        let (open, view) = self.open.as_ref().zip(self.view())?;
        let (index, camera) = view.board?;
        let (board, shape) = (&open.boards.get(index)?.board, open.feed.shape(index)?);
        Some(Sighted { board, shape, camera, view })
    }
}

impl Open {
    fn new(want: Want, boards: Vec<Board>, prepared: Prepared, options: &Options) -> Self {
        let boards: Vec<Sought> = boards.into_iter().map(Sought::new).collect();
        let pictures = sought::pictures(&boards, &options.data_dir, prepared.drawn);
        let feed = match options.is_live() {
            true => Feed::start(options.camera.clone(), pictures, prepared.targets),
            false => Feed::scripted(options.camera.clone(), pictures, prepared.targets),
        };
        Self { want, feed, boards, shown: None, withheld: None }
    }

    /// The view to show from now on, if that changes.
    fn next(&mut self, seconds: f32) -> Option<View> {
        let had_board = self.shown.as_ref().is_some_and(|view| view.board.is_some());
        let missed = self.withheld.as_ref().map_or(0.0, |(_, missed)| missed + seconds);
        let withheld = self.withheld.take().map(|(view, _)| view);
        let view = self.feed.latest().or(withheld)?;
        if had_board && view.board.is_none() && missed < GRACE {
            self.withheld = Some((view, missed));
            return None;
        }
        Some(view)
    }
}

pub(super) fn receive(
    (time, options): (Res<Time<Real>>, Res<Options>),
    mut lens: ResMut<Lens>,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
) -> Result {
    let Lens { open: Some(open), texture, .. } = &mut *lens else { return Ok(()) };
    open.feed.choose(&options.camera);
    open.feed.advance(time.delta());
    let next = open.next(time.delta_secs());
    if !matches!(open.feed.status(), Status::Running(_)) {
        (open.shown, open.withheld) = (None, None);
    } else if let Some(view) = next {
        let image = image_of(&view.picture);
        match *texture {
            Some((id, _)) => images.insert(id, image)?,
            None => {
                let image = images.add(image);
                *texture = Some((image.id(), textures.add_image(EguiTextureHandle::Strong(image))));
            }
        }
        open.shown = Some(view);
    }
    Ok(())
}

fn image_of(picture: &RgbaImage) -> Image {
    Image::new(
        Extent3d { width: picture.width(), height: picture.height(), ..default() },
        TextureDimension::D2,
        picture.to_vec(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Lost focus does not stop it, because the question about the permission takes the focus.
pub(super) fn start_or_stop(
    (presence, options, table): (Res<Presence>, Res<Options>, Option<Res<Table>>),
    mut lens: ResMut<Lens>,
    mut textures: ResMut<EguiUserTextures>,
    mut toasts: MessageWriter<Toast>,
) {
    let wanted = lens.wanted.take().filter(|_| !presence.is_suspended());
    // The old feed must let go of the camera before the new one asks for it.
    if lens.open.take_if(|open| Some(open.want) != wanted).is_some()
        && let Some((image, _)) = lens.texture.take()
    {
        textures.remove_image(image);
    }
    if table.is_none() {
        lens.prepared = None;
    }
    let to_open = wanted.filter(|_| lens.open.is_none());
    if to_open == Some(Want::Boards) && lens.listing.is_none() {
        let data_dir = options.data_dir.clone();
        lens.listing = Some(IoTaskPool::get().spawn(async move { boards::all(&data_dir) }));
    }
    let poll = |task| tasks::poll(task, !options.is_live());
    let listed = lens.listing.as_mut().and_then(poll).map(|(boards, faults)| {
        lens.listing = None;
        toasts.write_batch(faults.iter().map(|fault| Toast::refusal(fault.to_string())));
        boards
    });
    let (want, boards, prepared) = match (to_open, listed) {
        (Some(Want::Picture), _) => (Want::Picture, Vec::new(), Prepared::default()),
        (Some(want), Some(boards)) => (want, boards, lens.prepared.get_or_insert_default().clone()),
        _ => return,
    };
    lens.open = Some(Open::new(want, boards, prepared, &options));
}
