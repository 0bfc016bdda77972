/// A command of the display list, resolved to device pixels. Equal items paint equal pixels.
struct Item: Equatable {
  enum Role: Equatable {
    case color(Pixel)
    /// These two are boxed, which keeps every item small.
    indirect case pattern(Pattern)
    indirect case picture(Picture, Opacity)
    /// Each of the remaining cases is a group of the `members` items that follow.
    case clip
    case opacity(Opacity)
    /// Its first member is a matte, through which the others show.
    case mask
    case matte
  }

  var role: Role
  /// The bounds of the pixels that the item can touch. An item without a mask covers the whole box.
  var box: PixelRect
  var coverageMask: CoverageMask?
  var x: Int = 0
  var y: Int = 0
  var members: Int = 0

  var isPattern: Bool { if case .pattern = role { true } else { false } }

  var isGroup: Bool {
    switch role {
    case .color, .pattern, .picture: false
    case .clip, .opacity, .mask, .matte: true
    }
  }

  static func == (left: Item, right: Item) -> Bool {
    left.role == right.role && left.hasSameFootprint(as: right)
  }

  func hasSameFootprint(as other: Item) -> Bool {
    box == other.box && coverageMask === other.coverageMask && x == other.x && y == other.y
  }

  /// Visits the parts of `area` that the item touches, each with its patch's index or `nil` if it is wholly covered.
  @inline(__always)
  func forEachPatch(in area: PixelRect, _ visit: (PixelRect, Int?) -> Void) {
    let area = area.intersection(box)
    guard !area.isEmpty else { return }
    guard let coverageMask else {
      visit(area, nil)
      return
    }
    let local = area.moved(x: -x, y: -y)
    for index in coverageMask.patchIndices(near: local) {
      let patch = coverageMask.patches[index]
      let part = patch.box.intersection(local)
      if !part.isEmpty { visit(part.moved(x: x, y: y), patch.isSolid ? nil : index) }
    }
  }
}

extension [Item] {
  /// Visits the items in `range` that belong to no group within it.
  @inline(__always)
  func forEachSibling(in range: Range<Int>, _ visit: (Int) -> Void) {
    var index = range.lowerBound
    while index < range.upperBound {
      visit(index)
      index += 1 + self[index].members
    }
  }
}
