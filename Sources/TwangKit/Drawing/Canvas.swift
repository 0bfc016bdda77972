/// Records a picture, back to front, in logical pixels from the top left corner.
public struct Canvas {
  /// More than the widest window can show. Cutting here keeps a huge line as cheap as a short one.
  package static let longestText: Int = 2048

  package var writer: DisplayListWriter = DisplayListWriter()
  package let scale: Double
  var transform: Transform = Transform()
  package var showsPoints: Bool = false
  package var marks: [(point: Point, label: String)] = []

  /// The size of the area to draw.
  public package(set) var size: Size
  /// Whether the user asked for no ornament.
  public package(set) var reducedMotion: Bool = false

  package init(size: Size, scale: Double = 1) {
    self.size = size
    self.scale = scale
  }

  package var commands: DisplayList { writer.commands }

  /// The whole area.
  public var bounds: Rect { Rect(size) }
  /// The thickness of one device pixel.
  public var hairline: Double { 1 / scale }

  /// Fills a rectangle, its sides moved to the nearest device pixels so that they are sharp.
  public mutating func fill(_ rect: Rect, _ color: Color) {
    if color.alpha != 0 { record(.rect(rect, .color(color))) }
  }

  /// Fills a rectangle with a gradient.
  public mutating func fill(_ rect: Rect, _ gradient: Gradient) {
    record(.rect(rect, .gradient(gradient)))
  }

  /// Fills a path.
  public mutating func fill(_ path: Path, _ color: Color) {
    if color.alpha != 0, !path.isBlank { record(.fill(path, .color(color))) }
  }

  /// Fills a path with a gradient.
  public mutating func fill(_ path: Path, _ gradient: Gradient) {
    record(.fill(path, .gradient(gradient)))
  }

  /// Draws a line along a path. For part of one, see ``Path/trimmed(from:to:)``.
  public mutating func stroke(_ path: Path, _ color: Color, width: Double = 1, cap: LineCap = .round) {
    if color.alpha != 0, width != 0 { record(.stroke(path, Pen(width: width, cap: cap), .color(color))) }
  }

  /// Draws a line along a path with a gradient.
  public mutating func stroke(_ path: Path, _ gradient: Gradient, width: Double = 1, cap: LineCap = .round) {
    record(.stroke(path, Pen(width: width, cap: cap), .gradient(gradient)))
  }

  /// Draws one line of plain text, vertically centred on `point`, and ends it with "…" if it is wider than `maxWidth`.
  public mutating func text(_ string: String, at point: Point, _ style: TextStyle, maxWidth: Double? = nil) {
    guard !string.isEmpty, style.color.alpha != 0 else { return }
    let shown = string.prefix(bytes: Self.longestText)
    let line = TextLine(string: shown, style: style, maxWidth: maxWidth == .infinity ? nil : maxWidth)
    writer.record(.text(line), Transform(offset: point).then(transform))
  }

  /// Draws an image, stretched to fill `rect`.
  public mutating func image(_ image: Image, in rect: Rect) {
    record(.rect(rect, .image(image, rect)))
  }

  /// Marks a control point. Marks show as labelled dots, above everything, with `--points`.
  public mutating func mark(_ point: Point, _ label: String) {
    if showsPoints { marks.append((transform.apply(to: point), label)) }
  }

  mutating func record(_ operation: Command.Operation) {
    writer.record(operation, transform)
  }
}
