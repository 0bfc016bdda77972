// A gdk-pixbuf loader that behaves as glycin's do. It tells an image's size only by decoding all of it, it packs its
// rows without padding, and it names the orientation in an option.
//
// Its files are one line: `sample WIDTH HEIGHT ORIENTATION`. The left half of the image is red, and the right half blue.
// Loading waits for as long as the current folder has a file named `hold`.

#define GDK_PIXBUF_ENABLE_BACKEND
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <unistd.h>

static void free_pixels(guchar *pixels, gpointer unused) { g_free(pixels); }

static GdkPixbuf *decode(const char *text, GError **error) {
  int width, height;
  char orientation[2];
  if (sscanf(text, "sample %d %d %1s", &width, &height, orientation) != 3) {
    g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE, "not a sample");
    return NULL;
  }
  while (access("hold", F_OK) == 0) usleep(10000);

  guchar *pixels = g_malloc0(3 * width * height);
  for (int index = 0; index < width * height; index++) pixels[3 * index + (index % width < width / 2 ? 0 : 2)] = 255;
  GdkPixbuf *pixbuf =
      gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width, free_pixels, NULL);
  gdk_pixbuf_set_option(pixbuf, "orientation", orientation);
  return pixbuf;
}

typedef struct {
  GdkPixbufModuleSizeFunc tell_size;
  GdkPixbufModulePreparedFunc tell_pixels;
  gpointer listener;
  GString *text;
} Load;

static gpointer begin_load(GdkPixbufModuleSizeFunc tell_size, GdkPixbufModulePreparedFunc tell_pixels,
                           GdkPixbufModuleUpdatedFunc unused, gpointer listener, GError **error) {
  Load *load = g_new(Load, 1);
  *load = (Load){tell_size, tell_pixels, listener, g_string_new("")};
  return load;
}

static gboolean load_increment(gpointer context, const guchar *bytes, guint count, GError **error) {
  g_string_append_len(((Load *)context)->text, (const char *)bytes, count);
  return TRUE;
}

static gboolean stop_load(gpointer context, GError **error) {
  Load *load = context;
  GdkPixbuf *pixbuf = decode(load->text->str, error);
  if (pixbuf) {
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    if (load->tell_size) load->tell_size(&width, &height, load->listener);
    if (width > 0) load->tell_pixels(pixbuf, NULL, load->listener);
    g_object_unref(pixbuf);
  }
  g_string_free(load->text, TRUE);
  g_free(load);
  return pixbuf != NULL;
}

void fill_vtable(GdkPixbufModule *module) {
  module->begin_load = begin_load;
  module->load_increment = load_increment;
  module->stop_load = stop_load;
}
