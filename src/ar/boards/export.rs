//! A printed board as a file: a PDF of one page, or a PNG.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use image::{ImageError, ImageFormat, RgbImage};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::{Board, picture};
use crate::{
    base::{fault::Fault, worlds},
    platform, t,
};

/// A board's width on either paper, which leaves the margin that printers need.
pub const PRINTED_METRES: f32 = 0.254;
/// 300 to the inch.
const PRINTED_PIXELS: u32 = 3000;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    Png,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::Letter, Self::Png];

    pub fn mime(self) -> &'static str {
        if self == Self::Png { "image/png" } else { "application/pdf" }
    }

    pub fn file_name(self, board: &Board) -> String {
        let ending = match self {
            Self::A4 => " A4.pdf",
            Self::Letter => " Letter.pdf",
            Self::Png => ".png",
        };
        format!("Fivefold {}{ending}", worlds::file_stem(&board.name, &board.id))
    }
}

/// A printed board at print resolution, from which any of its files is made. That is slow, so do
/// it off the main thread.
pub struct Print<'a> {
    board: &'a Board,
    image: RgbImage,
    /// Both papers hold the same one.
    jpeg: Option<Vec<u8>>,
}

impl<'a> Print<'a> {
    pub fn of(board: &'a Board) -> Result<Self, Fault> {
        let own = || Fault::new(&board.name, t!("fault-board-own"));
        Ok(Self { board, image: board.drawn(PRINTED_PIXELS).ok_or_else(own)?, jpeg: None })
    }

    /// Writes a new file in `folder` or, without one, in Downloads, and says where it went.
    pub fn save(&mut self, paper: Paper, folder: Option<&Path>) -> Result<PathBuf, Fault> {
        let name = paper.file_name(self.board);
        let bytes = self.file(paper).map_err(|error| Fault::new(&name, error))?;
        match folder {
            Some(folder) => platform::write_new(folder, &name, &bytes)
                .map_err(|error| Fault::new(folder.display(), error)),
            None => platform::save_download(&name, paper.mime(), &bytes)
                .map_err(|error| Fault::new(&name, error)),
        }
    }

    fn file(&mut self, paper: Paper) -> Result<Vec<u8>, ImageError> {
        let page = match paper {
            Paper::A4 => [841.89, 595.28],
            Paper::Letter => [792.0, 612.0],
            Paper::Png => {
                let mut bytes = Cursor::new(Vec::new());
                self.image.write_to(&mut bytes, ImageFormat::Png)?;
                return Ok(bytes.into_inner());
            }
        };
        let jpeg = self.jpeg.take().map_or_else(|| picture::jpeg(&self.image), Ok)?;
        Ok(pdf(self.board, &self.image, self.jpeg.insert(jpeg), page))
    }
}

/// One file of a printed board, as [`Print::save`] writes it.
pub fn download(board: &Board, paper: Paper, folder: Option<&Path>) -> Result<PathBuf, Fault> {
    Print::of(board)?.save(paper, folder)
}

/// `size` is the page's, in points.
fn pdf(board: &Board, image: &RgbImage, jpeg: &[u8], size: [f32; 2]) -> Vec<u8> {
    let [catalog, pages, page_id, contents, image_id, font, info] =
        [1, 2, 3, 4, 5, 6, 7].map(Ref::new);
    let (image_name, font_name) = (Name(b"Board"), Name(b"Caption"));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.document_info(info).title(TextStr(&board.name)).creator(TextStr("Fivefold"));
    pdf.pages(pages).kids([page_id]).count(1);
    let mut page = pdf.page(page_id);
    page.parent(pages).media_box(Rect::new(0.0, 0.0, size[0], size[1])).contents(contents);
    let mut resources = page.resources();
    resources.x_objects().pair(image_name, image_id);
    resources.fonts().pair(font_name, font);
    resources.finish();
    page.finish();
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));

    let mut object = pdf.image_xobject(image_id, jpeg);
    object.filter(Filter::DctDecode);
    object.width(image.width() as i32).height(image.height() as i32).bits_per_component(8);
    object.color_space().device_rgb();
    object.finish();

    let width = PRINTED_METRES * POINTS_PER_METRE;
    let height = width * image.height() as f32 / image.width() as f32;
    let (left, bottom) = ((size[0] - width) / 2.0, (size[1] - height) / 2.0 + 6.0);
    let caption = t!("board-caption");
    let mut content = Content::new();
    content.save_state().transform([width, 0.0, 0.0, height, left, bottom]);
    content.x_object(image_name).restore_state();
    content
        .set_fill_gray(0.35)
        .begin_text()
        .set_font(font_name, 9.0)
        .next_line(left, bottom - 16.0);
    content.show(Str(&encoding_rs::WINDOWS_1252.encode(&caption).0)).end_text();
    pdf.stream(contents, &content.finish());
    pdf.finish()
}
