//! The one safe file routine: every change is made under a lock, and is whole or not there.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::cache::Stamp;

/// Never deleted or replaced, so that all processes lock the same file.
const LOCK: &str = ".lock";
const LOCK_TRIES: u32 = 1000;
/// After one wait in vain, later ones are short until the lock is had again.
const LOCK_TRIES_IF_STUCK: u32 = 10;
const REPLACE_RETRIES: u32 = 200;
const RETRY: Duration = Duration::from_millis(5);
/// Over five million games of history.
const LARGEST_FILE: u64 = 1 << 30;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder; set MINESWEEPER_HOME to a folder for the game's files")]
    NoFolder,
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    #[error("{0} is from a newer version and is left untouched; upgrade to use it")]
    Newer(&'static str),
    #[error("settings.json has a mistake and is left untouched; mend it first")]
    SettingsMistake,
}

#[derive(Clone, Debug)]
pub(super) struct Folder {
    path: Option<PathBuf>,
    lock_is_stuck: Arc<AtomicBool>,
}

/// A folder that no other process of this game changes meanwhile.
pub(super) struct Locked<'a> {
    folder: &'a Path,
    _lock: File,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self {
            path,
            lock_is_stuck: Arc::default(),
        }
    }

    /// A file's bytes, or `None` if there is no such file. Reading needs no lock.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.read_with(name, |mut file| {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            Ok(bytes)
        })
    }

    pub fn read_with<T>(
        &self,
        name: &str,
        read: impl FnOnce(File) -> io::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        let path = self.path()?.join(name);
        let content = fs::metadata(&path).and_then(|metadata| {
            if !metadata.is_file() || metadata.len() > LARGEST_FILE {
                return Err(io::Error::other("it is no ordinary file, or far too large"));
            }
            read(File::open(&path)?)
        });
        match content {
            Ok(content) => Ok(Some(content)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(StoreError::Read(path, error)),
        }
    }

    pub fn stamp(&self, name: &str) -> Option<Stamp> {
        Stamp::of(&fs::metadata(self.path.as_ref()?.join(name)).ok()?)
    }

    /// The names in a folder within this one; none if it cannot be read.
    pub fn list(&self, folder: &str) -> impl Iterator<Item = String> {
        let entries = self
            .path
            .as_ref()
            .and_then(|path| fs::read_dir(path.join(folder)).ok());
        entries
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
    }

    pub fn lock(&self) -> Result<Locked<'_>, StoreError> {
        let folder = self.path()?;
        let lock = || {
            fs::create_dir_all(folder)?;
            let file = OpenOptions::new()
                .create(true)
                .truncate(false)
                .write(true)
                .open(folder.join(LOCK))?;
            // A blocking lock would freeze this game for as long as another is stopped.
            let was_stuck = self.lock_is_stuck.swap(false, Ordering::Relaxed);
            let tries = if was_stuck {
                LOCK_TRIES_IF_STUCK
            } else {
                LOCK_TRIES
            };
            for _ in 0..tries {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY),
                    // Where there are no locks, writes are still atomic.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
                }
            }
            self.lock_is_stuck.store(true, Ordering::Relaxed);
            Err(io::Error::other("another game keeps it locked"))
        };
        Ok(Locked {
            folder,
            _lock: lock().map_err(|error| StoreError::Write(folder.into(), error))?,
        })
    }

    fn path(&self) -> Result<&Path, StoreError> {
        self.path.as_deref().ok_or(StoreError::NoFolder)
    }
}

impl Locked<'_> {
    /// Writes a file so that a crash leaves the old one or the new one. A link stays a link, and
    /// the permissions stay as they were.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.change(name, |path| {
            let path = &link_target(path)?;
            let folder = path.parent().unwrap_or(self.folder);
            fs::create_dir_all(folder)?;
            let mut draft = tempfile::Builder::new()
                .prefix(".draft-")
                .make_in(folder, |draft| File::create_new(draft))?;
            if let Ok(old) = fs::metadata(path) {
                // Not every file system has permissions to set.
                let _ = draft.as_file().set_permissions(old.permissions());
            }
            draft.as_file_mut().write_all(bytes)?;
            draft.as_file().sync_all()?;
            put_in_place(draft, path)?;
            // Not every system can sync a folder, and the file is in place either way.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
            Ok(())
        })
    }

    /// Adds a line, which a torn line before it cannot spoil.
    pub fn append_line(&self, name: &str, line: &str) -> Result<(), StoreError> {
        self.change(name, |path| {
            let mut file = OpenOptions::new()
                .create(true)
                .read(true)
                .append(true)
                .open(path)?;
            let mut last = [b'\n'];
            if file.metadata()?.len() > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let start = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(format!("{start}{line}\n").as_bytes())?;
            file.sync_all()
        })
    }

    pub fn is_link(&self, name: &str) -> bool {
        self.folder.join(name).is_symlink()
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.change(name, |path| {
            fs::remove_file(path).or_else(|error| {
                if error.kind() == ErrorKind::NotFound {
                    Ok(())
                } else {
                    Err(error)
                }
            })
        })
    }

    /// Renames a file to a name that is still free, and returns that.
    pub fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let mut number = 1;
        while self
            .folder
            .join(format!("{name}.damaged-{number}"))
            .exists()
        {
            number += 1;
        }
        let aside = format!("{name}.damaged-{number}");
        self.change(name, |path| {
            if !path.is_symlink() {
                return fs::rename(path, self.folder.join(&aside));
            }
            // The link stays, and leads to the file that is written next.
            fs::copy(path, self.folder.join(&aside))?;
            fs::remove_file(link_target(path)?)
        })?;
        Ok(aside)
    }

    fn change(
        &self,
        name: &str,
        change: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        let path = self.folder.join(name);
        change(&path).map_err(|error| StoreError::Write(path, error))
    }
}

/// Windows refuses while the old file is open, as when another game or a virus scanner reads it.
fn put_in_place(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let is_writable = || fs::metadata(path).is_ok_and(|old| !old.permissions().readonly());
    for _ in 0..REPLACE_RETRIES {
        match draft.persist(path) {
            Ok(_) => return Ok(()),
            Err(refused) if cfg!(windows) && is_writable() => draft = refused.file,
            Err(refused) => return Err(refused.error),
        }
        std::thread::sleep(RETRY);
    }
    draft.persist(path)?;
    Ok(())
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
        let folder = Folder::new(Some(home.path().to_owned()));
        let replace = |bytes| folder.lock().unwrap().replace("scores", bytes);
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
