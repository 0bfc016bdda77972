// Draws textured triangles, with no seams between them and with anti-aliased outlines.
#pragma once

#include "sampler.h"

typedef struct {
  /// In device pixels. Neither may be beyond 10^9.
  double x, y;
  /// The place in the full texture, in its pixels.
  double u, v;
  /// The reciprocal of the distance from the eye, on any scale. It is above 0.
  double q;
  double shade;
  /// Whether the edge opposite this vertex is part of an outline, and so needs anti-aliasing.
  bool faces_outline;
} twang_vertex;

/// An edge, from its upper end to its lower.
typedef struct {
  double x, top, bottom;
  /// The change of x for each pixel down. A level edge has its whole change of x here.
  double slope;
  bool is_outline;
} twang_edge;

/// A value at the upper end of a triangle's longest edge, and its change for each pixel to the right and down.
typedef struct {
  double value, across, down;
} twang_plane;

typedef struct {
  /// The edge from the top to the bottom, and the upper and the lower of the other two.
  twang_edge tall, upper, lower;
  double left, right;
  twang_plane u, v, q, shade;
  twang_filter filter;
  bool has_outline, is_shaded;
  /// Whether the triangle only hides what was drawn before it.
  bool erases;
} twang_triangle;

/// Triangles are listed by bins of this many rows.
enum { TWANG_BIN_HEIGHT = 16 };

typedef struct {
  const twang_triangle *triangles;
  const twang_level *levels;
  /// The indices of the triangles that reach into each bin, from far to near. Those of bin `n` start at `bin_starts[n]`.
  const int32_t *bin_starts, *binned;
  /// The first row of the first bin.
  int top;
  /// Whether triangles may overlap, so that nearer ones must be blended over farther ones.
  bool is_folded;
} twang_mesh;

/// Sets up a triangle that has an area, but for its `filter` and `erases`.
twang_triangle twang_make_triangle(twang_vertex first, twang_vertex second, twang_vertex third);

typedef struct {
  double left, right;
} twang_extent;

/// How far a triangle reaches to the left and to the right between two heights.
twang_extent twang_extent_between(const twang_triangle *triangle, double top, double bottom);

/// A rectangle of device pixels, without its right and bottom sides.
typedef struct {
  int left, top, right, bottom;
} twang_box;

/// Replaces the pixels of `box`, whose rows lie in the mesh's bins and whose columns are not negative. `out` is its first
/// pixel, and its rows are `stride` pixels apart.
void twang_draw_mesh(uint32_t *out, int stride, twang_box box, const twang_mesh *mesh);
