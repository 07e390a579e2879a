//! Child processes that cannot outlive the judge, however it ends.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

const STACK_KIB: u64 = 8 << 10;

/// A child. Dropping this kills it, and all that it started.
pub struct Process {
    child: Child,
    guard: Guard,
}

impl Process {
    /// Starts the command with both of its outputs appended to a file.
    /// It takes the command, whose open files would keep Windows from renaming their folder.
    pub fn start(mut command: Command, input: Stdio, output: &Path) -> io::Result<Process> {
        let output = File::options().append(true).create(true).open(output)?;
        command.stdin(input).stdout(output.try_clone()?).stderr(output);
        let (child, guard) = Guard::spawn(&mut command)?;
        Ok(Process { child, guard })
    }

    /// Waits for a program that keeps its own limits.
    pub fn wait(mut self) -> io::Result<ExitStatus> {
        self.child.wait()
    }

    /// Waits for a compiler, and gives `None` if it runs over the limit.
    pub fn wait_for_build(mut self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait()? {
                self.guard.spare_helpers()?;
                return Ok(Some(status));
            }
            if start.elapsed() > limit {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// A command that may use this many bytes of memory, where a shell can set such a limit.
pub fn with_memory_limit(program: &Path, bytes: u64) -> Command {
    if cfg!(unix) {
        let mut shell = Command::new("/bin/sh");
        // Each thread's stack counts as memory, so the stacks get their usual size.
        let limits = format!("ulimit -c 0; ulimit -S -s {STACK_KIB}; ulimit -d {}", bytes >> 10);
        let script = format!("{{ {limits}; }} 2>/dev/null; exec \"$0\" \"$@\"");
        shell.args(["-c", &script]).arg(program);
        shell
    } else {
        Command::new(program)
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

    /// No compiler on Unix leaves a shared helper in its process group.
    fn spare_helpers(&self) -> io::Result<()> {
        Ok(())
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
    job: win32job::Job,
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
        Ok((child, Guard { job }))
    }

    /// The linker starts `mspdbsrv.exe`, which other builds share, so it must outlive the job.
    /// See rust-lang/rust#33145.
    fn spare_helpers(&self) -> io::Result<()> {
        Ok(self.job.set_extended_limit_info(&win32job::ExtendedLimitInfo::new())?)
    }
}
