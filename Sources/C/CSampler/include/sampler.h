// Bilinear sampling of premultiplied ARGB. It is in C because Swift cannot choose an instruction set at run time.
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

/// Writes `count` pixels from places a `step` apart, none of which may lie beyond 2^62.
void twang_sample_portably(uint32_t *out, int count, twang_texture texture, twang_spot start, twang_spot step);

/// Gives exactly the same pixels, by the processor's vector instructions if it has them.
void twang_sample(uint32_t *out, int count, twang_texture texture, twang_spot start, twang_spot step);

/// Takes each of `count` pixels `share` 256ths of the way to another's.
void twang_mix(uint32_t *pixels, const uint32_t *others, int count, uint32_t share);
