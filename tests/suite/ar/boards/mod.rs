mod pictures;
mod printed;
mod stored;

use image::{Rgb, RgbImage};

/// Red, green, blue and black quarters, clockwise from the top left.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| quarter(x * 2 >= width, y * 2 >= height))
}

fn quarter(is_right: bool, is_low: bool) -> Rgb<u8> {
    Rgb(match (is_right, is_low) {
        (false, false) => [255, 0, 0],
        (true, false) => [0, 255, 0],
        (true, true) => [0, 0, 255],
        (false, true) => [0, 0, 0],
    })
}

/// Whether it shows `quarters` upright, with the borders between them in the middle.
fn shows_quarters(picture: &RgbImage) -> bool {
    let (width, height) = picture.dimensions();
    let places = [3, 45, 55, 97].into_iter().flat_map(|x| [3, 45, 55, 97].map(|y| (x, y)));
    places.into_iter().all(|(x, y)| {
        let (seen, meant) = (picture[(width * x / 100, height * y / 100)], quarter(x > 50, y > 50));
        (0..3).all(|channel| seen[channel].abs_diff(meant[channel]) < 40)
    })
}
