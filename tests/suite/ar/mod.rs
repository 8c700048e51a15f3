mod boards;
mod camera;
mod detector;
mod feed;
mod following;
