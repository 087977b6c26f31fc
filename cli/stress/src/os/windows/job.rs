//! A job object: a process, and all that it starts.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, OpenThread,
    PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, ResumeThread, THREAD_SUSPEND_RESUME,
    WaitForSingleObject,
};

/// How many processes are measured at one time.
const MOST_PROCESSES: usize = 64;
/// How long a process may take to let go of its files once it is ended, in milliseconds.
const PATIENCE: u32 = 5000;

/// Its processes end when this is dropped, and also if puri is killed.
pub(super) struct Job {
    handle: OwnedHandle,
    /// By id, each process that has been seen. Its handle keeps its figures once it has ended.
    members: HashMap<u32, OwnedHandle>,
}

impl Job {
    /// Starts a command in a new job.
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, Child)> {
        // SAFETY: it may have no attributes and no name, and the handle is new.
        let handle = unsafe { owned(CreateJobObjectW(null(), null()))? };
        let (mut job, mut limits) = (
            Self { handle, members: HashMap::new() },
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default(),
        );
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the record is of that class and size.
        checked(unsafe {
            SetInformationJobObject(job.raw(), class, (&raw const limits).cast(), size)
        })?;

        // It must start nothing before it is in the job. In a group of its own it gets no Ctrl-C,
        // which would look like a crash.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(job.raw(), child.as_raw_handle()) })
            .inspect_err(|_| _ = child.kill())?;
        job.members.insert(child.id(), child.as_handle().try_clone_to_owned()?);
        resume(child.id())?;
        Ok((job, child))
    }

    /// That of all its processes, also of those that have ended.
    pub(super) fn cpu_time(&self) -> io::Result<Duration> {
        let mut sums = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the record is of that class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut sums)? };
        Ok(Duration::from_nanos(100 * (sums.TotalUserTime + sums.TotalKernelTime) as u64))
    }

    /// The greatest working set of any of its processes. The job's own peak is of committed memory,
    /// which counts arrays that are never touched, as a judge does not.
    pub(super) fn peak_memory(&mut self) -> u64 {
        self.meet_members();
        let peak = |process: &OwnedHandle| {
            let mut counters = PROCESS_MEMORY_COUNTERS::default();
            let size = size_of_val(&counters) as u32;
            // SAFETY: the handle is open, and the record is of that size. A failure leaves it at 0.
            unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
            counters.PeakWorkingSetSize as u64
        };
        self.members.values().map(peak).max().unwrap_or(0)
    }

    /// Opens the processes that have started since the last look.
    fn meet_members(&mut self) {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_PROCESSES],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: the record is of that class. If there are more ids than fit, it has the first.
        let _ = unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        for id in list.ids.into_iter().take(list.listed as usize).map(|id| id as u32) {
            let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
            if !self.members.contains_key(&id)
                // SAFETY: the handle is new.
                && let Ok(process) = unsafe { owned(OpenProcess(access, 0, id)) }
            {
                self.members.insert(id, process);
            }
        }
    }

    /// # Safety
    /// `T` must be the record of that class.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, record: &mut T) -> io::Result<()> {
        let (record, size) = ((&raw mut *record).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the record is of that size.
        checked(unsafe { QueryInformationJobObject(self.raw(), class, record, size, null_mut()) })
    }

    fn raw(&self) -> HANDLE {
        self.handle.as_raw_handle()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.meet_members();
        // SAFETY: the handles are open.
        unsafe {
            TerminateJobObject(self.raw(), 1);
            // Until a process is gone, the files of its run cannot be replaced.
            for process in self.members.values() {
                WaitForSingleObject(process.as_raw_handle(), PATIENCE);
            }
        }
    }
}

/// Lets a suspended process run. The standard library does not give the handle of its one thread, so
/// that is looked up among all threads.
fn resume(process: u32) -> io::Result<()> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: each handle is new and stays open while it is used, and the entry holds its own size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        checked(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            checked(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        checked((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// # Safety
/// `handle` must be what a call has just returned: a failure, or a handle that nothing else owns.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: the caller vouches for it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub(super) fn checked(has_succeeded: i32) -> io::Result<()> {
    if has_succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
