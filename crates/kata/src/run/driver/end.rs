//! The one way out of a run.

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs};

use super::allocator::HEAP;
use super::protocol::{FOLDER, Fault, Figures, REPLY, Reply};
use super::wire::Wire;
use super::{system, watched};

/// The folder that the judge made for this run.
pub static RUN: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os(FOLDER).unwrap_or_default().into());

pub fn fail(fault: Fault) -> ! {
    reply(Some(fault), Figures::default())
}

/// Writes the reply and ends the process. Of two threads that come here, the second waits.
pub fn reply(fault: Option<Fault>, figures: Figures) -> ! {
    static FIRST: Mutex<()> = Mutex::new(());
    HEAP.stop();
    let _first = FIRST.lock();
    // The judge notices a reply that is missing or cut short.
    let _ =
        fs::write(RUN.join(REPLY), Reply { fault, figures, record: watched::record() }.to_bytes());
    system::exit()
}
