// A pixel belongs to the triangle that contains its centre. Two triangles compute their common edge alike, so each pixel
// belongs to exactly one of them. A pixel that an outline crosses is multisampled instead: it keeps a colour for each of
// 16 points, and ends as their mean.
#include "mesh.h"

#include <stddef.h>
#include <string.h>

#include "pixel.h"

enum { POINTS = 16, TILE_WIDTH = 1024 };

/// The x of each point, in 16ths of a pixel. Point `n` is in the nth row, so no two share a row or a column.
static const int point_columns[POINTS] = {15, 7, 3, 12, 9, 5, 1, 14, 10, 6, 2, 13, 8, 4, 11, 0};
/// An outline that enters a pixel by less than this cannot reach any of its points.
static const double margin = 1.0 / 64;

/// The part of one bin that is being drawn. It is small enough to stay in the processor's cache.
typedef struct {
  twang_box box;
  /// The indices of the bin's triangles.
  const int32_t *first, *end;
  uint32_t pixels[TWANG_BIN_HEIGHT][TILE_WIDTH + TWANG_SPAN_SLACK];
  /// A bit for each pixel that is multisampled.
  uint64_t marks[TWANG_BIN_HEIGHT][TILE_WIDTH / 64];
} tile;

/// The multisampled pixels of one row of a tile. Columns count from the device's left side, and the arrays from `left`.
typedef struct {
  int left, right, y;
  const uint64_t *marks;
  uint32_t points[TILE_WIDTH][POINTS];
} sampled_row;

static inline double least(double first, double second) { return first < second ? first : second; }
static inline double greatest(double first, double second) { return first > second ? first : second; }

/// The next whole number up from `x`, limited to the range from 0 to `most`.
static inline int ceiling(double x, int most) {
  x = least(greatest(x, 0), most);
  int whole = (int)x;
  return whole + (whole < x);
}

// MARK: Setting up

static twang_edge make_edge(twang_vertex upper, twang_vertex lower, twang_vertex opposite) {
  double height = lower.y - upper.y;
  return (twang_edge){upper.x, upper.y, lower.y, (lower.x - upper.x) / (height > 0 ? height : 1), opposite.faces_outline};
}

static twang_plane make_plane(const twang_vertex *corners, double first, double second, double third) {
  double x1 = corners[1].x - corners[0].x, y1 = corners[1].y - corners[0].y;
  double x2 = corners[2].x - corners[0].x, y2 = corners[2].y - corners[0].y;
  double inverse = 1 / (x1 * y2 - x2 * y1);
  return (twang_plane){
      first, ((second - first) * y2 - (third - first) * y1) * inverse, ((third - first) * x1 - (second - first) * x2) * inverse};
}

static void put_in_order(twang_vertex *upper, twang_vertex *lower) {
  if (upper->y <= lower->y) return;
  twang_vertex other = *upper;
  *upper = *lower;
  *lower = other;
}

twang_triangle twang_make_triangle(twang_vertex a, twang_vertex b, twang_vertex c) {
  put_in_order(&a, &b);
  put_in_order(&b, &c);
  put_in_order(&a, &b);
  const twang_vertex corners[3] = {a, b, c};
  return (twang_triangle){
      .tall = make_edge(a, c, b),
      .upper = make_edge(a, b, c),
      .lower = make_edge(b, c, a),
      .left = least(a.x, least(b.x, c.x)),
      .right = greatest(a.x, greatest(b.x, c.x)),
      .u = make_plane(corners, a.u * a.q, b.u * b.q, c.u * c.q),
      .v = make_plane(corners, a.v * a.q, b.v * b.q, c.v * c.q),
      .q = make_plane(corners, a.q, b.q, c.q),
      .shade = make_plane(corners, a.shade, b.shade, c.shade),
      .has_outline = a.faces_outline || b.faces_outline || c.faces_outline,
      .is_shaded = a.shade != 0 || b.shade != 0 || c.shade != 0,
  };
}

// MARK: Spans

static inline double edge_x(const twang_edge *edge, double y) { return edge->x + (y - edge->top) * edge->slope; }

twang_extent twang_extent_between(const twang_triangle *triangle, double top, double bottom) {
  twang_extent extent = {triangle->right, triangle->left};
  const twang_edge *edges[3] = {&triangle->tall, &triangle->upper, &triangle->lower};
  for (int side = 0; side < 3; side++) {
    const twang_edge *edge = edges[side];
    if (edge->top > bottom || edge->bottom < top) continue;
    double first = edge_x(edge, greatest(edge->top, top)), second = edge_x(edge, least(edge->bottom, bottom));
    extent.left = least(extent.left, least(first, second));
    extent.right = greatest(extent.right, greatest(first, second));
  }
  return extent;
}

static inline float plane_at(twang_plane plane, double x, double y) { return (float)(plane.value + plane.across * x + plane.down * y); }

static inline twang_attributes attributes_at(double x, double y, const twang_triangle *triangle) {
  x -= triangle->tall.x;
  y -= triangle->tall.top;
  return (twang_attributes){
      plane_at(triangle->u, x, y), plane_at(triangle->v, x, y), plane_at(triangle->q, x, y), plane_at(triangle->shade, x, y)};
}

static inline twang_brush brush_of(const twang_triangle *triangle, const twang_mesh *mesh) {
  twang_attributes step = {triangle->u.across, triangle->v.across, triangle->q.across, triangle->shade.across};
  return (twang_brush){step, mesh->levels, &triangle->filter, triangle->is_shaded, mesh->is_folded};
}

static inline void draw_centres(tile *tile, const twang_triangle *triangle, const twang_mesh *mesh, const twang_kernels *kernels) {
  const twang_box box = tile->box;
  twang_span spans[TWANG_BIN_HEIGHT];
  int top = ceiling(triangle->tall.top - 0.5, box.bottom), bottom = ceiling(triangle->tall.bottom - 0.5, box.bottom);
  if (top < box.top) top = box.top;
  // The rows are done in separate loops without branches, which the compiler turns into vector code.
  int starts[TWANG_BIN_HEIGHT], ends[TWANG_BIN_HEIGHT], count = 0;
  for (int row = 0; row < bottom - top; row++) {
    double y = top + row + 0.5, upper = edge_x(&triangle->upper, y), lower = edge_x(&triangle->lower, y);
    double first = edge_x(&triangle->tall, y), second = y < triangle->upper.bottom ? upper : lower;
    starts[row] = ceiling(least(first, second) - 0.5, box.right);
    ends[row] = ceiling(greatest(first, second) - 0.5, box.right);
  }
  for (int row = 0; row < bottom - top; row++) {
    // A span counts from its own first pixel, so a pixel is the same however the row is cut.
    int first = starts[row] > box.left ? starts[row] : box.left;
    uint32_t *out = tile->pixels[top + row - box.top] + (first - box.left);
    twang_attributes start = attributes_at(starts[row] + 0.5, top + row + 0.5, triangle);
    spans[count] = (twang_span){out, first - starts[row], ends[row] - first, start};
    count += first < ends[row];
  }
  if (triangle->erases) {
    for (int index = 0; index < count; index++) memset(spans[index].out, 0, sizeof(uint32_t) * spans[index].count);
  } else if (count > 0) {
    twang_brush brush = brush_of(triangle, mesh);
    kernels->spans(spans, count, &brush);
  }
}

// MARK: Multisampling

static void mark_edge(tile *tile, const twang_edge *edge) {
  if (!edge->is_outline) return;
  const twang_box box = tile->box;
  bool is_level = edge->top == edge->bottom;
  int first_row = ceiling(edge->top - 1, box.bottom), end_row = ceiling(edge->bottom, box.bottom);
  for (int y = first_row > box.top ? first_row : box.top; y < end_row; y++) {
    double top = greatest(edge->top, y + margin), bottom = least(edge->bottom, y + 1 - margin);
    if (top > bottom) continue;
    double first = edge_x(edge, top), second = is_level ? edge->x + edge->slope : edge_x(edge, bottom);
    int start = ceiling(least(first, second) + margin - 1, box.right), end = ceiling(greatest(first, second) - margin, box.right);
    for (int index = start > box.left ? start - box.left : 0; index < end - box.left; index++) {
      tile->marks[y - box.top][index / 64] |= (uint64_t)1 << index % 64;
    }
  }
}

/// The index of the first multisampled pixel from `index` on. It is `end` or more if there is none before `end`.
static inline int next_mark(const sampled_row *row, int index, int end) {
  for (; index < end; index = (index | 63) + 1) {
    uint64_t rest = row->marks[index / 64] >> index % 64;
    if (rest != 0) return index + __builtin_ctzll(rest);
  }
  return end;
}

static void draw_points(sampled_row *row, const twang_triangle *triangle, const twang_mesh *mesh) {
  int start = ceiling(triangle->left - 1, row->right) - row->left, end = ceiling(triangle->right, row->right) - row->left;
  if (next_mark(row, start > 0 ? start : 0, end) >= end) return;
  // A long, slanted triangle is far narrower in one row than as a whole.
  twang_extent extent = twang_extent_between(triangle, row->y, row->y + 1);
  start = ceiling(extent.left - 1, row->right) - row->left;
  end = ceiling(extent.right, row->right) - row->left;
  if (next_mark(row, start > 0 ? start : 0, end) >= end) return;

  // Each point is inside the triangle for the pixels from `lefts` up to `rights`. These loops have no branches, so that
  // the compiler turns them into vector code.
  double lefts[POINTS], rights[POINTS];
  for (int point = 0; point < POINTS; point++) {
    double y = row->y + (point + 0.5) / POINTS, x = (point_columns[point] + 0.5) / POINTS;
    double upper = edge_x(&triangle->upper, y), lower = edge_x(&triangle->lower, y);
    double first = edge_x(&triangle->tall, y), second = y < triangle->upper.bottom ? upper : lower;
    bool is_crossed = (y >= triangle->tall.top) & (y < triangle->tall.bottom);
    lefts[point] = least(first, second) - x;
    rights[point] = is_crossed ? greatest(first, second) - x : -1;
  }
  twang_brush brush = brush_of(triangle, mesh);
  for (int index = next_mark(row, start > 0 ? start : 0, end); index < end; index = next_mark(row, index + 1, end)) {
    double column = row->left + index;
    int covered[POINTS], count = 0, columns = 0, rows = 0;
    for (int point = 0; point < POINTS; point++) {
      covered[point] = -((column >= lefts[point]) & (column < rights[point]));
      count -= covered[point];
      columns += covered[point] & point_columns[point];
      rows += covered[point] & point;
    }
    if (count == 0) continue;
    // One sample in the middle of the covered points serves them all. It lies inside even the thinnest triangle.
    double x = row->left + index + ((double)columns / count + 0.5) / POINTS, y = row->y + ((double)rows / count + 0.5) / POINTS;
    uint32_t color = triangle->erases ? 0 : twang_brush_pixel(&brush, attributes_at(x, y, triangle), 0);
    uint32_t *points = row->points[index];
    if (mesh->is_folded && !triangle->erases) {
      for (int point = 0; point < POINTS; point++) points[point] = covered[point] ? over(color, points[point]) : points[point];
    } else {
      for (int point = 0; point < POINTS; point++) points[point] = (color & covered[point]) | (points[point] & ~covered[point]);
    }
  }
}

static void average_points(const sampled_row *row, uint32_t *pixels) {
  int end = row->right - row->left;
  for (int index = next_mark(row, 0, end); index < end; index = next_mark(row, index + 1, end)) {
    uint32_t even = 0x00080008, odd = 0x00080008;
    for (int point = 0; point < POINTS; point++) {
      even += row->points[index][point] & EVEN_CHANNELS;
      odd += row->points[index][point] >> 8 & EVEN_CHANNELS;
    }
    pixels[index] = (even / POINTS & EVEN_CHANNELS) | (odd / POINTS & EVEN_CHANNELS) << 8;
  }
}

static void multisample(tile *tile, int y, const twang_mesh *mesh) {
  sampled_row row;
  row.left = tile->box.left;
  row.right = tile->box.right;
  row.y = y;
  row.marks = tile->marks[y - tile->box.top];
  int width = row.right - row.left;
  if (next_mark(&row, 0, width) >= width) return;
  for (int index = next_mark(&row, 0, width); index < width; index = next_mark(&row, index + 1, width)) {
    memset(row.points[index], 0, sizeof row.points[index]);
  }
  for (const int32_t *index = tile->first; index < tile->end; index++) {
    const twang_triangle *triangle = mesh->triangles + *index;
    if (triangle->tall.bottom > y && triangle->tall.top < y + 1) draw_points(&row, triangle, mesh);
  }
  average_points(&row, tile->pixels[y - tile->box.top]);
}

// MARK: Tiles

static void draw_tile(uint32_t *out, int stride, twang_box box, int bin, const twang_mesh *mesh) {
  const twang_kernels kernels = twang_best_kernels();
  int width = box.right - box.left, height = box.bottom - box.top;
  tile tile;
  tile.box = box;
  tile.first = mesh->binned + mesh->bin_starts[bin];
  tile.end = mesh->binned + mesh->bin_starts[bin + 1];
  for (int row = 0; row < height; row++) memset(tile.pixels[row], 0, sizeof *out * (width + TWANG_SPAN_SLACK));
  memset(tile.marks, 0, sizeof tile.marks);
  for (const int32_t *index = tile.first; index < tile.end; index++) {
    const twang_triangle *triangle = mesh->triangles + *index;
    if (triangle->right < box.left || triangle->left > box.right) continue;
    twang_extent extent = twang_extent_between(triangle, box.top, box.bottom);
    if (extent.right < box.left - 1 || extent.left > box.right + 1) continue;
    draw_centres(&tile, triangle, mesh, &kernels);
    if (!triangle->has_outline) continue;
    mark_edge(&tile, &triangle->tall);
    mark_edge(&tile, &triangle->upper);
    mark_edge(&tile, &triangle->lower);
  }
  for (int row = 0; row < height; row++) {
    multisample(&tile, box.top + row, mesh);
    memcpy(out + (ptrdiff_t)row * stride, tile.pixels[row], sizeof *out * width);
  }
}

void twang_draw_mesh(uint32_t *out, int stride, twang_box box, const twang_mesh *mesh) {
  for (twang_box part = box; part.top < box.bottom; part.top = part.bottom) {
    int bin = (part.top - mesh->top) / TWANG_BIN_HEIGHT, bin_end = mesh->top + (bin + 1) * TWANG_BIN_HEIGHT;
    part.bottom = bin_end < box.bottom ? bin_end : box.bottom;
    for (part.left = box.left; part.left < box.right; part.left = part.right) {
      part.right = part.left + TILE_WIDTH < box.right ? part.left + TILE_WIDTH : box.right;
      draw_tile(out + (ptrdiff_t)(part.top - box.top) * stride + (part.left - box.left), stride, part, bin, mesh);
    }
  }
}
