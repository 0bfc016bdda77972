extension Canvas {
  /// How many recent commands are searched for the fill under some text. The limit bounds the cost of a page of text.
  private static let surfaceSearchLength: Int = 256

  /// The colour for text that has none of its own, at a point of this canvas.
  ///
  /// This is usually the palette's ink. But code that ignores the theme may draw light cards on a dark page. So if the
  /// ink is light, the colour is chosen to contrast with the last shape that was filled under the text.
  func ink(at point: Point) -> Color {
    let ink = palette.ink
    guard ink.brightness > 0.5, let surface = surface(at: transform.apply(to: point)) else { return ink }
    return surface.contrasting == .white ? ink : surface.contrasting
  }

  /// The colour of the latest solid fill at a point of the window. Groups that are closed already are passed over.
  private func surface(at point: Point) -> Color? {
    var closedGroups = 0
    for command in writer.recorded.suffix(Self.surfaceSearchLength).reversed() {
      if command.operation == .end {
        closedGroups += 1
      } else if command.operation.opensGroup {
        closedGroups = max(closedGroups - 1, 0)
      } else if closedGroups == 0, let color = command.fillColor(at: point), color.alpha > 0.5 {
        return color
      }
    }
    return nil
  }
}

extension Command {
  /// The command's fill colour at a point of the window. For a gradient, this is the mean of its end colours.
  fileprivate func fillColor(at point: Point) -> Color? {
    guard let local = transform.inverse?.apply(to: point) else { return nil }
    switch operation {
    case .rect(let rect, let paint) where rect.contains(local): return paint.typicalColor
    case .fill(let path, let paint) where isFinite && path.bounds.contains(local) && path.contains(local):
      return paint.typicalColor
    default: return nil
    }
  }
}

extension Paint {
  fileprivate var typicalColor: Color? {
    switch self {
    case .color(let color): color
    case .gradient(let gradient):
      gradient.colors.first?.mixed(with: gradient.colors[gradient.colors.count - 1], by: 0.5)
    case .image: nil
    }
  }
}
