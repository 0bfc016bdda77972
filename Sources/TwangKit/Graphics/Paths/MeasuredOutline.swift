/// An outline that can be cut at any distance from its start.
struct MeasuredOutline {
  let length: Double
  let isClosed: Bool
  private let pieces: [MeasuredPiece]

  init(_ outline: Outline) {
    var passed = 0.0
    pieces = outline.pieces.map { piece in
      let measured = MeasuredPiece(piece, after: passed)
      passed = measured.end
      return measured
    }
    length = passed
    isClosed = outline.isClosed
  }

  /// Adds the section between two distances to `path`. The section starts a new outline, unless `continues` is true.
  func add(from start: Double, to end: Double, continues: Bool = false, to path: inout Path) {
    var hasStarted = continues
    let firstPiece = pieces.indices.bisect { pieces[$0].end > start }
    for piece in pieces[firstPiece...].prefix(while: { $0.start < end }) {
      let first = piece.parameter(at: start)
      let last = piece.parameter(at: end)
      guard first < last, piece.end - piece.start > 1e-12 * length else { continue }
      switch piece.piece {
      case .curve(let curve):
        let part = curve.part(from: first, to: last)
        if !hasStarted { path.move(to: part.start) }
        path.append(part)
      case .arc(let arc):
        let part = arc.part(from: first, to: last)
        if !hasStarted { path.move(to: part.start) }
        path.append(.arc(part))
      }
      hasStarted = true
    }
    // A whole outline keeps its last corner, and gets no caps.
    if isClosed, hasStarted, start <= 0, end >= length { path.close() }
  }
}

/// A curve or an arc, with a table from distance along its outline to its own parameter.
private struct MeasuredPiece {
  private static let steps: Int = 32

  let piece: Outline.Piece
  private var distances: [Double]

  var start: Double { distances[0] }
  var end: Double { distances[distances.count - 1] }

  init(_ piece: Outline.Piece, after passed: Double) {
    self.piece = piece
    distances = [passed]
    switch piece {
    case .arc(let arc): distances.append(passed + arc.length)
    case .curve(let curve):
      var previous = curve.start
      for step in 1...Self.steps {
        let point = curve.point(at: Double(step) / Double(Self.steps))
        distances.append(end + (point - previous).length)
        previous = point
      }
    }
  }

  func parameter(at distance: Double) -> Double {
    guard let after = distances.firstIndex(where: { $0 > distance }) else { return 1 }
    guard after > 0 else { return 0 }
    let within = distance.progress(from: distances[after - 1], to: distances[after])
    return (Double(after - 1) + within) / Double(distances.count - 1)
  }
}
