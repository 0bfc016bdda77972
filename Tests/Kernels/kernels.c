// Holds every vector kernel to the scalar one, and draws random triangles. It is in C so that it can be cross-compiled.
// Each buffer is just large enough, so that AddressSanitizer sees any step outside it. The checksum that it prints must be
// the same on every processor.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mesh.h"

static uint64_t state = 1;
static uint32_t checksum;

static uint32_t next(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 32;
}

static int below(int limit) { return next() % limit; }

/// A number up to 2^power in size, for a power that is picked from some.
static double number(int count, const int *powers) {
  int power = powers[below(count)];
  return ldexp((int32_t)next() >> 8, power - 23);
}

#define NUMBER(...) number(sizeof((int[]){__VA_ARGS__}) / sizeof(int), (int[]){__VA_ARGS__})

static uint32_t *random_pixels(int count) {
  uint32_t *pixels = malloc(sizeof *pixels * count);
  for (int index = 0; index < count; index++) {
    uint32_t alpha = below(3) == 0 ? below(256) : 255;
    pixels[index] = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) pixels[index] |= (uint32_t)below(alpha + 1) << shift;
  }
  return pixels;
}

static twang_texture random_texture(int least_side) {
  twang_texture texture;
  texture.width = least_side + below(2) * below(64);
  texture.height = least_side + below(2) * below(64);
  texture.is_padded = below(2);
  texture.pixels = random_pixels(texture.width * texture.height);
  return texture;
}

static void add_to_checksum(const uint32_t *pixels, int count) {
  for (int index = 0; index < count; index++) checksum = checksum * 31 + pixels[index];
}

/// Runs `call` with each set of kernels as `kernels`, on equal copies of `count` random pixels as `out`.
#define COMPARE(count, call)                                                                                  \
  do {                                                                                                        \
    const twang_kernels all[3] = {twang_scalar_kernels(), twang_vector_kernels(), twang_best_kernels()};      \
    uint32_t *start = random_pixels(count), *results[3];                                                      \
    for (int index = 0; index < 3; index++) {                                                                 \
      twang_kernels kernels = all[index];                                                                     \
      uint32_t *out = results[index] = memcpy(malloc(4 * (count)), start, 4 * (count));                       \
      call;                                                                                                   \
      if (memcmp(out, results[0], 4 * (count)) != 0) exit(printf("kernels %d differ: %s\n", index, #call) > 0); \
    }                                                                                                         \
    add_to_checksum(results[0], count);                                                                       \
    for (int index = 0; index < 3; index++) free(results[index]);                                             \
    free(start);                                                                                              \
  } while (0)

static twang_spot random_spot(bool is_step) {
  twang_spot spot;
  spot.x = is_step ? NUMBER(-9, 12, 16, 17, 32, 40) : NUMBER(-9, 17, 22, 22, 32, 60);
  spot.y = is_step ? NUMBER(-9, 12, 16, 40) : NUMBER(-9, 17, 22, 60);
  return spot;
}

static void check_sample_and_mix(void) {
  twang_texture texture = random_texture(1);
  twang_spot spot = random_spot(false), step = random_spot(true);
  int count = below(90), share = below(257);
  COMPARE(count, kernels.sample(out, count, texture, spot, step));
  uint32_t *others = random_pixels(count);
  COMPARE(count, kernels.mix(out, others, count, share));
  free(others);
  free((void *)texture.pixels);
}

static void check_convolve(void) {
  int count = below(40), reach = below(9), stride = 1 + below(2) * count;
  uint32_t weights[9] = {65536};
  for (int tap = 1; tap <= reach; tap++) weights[0] -= 2 * (weights[tap] = below(4000));
  uint32_t *source = random_pixels(count + 2 * reach * stride);
  COMPARE(count, kernels.convolve(out, source + reach * stride, count, stride, weights, reach));
  free(source);
}

static void check_gather(const twang_level *level) {
  int count = below(40);
  float xs[40], ys[40];
  for (int index = 0; index < count; index++) {
    xs[index] = below(50) == 0 ? NAN : NUMBER(13, 14, 40);
    ys[index] = NUMBER(13, 14, 120);
  }
  COMPARE(count, kernels.gather(out, count, level, xs, ys));
}

static twang_filter random_filter(void) {
  twang_filter filter = {.count = 1 + below(2) * below(3)};
  for (int index = 0; index < 3; index++) {
    filter.indices[index] = below(3);
    filter.shares[index] = below(256);
  }
  return filter;
}

static void check_span(const twang_level *levels) {
  twang_filter filter = random_filter();
  twang_brush brush = {.levels = levels, .filter = &filter};
  twang_span span;
  span.start.u = below(50) == 0 ? NAN : NUMBER(5, 6, 40);
  span.start.v = NUMBER(5, 6, 120);
  span.start.q = below(2) + NUMBER(-200, -2);
  span.start.shade = NUMBER(0, 1);
  brush.step.u = NUMBER(0, 1);
  brush.step.v = NUMBER(-2, 1);
  brush.step.q = NUMBER(-200, -6);
  brush.step.shade = NUMBER(-5);
  brush.is_shaded = below(2);
  brush.blends = below(2);
  span.count = below(50);
  span.skipped = below(20);
  COMPARE(span.count + TWANG_SPAN_SLACK, (span.out = out, kernels.spans(&span, 1, &brush)));
}

static twang_vertex random_vertex(void) {
  twang_vertex vertex;
  vertex.x = 20 + NUMBER(-30, 4, 6, 6, 12, 29);
  vertex.y = 4 + NUMBER(-30, 2, 4, 4, 29);
  vertex.u = NUMBER(6, 30);
  vertex.v = NUMBER(6);
  vertex.q = 1 + fabs(NUMBER(-200, 0, 20));
  vertex.shade = below(2) * NUMBER(0);
  vertex.faces_outline = below(2);
  return vertex;
}

/// Draws a bin of overlapping triangles, some of them huge or without area, whole and in three pieces.
static void check_mesh(const twang_level *levels) {
  enum { COUNT = 12 };
  twang_triangle triangles[COUNT];
  int32_t binned[COUNT];
  for (int index = 0; index < COUNT; index++) {
    twang_vertex first = random_vertex(), second = random_vertex(), third = below(8) == 0 ? first : random_vertex();
    triangles[index] = twang_make_triangle(first, second, third);
    triangles[index].filter = random_filter();
    triangles[index].erases = below(6) == 0;
    binned[index] = index;
  }
  twang_mesh mesh = {triangles, levels, (int32_t[]){0, COUNT}, binned, 0, true};
  int width = below(40) == 0 ? 4200 : 1 + below(70), cut = below(width), height = 1 + below(TWANG_BIN_HEIGHT), row = below(height);
  uint32_t *whole = malloc(4 * width * height), *pieces = malloc(4 * width * height);
  twang_draw_mesh(whole, width, (twang_box){0, 0, width, height}, &mesh);
  twang_draw_mesh(pieces, width, (twang_box){0, 0, cut, height}, &mesh);
  twang_draw_mesh(pieces + cut, width, (twang_box){cut, 0, width, row}, &mesh);
  twang_draw_mesh(pieces + row * width + cut, width, (twang_box){cut, row, width, height}, &mesh);
  if (memcmp(whole, pieces, 4 * width * height) != 0) exit(puts("a box that is cut differs from the whole box") >= 0);
  add_to_checksum(whole, width * height);
  free(whole);
  free(pieces);
}

int main(void) {
  for (int round = 0; round < 4000; round++) {
    twang_level levels[3];
    for (int index = 0; index < 3; index++) levels[index] = (twang_level){random_texture(2), 1.0f / (1 << index), 1};
    check_sample_and_mix();
    check_convolve();
    check_gather(levels);
    check_span(levels);
    check_mesh(levels);
    for (int index = 0; index < 3; index++) free((void *)levels[index].texture.pixels);
  }
  printf("%08x\n", checksum);
}
