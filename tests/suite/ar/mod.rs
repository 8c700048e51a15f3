mod camera;
mod detector;
mod feed;
