import TwangKit

extension DisplayList {
  /// A box around all that it draws.
  func inkBounds(scale: Double, magnification: Double, text: TextMasks) -> PixelRect {
    let everywhere = PixelRect(covering: Rect(center: .zero, size: Size(2e6, 2e6)), margin: 0)
    var clips = [everywhere]
    var bounds = PixelRect.empty
    for command in self {
      let transform = command.transform.then(Transform(scaleX: scale, scaleY: scale))
      func shape(_ path: Path, _ pen: Pen? = nil) -> PixelRect {
        Shape(path: path, pen: pen, transform: transform).bounds
      }
      let isDrawable = command.isDrawable(under: transform)
      var box = everywhere
      switch command.operation {
      case .end: _ = clips.count > 1 ? clips.popLast() : nil
      case _ where !isDrawable, .flaw: box = .empty
      case .rect(let rect, _), .clipRect(let rect): box = PixelRect(covering: transform.bounds(of: rect), margin: 1)
      case .fill(let path, _), .clip(let path, isInverted: false): box = shape(path)
      case .stroke(let path, let pen, _): box = shape(path, pen)
      case .shadow(let path, let radius, _), .goo(let path, let radius, _):
        box = shape(path).grown(by: Blur(.shadow, radius: radius, under: transform)?.spread ?? 0)
      case .text(let line): box = text.bounds(of: .line(line), transform, magnification: magnification) ?? everywhere
      case .paragraph(let words):
        box = text.bounds(of: .paragraph(words), transform, magnification: magnification) ?? everywhere
      case .filtered(let group):
        box = group.inkBounds(under: transform, scale: scale, magnification: magnification, text: text)
      case .clip, .opacity, .mask, .matte, .turning: break
      }
      box = box.intersection(clips[clips.count - 1])
      if command.operation.opensGroup {
        clips.append(box)
      } else if command.operation != .end {
        bounds = bounds.union(box)
      }
    }
    return bounds.isEmpty ? .empty : bounds
  }
}

extension FilteredGroup {
  /// A box around all that it draws, in the pixels that `transform` leads to.
  func inkBounds(under transform: Transform, scale: Double, magnification: Double, text: TextMasks) -> PixelRect {
    switch filter {
    case .warp(let mesh):
      return mesh.vertices.filter { $0.nearness > 0 }.reduce(.empty) { bounds, vertex in
        let place = transform.apply(to: vertex.place)
        return bounds.union(PixelRect(covering: place, place, margin: 1))
      }
    case .blur(let radius, let limit):
      let ink = Rect(content.inkBounds(scale: scale, magnification: magnification, text: text))
      let area = Transform(scaleX: 1 / scale, scaleY: 1 / scale).bounds(of: ink).inset(by: -Blur.extent * radius)
      return PixelRect(covering: transform.bounds(of: area.intersection(limit)), margin: 1)
    case .glass(let glass, _, _): return Shape(path: glass.shape, transform: transform).bounds
    }
  }
}
