#include "sampler.h"

#include <string.h>

/// Mixes two channels at a time. `share` is from 0 to 255, in 256ths.
static inline uint32_t mix(uint32_t first, uint32_t second, uint32_t share) {
  const uint32_t pair = 0x00FF00FF, half = 0x00800080;
  uint32_t even = (first & pair) * (256 - share) + (second & pair) * share + half;
  uint32_t odd = (first >> 8 & pair) * (256 - share) + (second >> 8 & pair) * share + half;
  return (even >> 8 & pair) | (odd & ~pair);
}

void twang_mix(uint32_t *pixels, const uint32_t *others, int count, uint32_t share) {
  uint8_t *restrict own = (uint8_t *)pixels;
  const uint8_t *restrict theirs = (const uint8_t *)others;
  // Byte by byte, the compiler makes it a vector loop for any processor.
  for (int index = 0; index < 4 * count; index++) {
    own[index] = (uint16_t)(own[index] * (uint16_t)(256 - share) + theirs[index] * (uint16_t)share + 128) >> 8;
  }
}

static inline int64_t clamp(int64_t index, int count) { return index < 0 ? 0 : index >= count ? count - 1 : index; }

static inline uint32_t pixel(twang_texture texture, int64_t x, int64_t y) {
  int64_t column = clamp(x, texture.width), row = clamp(y, texture.height);
  return texture.is_padded || (column == x && row == y) ? texture.pixels[row * texture.width + column] : 0;
}

/// Whether all four pixels around a place are the texture's.
static inline bool is_inside(twang_texture texture, twang_spot spot) {
  return (uint64_t)(spot.x >> 16) < (uint64_t)texture.width - 1 && (uint64_t)(spot.y >> 16) < (uint64_t)texture.height - 1;
}

static inline twang_spot after(twang_spot spot, twang_spot step, int count) {
  return (twang_spot){spot.x + step.x * count, spot.y + step.y * count};
}

void twang_sample_portably(uint32_t *out, int count, twang_texture texture, twang_spot spot, twang_spot step) {
  for (int index = 0; index < count; index++, spot = after(spot, step, 1)) {
    int64_t x = spot.x >> 16, y = spot.y >> 16;
    uint32_t across = spot.x >> 8 & 255, down = spot.y >> 8 & 255;
    if (is_inside(texture, spot)) {
      const uint32_t *upper = texture.pixels + y * texture.width + x, *lower = upper + texture.width;
      out[index] = mix(mix(upper[0], upper[1], across), mix(lower[0], lower[1], across), down);
    } else {
      uint32_t upper = mix(pixel(texture, x, y), pixel(texture, x + 1, y), across);
      out[index] = mix(upper, mix(pixel(texture, x, y + 1), pixel(texture, x + 1, y + 1), across), down);
    }
  }
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

/// `mix` for one of the two pairs of channels, which lie in the low bytes of sixteen lanes.
AVX2 static inline __m256i mix_pairs(__m256i first, __m256i second, __m256i share) {
  return _mm256_add_epi16(first, _mm256_mulhrs_epi16(_mm256_sub_epi16(second, first), share));
}

/// The second byte of each place, twice over and in 32768ths.
AVX2 static inline __m256i shares(__m256i places) {
  __m256i share = _mm256_srli_epi32(_mm256_and_si256(places, _mm256_set1_epi32(0xFF00)), 1);
  return _mm256_or_si256(share, _mm256_slli_epi32(share, 16));
}

/// Two pixels and their right neighbours. Plain loads beat the gather instructions on most processors.
AVX2 static inline __m128 neighbours(const uint32_t *row, size_t first, size_t second) {
  return _mm_castsi128_ps(_mm_unpacklo_epi64(_mm_loadu_si64(row + first), _mm_loadu_si64(row + second)));
}

/// Mixes eight pixels with their right neighbours, into their even and their odd channels.
AVX2 static inline void mix_across(const uint32_t *row, const uint32_t *at, __m256i share, __m256i *even, __m256i *odd) {
  __m256 low = _mm256_set_m128(neighbours(row, at[4], at[5]), neighbours(row, at[0], at[1]));
  __m256 high = _mm256_set_m128(neighbours(row, at[6], at[7]), neighbours(row, at[2], at[3]));
  __m256i left = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0x88));
  __m256i right = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0xDD));
  __m256i bytes = _mm256_set1_epi16(255);
  *even = mix_pairs(_mm256_and_si256(left, bytes), _mm256_and_si256(right, bytes), share);
  *odd = mix_pairs(_mm256_srli_epi16(left, 8), _mm256_srli_epi16(right, 8), share);
}

/// Eight places that are all inside.
AVX2 static inline void sample_eight(uint32_t *out, twang_texture texture, __m256i x, __m256i y) {
  __m256i rows = _mm256_mullo_epi32(_mm256_srli_epi32(y, 16), _mm256_set1_epi32(texture.width));
  uint32_t at[8];
  _mm256_storeu_si256((__m256i *)at, _mm256_add_epi32(rows, _mm256_srli_epi32(x, 16)));
  __m256i upper_even, upper_odd, lower_even, lower_odd;
  mix_across(texture.pixels, at, shares(x), &upper_even, &upper_odd);
  mix_across(texture.pixels + texture.width, at, shares(x), &lower_even, &lower_odd);
  __m256i odd = _mm256_slli_epi16(mix_pairs(upper_odd, lower_odd, shares(y)), 8);
  _mm256_storeu_si256((__m256i *)out, _mm256_or_si256(mix_pairs(upper_even, lower_even, shares(y)), odd));
}

/// Whether two places lie more than a pixel beyond the same side.
static inline bool are_beyond(int64_t first, int64_t last, int count) {
  return (first >> 16 < -1 && last >> 16 < -1) || (first >> 16 >= count && last >> 16 >= count);
}

AVX2 static void sample_by_avx2(uint32_t *out, int count, twang_texture texture, twang_spot spot, twang_spot step) {
  // These may wrap around, but are used only between two places inside, which fit in 32 bits.
  __m256i turns = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  __m256i across = _mm256_mullo_epi32(turns, _mm256_set1_epi32((int)step.x));
  __m256i down = _mm256_mullo_epi32(turns, _mm256_set1_epi32((int)step.y));
  for (; count >= 8; count -= 8, out += 8, spot = after(spot, step, 8)) {
    twang_spot last = after(spot, step, 7);
    if (is_inside(texture, spot) && is_inside(texture, last)) {
      __m256i x = _mm256_add_epi32(_mm256_set1_epi32((int)spot.x), across);
      sample_eight(out, texture, x, _mm256_add_epi32(_mm256_set1_epi32((int)spot.y), down));
    } else if (!texture.is_padded && (are_beyond(spot.x, last.x, texture.width) || are_beyond(spot.y, last.y, texture.height))) {
      memset(out, 0, 8 * sizeof *out);
    } else {
      twang_sample_portably(out, 8, texture, spot, step);
    }
  }
  twang_sample_portably(out, count, texture, spot, step);
}
#endif

void twang_sample(uint32_t *out, int count, twang_texture texture, twang_spot start, twang_spot step) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return sample_by_avx2(out, count, texture, start, step);
#endif
  twang_sample_portably(out, count, texture, start, step);
}
