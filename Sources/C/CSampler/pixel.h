// Arithmetic on single pixels, for the scalar kernels and for what the vector kernels leave over.
#pragma once

#include "sampler.h"

// Fusing a multiplication and an addition would round differently from one processor to another.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#else
#pragma GCC optimize("fp-contract=off")
#endif

enum { EVEN_CHANNELS = 0x00FF00FF, HALVES = 0x00800080 };

/// Mixes two channels at a time. `share` is in 256ths.
static inline uint32_t mix(uint32_t first, uint32_t second, uint32_t share) {
  uint32_t even = (first & EVEN_CHANNELS) * (256 - share) + (second & EVEN_CHANNELS) * share + HALVES;
  uint32_t odd = (first >> 8 & EVEN_CHANNELS) * (256 - share) + (second >> 8 & EVEN_CHANNELS) * share + HALVES;
  return (even >> 8 & EVEN_CHANNELS) | (odd & ~(uint32_t)EVEN_CHANNELS);
}

/// Multiplies the even channels by `factor` / 255, rounded as pixman rounds.
static inline uint32_t scale_channels(uint32_t pixel, uint32_t factor) {
  uint32_t product = (pixel & EVEN_CHANNELS) * factor + HALVES;
  return (product + (product >> 8 & EVEN_CHANNELS)) >> 8 & EVEN_CHANNELS;
}

static inline uint32_t over(uint32_t pixel, uint32_t backdrop) {
  uint32_t rest = 255 - (pixel >> 24);
  return pixel + (scale_channels(backdrop, rest) | scale_channels(backdrop >> 8, rest) << 8);
}

/// Whether all four pixels around a place are the texture's.
static inline bool is_inside(twang_texture texture, twang_spot spot) {
  return (uint64_t)(spot.x >> 16) < (uint64_t)texture.width - 1 && (uint64_t)(spot.y >> 16) < (uint64_t)texture.height - 1;
}

static inline twang_spot after(twang_spot spot, twang_spot step, int count) {
  return (twang_spot){spot.x + step.x * count, spot.y + step.y * count};
}

/// The greatest place on an axis of a level, in 256ths of a pixel, that still has a pixel after it.
static inline float last_place(int pixel_count) { return (float)((pixel_count - 1) * 256 - 1); }

/// Takes a place from the first pixel's corner to its middle. The extra half makes truncation round to the nearest.
#define PLACE_BIAS (-127.5f)

/// The pixel that lies `index` steps after `start`.
uint32_t twang_brush_pixel(const twang_brush *brush, twang_attributes start, int index);
