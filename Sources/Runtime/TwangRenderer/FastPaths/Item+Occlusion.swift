extension [Item] {
  /// The widest run of the columns of `area` in which nothing beneath an item can show, from top to bottom.
  func hiddenColumns(of area: PixelRect, behind index: Int) -> PixelRect {
    switch self[index].role {
    case .color(let pixel): return pixel.alpha == 255 ? self[index].coveredColumns(of: area) : .empty
    case .pattern(let pattern): return pattern.opaqueColumns(of: self[index].coveredColumns(of: area))
    case .clip:
      let inside = self[index].coveredColumns(of: area)
      var widest = PixelRect.empty
      forEachSibling(in: index + 1..<index + 1 + (inside.isEmpty ? 0 : self[index].members)) { member in
        let columns = hiddenColumns(of: inside, behind: member)
        if columns.area > widest.area { widest = columns }
      }
      return widest
    case .picture, .opacity, .mask, .matte: return .empty
    }
  }
}

extension Item {
  /// The widest run of the columns of `area` that needs no mask, from top to bottom.
  fileprivate func coveredColumns(of area: PixelRect) -> PixelRect {
    var widest = PixelRect.empty
    guard box.top <= area.top, box.bottom >= area.bottom else { return widest }
    forEachPatch(in: area) { part, mask in
      if mask == nil, part.height == area.height, part.width > widest.width { widest = part }
    }
    return widest
  }
}
