// What Swift's Glibc module hides: GNU extensions, variadic calls, macros and fork.
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <unistd.h>

int memfd_create(const char *name, unsigned int flags);
void *memmem(const void *haystack, size_t length, const void *needle, size_t needle_length);
int pipe2(int descriptors[2], int flags);

static const unsigned int twang_memfd_sealable = 1 /* MFD_CLOEXEC */ | 2 /* MFD_ALLOW_SEALING */;
static const int twang_add_seals = 1033;  // F_ADD_SEALS
static const int twang_seal_shrink = 2;   // F_SEAL_SHRINK
static const int twang_open_unnamed = __O_TMPFILE;
static const int twang_spawn_setsid = 0x80;  // POSIX_SPAWN_SETSID

static inline pid_t twang_fork(void) { return fork(); }
static inline void twang_die_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }
static inline bool twang_is_dumpable(void) { return prctl(PR_GET_DUMPABLE) != 0; }
static inline void twang_forbid_dumps(void) { prctl(PR_SET_DUMPABLE, 0); }

static inline bool twang_is_ignored(int number) {
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static inline int twang_processor_count(void) {
  unsigned long mask[16] = {0};
  int count = 0;
  if (syscall(SYS_sched_getaffinity, 0, sizeof mask, mask) < 0) return (int)sysconf(_SC_NPROCESSORS_ONLN);
  for (int index = 0; index < 16; index++) count += __builtin_popcountl(mask[index]);
  return count;
}
