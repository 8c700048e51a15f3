mod rooms;
mod server;
