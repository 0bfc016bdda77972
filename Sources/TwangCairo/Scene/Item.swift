import TwangKit

/// A command of the display list, resolved to device pixels. Equal items paint equal pixels.
struct Item: Equatable {
  enum Role: Equatable {
    case color(Pixel)
    case pattern(Pattern)
    /// The stencil holds colours of its own: text with emoji. The pixel has its opacity.
    case coloredText(Pixel)
    /// Each of the rest is a group of the `members` items that follow.
    case clip
    case opacity(Pixel)
    case mask
  }

  var role: Role
  /// Everything it can touch. Without a stencil it covers all of that.
  var box: Box
  var stencil: Stencil?
  var x: Int = 0
  var y: Int = 0
  var members: Int = 0

  var isGroup: Bool {
    switch role {
    case .color, .pattern, .coloredText: false
    case .clip, .opacity, .mask: true
    }
  }

  static func == (left: Item, right: Item) -> Bool {
    left.role == right.role && left.hasSameFootprint(as: right)
  }

  func hasSameFootprint(as other: Item) -> Bool {
    box == other.box && stencil === other.stencil && x == other.x && y == other.y
  }

  /// Visits the parts of `area` that the item touches, each with its patch's index or `nil` if it is wholly covered.
  @inline(__always)
  func forEachPatch(in area: Box, _ visit: (Box, Int?) -> Void) {
    let area = area.intersection(box)
    guard !area.isEmpty else { return }
    guard let stencil else { return visit(area, nil) }
    let local = area.moved(x: -x, y: -y)
    for index in stencil.patches.indices {
      let patch = stencil.patches[index]
      let part = patch.box.intersection(local)
      if !part.isEmpty { visit(part.moved(x: x, y: y), patch.isSolid ? nil : index) }
    }
  }
}

/// A gradient or an image, as it lies on the device's pixels.
final class Pattern: Hashable {
  let paint: Paint
  let transform: Transform

  init(paint: Paint, transform: Transform) {
    self.paint = paint
    self.transform = transform
  }

  static func == (left: Pattern, right: Pattern) -> Bool {
    left.paint == right.paint && left.transform == right.transform
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(paint)
    hasher.combine(transform)
  }
}
