/// Finds the pixels in which two scenes can differ.
///
/// Any pairing of items that keeps their order is sound: a pixel that no unpaired or changed item touches is painted
/// by the same items in the same order. A better pairing only makes the damage smaller.
struct SceneComparer {
  /// A majority vote, by area, among the masks that moved straight up or down.
  private struct ScrollTally {
    var distance: Int = 0
    var area: Int = 0

    mutating func add(distance: Int, area: Int) {
      self.area += distance == self.distance ? area : -area
      if self.area < 0 { self = ScrollTally(distance: distance, area: -self.area) }
    }
  }

  private(set) var damage: Region
  private var scroll = ScrollTally()
  private var touched: Region
  private var oldInterior: Region
  private var newInterior: Region
  /// The indices of the siblings being paired, as a stack through the levels of groups.
  private var siblings: [Int] = []

  init(window: PixelRect) {
    damage = Region(window: window)
    touched = damage
    oldInterior = damage
    newInterior = damage
  }

  /// How far down a good part of the scene has moved, if it has.
  var scrolledDistance: Int? { scroll.area > CoverageMask.smallArea ? scroll.distance : nil }

  mutating func addDamage(_ box: PixelRect) {
    damage.add(box)
  }

  /// Compares `old` with the items that took their place: those of `new` from `start` on.
  mutating func compare(_ old: [Item], _ new: [Item], from start: Int) {
    damage.removeAll()
    scroll = ScrollTally()
    compare(old, old.indices, new, start..<new.count, within: damage.window)
  }

  private mutating func compare(
    _ old: [Item], _ oldRange: Range<Int>, _ new: [Item], _ newRange: Range<Int>, within clip: PixelRect
  ) {
    let base = siblings.count
    var before = pushSiblings(of: old, in: oldRange)
    var after = pushSiblings(of: new, in: newRange)
    // Equal items are paired first, from both ends, so that a row entering a list does not shift the rest.
    for needsEquality in [true, false] {
      for fromFront in [true, false] {
        while !before.isEmpty, !after.isEmpty {
          let i = siblings[fromFront ? before.lowerBound : before.upperBound - 1]
          let j = siblings[fromFront ? after.lowerBound : after.upperBound - 1]
          guard needsEquality ? old[i] == new[j] : old[i].role == new[j].role else { break }
          comparePair(old, i, new, j, within: clip)
          before = fromFront ? before.dropFirst() : before.dropLast()
          after = fromFront ? after.dropFirst() : after.dropLast()
        }
      }
    }
    for offset in 0..<max(before.count, after.count) {
      let i = offset < before.count ? siblings[before.lowerBound + offset] : nil
      let j = offset < after.count ? siblings[after.lowerBound + offset] : nil
      if let i, let j, old[i].role == new[j].role {
        comparePair(old, i, new, j, within: clip)
      } else {
        if let i { add(old[i], within: clip) }
        if let j { add(new[j], within: clip) }
      }
    }
    siblings.removeLast(siblings.count - base)
  }

  private mutating func pushSiblings(of items: [Item], in range: Range<Int>) -> Range<Int> {
    let start = siblings.count
    items.forEachSibling(in: range) { siblings.append($0) }
    return start..<siblings.count
  }

  /// Compares two items of the same role.
  private mutating func comparePair(_ old: [Item], _ i: Int, _ new: [Item], _ j: Int, within clip: PixelRect) {
    guard old[i].isGroup || !old[i].hasSameFootprint(as: new[j]) else { return }
    let a = old[i]
    let b = new[j]
    let area = a.box.union(b.box).intersection(clip)
    guard !area.isEmpty else { return }
    if a.coverageMask === b.coverageMask, a.x == b.x, a.y != b.y { scroll.add(distance: b.y - a.y, area: b.box.area) }
    // A group's box follows its members, which are compared separately. Only the group's mask can change how they look.
    let isSameGroup = a.isGroup && a.coverageMask === b.coverageMask && a.x == b.x && a.y == b.y
    if !isSameGroup { addDifference(a, b, in: area) }
    guard a.isGroup else { return }
    var oldMembers = i + 1..<i + 1 + a.members
    var newMembers = j + 1..<j + 1 + b.members
    if a.role == .mask {
      comparePair(old, i + 1, new, j + 1, within: area)
      oldMembers = oldMembers.dropFirst(1 + old[i + 1].members)
      newMembers = newMembers.dropFirst(1 + new[j + 1].members)
    }
    compare(old, oldMembers, new, newMembers, within: area)
  }

  private mutating func add(_ item: Item, within clip: PixelRect) {
    item.forEachPatch(in: clip) { box, _ in damage.add(box) }
  }

  /// Adds what either item touches, except where both cover wholly: a bending shape damages only its swept outline.
  private mutating func addDifference(_ a: Item, _ b: Item, in area: PixelRect) {
    guard a.box.intersection(b.box).area > CoverageMask.smallArea, a.coverageMask?.patches.count != 1 else {
      add(a, within: area)
      return add(b, within: area)
    }
    touched.removeAll()
    Self.mark(a, in: area, touched: &touched, interior: &oldInterior)
    Self.mark(b, in: area, touched: &touched, interior: &newInterior)
    damage.add(touched, exceptWhereBoth: oldInterior, newInterior, in: area)
  }

  private static func mark(_ item: Item, in area: PixelRect, touched: inout Region, interior: inout Region) {
    interior.removeAll()
    item.forEachPatch(in: area) { box, mask in
      touched.add(box)
      if mask == nil { interior.addInterior(of: box) }
    }
  }
}
