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

  init(_ paint: Paint, transform: Transform) {
    let isNear = Placement.canFollow(transform)
    var local = transform
    if isNear { local.offset = Placement.phase(of: transform) }
    design = Design(paint: paint, transform: local)
    x = Box.nearest(transform.offset.x - local.offset.x)
    y = Box.nearest(transform.offset.y - local.offset.y)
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
