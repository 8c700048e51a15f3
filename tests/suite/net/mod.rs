mod link;
mod rooms;
mod server;
