extension Item {
  /// Whether nothing beneath it can show anywhere in `area`.
  func hides(_ area: Box) -> Bool {
    guard case .color(let pixel) = role, pixel.alpha == 255 else { return false }
    var covered = 0
    forEachPatch(in: area) { part, mask in covered += mask == nil ? part.area : 0 }
    return covered == area.area
  }
}
