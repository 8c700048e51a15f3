//! Pixels in, pose out. Nothing here knows the app.
