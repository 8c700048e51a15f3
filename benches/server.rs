//! The load that `fivefold serve` must bear: rooms of three on loopback, each with a command a
//! second. Exits with 1 if a target is missed. Linux only, since it reads `/proc`.
//!
//! Arguments are the numbers of rooms to try. `MEASURE_SECONDS` (30) is how long each is measured,
//! and `FIVEFOLD` names another build to serve.

#[path = "server/party.rs"]
mod party;
#[path = "server/process.rs"]
mod process;

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    env,
    error::Error,
    net::SocketAddr,
    ops::Range,
    process::ExitCode,
    rc::Rc,
    time::Duration,
};

use fivefold::{base::chance::Chance, games::dungeon::online::Coop, net::journal::Journal};
use tokio::{
    sync::Semaphore,
    task::{JoinSet, LocalSet},
    time::{Instant, sleep_until, timeout, timeout_at},
};

use self::{party::Party, process::Server};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROOMS: [u32; 4] = [100, 250, 500, 1000];
const PERIOD: Duration = Duration::from_secs(1);
/// A command that has not reached all three players by then is lost.
const PATIENCE: Duration = Duration::from_secs(5);
/// Each room first hurries through up to this many commands, so that not only young games count.
const HEAD_START: i32 = 120;
const OPENING_AT_ONCE: usize = 8;
const MOST_P99_MS: f64 = 50.0;
const MOST_MEGABYTES: f64 = 200.0;
/// How much more memory a room may take in the last step than in those before it.
const MOST_STEEPENING: f64 = 1.5;

/// What the rooms of one run share.
struct Run {
    address: SocketAddr,
    /// The commands that fall due in it count. It is set once every room is playing.
    window: OnceCell<Range<Instant>>,
    tally: RefCell<Tally>,
}

#[derive(Default)]
struct Tally {
    /// From when each accepted command was due until it was acknowledged.
    replies: Vec<Duration>,
    games_ended: u32,
    faults: BTreeMap<String, u32>,
}

struct Figures {
    rooms: u32,
    megabytes: f64,
    misses: Vec<String>,
}

fn main() -> ExitCode {
    let misses = compare().unwrap_or_else(|error| vec![error.to_string()]);
    misses.iter().for_each(|miss| eprintln!("MISSED: {miss}"));
    ExitCode::from(u8::from(!misses.is_empty()))
}

/// Returns the targets that were missed.
fn compare() -> Result<Vec<String>> {
    let words = env::args().skip(1).filter(|word| word != "--bench");
    let mut counts = words.map(|word| positive(&word)).collect::<Result<Vec<_>>>()?;
    if counts.is_empty() {
        counts.extend(ROOMS);
    }
    counts.sort();
    counts.dedup();
    let seconds = env::var("MEASURE_SECONDS").map_or(Ok(30), |text| positive(&text))?;
    process::need_open_files(u64::from(counts[counts.len() - 1]) * 3 + 100)?;

    println!("Rooms of three, each with a command a second, for {seconds} s:");
    println!(
        "| Rooms | Commands | Lost | Games ended | Median, ms | 99th percentile, ms | Slowest, ms \
         | Peak MB | Server, % of a core | Players, % of a core |\n{}|",
        "|---".repeat(10)
    );
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let run = |rooms| LocalSet::new().block_on(&runtime, measure(rooms, seconds));
    let runs = counts.into_iter().map(run).collect::<Result<Vec<_>>>()?;

    let mut misses: Vec<_> = runs.iter().flat_map(|run| run.misses.clone()).collect();
    if let [first, .., middle, last] = &runs[..] {
        let (early, late) = (kilobytes_a_room(first, middle), kilobytes_a_room(middle, last));
        println!(
            "A room adds {early:.1} kB from {} to {} rooms, and {late:.1} kB from there to {}.",
            first.rooms, middle.rooms, last.rooms
        );
        if late > early * MOST_STEEPENING {
            misses.push("memory grows faster than the number of rooms".into());
        }
    }
    Ok(misses)
}

fn positive(text: &str) -> Result<u32> {
    let number = text.parse().ok().filter(|number| *number > 0);
    Ok(number.ok_or_else(|| format!("'{text}' is not a whole number above 0"))?)
}

fn kilobytes_a_room(fewer: &Figures, more: &Figures) -> f64 {
    (more.megabytes - fewer.megabytes) * 1000.0 / f64::from(more.rooms - fewer.rooms)
}

/// Loads a fresh server, and prints a row of the table.
async fn measure(rooms: u32, seconds: u32) -> Result<Figures> {
    let mut server = Server::start()?;
    let run = Rc::new(Run {
        address: server.address,
        window: OnceCell::new(),
        tally: RefCell::default(),
    });
    let playing = fill(&run, rooms).await?;

    let start = Instant::now() + 2 * PERIOD;
    let window = run.window.get_or_init(|| start..start + PERIOD * seconds);
    let processor_seconds = || -> Result<_> {
        let [server, players] = [server.id(), std::process::id()].map(process::processor_seconds);
        Ok([server?, players?])
    };
    sleep_until(window.start).await;
    let before = processor_seconds()?;
    sleep_until(window.end).await;
    let after = processor_seconds()?;
    let [serving, loading] = [0, 1].map(|who| (after[who] - before[who]) * 100.0 / seconds as f64);
    let parties = playing.join_all().await;
    let megabytes = server.peak_megabytes()?;

    // An acknowledged command is lost, too, if a killed server has not stored it.
    server.kill();
    let journal = Journal::open(&server.rooms()).map_err(|fault| fault.to_string())?;
    let is_stored = |party: &&Party| {
        let room = journal.load::<Coop>(party.code);
        matches!(room, Ok(Some(room)) if room.view() == Some(&party.table))
    };
    let unstored = parties.iter().flatten().filter(|party| !is_stored(party)).count();

    let Tally { mut replies, games_ended, faults } = run.tally.take();
    replies.sort();
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile_ms(&replies, percent));
    let due = rooms as usize * seconds as usize;
    let lost = due - replies.len() + unstored;
    println!(
        "| {rooms} | {due} | {lost} | {games_ended} | {median:.1} | {p99:.1} | {slowest:.1} \
         | {megabytes:.1} | {serving:.0} | {loading:.0} |"
    );
    let targets = [
        (lost == 0, format!("{lost} commands were lost, {unstored} of them in storage")),
        (p99 < MOST_P99_MS, format!("the 99th percentile is not under {MOST_P99_MS} ms")),
        (megabytes < MOST_MEGABYTES, format!("the server is not under {MOST_MEGABYTES} MB")),
    ];
    let missed = targets.into_iter().filter(|(is_met, _)| !is_met).map(|(_, miss)| miss);
    let faults = faults.into_iter().map(|(fault, times)| format!("{fault} ({times} times)"));
    let misses = missed.chain(faults).map(|miss| format!("with {rooms} rooms, {miss}")).collect();
    Ok(Figures { rooms, megabytes, misses })
}

fn percentile_ms(sorted: &[Duration], percent: usize) -> f64 {
    let rank = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
    sorted.get(rank).map_or(f64::INFINITY, |time| time.as_secs_f64() * 1000.0)
}

/// Opens the rooms, a few at a time. Each keeps its pace from the moment that it is open.
async fn fill(run: &Rc<Run>, rooms: u32) -> Result<JoinSet<Option<Party>>> {
    let (door, mut opening) = (Rc::new(Semaphore::new(OPENING_AT_ONCE)), JoinSet::new());
    for room in 0..rooms {
        let (door, address) = (door.clone(), run.address);
        opening.spawn_local(async move {
            let _turn = door.acquire().await?;
            let mut chance = Chance::new(room.into(), "load");
            let party = timeout(6 * PATIENCE, open_midway(address, &mut chance)).await??;
            Result::Ok((party, chance))
        });
    }
    let mut playing = JoinSet::new();
    while let Some(opened) = opening.join_next().await {
        let (party, chance) = opened?.map_err(|error| format!("a room did not open: {error}"))?;
        playing.spawn_local(keep_pace(run.clone(), party, chance));
    }
    Ok(playing)
}

async fn open_midway(address: SocketAddr, chance: &mut Chance) -> Result<Party> {
    let mut party = Party::open(address, chance).await?;
    for _ in 0..chance.between(0, HEAD_START) {
        if party.table.is_over() {
            return Party::open(address, chance).await;
        }
        let command = party.choose()?;
        party.play(command).await?;
    }
    Ok(party)
}

/// Commands fall due by the clock, so a late answer counts against those that it holds up as well.
/// Returns the last party, still connected.
async fn keep_pace(run: Rc<Run>, party: Party, mut chance: Chance) -> Option<Party> {
    let mut party = Some(party);
    let mut due = Instant::now() + PERIOD.mul_f32(chance.real(0.0..1.0));
    while run.window.get().is_none_or(|window| due < window.end) {
        let turn = play_at(due, run.address, party.take(), &mut chance);
        let played = timeout_at(due + PATIENCE, turn).await.unwrap_or_else(|late| Err(late.into()));
        match played {
            Ok((players, acknowledged)) => {
                if run.window.get().is_some_and(|window| window.contains(&due)) {
                    let mut tally = run.tally.borrow_mut();
                    tally.replies.push(acknowledged - due);
                    tally.games_ended += u32::from(players.table.is_over());
                }
                party = Some(players);
            }
            Err(fault) => {
                *run.tally.borrow_mut().faults.entry(fault.to_string()).or_default() += 1;
                sleep_until(due).await;
            }
        }
        due += PERIOD;
    }
    party
}

/// A new room takes the place of one that has ended or failed.
async fn play_at(
    due: Instant,
    address: SocketAddr,
    party: Option<Party>,
    chance: &mut Chance,
) -> Result<(Party, Instant)> {
    let mut party = match party.filter(|party| !party.table.is_over()) {
        Some(party) => party,
        None => Party::open(address, chance).await?,
    };
    let command = party.choose()?;
    sleep_until(due).await;
    let acknowledged = party.play(command).await?;
    Ok((party, acknowledged))
}
