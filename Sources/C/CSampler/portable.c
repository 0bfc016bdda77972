// The vector kernels for any processor.
#include <string.h>

#include "pixel.h"

#define LANES 4
#define STEPS 0, 1, 2, 3
#define LEFTS 0, 2, 4, 6
#define RIGHTS 1, 3, 5, 7
#include "vector.h"

twang_kernels twang_vector_kernels(void) { return (twang_kernels){sample, gather, mix_rows, draw_spans, convolve}; }

#ifndef __x86_64__
twang_kernels twang_best_kernels(void) { return twang_vector_kernels(); }
#endif

void twang_mix_levels(uint8_t *out, const float *first, const float *second, int count, float share) {
  for (int index = 0; index < count; index++) out[index] = (uint8_t)(int)(first[index] + (second[index] - first[index]) * share);
}
