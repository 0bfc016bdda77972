/// A way to bend a member or a drawing. The content stays live: it animates, and takes presses where it appears.
///
///     members.add(&card, in: frame, placed: Placement(warp: .tilt(y: flip.value)))
///
///     let flag = Warp(over: members.bounds, columns: 24, rows: 1) { point in
///       Warp.Vertex(point + Point(0, 8 * sin(point.x / 40)))
///     }
public struct Warp: Sendable {
  /// Where one point of the content goes.
  public struct Vertex: Sendable {
    /// The point's position before perspective, in the same coordinates as the content.
    public var place: Point
    /// How many pixels the point lies behind the screen. A negative depth is nearer to the eye, and looks larger.
    public var depth: Double
    /// From 0 for the content's own colour to 1 for black. A negative shade lightens, to white at −1.
    public var shade: Double

    /// Creates a vertex.
    public init(_ place: Point, depth: Double = 0, shade: Double = 0) {
      self.place = place
      self.depth = depth
      self.shade = shade
    }

    /// The vertex, turned about a horizontal hinge that lies in the screen at `y`. A positive turn brings what is below
    /// the hinge toward the eye. For a chain of flaps, apply the flap's own hinge first, and then the hinges of
    /// the flaps that it hangs from.
    public func hinged(atY y: Double, turns: Double) -> Vertex {
      let arm = Transform(turns: -turns).apply(to: Point(place.y - y, depth))
      return Vertex(Point(place.x, y + arm.x), depth: arm.y, shade: shade)
    }

    /// The vertex, turned about a vertical hinge that lies in the screen at `x`. A positive turn takes what is to the
    /// right of the hinge away from the eye.
    public func hinged(atX x: Double, turns: Double) -> Vertex {
      let arm = Transform(turns: turns).apply(to: Point(place.x - x, depth))
      return Vertex(Point(x + arm.x, place.y), depth: arm.y, shade: shade)
    }
  }

  private enum Form: Sendable {
    case grid(Mesh)
    case tilt(x: Double, y: Double, anchor: Point, shading: Double)
    case squash(x: Double, y: Double, anchor: Point)
  }

  /// The usual distance of the eye from the screen, in pixels.
  public static var usualEyeDistance: Double { 800 }
  /// A tilt also shows this many pixels around the content's frame, such as its shadow.
  static let tiltMargin: Double = 64

  private let form: Form
  private var side: Mesh.Side = .both
  private var hasHorizontalHinge: Bool = false

  /// Bends the content of `area` through a grid. What lies outside `area` is not drawn.
  ///
  /// - Parameters:
  ///   - area: The part of the content that bends, such as `Rect(frame.size)`. Make it larger to include a shadow.
  ///   - columns: The number of cells across. With `rows`, there may be 65,536 cells at most.
  ///   - rows: The number of cells down. The content is not curved within a cell, so a curve needs many.
  ///   - eye: The point that the eye is in front of, by default the middle of `area`. Warps that must meet need one eye.
  ///   - eyeDistance: How far the eye is from the screen. With `.infinity` there is no perspective,
  ///     and depth only decides what hides what.
  ///   - vertex: Returns where a corner of a cell goes.
  public init(
    over area: Rect, columns: Int, rows: Int, eye: Point? = nil, eyeDistance: Double = usualEyeDistance,
    vertex: (Point) -> Vertex
  ) {
    form = .grid(
      Mesh(over: area, columns: columns, rows: rows, eye: eye ?? area.center, distance: eyeDistance, vertex: vertex))
  }

  /// Bends the content of `area` along parallel lines, as paper bends. Use it for a fold or a roll, which then has
  /// smooth edges at any slant and needs few cells.
  ///
  /// - Parameters:
  ///   - area: The part of the content that the strips are cut from.
  ///   - direction: The direction across the lines. With `Point(0, 1)` they are level.
  ///   - cuts: Each line's distance from the origin in that direction. Only the content between the first and the last
  ///     line is drawn. A line may lie outside the area, even at infinity.
  ///   - eye: The point that the eye is in front of, by default the middle of `area`. Warps that must meet need one eye.
  ///   - eyeDistance: How far the eye is from the screen.
  ///   - vertex: Returns where an end of a line goes.
  public init(
    over area: Rect, across direction: Point, cutAt cuts: [Double], eye: Point? = nil,
    eyeDistance: Double = usualEyeDistance,
    vertex: (Point) -> Vertex
  ) {
    form = .grid(
      Mesh(over: area, across: direction, cuts: cuts, eye: eye ?? area.center, distance: eyeDistance, vertex: vertex))
  }

  private init(_ form: Form) {
    self.form = form
  }

  /// Turns the content in perspective, as a card or a door turns.
  ///
  /// - Parameters:
  ///   - x: Turns about the horizontal axis. A positive turn takes the top away from the eye.
  ///   - y: Turns about the vertical axis. A positive turn takes the right side away, and 0.5 shows the back.
  ///   - anchor: The point that stays in place, in fractions of the frame. `Point(0, 0.5)` is a hinge on the left.
  ///   - shading: How dark the content gets when it is seen edge on, from 0 to 1.
  public static func tilt(x: Double = 0, y: Double = 0, anchor: Point = Point(0.5, 0.5), shading: Double = 0.3) -> Warp
  {
    Warp(.tilt(x: x, y: y, anchor: anchor, shading: shading))
  }

  /// Scales the width and the height separately, around `anchor`, which is in fractions of the frame.
  public static func squash(x: Double, y: Double, anchor: Point = Point(0.5, 0.5)) -> Warp {
    Warp(.squash(x: x, y: y, anchor: anchor))
  }

  /// The same warp, showing only where it faces the eye. Without this, the content also shows mirrored on the back.
  public var front: Warp { showing(.front) }

  /// The same warp, showing only where it faces away, for the content of the back. That content reads the right way
  /// round after half a turn. Add it after the front, since later members are drawn over earlier ones.
  ///
  /// A warp of your own is taken to turn about a vertical hinge, as a page does. Otherwise use ``back(hinge:)``.
  public var back: Warp { showing(.back) }

  /// The ``back`` of a warp of your own. Draw the content in the warp's area, as you would for the front.
  ///
  /// Pass `.horizontal` for a flap that folds up or down, and `.vertical` for a flap that opens like a door.
  public func back(hinge: Drag.Axis) -> Warp {
    var warp = back
    warp.hasHorizontalHinge = hinge == .horizontal
    return warp
  }

  /// The outline of the bent area, or of its ``front`` or ``back`` alone. Use it to draw a shadow, or to test a point.
  ///
  /// For a tilt or a squash, the area is `frame`.
  public func outline(in frame: Rect) -> Path { mesh(for: frame, tiltMargin: 0).outline }

  /// Whether content outside the mesh's area is cut off even while the warp is flat.
  var clipsWhenFlat: Bool {
    if case .grid = form { true } else { false }
  }

  /// The mesh for content whose frame is `frame`.
  func mesh(for frame: Rect, tiltMargin: Double = Self.tiltMargin) -> Mesh {
    func point(at anchor: Point) -> Point { frame.origin + Point(anchor.x * frame.width, anchor.y * frame.height) }
    switch form {
    case .grid(let mesh): return mesh.showing(side, isTurnedUpward: hasHorizontalHinge)
    case .squash(let x, let y, let anchor):
      let transform = Transform(scaleX: x, scaleY: y).around(point(at: anchor))
      return Mesh(over: frame, columns: 1, rows: 1, eye: .zero, distance: .infinity) { Vertex(transform.apply(to: $0)) }
        .showing(side, isTurnedUpward: y < 0)
    case .tilt(let x, let y, let anchor, let shading):
      let pivot = point(at: anchor)
      let area = frame.inset(by: -tiltMargin)
      let (pitch, yaw) = (2 * .pi * x, 2 * .pi * y)
      // The eye steps back from large content, which would otherwise swing through it.
      let whole = frame.inset(by: -Self.tiltMargin)
      let reach = hypot(max(pivot.x - whole.x, whole.maxX - pivot.x), max(pivot.y - whole.y, whole.maxY - pivot.y))
      let shade = shading * (1 - abs(cos(pitch) * cos(yaw)))
      return Mesh(over: area, columns: 1, rows: 1, eye: pivot, distance: max(Self.usualEyeDistance, 1.6 * reach)) {
        point in
        let arm = point - pivot
        let depth = -arm.y * sin(pitch)
        let place = Point(arm.x * cos(yaw) - depth * sin(yaw), arm.y * cos(pitch))
        return Vertex(pivot + place, depth: arm.x * sin(yaw) + depth * cos(yaw), shade: shade)
      }.showing(side, isTurnedUpward: cos(pitch) < cos(yaw))
    }
  }

  private func showing(_ side: Mesh.Side) -> Warp {
    var warp = self
    warp.side = side
    return warp
  }
}
