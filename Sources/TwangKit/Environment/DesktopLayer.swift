/// A place on the desktop itself, in place of a window. What a part leaves undrawn there is transparent.
///
/// It needs a compositor with wlr-layer-shell, which GNOME and weston lack.
public struct DesktopLayer: Hashable, Sendable {
  /// Where it lies among the windows.
  @nonexhaustive
  public enum Level: Sendable {
    /// With the wallpaper, below the windows, above them, or above a full-screen window too.
    case background, bottom, top, overlay
  }

  /// When it gets the keys.
  @nonexhaustive
  public enum Keyboard: Sendable {
    /// Keys always go to the windows.
    case never
    /// After a click, as a window does.
    case onDemand
    /// It takes them from every window for as long as a part wants text.
    case whileTyping
  }

  /// Where it lies among the windows.
  public var level: Level
  /// The edges of the screen that it keeps to. Between opposite ones it is stretched, and with none it is centred.
  public var edges: Set<Edge>
  /// The name of its monitor, such as "DP-1". Without one the compositor chooses.
  public var output: String?
  /// When it gets the keys.
  public var keyboard: Keyboard
  /// Where it takes presses while its picture is blank, if that is not its ``level``.
  package var restingLevel: Level?

  /// Creates a layer, by default over all of the screen that panels leave free.
  public init(
    _ level: Level = .top, edges: Set<Edge> = [.top, .bottom, .left, .right], output: String? = nil,
    keyboard: Keyboard = .onDemand
  ) {
    self.level = level
    self.edges = edges
    self.output = output
    self.keyboard = keyboard
  }
}
