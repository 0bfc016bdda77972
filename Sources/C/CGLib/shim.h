#include <atk/atk.h>
#include <gio/gdesktopappinfo.h>
#include <gio/gio.h>
#include <libintl.h>

// Swift cannot call a variadic function.
static inline void twang_emit(AtkObject *object, const char *signal) { g_signal_emit_by_name(object, signal); }
static inline void twang_emit_number(AtkObject *object, const char *signal, int number) {
  g_signal_emit_by_name(object, signal, number);
}
static inline void twang_emit_text(AtkObject *object, const char *signal, const char *text) {
  g_signal_emit_by_name(object, signal, text);
}
static inline void twang_emit_child(AtkObject *object, const char *signal, unsigned index, AtkObject *child) {
  g_signal_emit_by_name(object, signal, index, child);
}
static inline void twang_emit_edit(AtkObject *object, const char *signal, int start, int length, const char *text) {
  g_signal_emit_by_name(object, signal, start, length, text);
}
