extension Item {
  /// Narrower strips would cost more in calls than they save in pixels.
  private static let narrowestCover: Int = 256

  /// Whether it hides `area` from top to bottom, over all of its width or a good part of it.
  func hidesColumns(of area: Box) -> Bool {
    let part = box.intersection(area)
    return part.height == area.height && part.width >= min(area.width, Self.narrowestCover) && hides(part)
  }

  /// Whether nothing beneath it can show anywhere in `area`.
  func hides(_ area: Box) -> Bool {
    guard case .color(let pixel) = role, pixel.alpha == 255 else { return false }
    var covered = 0
    forEachPatch(in: area) { part, mask in covered += mask == nil ? part.area : 0 }
    return covered == area.area
  }
}
