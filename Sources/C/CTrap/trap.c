#define _GNU_SOURCE
#include "trap.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define VARIABLE "TWANG_TRAP="
#define MOST_FRAMES 128

struct plugin {
  struct plugin *next;
  char *library;
  char *source;
};

static const int signals[] = {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGALRM, SIGPROF};
static struct sigaction earlier[NSIG];
static struct plugin *plugins;
static int report_descriptor = -1;
static char record[16384] = VARIABLE;
static size_t length;
static char *environment[4096];

static void append(const char *text) {
  while (*text && length < sizeof record - 1) record[length++] = *text++;
}

static void append_number(uintptr_t number) {
  if (number >= 10) append_number(number / 10);
  append((char[]){'0' + number % 10, 0});
}

static const struct plugin *plugin_of(const char *library) {
  const struct plugin *plugin = plugins;
  while (plugin && strcmp(plugin->library, library) != 0) plugin = plugin->next;
  return plugin;
}

static _Noreturn void report(void) {
  if (report_descriptor >= 0) {
    (void)!write(report_descriptor, record + strlen(VARIABLE), length - strlen(VARIABLE));
    _exit(1);
  }
  size_t count = 0;
  environment[count++] = record;
  for (char **entry = environ; *entry && count < sizeof environment / sizeof *environment - 1; entry++) {
    environment[count++] = *entry;
  }
  execve("/proc/self/exe", (char *[]){"twang", NULL}, environment);
  _exit(1);
}

static void append_heading(int number, const char *source, const char *library) {
  append("\x1e");
  append_number(number);
  append("\x1f");
  append(source);
  append("\x1f");
  append(library);
}

// The latest build of the plugin that was loaded first, which is the one that the user asked for.
static const struct plugin *main_plugin(void) {
  const struct plugin *first = plugins;
  while (first->next) first = first->next;
  const struct plugin *latest = plugins;
  while (strcmp(latest->source, first->source) != 0) latest = latest->next;
  return latest;
}

// Whether this process has crashed by itself, as opposed to being timed or being sent the signal.
static bool is_crash(int number, const siginfo_t *information) {
  return number != SIGALRM && number != SIGPROF && (information->si_code > 0 || information->si_pid == getpid());
}

static void handle(int number, siginfo_t *information, void *context) {
  int code = errno;
  void *frames[MOST_FRAMES];
  int count = backtrace(frames, MOST_FRAMES);
  // The interrupted frame follows the kernel's trampoline, to which this handler returns.
  int interrupted = 1;
  while (interrupted < count && frames[interrupted - 1] != __builtin_return_address(0)) interrupted++;
  const struct plugin *culprit = NULL;
  length = strlen(VARIABLE);
  for (int index = interrupted; index < count; index++) {
    Dl_info place;
    const struct plugin *plugin = dladdr(frames[index], &place) ? plugin_of(place.dli_fname) : NULL;
    if (!plugin || (culprit && plugin != culprit)) continue;
    if (!culprit) {
      culprit = plugin;
      append_heading(number, plugin->source, plugin->library);
    }
    // A return address lies just after its call.
    append("\x1f");
    append_number((char *)frames[index] - (char *)place.dli_fbase - (index > interrupted));
  }
  // A plugin's data can crash Twang's own code, with none of the plugin's frames on the stack.
  if (!culprit && is_crash(number, information)) {
    culprit = main_plugin();
    append_heading(number, culprit->source, culprit->library);
    for (const struct plugin *other = plugins; other; other = other->next) {
      append("\x1f");
      append("/");
      append(other->source);
    }
  }
  append("\x1e");
  if (culprit) report();
  // Twang's own slow work is no loop, and the timer looks again.
  if (number != SIGPROF) {
    sigaction(number, &earlier[number], NULL);
    if (information->si_code <= 0 || number == SIGALRM) raise(number);
  }
  errno = code;
}

static void install(void) {
  // An endless recursion leaves no room on the usual stack.
  static char stack[1 << 17];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  // The first backtrace loads the unwinder, which a handler must not do.
  backtrace((void *[1]){NULL}, 1);
  struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
  for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
    sigaction(signals[index], &action, &earlier[signals[index]]);
  }
}

void twang_trap_watch(const char *library, const char *source) {
  struct plugin *plugin = malloc(sizeof *plugin);
  if (!plugin) return;
  if (!plugins) install();
  *plugin = (struct plugin){plugins, strdup(library), strdup(source)};
  plugins = plugin;
}

void twang_trap_report_to(int descriptor) {
  report_descriptor = descriptor;
  // The run-time's own backtrace would take seconds.
  twang_trap_skip_backtraces();
}

void twang_trap_skip_backtraces(void) {
  static const int crashes[] = {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGQUIT};
  for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
    struct sigaction action;
    sigaction(crashes[index], NULL, &action);
    earlier[crashes[index]] = (struct sigaction){.sa_handler = SIG_DFL};
    if (action.sa_sigaction != handle && action.sa_handler != SIG_IGN) signal(crashes[index], SIG_DFL);
  }
}

void twang_trap_allow(int seconds) {
  static timer_t timer;
  static bool has_timer;
  if (!plugins) return;
  if (!has_timer) {
    // The stack that matters is this thread's.
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGPROF, ._sigev_un._tid = gettid()};
    has_timer = timer_create(CLOCK_MONOTONIC, &event, &timer) == 0;
  }
  struct itimerspec times = {.it_interval = {.tv_nsec = 100000000}, .it_value = {.tv_sec = seconds}};
  if (has_timer) timer_settime(timer, 0, &times, NULL);
}
