//! The terminal, taken over for one screen and given back however the program ends.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::{panic, thread};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Input, PAGE};

/// The other screen, without a cursor or wrapping, and the way back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/// The modes to go back to, while the terminal is ours.
static BORROWED: Mutex<Option<Termios>> = Mutex::new(None);

pub struct Terminal(());

pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Terminal {
    pub fn is_present() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Keys and signals go to `inputs`.
    pub fn take(inputs: &Sender<Input>) -> io::Result<Terminal> {
        let (signals, sender) = (Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?, inputs.clone());
        thread::spawn(move || pass_signals(signals, &sender));
        let before = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            before(panic);
        }));
        let mut modes = termios::tcgetattr(io::stdin())?;
        if let Ok(mut borrowed) = BORROWED.lock() {
            *borrowed = Some(modes.clone());
        }
        // Made first, so that its drop gives the terminal back if the rest fails.
        let terminal = Terminal(());
        modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        write(ENTER);
        let sender = inputs.clone();
        thread::spawn(move || pass_keys(&sender));
        Ok(terminal)
    }

    pub fn size(&self) -> Size {
        let size = termios::tcgetwinsize(io::stdout()).ok().filter(|size| size.ws_col > 0 && size.ws_row > 0);
        size.map_or(Size { width: 80, height: 24 }, |size| Size {
            width: size.ws_col.into(),
            height: size.ws_row.into(),
        })
    }

    /// Each row replaces the old one in place, so nothing flickers.
    pub fn draw(&self, rows: &[String]) {
        let is_plain = AutoStream::choice(&io::stdout()) == ColorChoice::Never;
        let row = |(number, text): (usize, &String)| {
            let text = if is_plain { strip_str(text).to_string() } else { format!("{text}\x1b[0m") };
            format!("\x1b[{number}H\x1b[K{text}")
        };
        write(&(1..).zip(rows).map(row).collect::<String>());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if let Some(modes) = BORROWED.lock().ok().and_then(|mut borrowed| borrowed.take()) {
        write(LEAVE);
        _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    }
}

/// A terminal that has gone is noticed where its keys are read.
fn write(text: &str) {
    let mut out = io::stdout().lock();
    _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}

fn pass_signals(mut signals: Signals, inputs: &Sender<Input>) {
    for signal in &mut signals {
        if inputs.send(if signal == SIGWINCH { Input::Resized } else { Input::Quit }).is_err() {
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

fn pass_keys(inputs: &Sender<Input>) {
    let mut typed = [0; 256];
    while let Ok(length @ 1..) = io::stdin().read(&mut typed) {
        if keys(&typed[..length]).into_iter().any(|key| inputs.send(key).is_err()) {
            return;
        }
    }
    _ = inputs.send(Input::Quit);
}

fn keys(mut typed: &[u8]) -> Vec<Input> {
    let mut keys = Vec::new();
    while let [first, rest @ ..] = typed {
        // The letters inside an escape sequence are no keys.
        let length = match (first, rest) {
            (0x1b, [b'[' | b'O', more @ ..]) => more.iter().position(|byte| *byte >= b'@').map_or(2, |end| end + 3),
            _ => 1,
        };
        let (key, rest) = typed.split_at(length);
        keys.extend(match key {
            b"\x03" | b"\x04" => Some(Input::Quit),
            b"\x1b[A" | b"\x1bOA" => Some(Input::Scroll(-1)),
            b"\x1b[B" | b"\x1bOB" => Some(Input::Scroll(1)),
            b"\x1b[5~" => Some(Input::Scroll(-PAGE)),
            b"\x1b[6~" => Some(Input::Scroll(PAGE)),
            [letter] => Some(Input::Key(*letter)),
            _ => None,
        });
        typed = rest;
    }
    keys
}
