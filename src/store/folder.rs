//! The one safe file routine: every change is made under a lock, and is whole or not there.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::StoreError;
use crate::sort::SortOn;

/// Never deleted or replaced, so that all processes lock the same file.
const LOCK: &str = ".lock";
const REPLACE_RETRIES: u32 = 200;
const RETRY: Duration = Duration::from_millis(5);
const LARGEST_FILE: u64 = 1 << 30;

/// `None` on a system that has no home folder.
#[derive(Clone)]
pub(super) struct Folder(pub Option<PathBuf>);

/// A folder that no other process of this game changes meanwhile.
pub(super) struct Locked {
    folder: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.0.as_ref().ok_or(StoreError::NoFolder)?.join(name))
    }

    /// A file's bytes, or `None` if there is no such file. Reading needs no lock.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.path(name)?;
        match read_file(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_absence(&error) => Ok(None),
            Err(error) => Err(StoreError::Read(path, error)),
        }
    }

    /// Whether the file is absent or empty. A link that leads nowhere is neither: its drive may come back.
    pub fn is_blank(&self, name: &str) -> bool {
        let Ok(path) = self.path(name) else {
            return true;
        };
        match path.metadata() {
            Ok(file) => file.len() == 0,
            Err(error) => is_absence(&error) && !path.is_symlink(),
        }
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut names =
            Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
        names.sort_on(Clone::clone);
        names
    }

    pub fn create(&self) -> Result<PathBuf, StoreError> {
        let folder = self.0.clone().ok_or(StoreError::NoFolder)?;
        fs::create_dir_all(&folder).map_err(|error| StoreError::Write(folder.clone(), error))?;
        Ok(folder)
    }

    pub fn lock(&self, timeout: Duration) -> Result<Locked, StoreError> {
        let (folder, deadline) = (self.create()?, Instant::now() + timeout);
        let lock = || {
            let mut options = OpenOptions::new();
            let file = options.create(true).write(true).open(folder.join(LOCK))?;
            // A blocking lock would wait for as long as another game is stopped. Where there are no
            // locks at all, writes are still atomic.
            while let Err(TryLockError::WouldBlock) = file.try_lock() {
                if Instant::now() > deadline {
                    return Err(io::Error::other("another game keeps it locked"));
                }
                std::thread::sleep(RETRY);
            }
            Ok(file)
        };
        Ok(Locked {
            _lock: lock().map_err(|error| StoreError::Write(folder.clone(), error))?,
            folder,
        })
    }
}

impl Locked {
    pub fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.folder.join(name);
        write_whole(&path, bytes).map_err(|error| StoreError::Write(path, error))
    }

    /// Copies a file to a name that is still free, and returns that. The file itself stays until
    /// the caller has something to put in its place.
    pub fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let aside = names.find(|aside| !self.folder.join(aside).exists());
        let (path, aside) = (self.folder.join(name), aside.unwrap_or_default());
        let copy = || {
            let mut draft = Draft::for_file(&self.folder.join(&aside), &path)?;
            io::copy(&mut File::open(&path)?, draft.file.as_file_mut())?;
            draft.put_in_place()
        };
        copy().map_err(|error| StoreError::Write(self.folder.join(&aside), error))?;
        Ok(aside)
    }
}

/// Writes a file whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A pipe or a device cannot be replaced, and has no content to lose.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    Draft::for_file(path, path)?.write(bytes)
}

/// A file that is to replace another, so that a crash leaves the old one or the new one. A link
/// stays a link.
pub(super) struct Draft {
    pub file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// It gets the permissions of `model`, if there is such a file.
    pub fn for_file(path: &Path, model: &Path) -> io::Result<Self> {
        let target = link_target(path)?;
        let folder = target.parent().unwrap_or(Path::new("."));
        if target != path {
            fs::create_dir_all(folder)?;
        }
        let file = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(model) = fs::metadata(model) {
            // Not every file system has permissions to set.
            let _ = file.as_file().set_permissions(model.permissions());
        }
        Ok(Self { file, target })
    }

    pub fn write(mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.as_file_mut().write_all(bytes)?;
        self.put_in_place()
    }

    pub fn put_in_place(self) -> io::Result<()> {
        let Self { mut file, target } = self;
        file.as_file().sync_all()?;
        // Windows refuses while the old file is open, as when another game or a virus scanner reads it.
        let is_writable = || fs::metadata(&target).is_ok_and(|old| !old.permissions().readonly());
        let mut retries = 0..REPLACE_RETRIES;
        while let Err(refused) = file.persist(&target) {
            if !(cfg!(windows) && is_writable()) || retries.next().is_none() {
                return Err(refused.error);
            }
            file = refused.file;
            std::thread::sleep(RETRY);
        }
        // Not every system can sync a folder, and the file is in place either way.
        let _ = target.parent().map(|it| File::open(it)?.sync_all());
        Ok(())
    }
}

pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(io::Error::other("it is no ordinary file, or far too large"));
    }
    fs::read(path)
}

/// It opens neither.
pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Where `path` leads after every link, whether or not there is a file yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Another game reads without the lock, and Windows is strict about a file that is open.
    #[test]
    fn a_file_is_replaced_while_it_is_being_read() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(Some(home.path().to_owned()));
        let replace = |bytes| folder.lock(RETRY).unwrap().replace("scores", bytes);
        replace(b"old").unwrap();
        let reader = File::open(home.path().join("scores")).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(50));
                assert_eq!(io::read_to_string(reader).unwrap(), "old");
            });
            replace(b"new").unwrap();
        });
        assert_eq!(folder.read("scores").unwrap().unwrap(), b"new");
    }
}
