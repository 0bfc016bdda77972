// The kernels, on vectors of LANES pixels. Each file that includes this one compiles them for one instruction set.
//
// The including file defines LANES, and the lists STEPS (0, 1, 2, ...), LEFTS and RIGHTS (see `mix_across`). It may
// define MIX_CHANNELS, to do `mix_channels` with an instruction of its own.

typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef int32_t integers __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));
typedef uint64_t pairs __attribute__((vector_size(4 * LANES)));
/// Two channels of each pixel, each in the low byte of a lane.
typedef uint16_t channels __attribute__((vector_size(4 * LANES)));

/// Pixels, as their blue and red channels, and their green and alpha channels.
typedef struct {
  channels even, odd;
} colors;

#define INLINE static inline __attribute__((always_inline))

INLINE words load(const uint32_t *pixels) {
  words result;
  memcpy(&result, pixels, sizeof result);
  return result;
}

INLINE void store(uint32_t *pixels, words value) { memcpy(pixels, &value, sizeof value); }
INLINE colors split(words pixels) { return (colors){(channels)pixels & 255, (channels)pixels >> 8}; }
INLINE words join(colors pixels) { return (words)(pixels.even | pixels.odd << 8); }
INLINE channels twice(words values) { return (channels)(values | values << 16); }
INLINE words choose(integers mask, words yes, words no) { return (yes & (words)mask) | (no & ~(words)mask); }

/// `share` is from 0 to 255, in 256ths. The products may wrap around, but their sum does not.
INLINE channels mix_channels(channels first, channels second, channels share) {
#ifdef MIX_CHANNELS
  return MIX_CHANNELS(first, second, share);
#else
  return ((first << 8) + (second - first) * share + 128) >> 8;
#endif
}

INLINE colors mix_colors(colors first, colors second, channels share) {
  return (colors){mix_channels(first.even, second.even, share), mix_channels(first.odd, second.odd, share)};
}

INLINE uint64_t pair_at(const uint32_t *pixels) {
  uint64_t pair;
  memcpy(&pair, pixels, sizeof pair);
  return pair;
}

/// Mixes some pixels with their right neighbours. Plain loads beat the gather instructions on most processors.
INLINE colors mix_across(const uint32_t *row, const uint32_t *at, channels share) {
#if LANES == 8
  pairs low = {pair_at(row + at[0]), pair_at(row + at[1]), pair_at(row + at[4]), pair_at(row + at[5])};
  pairs high = {pair_at(row + at[2]), pair_at(row + at[3]), pair_at(row + at[6]), pair_at(row + at[7])};
#else
  pairs low = {pair_at(row + at[0]), pair_at(row + at[1])}, high = {pair_at(row + at[2]), pair_at(row + at[3])};
#endif
  words left = __builtin_shufflevector((words)low, (words)high, LEFTS);
  words right = __builtin_shufflevector((words)low, (words)high, RIGHTS);
  return mix_colors(split(left), split(right), share);
}

/// Samples at places that are all inside. They are in 256ths of a pixel.
INLINE colors sample_inside(twang_texture texture, words x, words y) {
  uint32_t at[LANES];
  store(at, (y >> 8) * (uint32_t)texture.width + (x >> 8));
  // A slanted line hops from row to row, which the processor's prefetcher cannot follow. The next lines need these rows.
  __builtin_prefetch((const void *)((uintptr_t)texture.pixels + 4 * ((uintptr_t)at[0] + 4 * texture.width)));
  channels across = twice(x & 255);
  colors upper = mix_across(texture.pixels, at, across), lower = mix_across(texture.pixels + texture.width, at, across);
  return mix_colors(upper, lower, twice(y & 255));
}

/// Whether two places lie more than a pixel beyond the same side.
INLINE bool are_beyond(int64_t first, int64_t last, int count) {
  return (first >> 16 < -1 && last >> 16 < -1) || (first >> 16 >= count && last >> 16 >= count);
}

static void sample(uint32_t *out, int count, twang_texture texture, twang_spot spot, twang_spot step) {
  // These may wrap around, but are used only between two places inside, which fit in 32 bits.
  words across = (words){STEPS} * (uint32_t)step.x, down = (words){STEPS} * (uint32_t)step.y;
  for (; count >= LANES; count -= LANES, out += LANES, spot = after(spot, step, LANES)) {
    twang_spot last = after(spot, step, LANES - 1);
    if (is_inside(texture, spot) && is_inside(texture, last)) {
      store(out, join(sample_inside(texture, (across + (uint32_t)spot.x) >> 8, (down + (uint32_t)spot.y) >> 8)));
    } else if (!texture.is_padded && (are_beyond(spot.x, last.x, texture.width) || are_beyond(spot.y, last.y, texture.height))) {
      store(out, (words){0});
    } else {
      twang_scalar_kernels().sample(out, LANES, texture, spot, step);
    }
  }
  if (count > 0) twang_scalar_kernels().sample(out, count, texture, spot, step);
}

static void mix_rows(uint32_t *pixels, const uint32_t *others, int count, uint32_t share) {
  if (share > 255) return (void)memcpy(pixels, others, sizeof *pixels * count);
  for (; count >= LANES; count -= LANES, pixels += LANES, others += LANES) {
    store(pixels, join(mix_colors(split(load(pixels)), split(load(others)), (channels){0} + (uint16_t)share)));
  }
  twang_scalar_kernels().mix(pixels, others, count, share);
}

/// The whole parts of `values`, limited to the range from 0 to `most`. NaN gives 0.
INLINE words limited(floats values, float most) {
  values = (floats)choose(values > 0, (words)values, (words){0});
  values = (floats)choose(values < most, (words)values, (words)((floats){0} + most));
  return (words)__builtin_convertvector(values, integers);
}

INLINE colors sample_level(const twang_level *level, floats u, floats v) {
  words x = limited(u * level->scale_x + PLACE_BIAS, last_place(level->texture.width));
  words y = limited(v * level->scale_y + PLACE_BIAS, last_place(level->texture.height));
  return sample_inside(level->texture, x, y);
}

static void gather(uint32_t *out, int count, const twang_level *level, const float *xs, const float *ys) {
  for (; count >= LANES; count -= LANES, out += LANES, xs += LANES, ys += LANES) {
    floats x, y;
    memcpy(&x, xs, sizeof x);
    memcpy(&y, ys, sizeof y);
    store(out, join(sample_level(level, x, y)));
  }
  twang_scalar_kernels().gather(out, count, level, xs, ys);
}

INLINE colors shaded(colors pixels, floats shade) {
  words alpha = (words)pixels.odd >> 16;
  words white = alpha & (words)(shade < 0);
  colors goal = {twice(white), (channels)(white | alpha << 16)};
  return mix_colors(pixels, goal, twice(limited((floats)((words)shade & 0x7FFFFFFF) + 0.5f, 255)));
}

INLINE channels scaled(channels values, channels factor) {
  channels product = values * factor + 128;
  return (product + (product >> 8)) >> 8;
}

INLINE words over_backdrop(colors pixels, words backdrop) {
  channels rest = twice(255 - ((words)pixels.odd >> 16));
  colors behind = split(backdrop);
  return join(pixels) + join((colors){scaled(behind.even, rest), scaled(behind.odd, rest)});
}

/// With `is_plain`, the compiler leaves out perspective, further levels, the shade and blending.
INLINE void draw_spans_with(const twang_span *spans, int span_count, const twang_brush *brush, bool is_plain) {
  const twang_attributes step = brush->step;
  const twang_filter filter = *brush->filter;
  const twang_level main_level = brush->levels[filter.indices[0]];
  for (const twang_span *span = spans; span < spans + span_count; span++) {
    const twang_attributes start = span->start;
    floats steps = __builtin_convertvector((integers){STEPS} + span->skipped, floats);
    floats zoom = (floats){0} + 256 / start.q;
    uint32_t *out = span->out;
    for (int count = span->count; count > 0; count -= LANES, out += LANES, steps += LANES) {
      if (!is_plain && step.q != 0) zoom = 256 / (start.q + step.q * steps);
      floats u = (start.u + step.u * steps) * zoom, v = (start.v + step.v * steps) * zoom;
      colors pixels = sample_level(&main_level, u, v);
      for (int level = 1; !is_plain && level < filter.count; level++) {
        colors other = sample_level(brush->levels + filter.indices[level], u, v);
        pixels = mix_colors(pixels, other, (channels){0} + (uint16_t)filter.shares[level]);
      }
      if (!is_plain && brush->is_shaded) pixels = shaded(pixels, (start.shade + step.shade * steps) * 256);
      words before = load(out);
      words result = !is_plain && brush->blends ? over_backdrop(pixels, before) : join(pixels);
      store(out, choose((integers){STEPS} < count, result, before));
    }
  }
}

static void draw_spans(const twang_span *spans, int count, const twang_brush *brush) {
  if (brush->step.q == 0 && brush->filter->count == 1 && !brush->is_shaded && !brush->blends) {
    draw_spans_with(spans, count, brush, true);
  } else {
    draw_spans_with(spans, count, brush, false);
  }
}

static void convolve(uint32_t *out, const uint32_t *source, int count, int stride, const uint32_t *weights, int reach) {
  for (; count >= LANES; count -= LANES, out += LANES, source += LANES) {
    words blue = (words){0} + 32768, green = blue, red = blue, alpha = blue;
    for (int tap = 0; tap <= reach; tap++) {
      // The two pixels at one distance have one weight, so they are added first.
      colors before = split(load(source - tap * stride)), behind = split(tap == 0 ? (words){0} : load(source + tap * stride));
      words even = (words)(before.even + behind.even), odd = (words)(before.odd + behind.odd);
      blue += (even & 0xFFFF) * weights[tap];
      green += (odd & 0xFFFF) * weights[tap];
      red += (even >> 16) * weights[tap];
      alpha += (odd >> 16) * weights[tap];
    }
    store(out, blue >> 16 | green >> 16 << 8 | red >> 16 << 16 | alpha >> 16 << 24);
  }
  twang_scalar_kernels().convolve(out, source, count, stride, weights, reach);
}
