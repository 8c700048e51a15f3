//! Three players in a room. They share one table and need no thread, which keeps them cheap.

use std::net::SocketAddr;

use fivefold::{
    base::{chance::Chance, levels::shipped},
    games::dungeon::{
        Player,
        online::{Coop, CoopSetup},
        sim::{Command, Hero, Listed, Outcome, Table},
    },
    net::{
        protocol::{
            Code, Denial, Hello, Request, SEATS, Tabletop, ToClient, ToServer, Token, Wish,
        },
        wire::{Wire, unless_blocked},
    },
};
use tokio::{net::TcpStream, time::Instant};
use tungstenite::{
    HandshakeError, Message, WebSocket, client::client_with_config, protocol::WebSocketConfig,
};

use super::Result;

/// Two who explore and fight, and one who tries everything.
const BOTS: [&str; SEATS] = ["casual", "casual", "random"];

pub struct Party {
    pub code: Code,
    pub table: Table,
    step: u64,
    seats: Vec<Seat>,
    bots: [Player; SEATS],
}

impl Party {
    /// Goes through the lobby to the first turn.
    pub async fn open(address: SocketAddr, chance: &mut Chance) -> Result<Self> {
        let setup = CoopSetup {
            level: chance.pick(&shipped("dungeon")).ok_or("no level")?.stem().to_string(),
            difficulty: if chance.percent(50) { "easy" } else { "normal" }.into(),
        };
        let (code, host) = loop {
            let code = Code::random();
            if let Some(host) = Seat::take(address, code, Wish::Create(setup.clone())).await? {
                break (code, host);
            }
        };
        let mut seats = vec![host];
        while seats.len() < SEATS {
            seats.push(Seat::take(address, code, Wish::Join).await?.ok_or("a guest was denied")?);
        }
        let heroes = Hero::list().map_err(|fault| fault.to_string())?;
        for seat in &mut seats {
            seat.send(0, Request::SetHero(chance.pick(heroes).ok_or("no hero")?.clone()))?;
            seat.send(0, Request::Ready(true))?;
        }
        let mut table = None;
        for seat in &mut seats {
            let (mut view, outcomes) = loop {
                if let ToClient::Began { view, outcomes } = seat.receive().await? {
                    break (*view, outcomes);
                }
            };
            outcomes.iter().for_each(|outcome| view.observe(outcome));
            table = Some(view);
        }
        let bots = BOTS.map(|bot| Player::new(bot, chance.between(0, i32::MAX) as u64));
        Ok(Self { code, table: table.ok_or("no table")?, step: 1, seats, bots })
    }

    pub fn choose(&mut self) -> Result<Command> {
        let mover = self.mover()?;
        Ok(self.bots[mover].choose(&self.table).ok_or("a bot has no command")?)
    }

    /// Returns when the command was acknowledged, once all three have heard the same of it.
    pub async fn play(&mut self, command: Command) -> Result<Instant> {
        let mover = self.mover()?;
        let seat = &mut self.seats[mover];
        seat.send(self.step, Request::Command(command))?;
        self.step += 1;
        let outcomes = seat.outcomes(self.step).await?;
        while seat.receive().await? != (ToClient::Ack { number: seat.number }) {}
        let acknowledged = Instant::now();
        for other in (0..SEATS).filter(|other| *other != mover) {
            if self.seats[other].outcomes(self.step).await? != outcomes {
                return Err("two players heard different outcomes".into());
            }
        }
        outcomes.iter().for_each(|outcome| self.table.observe(outcome));
        Ok(acknowledged)
    }

    fn mover(&self) -> Result<usize> {
        Ok(Coop::whose_turn(&self.table).ok_or("it is nobody's turn")?)
    }
}

struct Seat {
    socket: WebSocket<Wire>,
    /// Of its last request.
    number: u64,
}

impl Seat {
    /// `None` if the code of a new room is taken.
    async fn take(address: SocketAddr, code: Code, wish: Wish<Coop>) -> Result<Option<Self>> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = Some(WebSocketConfig::default().read_buffer_size(2048));
        let url = format!("ws://{address}/rooms/{code}");
        let mut handshake = client_with_config(url, Wire(stream), config);
        let mut socket = loop {
            match handshake {
                Ok((socket, _)) => break socket,
                Err(HandshakeError::Failure(error)) => return Err(error.into()),
                Err(HandshakeError::Interrupted(midway)) => {
                    midway.get_ref().get_ref().ready(false).await?;
                    handshake = midway.handshake();
                }
            }
        };
        socket.send(Message::binary(Hello { token: Token::random(), wish }.encode()))?;
        let mut seat = Self { socket, number: 0 };
        Ok(matches!(seat.receive().await?, ToClient::Welcome(_)).then_some(seat))
    }

    /// So little is ever under way that the socket always has room.
    fn send(&mut self, seen: u64, request: Request<Coop>) -> Result<()> {
        self.number += 1;
        let message = ToServer::Request { number: self.number, seen, request };
        Ok(self.socket.send(Message::binary(message.encode()))?)
    }

    async fn outcomes(&mut self, expected: u64) -> Result<Vec<Outcome>> {
        loop {
            if let ToClient::Outcomes { step, outcomes } = self.receive().await? {
                return (step == expected)
                    .then_some(outcomes)
                    .ok_or("a step is out of order".into());
            }
        }
    }

    /// Answers pings on the way.
    async fn receive(&mut self) -> Result<ToClient<Coop>> {
        loop {
            match unless_blocked(self.socket.read())? {
                Some(Message::Binary(frame)) => {
                    return match ToClient::decode(&frame).ok_or("a message cannot be read")? {
                        ToClient::Denied(denial) if denial != Denial::CodeTaken => {
                            Err(format!("a seat was denied: {denial:?}").into())
                        }
                        ToClient::Refused { cause, .. } => {
                            Err(format!("a request was refused: {cause:?}").into())
                        }
                        message => Ok(message),
                    };
                }
                Some(_) => {}
                None => self.socket.get_ref().ready(false).await?,
            }
        }
    }
}
