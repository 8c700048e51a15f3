//! The server's process, and what Linux tells of it.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use super::Result;

/// The unit of the times in `/proc`, whatever the kernel's own.
const TICKS_A_SECOND: f64 = 100.0;

/// Dropping it ends the process and deletes its data.
pub struct Server {
    pub address: SocketAddr,
    process: Child,
    folder: PathBuf,
}

impl Server {
    pub fn start() -> Result<Self> {
        let program = env::var("FIVEFOLD").unwrap_or(env!("CARGO_BIN_EXE_fivefold").into());
        let folder = env::temp_dir().join(format!("fivefold-load-{:x}", rand::random::<u64>()));
        let (address, log) = (SocketAddr::from(([127, 0, 0, 1], 0)), folder.join("log"));
        fs::create_dir(&folder)?;
        let process = Command::new(&program)
            .args(["serve", "--listen", &address.to_string(), "--data-dir"])
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(File::create(&log)?)
            .spawn()
            .inspect_err(|_| drop(fs::remove_dir_all(&folder)))
            .map_err(|error| format!("{program}: {error}"))?;
        let mut server = Self { address, process, folder };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let Some(address) = line.trim().strip_prefix("listening on ") else {
            return Err(format!("{program} did not start: {}", fs::read_to_string(log)?).into());
        };
        server.address = address.parse()?;
        Ok(server)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn rooms(&self) -> PathBuf {
        self.folder.join("rooms")
    }

    /// The most that was ever resident.
    pub fn peak_megabytes(&self) -> Result<f64> {
        Ok(number_after("VmHWM:", &format!("/proc/{}/status", self.id()))? * 1024.0 / 1e6)
    }

    pub fn kill(&mut self) {
        // Either fails only if the process is gone already.
        let _ = (self.process.kill(), self.process.wait());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Of all its threads, in its own code and in the kernel.
pub fn processor_seconds(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let times = after_name.split_whitespace().skip(11).take(2);
    Ok(times.map(|ticks| Ok(ticks.parse::<f64>()?)).sum::<Result<f64>>()? / TICKS_A_SECOND)
}

pub fn need_open_files(count: u64) -> Result<()> {
    if number_after("Max open files", "/proc/self/limits")? < count as f64 {
        return Err(format!("too few files may be open: run `ulimit -n {count}` first").into());
    }
    Ok(())
}

fn number_after(label: &str, path: &str) -> Result<f64> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let word = text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
    Ok(word.ok_or_else(|| format!("{path} has no '{label}'"))?.parse()?)
}
