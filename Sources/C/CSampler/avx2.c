// The vector kernels for x86 processors with AVX2.
#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#include "pixel.h"

#define LANES 8
#define STEPS 0, 1, 2, 3, 4, 5, 6, 7
#define LEFTS 0, 2, 8, 10, 4, 6, 12, 14
#define RIGHTS 1, 3, 9, 11, 5, 7, 13, 15
#define MIX_CHANNELS(first, second, share) \
  (first + (channels)_mm256_mulhrs_epi16((__m256i)(second - first), (__m256i)(share << 7)))

#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "vector.h"
#pragma clang attribute pop

twang_kernels twang_best_kernels(void) {
  return __builtin_cpu_supports("avx2") ? (twang_kernels){sample, gather, mix_rows, draw_spans, convolve} : twang_vector_kernels();
}
#endif
