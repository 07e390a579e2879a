//! Child processes that cannot outlive the judge, however it ends.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

/// A child. Dropping this kills it, and all that it started.
pub(crate) struct Process {
    child: Child,
    _guard: Guard,
}

impl Process {
    /// Starts the command with no input, and with both of its outputs appended to a file.
    /// It takes the command, whose open files would keep Windows from renaming their folder.
    pub(crate) fn start(mut command: Command, output: &Path) -> io::Result<Process> {
        let output = File::options().append(true).create(true).open(output)?;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output);
        let (child, _guard) = Guard::spawn(&mut command)?;
        Ok(Process { child, _guard })
    }

    /// Waits until the child ends, or until `stop` gives a reason to kill it.
    pub(crate) fn wait<Reason>(
        mut self,
        mut stop: impl FnMut() -> Option<Reason>,
    ) -> io::Result<Result<ExitStatus, Reason>> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait()? {
                return Ok(Ok(status));
            }
            if let Some(reason) = stop() {
                return Ok(Err(reason));
            }
            let pause = start.elapsed() / 16;
            thread::sleep(pause.clamp(Duration::from_micros(250), Duration::from_millis(5)));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only for a child that has ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A shell that leads the child's process group, and kills the group when its input closes. The
/// system closes that input even if the judge is killed.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP; read _; kill -s KILL 0"]).process_group(0);
        let guard =
            Guard(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        Ok((command.process_group(guard.0.id() as i32).spawn()?, guard))
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the shell's input first.
        let _ = self.0.wait();
    }
}

/// A job that kills its processes when its handle closes, as it does even if the judge is killed.
#[cfg(windows)]
struct Guard {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Guard {
    fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
        use std::os::windows::io::AsRawHandle;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Guard { _job: job }))
    }
}
