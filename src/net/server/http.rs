//! The one HTTP request of a connection: for health, or for a room's WebSocket.

use std::{cell::Cell, convert::Infallible, future::ready, net::IpAddr};

use hyper::{
    Method, Request, Response, StatusCode, body::Incoming, header::HeaderValue,
    server::conn::http1, service::service_fn,
};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tungstenite::handshake::server::create_response_with_body;

use super::{
    Server,
    admission::{Caller, Door},
    socket::Socket,
    visitors::{ConnectionId, Origin},
};
use crate::net::protocol::{Code, Tabletop};

const LARGEST_REQUEST: usize = 8192;

impl<G: Tabletop> Server<G> {
    /// `None` if the request was for anything but a WebSocket.
    pub(super) async fn shake_hands(
        &self,
        id: ConnectionId,
        stream: TcpStream,
        peer: IpAddr,
    ) -> Option<(Socket, Caller)> {
        let caller = Cell::new(None);
        let service = service_fn(|request: Request<Incoming>| {
            let (mut response, door) = answer(&request);
            if door.is_none() {
                response.headers_mut().insert("connection", HeaderValue::from_static("close"));
            }
            caller.set(door.map(|door| Caller { id, origin: self.origin(peer, &request), door }));
            ready(Ok::<_, Infallible>(response))
        });
        let mut http = http1::Builder::new();
        http.max_buf_size(LARGEST_REQUEST).half_close(true).header_read_timeout(None);
        let served = http.serve_connection(TokioIo::new(stream), service).without_shutdown();
        let parts = served.await.ok()?;
        let socket =
            Socket::new(parts.io.into_inner(), parts.read_buf.to_vec(), self.limits.outgoing);
        Some((socket, caller.get()?))
    }

    fn origin(&self, peer: IpAddr, request: &Request<Incoming>) -> Origin {
        let lines = request.headers().get_all("x-forwarded-for").into_iter().rev();
        // Split as bytes, or a client could hide the proxy's entry behind one that is not text.
        let hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
        Origin::new(peer, hops.map(|hop| str::from_utf8(hop).unwrap_or_default()), &self.limits)
    }
}

fn answer(request: &Request<Incoming>) -> (Response<String>, Option<Door>) {
    let plain = |status: StatusCode, text: &str| {
        let mut response = Response::new(format!("{text}\n"));
        *response.status_mut() = status;
        (response, None)
    };
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return plain(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD");
    }
    let door = match request.uri().path().trim_end_matches('/') {
        "/health" => return plain(StatusCode::OK, "ok"),
        "/rooms" => Door::WithoutCode,
        path => match path.strip_prefix("/rooms/") {
            Some(code) => Code::parse(code).map_or(Door::Nowhere, Door::Room),
            None => return plain(StatusCode::NOT_FOUND, "a Fivefold server: see /health"),
        },
    };
    match create_response_with_body(request, String::new) {
        Ok(response) => (response, Some(door)),
        Err(error) => plain(StatusCode::UPGRADE_REQUIRED, &error.to_string()),
    }
}
