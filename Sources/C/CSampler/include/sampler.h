// The loops over premultiplied ARGB pixels. They are in C because Swift cannot choose an instruction set at run time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const uint32_t *pixels;
  /// Each is from 1 to 32,767, and the rows have no gaps.
  int width, height;
  /// Whether its edges go on for ever. If not, it is transparent all around.
  bool is_padded;
} twang_texture;

/// A place in a texture, or a step across it, in 65536ths of a pixel from the middle of the first.
typedef struct {
  int64_t x, y;
} twang_spot;

/// A mesh's texture at one resolution. Its edges go on for ever, and it has at least 2 x 2 pixels.
typedef struct {
  twang_texture texture;
  /// Its pixels for each pixel of the full texture.
  float scale_x, scale_y;
} twang_level;

/// The values that change linearly across a triangle on the screen. The place in the full texture is (u / q, v / q).
typedef struct {
  float u, v, q;
  /// From -1 for white to 1 for black.
  float shade;
} twang_attributes;

/// Up to three levels, each mixed into the result so far by its share, in 256ths. The first share is not used.
typedef struct {
  int count;
  int indices[3];
  uint32_t shares[3];
} twang_filter;

/// What all the rows of a triangle have in common.
typedef struct {
  /// The change from one pixel to the next on its right.
  twang_attributes step;
  const twang_level *levels;
  const twang_filter *filter;
  bool is_shaded;
  /// Whether the pixels go over those that are there, instead of replacing them.
  bool blends;
} twang_brush;

/// `count` pixels of one row of a triangle. The first of them lies `skipped` steps after `start`.
typedef struct {
  uint32_t *out;
  int skipped, count;
  twang_attributes start;
} twang_span;

/// A span may read and write back this many pixels after its last.
enum { TWANG_SPAN_SLACK = 8 };

/// One implementation of every loop. All implementations give exactly the same pixels.
typedef struct {
  /// Writes `count` bilinear samples from places a `step` apart, none of which may lie beyond 2^62.
  void (*sample)(uint32_t *out, int count, twang_texture texture, twang_spot start, twang_spot step);
  /// Writes `count` bilinear samples from any places, which are in 256ths of a pixel of the full texture.
  void (*gather)(uint32_t *out, int count, const twang_level *level, const float *xs, const float *ys);
  /// Takes each of `count` pixels `share` 256ths of the way to another's.
  void (*mix)(uint32_t *pixels, const uint32_t *others, int count, uint32_t share);
  /// Draws `count` spans of one triangle.
  void (*spans)(const twang_span *spans, int count, const twang_brush *brush);
  /// Writes weighted sums of `2 * reach + 1` pixels that are `stride` apart, centred on each of `count` pixels of
  /// `source`. `weights` goes from the centre outward, and the whole kernel adds up to 65,536.
  void (*convolve)(uint32_t *out, const uint32_t *source, int count, int stride, const uint32_t *weights, int reach);
} twang_kernels;

/// Plain loops, to which the others are held.
twang_kernels twang_scalar_kernels(void);
/// Loops over four pixels at a time, which the compiler turns into NEON or SSE2.
twang_kernels twang_vector_kernels(void);
/// The fastest that this processor can run.
twang_kernels twang_best_kernels(void);

/// Writes `count` bytes, each `share` of the way from one level to another. The levels are from 0 to below 256.
///
/// This is C because Swift checks each conversion of a float, which keeps a loop from becoming vector code.
void twang_mix_levels(uint8_t *out, const float *first, const float *second, int count, float share);
