//! Notices as files in a folder, for programs on one machine.

use std::{
    fs,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{Board, Found, MOST_GAMES, Notice, addresses};
use crate::net::protocol::Code;

const EXTENSION: &str = "notice";
const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub struct File(PathBuf);

impl File {
    pub fn new(folder: &Path, code: Code) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Ok(Self(folder.join(format!("{code}.{EXTENSION}"))))
    }
}

impl Board for File {
    fn post(&mut self, notice: &Notice) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(&self.0)?;
        for (key, value) in notice.properties() {
            writeln!(file, "{key}={value}")?;
        }
        file.commit()
    }

    fn own_ips(&self) -> Vec<IpAddr> {
        vec![HERE]
    }
}

impl Drop for File {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

pub fn games(folder: &Path) -> Vec<Found> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
    let read = |path| {
        let text = fs::read_to_string(path).ok()?;
        let notice = Notice::read(|key| {
            text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))
        })?;
        Some(Found { addresses: addresses(vec![HERE], notice.port), notice })
    };
    paths.take(MOST_GAMES).filter_map(read).collect()
}
