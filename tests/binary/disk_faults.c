/* Preloaded into the game, this kills it at its Nth change to a file, or makes that change fail.
 * FAULT is kill, once, or full (that change and all later ones). FAULT_AT is N. The folder
 * FAULT_MARK is made when the fault strikes. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int fails(void) {
    static int changes;
    int change = __atomic_add_fetch(&changes, 1, __ATOMIC_SEQ_CST), at = atoi(getenv("FAULT_AT"));
    char fault = getenv("FAULT")[0];
    if (change < at || (change > at && fault == 'o')) return 0;
    mkdir(getenv("FAULT_MARK"), 0700);
    if (fault == 'k') kill(getpid(), SIGKILL);
    errno = ENOSPC;
    return 1;
}

static int fails_on(int fd) {
    struct stat file;
    return fstat(fd, &file) == 0 && S_ISREG(file.st_mode) && fails();
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

ssize_t write(int fd, const void *bytes, size_t count) { return fails_on(fd) ? -1 : REAL(write)(fd, bytes, count); }
ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t at) { return fails_on(fd) ? -1 : REAL(pwrite64)(fd, bytes, count, at); }
int unlink(const char *path) { return fails() ? -1 : REAL(unlink)(path); }
/* The power stays on, so nothing is gained by waiting for the disk. */
int fsync(int fd) { return fails_on(fd) ? -1 : 0; }
int fdatasync(int fd) { return fsync(fd); }
