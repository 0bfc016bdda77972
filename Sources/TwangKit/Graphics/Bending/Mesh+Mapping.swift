/// Taking points from the picture to the content, and rectangles from the content to the picture.
extension Mesh {
  /// The share of each of a triangle's vertices in a point. All three are positive inside the triangle.
  private typealias Weights = (first: Double, second: Double, third: Double)

  /// Whether the nearest face at a point of the picture shows the content.
  func shows(at point: Point) -> Bool {
    nearestTriangle(at: point, amongShown: false).map { shows(signedArea: signedArea(of: $0)) } ?? false
  }

  /// The affine map from the picture to the content that holds around `point`. Beside the picture, the closest triangle
  /// is extended, so that a drag can leave the content without a jump.
  func toContent(around point: Point) -> Transform {
    guard let triangle = nearestTriangle(at: point, amongShown: true) ?? closestTriangle(to: point) else {
      return Transform()
    }
    // Far outside, perspective could put the point beyond the horizon.
    let base = isBeforeHorizon(point, of: triangle) ? point : vertices[triangle.first].place
    let origin = source(at: base, in: triangle)
    let step = 1e-3
    let across = (source(at: base + Point(step, 0), in: triangle) - origin) / step
    let down = (source(at: base + Point(0, step), in: triangle) - origin) / step
    var transform = Transform(scaleX: across.x, scaleY: down.y)
    transform.yx = across.y
    transform.xy = down.x
    transform.offset = origin - transform.carry(base)
    return transform.isFinite ? transform : Transform()
  }

  /// The box around where a rectangle of the content appears, or `nil` if none of it faces the right way.
  func bounds(ofContent rect: Rect) -> Rect? {
    var bounds: Rect?
    for index in 0..<triangleCount {
      let triangle = triangle(at: index)
      let corners = (source(of: triangle.first), source(of: triangle.second), source(of: triangle.third))
      guard rect.x < max(corners.0.x, corners.1.x, corners.2.x), rect.maxX > min(corners.0.x, corners.1.x, corners.2.x),
        rect.y < max(corners.0.y, corners.1.y, corners.2.y), rect.maxY > min(corners.0.y, corners.1.y, corners.2.y),
        shows(signedArea: signedArea(of: triangle))
      else { continue }
      for point in Self.clip([corners.0, corners.1, corners.2], to: rect) {
        let dot = Rect(center: place(at: Self.weights(of: point, among: corners), in: triangle), size: .zero)
        if dot.isFinite { bounds = bounds?.union(dot) ?? dot }
      }
    }
    return bounds
  }

  /// The corners of the part of a convex polygon that lies in `rect`.
  private static func clip(_ polygon: [Point], to rect: Rect) -> [Point] {
    let sides: [(Point) -> Double] = [
      { $0.x - rect.minX }, { rect.maxX - $0.x }, { $0.y - rect.minY }, { rect.maxY - $0.y },
    ]
    return sides.reduce(polygon) { corners, depthInside in
      var kept: [Point] = []
      for (start, end) in zip(corners.suffix(1) + corners, corners) {
        let (before, after) = (depthInside(start), depthInside(end))
        if (before < 0) != (after < 0) { kept.append(start.mixed(with: end, by: before / (before - after))) }
        if after >= 0 { kept.append(end) }
      }
      return kept
    }
  }

  /// Of two faces at one depth, the one that is turned away is in front, as on paper that is folded flat.
  private func nearestTriangle(at point: Point, amongShown: Bool) -> Triangle? {
    var nearest: (triangle: Triangle, depth: Double)?
    for index in 0..<triangleCount {
      let triangle = triangle(at: index)
      guard isLevel(with: point, triangle) else { continue }
      let area = signedArea(of: triangle)
      guard amongShown ? shows(signedArea: area) : area != 0 else { continue }
      let weights = screenWeights(of: point, in: triangle)
      guard min(weights.first, weights.second, weights.third) >= -1e-9 else { continue }
      let own = withoutPerspective(weights, in: triangle)
      let depth =
        own.first * vertices[triangle.first].depth + own.second * vertices[triangle.second].depth
        + own.third * vertices[triangle.third].depth - (area < 0 ? 1e-6 : 0)
      if depth <= nearest?.depth ?? .infinity { nearest = (triangle, depth) }
    }
    return nearest?.triangle
  }

  /// Whether a level line through `point` can meet the triangle. This quick test rules out most triangles.
  private func isLevel(with point: Point, _ triangle: Triangle) -> Bool {
    let ys = (vertices[triangle.first].place.y, vertices[triangle.second].place.y, vertices[triangle.third].place.y)
    return point.y >= min(ys.0, ys.1, ys.2) && point.y <= max(ys.0, ys.1, ys.2)
  }

  private func closestTriangle(to point: Point) -> Triangle? {
    func distance(from first: Int, to second: Int) -> Double {
      let (start, way) = (vertices[first].place, vertices[second].place - vertices[first].place)
      return (start + way * ((point - start).dot(way) / way.dot(way)).clamped(to: 0...1) - point).length
    }
    var closest: (triangle: Triangle, distance: Double)?
    for index in 0..<triangleCount {
      let triangle = triangle(at: index)
      guard shows(signedArea: signedArea(of: triangle)) else { continue }
      let own = min(
        distance(from: triangle.first, to: triangle.second), distance(from: triangle.first, to: triangle.third))
      if own < closest?.distance ?? .infinity { closest = (triangle, own) }
    }
    return closest?.triangle
  }

  private func screenWeights(of point: Point, in triangle: Triangle) -> Weights {
    Self.weights(
      of: point,
      among: (vertices[triangle.first].place, vertices[triangle.second].place, vertices[triangle.third].place))
  }

  private static func weights(of point: Point, among corners: (Point, Point, Point)) -> Weights {
    let (toSecond, toThird) = (corners.1 - corners.0, corners.2 - corners.0)
    let second = (point - corners.0).cross(toThird) / toSecond.cross(toThird)
    let third = toSecond.cross(point - corners.0) / toSecond.cross(toThird)
    return (1 - second - third, second, third)
  }

  private func nearness(at weights: Weights, in triangle: Triangle) -> Double {
    weights.first * vertices[triangle.first].nearness + weights.second * vertices[triangle.second].nearness
      + weights.third * vertices[triangle.third].nearness
  }

  private func isBeforeHorizon(_ point: Point, of triangle: Triangle) -> Bool {
    nearness(at: screenWeights(of: point, in: triangle), in: triangle) > vertices[triangle.first].nearness / 16
  }

  private func withoutPerspective(_ weights: Weights, in triangle: Triangle) -> Weights {
    let sum = nearness(at: weights, in: triangle)
    return (
      weights.first * vertices[triangle.first].nearness / sum,
      weights.second * vertices[triangle.second].nearness / sum,
      weights.third * vertices[triangle.third].nearness / sum
    )
  }

  private func source(at point: Point, in triangle: Triangle) -> Point {
    let weights = withoutPerspective(screenWeights(of: point, in: triangle), in: triangle)
    return source(of: triangle.first) * weights.first + source(of: triangle.second) * weights.second
      + source(of: triangle.third) * weights.third
  }

  /// Where the point with these weights in the content appears.
  private func place(at weights: Weights, in triangle: Triangle) -> Point {
    var sum = (place: Point.zero, weight: 0.0)
    for (index, weight) in [
      (triangle.first, weights.first), (triangle.second, weights.second), (triangle.third, weights.third),
    ] {
      sum.place = sum.place + vertices[index].place * (weight / vertices[index].nearness)
      sum.weight += weight / vertices[index].nearness
    }
    return sum.place / sum.weight
  }
}
