//! Lines of text as they come. Never more of one is held than the reader's limit, however long it is.

use std::io::{self, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::Duration;

use super::{Error, input};
use crate::reader::batch::LineSource;
use crate::text::decoder;

/// A writer that pauses for longer is taken to be waiting for an answer.
const PATIENCE: Duration = Duration::from_millis(50);

type Line = io::Result<String>;

pub enum Lines {
    /// A file, which never keeps its reader waiting.
    Direct(Box<dyn Iterator<Item = Line>>),
    /// Standard input, read by a thread so that a wait for it can end.
    Relayed(Receiver<Line>),
}

impl Lines {
    pub fn open(argument: &str) -> Result<Lines, Error> {
        let (sender, receiver) = sync_channel(16);
        let relay = move || split(io::stdin()).try_for_each(|line| sender.send(line).ok());
        if argument == "-" && thread::Builder::new().spawn(relay).is_ok() {
            return Ok(Lines::Relayed(receiver));
        }
        Ok(Lines::of(input::open(argument)?))
    }

    pub fn of(source: impl Read + 'static) -> Lines {
        Lines::Direct(Box::new(split(source)))
    }
}

impl LineSource for Lines {
    fn next(&mut self) -> io::Result<Option<String>> {
        match self {
            Lines::Direct(lines) => lines.next().transpose(),
            Lines::Relayed(receiver) => receiver.recv().ok().transpose(),
        }
    }

    fn next_if_prompt(&mut self) -> io::Result<Option<String>> {
        match self {
            Lines::Direct(lines) => lines.next().transpose(),
            Lines::Relayed(receiver) => receiver.recv_timeout(PATIENCE).ok().transpose(),
        }
    }
}

/// Lines end in LF, CRLF or CR.
fn split(source: impl Read) -> impl Iterator<Item = Line> {
    let mut bytes = BufReader::new(decoder(source)).bytes();
    let mut previous = 0;
    let mut next_line = move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            let byte = byte?;
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(line)),
                _ if line.len() < input::MOST_BYTES as usize => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    };
    std::iter::from_fn(move || next_line().transpose())
        .map(|line| line.map(|line| String::from_utf8_lossy(&line).into_owned()))
}
