// Notices a trap or an endless loop in a plugin. It is in C because a signal handler must not allocate.
//
// The report is one record: RS, then the signal, the plugin, its library and the offsets of the stack's frames in that
// library, innermost first, with US between them, and RS again. If no frame lies in a plugin, the sources of all
// plugins stand in place of the offsets, each after a slash.

// Watches the library that was compiled from `source`. From now on every crash is reported.
void twang_trap_watch(const char *library, const char *source);

// From now on the record is written to `descriptor`, and the process exits. Until then, the program is started afresh
// with the record in the variable TWANG_TRAP.
void twang_trap_report_to(int descriptor);

// From now on a crash that is not reported ends the process at once, without the Swift run-time's report.
void twang_trap_skip_backtraces(void);

// Counts a plugin as stuck if it is running or waiting `seconds` from now, or at any time after. Zero calls that off.
void twang_trap_allow(int seconds);
