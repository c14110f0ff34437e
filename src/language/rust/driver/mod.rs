//! The fixed part of every Rust worker: it speaks the protocol, and leaves each call to a solution's glue.
//!
//! It is compiled alone, as the crate `kata_driver`, so it uses nothing but `std`. Whatever is generic
//! here is compiled again for every solution, and so only hands over to code that is not.

mod call;
mod clock;
mod input;
mod nodes;
mod output;
mod panics;
mod prints;
pub mod read;
pub mod secret;
mod write;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write as _};
use std::os::fd::FromRawFd;
use std::thread;

pub use call::{Call, randomize_direction};
pub use nodes::{BoxedNode, Shape, Shared, SharedNode};
pub use output::Output;
pub use prints::print;
pub use write::Write;

/// Answers requests with `glue` until they end.
pub fn serve(glue: fn(&mut Call)) {
    // SAFETY: the harness opens these two descriptors for the worker, and nothing else owns them.
    let (requests, replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let mut requests = BufReader::with_capacity(1 << 16, requests);
    let mut start = String::new();
    _ = requests.read_line(&mut start);
    let Some((_, stack_mb)) = start.split_once("\"stack_mb\":") else { return };
    let stack_bytes = (input::Input::new(stack_mb.to_owned()).integer() as usize) << 20;
    panics::watch();
    let solution = thread::Builder::new().stack_size(stack_bytes).spawn(move || answer(requests, replies, glue));
    _ = solution.expect("the solution's stack cannot be allocated").join();
}

fn answer(requests: impl BufRead, mut replies: File, glue: fn(&mut Call)) -> io::Result<()> {
    let mut send = |mut reply: String| {
        prints::end_case();
        reply.push('\n');
        replies.write_all(reply.as_bytes())
    };
    send("{\"started\":true}".to_owned())?;
    send("{\"ready\":true}".to_owned())?;
    for request in requests.lines() {
        let mut call = Call::new(request?);
        send(match panics::catch(|| glue(&mut call)) {
            Ok(()) => call.reply(),
            Err(crash) => crash.reply(),
        })?;
    }
    Ok(())
}
