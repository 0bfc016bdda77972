// Notices a trap or an endless loop in a plugin. It is in C because a signal handler must not allocate.
//
// The report is one record: RS, then the signal, the plugin, its library and the offsets of the stack's frames in that
// library, innermost first, with US between them, and RS again.

// Watches the library that was compiled from `source`. A signal with no frame in such a library takes its usual course.
void twang_trap_watch(const char *library, const char *source);

// From now on the record is written to `descriptor`, and the process exits. Until then, the program is started afresh
// with the record in the variable TWANG_TRAP.
void twang_trap_report_to(int descriptor);

// Counts it as an endless loop if a plugin is running when the process has used `seconds` more processor time.
void twang_trap_allow(int seconds);
