import TwangKit

extension Cubic {
  /// The three sides of its control polygon, between which its direction always lies.
  var legs: [Point] { [control1 - start, control2 - control1, end - control2] }
  /// A bound on its length.
  var extent: Double { (control1 - start).length + (control2 - control1).length + (end - control2).length }

  /// The unit direction in which it sets out, even if a control point lies on the start.
  var startDirection: Point {
    let least = extent * 1e-6
    let way = [control1 - start, control2 - start].first { $0.length > least } ?? end - start
    return way * (1 / way.length)
  }

  var endDirection: Point { reversed.startDirection * -1 }

  /// Whether all of it lies beyond one side of `area`.
  func misses(_ area: Rect) -> Bool {
    max(start.x, control1.x, control2.x, end.x) < area.x || min(start.x, control1.x, control2.x, end.x) > area.maxX
      || max(start.y, control1.y, control2.y, end.y) < area.y
      || min(start.y, control1.y, control2.y, end.y) > area.maxY
  }

  func lies(in area: Rect) -> Bool {
    area.contains(start) && area.contains(control1) && area.contains(control2) && area.contains(end)
  }

  /// Its two halves, which end exactly where it does, however large it is.
  var halves: [Cubic] {
    var first = part(from: 0, to: 0.5)
    var second = reversed.part(from: 0, to: 0.5).reversed
    first.start = start
    second.start = first.end
    second.end = end
    return [first, second]
  }
}
