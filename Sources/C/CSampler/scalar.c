// The kernels, one pixel at a time.
#include "pixel.h"

static inline int64_t clamp_index(int64_t index, int count) { return index < 0 ? 0 : index >= count ? count - 1 : index; }

static inline uint32_t pixel_at(twang_texture texture, int64_t x, int64_t y) {
  int64_t column = clamp_index(x, texture.width), row = clamp_index(y, texture.height);
  return texture.is_padded || (column == x && row == y) ? texture.pixels[row * texture.width + column] : 0;
}

static inline uint32_t sample_inside(twang_texture texture, int64_t x, int64_t y, uint32_t across, uint32_t down) {
  const uint32_t *upper = texture.pixels + y * texture.width + x, *lower = upper + texture.width;
  return mix(mix(upper[0], upper[1], across), mix(lower[0], lower[1], across), down);
}

static void sample(uint32_t *out, int count, twang_texture texture, twang_spot spot, twang_spot step) {
  for (int index = 0; index < count; index++, spot = after(spot, step, 1)) {
    int64_t x = spot.x >> 16, y = spot.y >> 16;
    uint32_t across = spot.x >> 8 & 255, down = spot.y >> 8 & 255;
    if (is_inside(texture, spot)) {
      out[index] = sample_inside(texture, x, y, across, down);
    } else {
      uint32_t upper = mix(pixel_at(texture, x, y), pixel_at(texture, x + 1, y), across);
      out[index] = mix(upper, mix(pixel_at(texture, x, y + 1), pixel_at(texture, x + 1, y + 1), across), down);
    }
  }
}

static void mix_rows(uint32_t *pixels, const uint32_t *others, int count, uint32_t share) {
  for (int index = 0; index < count; index++) pixels[index] = mix(pixels[index], others[index], share);
}

/// The whole part of `value`, limited to the range from 0 to `most`. NaN gives 0.
static inline uint32_t limited(float value, float most) { return (uint32_t)(value > 0 ? (value < most ? value : most) : 0); }

static inline uint32_t sample_level(const twang_level *level, float u, float v) {
  uint32_t x = limited(u * level->scale_x + PLACE_BIAS, last_place(level->texture.width));
  uint32_t y = limited(v * level->scale_y + PLACE_BIAS, last_place(level->texture.height));
  return sample_inside(level->texture, x >> 8, y >> 8, x & 255, y & 255);
}

static void gather(uint32_t *out, int count, const twang_level *level, const float *xs, const float *ys) {
  for (int index = 0; index < count; index++) out[index] = sample_level(level, xs[index], ys[index]);
}

uint32_t twang_brush_pixel(const twang_brush *brush, twang_attributes start, int index) {
  float steps = (float)index;
  float zoom = 256 / (brush->step.q != 0 ? start.q + brush->step.q * steps : start.q);
  float u = (start.u + brush->step.u * steps) * zoom, v = (start.v + brush->step.v * steps) * zoom;
  const twang_filter *filter = brush->filter;
  uint32_t pixel = sample_level(brush->levels + filter->indices[0], u, v);
  for (int level = 1; level < filter->count; level++) {
    pixel = mix(pixel, sample_level(brush->levels + filter->indices[level], u, v), filter->shares[level]);
  }
  if (!brush->is_shaded) return pixel;
  float shade = (start.shade + brush->step.shade * steps) * 256;
  uint32_t goal = shade < 0 ? (pixel >> 24) * 0x01010101 : pixel & 0xFF000000;
  return mix(pixel, goal, limited((shade < 0 ? -shade : shade) + 0.5f, 255));
}

static void draw_spans(const twang_span *spans, int count, const twang_brush *brush) {
  for (const twang_span *span = spans; span < spans + count; span++) {
    for (int index = 0; index < span->count; index++) {
      uint32_t pixel = twang_brush_pixel(brush, span->start, span->skipped + index);
      span->out[index] = brush->blends ? over(pixel, span->out[index]) : pixel;
    }
  }
}

static void convolve(uint32_t *out, const uint32_t *source, int count, int stride, const uint32_t *weights, int reach) {
  for (int index = 0; index < count; index++) {
    out[index] = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      uint32_t sum = 32768;
      for (int tap = -reach; tap <= reach; tap++) {
        sum += (source[index + tap * stride] >> shift & 255) * weights[tap < 0 ? -tap : tap];
      }
      out[index] |= sum >> 16 << shift;
    }
  }
}

twang_kernels twang_scalar_kernels(void) { return (twang_kernels){sample, gather, mix_rows, draw_spans, convolve}; }
