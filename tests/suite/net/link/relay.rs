//! A bad network between links and a server.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
};

use fivefold::base::chance::Chance;

use super::ANY_PORT;

const BINARY_FRAME: u8 = 0x82;

pub struct Relay {
    pub address: SocketAddr,
    weather: Arc<Mutex<Weather>>,
}

#[derive(Default)]
pub struct Weather {
    /// Without one, a connection is closed at once.
    pub server: Option<SocketAddr>,
    /// Percent of messages.
    pub cut: i32,
    pub repeat: i32,
    /// Connections up to this one stay open and carry nothing.
    pub silent_up_to: u64,
    pub connections: u64,
    pub cuts: u64,
    pub repeats: u64,
    open: Vec<TcpStream>,
}

impl Relay {
    pub fn start(server: SocketAddr, seed: u64) -> Self {
        let listener = TcpListener::bind(ANY_PORT).unwrap();
        let weather = Arc::new(Mutex::new(Weather { server: Some(server), ..Weather::default() }));
        let relay = Self { address: listener.local_addr().unwrap(), weather: weather.clone() };
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut now = weather.lock().unwrap();
                let Some(Ok(server)) = now.server.map(TcpStream::connect) else { continue };
                now.connections += 1;
                now.open.retain(|stream| stream.peer_addr().is_ok());
                now.open.push(client.try_clone().unwrap());
                for (from, to, is_upward) in [(&client, &server, true), (&server, &client, false)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (weather, number) = (weather.clone(), now.connections);
                    let chance = Chance::new(seed, &format!("{number} {is_upward}"));
                    thread::spawn(move || {
                        carry(&from, &to, is_upward, number, chance, &weather).ok();
                        to.shutdown(Shutdown::Write).ok();
                    });
                }
            }
        });
        relay
    }

    pub fn weather(&self) -> MutexGuard<'_, Weather> {
        self.weather.lock().unwrap()
    }

    /// Breaks every connection, and lets no new one through.
    pub fn go_down(&self) {
        let mut weather = self.weather();
        weather.server = None;
        weather.open.drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

fn carry(
    source: &TcpStream,
    mut to: &TcpStream,
    is_upward: bool,
    number: u64,
    mut chance: Chance,
    weather: &Mutex<Weather>,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (mut from, mut head) = (BufReader::new(source), Vec::new());
    while !head.ends_with(b"\r\n\r\n") && from.read_until(b'\n', &mut head)? > 0 {}
    to.write_all(&head)?;
    let mut carried: Vec<Vec<u8>> = Vec::new();
    loop {
        let frame = read_frame(&mut from)?;
        let mut weather = weather.lock().unwrap();
        if number <= weather.silent_up_to {
            continue;
        }
        if frame[0] == BINARY_FRAME && chance.percent(weather.cut) {
            weather.cuts += 1;
            // Before, within or just after the message.
            to.write_all(&frame[..frame.len() * chance.between(0, 2) as usize / 2])?;
            return source.shutdown(Shutdown::Both);
        }
        to.write_all(&frame)?;
        if frame[0] == BINARY_FRAME {
            carried.push(frame);
            // Any earlier request may come again, but not the hello.
            let oldest = if is_upward { 1 } else { carried.len() - 1 };
            if chance.percent(weather.repeat)
                && let Some(again) = chance.pick(&carried[oldest..])
            {
                weather.repeats += 1;
                to.write_all(again)?;
            }
        }
    }
}

fn read_frame(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut frame = Vec::new();
    let mut read = |count: usize| {
        let mut bytes = vec![0; count];
        from.read_exact(&mut bytes)?;
        frame.extend(&bytes);
        io::Result::Ok(bytes.iter().fold(0usize, |sum, byte| sum << 8 | usize::from(*byte)))
    };
    let head = read(2)?;
    let length = match head & 0x7f {
        126 => read(2)?,
        127 => read(8)?,
        short => short,
    };
    read(length + if head & 0x80 == 0 { 0 } else { 4 })?;
    Ok(frame)
}
