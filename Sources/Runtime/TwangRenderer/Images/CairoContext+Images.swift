import CCairo
import TwangKit

extension CairoContext {
  /// Sets an image as the source, or grey if it cannot be read. If the image does not fill `rect`, this also clips to
  /// the image.
  func use(_ image: Image, in rect: Rect, _ scaling: Image.Scaling, images: ImageFiles) {
    let drawn = Size(deviceLength(of: Point(rect.width, 0)), deviceLength(of: Point(0, rect.height)))
    guard rect.width != 0, rect.height != 0, let decoded = images.pixels(of: image, for: drawn, scaling)?.decoded else {
      return use(PlacedImage.failureColor)
    }
    let frame = Rect(center: rect.center, size: scaling.size(of: decoded.naturalSize, in: rect.size))
    if scaling == .fit {
      cairo_new_path(pointer)
      cairo_rectangle(pointer, frame.x, frame.y, frame.width, frame.height)
      cairo_clip(pointer)
    }
    let scale = Point(decoded.size.width / frame.width, decoded.size.height / frame.height)
    var matrix = cairo_matrix_t(xx: scale.x, yx: 0, xy: 0, yy: scale.y, x0: -frame.x * scale.x, y0: -frame.y * scale.y)
    let pattern = cairo_pattern_create_for_surface(decoded.surface)
    cairo_pattern_set_matrix(pattern, &matrix)
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
    // Mixing four pixels is much quicker than Cairo's usual filter, and enough for what was decoded for this size.
    let shrinkage = max(
      decoded.size.width / deviceLength(of: Point(frame.width, 0)),
      decoded.size.height / deviceLength(of: Point(0, frame.height)))
    if decoded.size != decoded.naturalSize, shrinkage < 2.1 { cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR) }
    cairo_set_source(pointer, pattern)
    cairo_pattern_destroy(pattern)
  }

  func deviceLength(of distance: Point) -> Double {
    var distance = distance
    cairo_user_to_device_distance(pointer, &distance.x, &distance.y)
    return distance.length
  }
}

extension Image.Scaling {
  /// How large an image of `natural` size is drawn in `room`. A negative side mirrors it.
  func size(of natural: Size, in room: Size) -> Size {
    guard self != .stretch else { return room }
    let across = abs(room.width) / natural.width
    let down = abs(room.height) / natural.height
    let factor = self == .fit ? min(across, down) : max(across, down)
    return Size(
      Double(signOf: room.width, magnitudeOf: natural.width * factor),
      Double(signOf: room.height, magnitudeOf: natural.height * factor))
  }
}
