/// Records a picture, back to front, in logical pixels from the top left corner.
public struct Canvas {
  /// More than the widest window can show. Cutting here keeps a huge line as cheap as a short one.
  package static let longestText: Int = 2048

  package var writer: DisplayListWriter = .init()
  package let scale: Double
  var transform = Transform()
  /// What the placements around the part leave of the window.
  var openArea: Rect
  /// Whether a scale or a turn is part of a motion. Nothing is while this is `nil`.
  package var isChanging: ((_ distortion: Transform) -> Bool)?
  /// From the upright picture of the innermost group that turns or grows, to the window.
  var turning: Transform?
  var environment: Environment
  /// Where the pointer is, in the coordinates that ``transform`` leads to.
  var pointer: Point = .zero
  /// What input the part that is being drawn may get.
  var access = InputAccess()
  package var annotations: Annotations = .init()
  package var showsPoints: Bool = false
  package var marks: [(point: Point, label: String)] = []

  /// The size of the area to draw.
  public package(set) var size: Size
  /// How the user wants things to look.
  public package(set) var appearance: Appearance {
    get { environment.appearance }
    set { environment.appearance = newValue }
  }
  /// What lies behind the things that are drawn next, for the ``palette``. It is light until a part says otherwise.
  public var background: Color = .page
  /// Whether the part's own parent lists it as enabled. A control that is not should look so; one on a covered page
  /// need not.
  public internal(set) var isEnabled: Bool = true
  /// Whether the user asked for no ornament.
  public var reducedMotion: Bool { appearance.reducedMotion }

  package init(size: Size, scale: Double = 1) {
    self.size = size
    self.scale = scale
    openArea = Rect(size)
    environment = Environment(windowSize: size)
  }

  package var measurer: (any Measurer)? {
    get { environment.measurer }
    set { environment.measurer = newValue }
  }

  package var commands: DisplayList { writer.commands }

  /// Prepares to draw a root that has this context. The canvas is then all the window that its parts know of, whatever
  /// a host draws around it.
  package mutating func beginWindow(in context: Context) {
    environment = context.environment
    pointer = transform.apply(to: context.pointer)
    openArea = transform.bounds(of: bounds)
  }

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

  /// Draws the soft shadow of a path, and not the path itself.
  ///
  /// `radius` is the blur's standard deviation, as in SwiftUI; CSS would say twice as much.
  public mutating func shadow(
    of path: Path, _ color: Color = .black.opacity(0.25), radius: Double, offset: Point = .zero
  ) {
    guard color.alpha != 0, !path.isBlank else { return }
    translated(by: offset) { $0.record(.shadow(path, radius: radius, color)) }
  }

  /// Fills shapes as drops of one liquid, which join through a smooth neck when they are about `radius` apart.
  ///
  /// They are blurred by `radius` and cut at half strength, so corners round off and a small circle shrinks.
  public mutating func goo(_ shapes: [Path], _ color: Color, radius: Double) {
    if color.alpha != 0 { record(.goo(Path(unionOf: shapes), radius: radius, .color(color))) }
  }

  /// Fills shapes as drops of one liquid, with a gradient.
  public mutating func goo(_ shapes: [Path], _ gradient: Gradient, radius: Double) {
    record(.goo(Path(unionOf: shapes), radius: radius, .gradient(gradient)))
  }

  /// Draws an image in `rect`, by default stretched to fill it.
  public mutating func image(_ image: Image, in rect: Rect, _ scaling: Image.Scaling = .stretch) {
    record(.rect(rect, .image(image, rect, scaling)))
  }

  /// Marks a control point. Marks show as labelled dots, above everything, with `--points`.
  public mutating func mark(_ point: Point, _ label: String) {
    if showsPoints { marks.append((transform.apply(to: point), label)) }
  }

  /// Says that the kit was given NaN or infinity, and has made do. It draws nothing, and `twang check` finds it.
  mutating func noteBadGeometry() {
    fill(Rect(Size(.infinity, .infinity)), .black)
  }

  /// Has the renderer tell of an author's mistake, once, on standard error.
  package mutating func noteFlaw(_ message: String) {
    record(.flaw(message))
  }

  mutating func record(_ operation: Command.Operation) {
    writer.record(operation, transform)
  }
}
