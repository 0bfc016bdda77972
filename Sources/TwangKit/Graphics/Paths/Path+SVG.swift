extension Path {
  /// Creates a path from SVG path data, the `d` of a `<path>`.
  ///
  /// As in a browser, data with an error gives the path up to the error. The error is reported when the path is drawn.
  public init(svg data: String) {
    var reader = PathDataReader(scanner: PathDataScanner(data))
    do { try reader.read() } catch { reader.path.flaw = error }
    self = reader.path
  }
}

/// Follows the commands of SVG path data.
private struct PathDataReader {
  var scanner: PathDataScanner
  var path = Path()
  var pen: Point = .zero
  var start: Point = .zero
  /// The last control point, which a smooth curve of the same kind mirrors.
  var cubicControl: Point?
  var quadraticControl: Point?

  mutating func read() throws(PathDataFlaw) {
    while !scanner.isAtEnd {
      let isFirst = path.elements.isEmpty
      guard let letter = scanner.letter(among: isFirst ? "Mm" : "MmLlHhVvCcSsQqTtAaZz") else {
        throw scanner.flaw(isFirst ? .noMove : .noCommand)
      }
      var command = letter.uppercased()
      repeat {
        try follow(command, from: letter.isLowercase ? pen : .zero)
        if command == "M" { command = "L" }
      } while command != "Z" && scanner.isAtNumber
    }
  }

  private mutating func follow(_ command: String, from origin: Point) throws(PathDataFlaw) {
    let mirroredCubic = pen * 2 - (cubicControl.take() ?? pen)
    let mirroredQuadratic = pen * 2 - (quadraticControl.take() ?? pen)
    switch command {
    case "M":
      start = try origin + scanner.point()
      pen = start
      path.move(to: pen)
    case "L": line(to: try origin + scanner.point())
    case "H": line(to: Point(try origin.x + scanner.number(), pen.y))
    case "V": line(to: Point(pen.x, try origin.y + scanner.number()))
    case "C", "S":
      let first = command == "S" ? mirroredCubic : try origin + scanner.point()
      let second = try origin + scanner.point()
      pen = try origin + scanner.point()
      path.curve(to: pen, first, second)
      cubicControl = second
    case "Q", "T":
      let control = command == "T" ? mirroredQuadratic : try origin + scanner.point()
      pen = try origin + scanner.point()
      path.curve(to: pen, control)
      quadraticControl = control
    case "A":
      let arc = EndpointArc(
        start: pen, radii: try scanner.point(), degrees: try scanner.number(), isLarge: try scanner.flag(),
        isClockwise: try scanner.flag(), end: try origin + scanner.point())
      arc.add(to: &path)
      pen = arc.end
    default:
      path.close()
      pen = start
    }
  }

  private mutating func line(to point: Point) {
    pen = point
    path.line(to: point)
  }
}
