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
} tile;

/// The multisampled pixels of one row of a tile. Columns count from the device's left side, and the arrays from `left`.
typedef struct {
  int left, right, y;
  /// A bit for each multisampled pixel.
  uint64_t marks[TILE_WIDTH / 64];
  bool has_marks;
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

/// Finds where a level line crosses a triangle, and returns whether it does. The bottom is not part of the triangle.
static inline bool cross(const twang_triangle *triangle, double y, double *left, double *right) {
  if (y < triangle->tall.top || y >= triangle->tall.bottom) return false;
  double first = edge_x(&triangle->tall, y);
  double second = edge_x(y < triangle->upper.bottom ? &triangle->upper : &triangle->lower, y);
  *left = least(first, second);
  *right = greatest(first, second);
  return true;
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

static inline bool are_on_one_border(double first, double second) {
  double border = __builtin_floor(first + 0.5);
  return __builtin_fabs(first - border) < margin / 2 && __builtin_fabs(second - border) < margin / 2;
}

static inline bool is_between_pixels(const twang_edge *edge) {
  return are_on_one_border(edge->top, edge->bottom) || (edge->top < edge->bottom && are_on_one_border(edge->x, edge_x(edge, edge->bottom)));
}

static void mark_edge(sampled_row *row, const twang_edge *edge) {
  double top = greatest(edge->top, row->y + margin), bottom = least(edge->bottom, row->y + 1 - margin);
  if (!edge->is_outline || top > bottom) return;
  bool is_level = edge->top == edge->bottom;
  double first = edge_x(edge, top), second = is_level ? edge->x + edge->slope : edge_x(edge, bottom);
  int start = ceiling(least(first, second) + margin - 1, row->right), end = ceiling(greatest(first, second) - margin, row->right);
  for (int index = start > row->left ? start - row->left : 0; index < end - row->left; index++) {
    row->marks[index / 64] |= (uint64_t)1 << index % 64;
    memset(row->points[index], 0, sizeof row->points[index]);
    row->has_marks = true;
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

  // Each point is inside the triangle in a range of pixels.
  int starts[POINTS] = {0}, ends[POINTS] = {0};
  start = TILE_WIDTH;
  end = 0;
  for (int point = 0; point < POINTS; point++) {
    double left, right, x = (point_columns[point] + 0.5) / POINTS;
    if (!cross(triangle, row->y + (point + 0.5) / POINTS, &left, &right)) continue;
    starts[point] = ceiling(left - x, row->right) - row->left;
    ends[point] = ceiling(right - x, row->right) - row->left;
    if (starts[point] < start) start = starts[point];
    if (ends[point] > end) end = ends[point];
  }
  for (int index = next_mark(row, start > 0 ? start : 0, end); index < end; index = next_mark(row, index + 1, end)) {
    int covered[POINTS], count = 0, columns = 0, rows = 0;
    for (int point = 0; point < POINTS; point++) {
      if (index < starts[point] || index >= ends[point]) continue;
      covered[count++] = point;
      columns += point_columns[point];
      rows += point;
    }
    if (count == 0) continue;
    // One sample in the middle of the covered points serves them all. It lies inside even the thinnest triangle.
    double x = row->left + index + ((double)columns / count + 0.5) / POINTS, y = row->y + ((double)rows / count + 0.5) / POINTS;
    twang_brush brush = brush_of(triangle, mesh);
    uint32_t color = triangle->erases ? 0 : twang_brush_pixel(&brush, attributes_at(x, y, triangle), 0);
    for (int point = 0; point < count; point++) {
      uint32_t *own = &row->points[index][covered[point]];
      *own = triangle->erases || !mesh->is_folded ? color : over(color, *own);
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

/// Whether an outline may cross a pixel of the tile, and not only run along the borders between pixels.
static bool needs_multisampling(const tile *tile, const twang_mesh *mesh) {
  for (const int32_t *index = tile->first; index < tile->end; index++) {
    const twang_triangle *triangle = mesh->triangles + *index;
    if (!triangle->has_outline || triangle->right < tile->box.left || triangle->left > tile->box.right) continue;
    const twang_edge *edges[3] = {&triangle->tall, &triangle->upper, &triangle->lower};
    for (int side = 0; side < 3; side++) {
      if (edges[side]->is_outline && !is_between_pixels(edges[side])) return true;
    }
  }
  return false;
}

static void multisample(tile *tile, int y, const twang_mesh *mesh) {
  sampled_row row;
  row.left = tile->box.left;
  row.right = tile->box.right;
  row.y = y;
  row.has_marks = false;
  memset(row.marks, 0, sizeof row.marks);
  for (const int32_t *index = tile->first; index < tile->end; index++) {
    const twang_triangle *triangle = mesh->triangles + *index;
    if (!triangle->has_outline) continue;
    mark_edge(&row, &triangle->tall);
    mark_edge(&row, &triangle->upper);
    mark_edge(&row, &triangle->lower);
  }
  if (!row.has_marks) return;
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
  for (const int32_t *index = tile.first; index < tile.end; index++) {
    const twang_triangle *triangle = mesh->triangles + *index;
    if (triangle->right >= box.left && triangle->left <= box.right) draw_centres(&tile, triangle, mesh, &kernels);
  }
  bool has_outline = needs_multisampling(&tile, mesh);
  for (int row = 0; row < height; row++) {
    if (has_outline) multisample(&tile, box.top + row, mesh);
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
