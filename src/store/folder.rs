//! The one safe file routine: every change is made under a lock, and is whole or not there.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::StoreError;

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

    pub fn create(&self) -> Result<PathBuf, StoreError> {
        let folder = self.0.clone().ok_or(StoreError::NoFolder)?;
        fs::create_dir_all(&folder).map_err(|error| StoreError::Write(folder.clone(), error))?;
        Ok(folder)
    }

    pub fn lock(&self, patience: Duration) -> Result<Locked, StoreError> {
        let (folder, deadline) = (self.create()?, Instant::now() + patience);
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
        let replace = || {
            let mut draft = Draft::for_file(&path, &path)?;
            draft.file.as_file_mut().write_all(bytes)?;
            draft.put_in_place()
        };
        replace().map_err(|error| StoreError::Write(path.clone(), error))
    }

    /// Renames a file to a name that is still free, and returns that.
    pub fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let aside = names.find(|aside| !self.folder.join(aside).exists());
        let (path, aside) = (self.folder.join(name), aside.unwrap_or_default());
        let rename = || {
            if !path.is_symlink() {
                return fs::rename(&path, self.folder.join(&aside));
            }
            // The link stays, and leads to the file that is written next.
            fs::copy(&path, self.folder.join(&aside))?;
            fs::remove_file(link_target(&path)?)
        };
        rename().map_err(|error| StoreError::Write(path.clone(), error))?;
        Ok(aside)
    }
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
        fs::create_dir_all(folder)?;
        let file = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(model) = fs::metadata(model) {
            // Not every file system has permissions to set.
            let _ = file.as_file().set_permissions(model.permissions());
        }
        Ok(Self { file, target })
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

pub(super) fn is_absence(error: &io::Error) -> bool {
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
