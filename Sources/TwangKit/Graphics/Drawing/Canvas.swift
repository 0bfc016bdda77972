/// Records a picture, back to front, in logical pixels from the top left corner.
public struct Canvas {
  /// The most bytes of one line of text that are drawn, which is more than the widest window can show. The limit keeps
  /// a huge line as cheap as a short one.
  package static let longestText: Int = 2048

  package var writer: DisplayListWriter = .init()
  package let scale: Double
  var transform = Transform()
  /// The area of the window that the enclosing placements leave visible.
  var openArea: Rect
  /// Tells whether a scale or a rotation is being animated. If this is `nil`, none counts as animated.
  package var isChanging: ((_ distortion: Transform) -> Bool)?
  /// For the innermost group whose rotation or scale is animating, the map from its upright picture to the window.
  var turning: Transform?
  /// The product of the open groups' scales that are purely horizontal, and are not animating.
  var widening: Double = 1
  var environment: Environment
  /// The pointer's position, in the coordinates that ``transform`` maps to.
  var pointer: Point = .zero
  /// What input the part that is being drawn may get.
  var access = InputAccess()
  package var annotations: Annotations = .init()
  package var showsPoints: Bool = false
  package var marks: [(point: Point, label: String)] = []

  /// The size of the area to draw.
  public package(set) var size: Size
  /// The user's display preferences, such as the dark theme, the text size and reduced motion.
  public package(set) var appearance: Appearance {
    get { environment.appearance }
    set { environment.appearance = newValue }
  }
  /// The colour behind whatever is drawn next, from which the ``palette`` is chosen. It is light until a part sets it.
  public var background: Color = .page
  /// Whether the part's direct parent lists it as enabled. Draw a control as disabled when this is false. Only the
  /// direct parent counts, because a control on a covered page need not look disabled.
  public internal(set) var isEnabled: Bool = true
  /// Whether the user asked for reduced motion. If so, leave out decorative animation.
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

  /// Prepares to draw a root part that has this context. The parts then treat the canvas as the whole window, whatever
  /// a host draws around it.
  package mutating func beginWindow(in context: Context) {
    environment = context.environment
    pointer = transform.apply(to: context.pointer)
    openArea = transform.bounds(of: bounds)
  }

  /// The area to draw, as a rectangle at the origin.
  public var bounds: Rect { Rect(size) }
  /// The size of one device pixel, in logical pixels. Use it for the thinnest sharp line.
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

  /// Draws a line along a path. To stroke only part of the path, see ``Path/trimmed(from:to:)``.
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
  /// The shapes are blurred by `radius` and thresholded at 50%, so corners become round and a small circle shrinks.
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

  /// Records that the kit was given NaN or infinity and worked around it. Nothing is drawn, but `twang check` finds the
  /// infinite rectangle.
  mutating func noteBadGeometry() {
    fill(Rect(Size(.infinity, .infinity)), .black)
  }

  /// Makes the renderer report an author's mistake, once, on standard error.
  package mutating func noteFlaw(_ message: String) {
    record(.flaw(message))
  }

  /// Writes `operation`, with the current transform, as this frame's next command. The writer compares it with the last
  /// frame's command at that position, and notes any change.
  mutating func record(_ operation: Command.Operation) {
    writer.record(operation, transform)
  }
}
