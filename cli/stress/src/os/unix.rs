//! Unix: limits, measures and an end for a whole tree of processes. The only `unsafe` in the crate.
//!
//! On Linux, orphans come to this process, and `/proc` shows the tree while it runs. Elsewhere the
//! tree is the process group, and it is measured when it ends.
#![allow(unsafe_code)]

use std::fs;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, SysconfVar, sysconf};

use super::Usage;

pub(crate) const STOP_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// The processes that were below this one before it started any, such as the `tee` of a shell's
/// `> >(tee log)`. They are neither measured nor ended.
static STRANGERS: OnceLock<Vec<i32>> = OnceLock::new();

pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

pub(crate) fn signal_name(status: ExitStatus) -> Option<&'static str> {
    Some(Signal::try_from(status.signal()?).ok()?.as_str())
}

/// A running program. It and all that it started end when this is dropped.
pub(crate) struct Process {
    id: Pid,
    end: Receiver<io::Result<(ExitStatus, Usage)>>,
}

impl Process {
    /// The system ends the program a little after `time`, even if puri has been killed.
    pub(crate) fn start(command: &mut Command, stack: u64, time: Duration) -> io::Result<Self> {
        STRANGERS.get_or_init(|| descendants().iter().map(|process| process.id).collect());
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let limits = [
            (Resource::RLIMIT_STACK, stack),
            (Resource::RLIMIT_CPU, time.as_secs() + 2),
            (Resource::RLIMIT_CORE, 0),
        ];
        let set_limits = move || {
            limits.into_iter().try_for_each(|(resource, wanted)| {
                let (_, hard) = getrlimit(resource)?;
                Ok(setrlimit(resource, hard.min(wanted as libc::rlim_t), hard)?)
            })
        };
        // SAFETY: between fork and exec, the closure makes system calls and neither locks nor
        // allocates.
        let child = unsafe { command.process_group(0).pre_exec(set_limits) }.spawn()?;
        let (sender, end) = mpsc::channel();
        let process = Self { id: Pid::from_raw(child.id() as i32), end };
        let id = process.id;
        std::thread::Builder::new().spawn(move || sender.send(wait_with_usage(id)))?;
        Ok(process)
    }

    /// How the program ended, if it does within `most`.
    pub(crate) fn wait(&mut self, most: Duration) -> io::Result<Option<(ExitStatus, Usage)>> {
        self.end.recv_timeout(most).ok().transpose()
    }

    /// What the program has used so far, or nothing where that cannot be seen.
    pub(crate) fn usage(&self) -> Usage {
        let unit = |name| sysconf(name).ok().flatten().map_or(1, |unit| unit as u64);
        let tree = descendants();
        let ticks: u64 = tree.iter().map(|process| process.ticks).sum();
        let pages = tree.iter().map(|process| process.pages).max().unwrap_or(0);
        Usage {
            time: Duration::from_millis(1000 * ticks / unit(SysconfVar::CLK_TCK)),
            memory: pages * unit(SysconfVar::PAGE_SIZE),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = killpg(self.id, Signal::SIGKILL);
        // What has left the group is still a descendant, and in the end a child.
        while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok()
            && let tree @ [_, ..] = &descendants()[..]
        {
            for process in tree {
                let _ = kill(Pid::from_raw(process.id), Signal::SIGKILL);
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        // The thread that waits must not outlive the id, which may be given out again.
        let _ = self.end.recv();
    }
}

/// Neither `nix` nor `rustix` has `wait4`, the one call that gives one child's peak memory.
fn wait_with_usage(id: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, for which zero is a value.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to locals of the types that the call writes.
    while unsafe { libc::wait4(id.as_raw(), &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let usage = Usage {
        time: time(used.ru_utime) + time(used.ru_stime),
        memory: used.ru_maxrss as u64 * unit,
    };
    Ok((ExitStatus::from_raw(status), usage))
}

/// One process, as `/proc/ID/stat` tells of it.
struct Stat {
    id: i32,
    parent: i32,
    /// Its CPU time, with that of the children it has waited for.
    ticks: u64,
    pages: u64,
}

impl Stat {
    fn read(id: i32) -> Option<Self> {
        let text = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is a name in brackets, and may hold anything.
        let numbers = str::from_utf8(text.rsplit(|&byte| byte == b')').next()?).ok()?;
        let field = |number: usize| numbers.split_whitespace().nth(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self { id, parent: field(4)? as i32, ticks, pages: field(24)? })
    }
}

/// All processes below this one, but for strangers and theirs.
fn descendants() -> Vec<Stat> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let is_stranger = |id: &i32| STRANGERS.get().is_some_and(|strangers| strangers.contains(id));
    let mut others: Vec<_> = ids.filter(|id| !is_stranger(id)).filter_map(Stat::read).collect();
    let (mut tree, mut searched) = (Vec::<Stat>::new(), 0);
    let mut parent = Some(Pid::this().as_raw());
    while let Some(id) = parent {
        tree.extend(others.extract_if(.., |process| process.parent == id));
        parent = tree.get(searched).map(|process| process.id);
        searched += 1;
    }
    tree
}
