//! The pieces of process control that `std` lacks.
#![allow(unsafe_code)]

#[cfg(unix)]
pub use unix::{cpu_time, exit, input};
#[cfg(windows)]
pub use windows::{cpu_time, exit, input};

#[cfg(unix)]
mod unix {
    use std::ffi::{c_int, c_long};
    use std::os::fd::AsFd;
    use std::time::Duration;
    use std::{fs, io};

    // SAFETY: these are the signatures in POSIX, and neither function has a precondition.
    unsafe extern "C" {
        safe fn clock() -> c_long;
        safe fn _exit(status: c_int) -> !;
    }

    /// The CPU time of all of this process's threads. POSIX fixes the unit at a microsecond.
    pub fn cpu_time() -> Duration {
        Duration::from_micros(clock().try_into().unwrap_or(0))
    }

    /// Ends the process and runs no destructor, as one could touch a block in mid `realloc`.
    pub fn exit() -> ! {
        _exit(0)
    }

    pub fn input() -> io::Result<fs::File> {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    }
}

#[cfg(windows)]
mod windows {
    use std::os::windows::io::AsHandle;
    use std::time::Duration;
    use std::{fs, io};

    /// The handle by which every process knows itself.
    const THIS_PROCESS: isize = -1;

    // SAFETY: these are the signatures in the Windows API. A `FILETIME` is a count of 100 ns that
    // a `u64` can hold, each reference is valid for the call, and a bad handle only fails.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetProcessTimes(
            process: isize,
            created: &mut u64,
            ended: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
        safe fn TerminateProcess(process: isize, status: u32) -> i32;
    }

    pub fn cpu_time() -> Duration {
        let (mut kernel, mut user) = (0, 0);
        GetProcessTimes(THIS_PROCESS, &mut 0, &mut 0, &mut kernel, &mut user);
        Duration::from_nanos((kernel + user) * 100)
    }

    pub fn exit() -> ! {
        TerminateProcess(THIS_PROCESS, 0);
        std::process::abort()
    }

    pub fn input() -> io::Result<fs::File> {
        Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
    }
}
