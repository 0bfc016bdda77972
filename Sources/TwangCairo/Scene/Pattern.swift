import TwangKit

/// A gradient or an image, as it lies on the device's pixels.
final class Pattern: Equatable {
  /// What stays the same when it moves by whole pixels.
  struct Design: Hashable {
    let paint: Paint
    let transform: Transform
  }

  let design: Design
  /// The pixel at which the design's origin lies.
  let x: Int
  let y: Int

  private init(_ paint: Paint, transform: Transform) {
    let isNear = PlacedStencil.canFollow(transform)
    var local = transform
    if isNear { local.offset = PlacedStencil.phase(of: transform) }
    design = Design(paint: paint, transform: local)
    x = Box.nearest(transform.offset.x - local.offset.x)
    y = Box.nearest(transform.offset.y - local.offset.y)
  }

  /// A thumbnail goes to the nearest pixel, as its frame does. It is then only copied when it moves.
  convenience init(_ paint: Paint, transform: Transform, images: ImageFiles) {
    guard case .image(let image, let rect, let scaling) = paint, transform.isUpright,
      images.isThumbnail(image, drawn: Size(abs(rect.width * transform.xx), abs(rect.height * transform.yy)))
    else {
      self.init(paint, transform: transform)
      return
    }
    let corner = transform.apply(to: rect.origin)
    var snapped = transform
    snapped.offset = Point(Double(Box.nearest(corner.x)), Double(Box.nearest(corner.y)))
    self.init(.image(image, Rect(rect.size), scaling), transform: snapped)
  }

  static func == (left: Pattern, right: Pattern) -> Bool {
    left.x == right.x && left.y == right.y && left.design == right.design
  }
}

/// Finished pixels with colours of their own, such as text with emoji.
final class Picture: Equatable {
  let layer: Layer

  init(_ layer: Layer) {
    self.layer = layer
  }

  static func == (left: Picture, right: Picture) -> Bool {
    left.layer.bitmap === right.layer.bitmap && left.layer.box == right.layer.box
  }
}
