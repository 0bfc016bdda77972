/// A surface on the desktop itself, to use instead of a window. Whatever a part leaves undrawn there is transparent.
///
/// It needs a compositor with wlr-layer-shell, which GNOME and weston lack.
public struct DesktopLayer: Hashable, Sendable {
  /// The stacking levels of a layer, relative to ordinary windows.
  @nonexhaustive
  public enum Level: Sendable {
    /// With the wallpaper.
    case background
    /// Above the wallpaper, and below the windows.
    case bottom
    /// Above the windows, except a full-screen one.
    case top
    /// Above all windows.
    case overlay
  }

  /// The rules for when a layer gets the keyboard focus.
  @nonexhaustive
  public enum Keyboard: Sendable {
    /// Keys always go to the windows.
    case never
    /// The layer gets the focus after a click, as a window does.
    case onDemand
    /// The layer takes the keyboard from every window for as long as a part wants text.
    case whileTyping
  }

  /// The layer's stacking level, such as `.top` to appear above the windows.
  public var level: Level
  /// The screen edges that the layer is anchored to. It stretches between opposite edges, and with none it is centred.
  public var edges: Set<Edge>
  /// The name of the layer's monitor, such as "DP-1". With `nil` the compositor chooses.
  public var output: String?
  /// When the layer gets the keyboard focus. The default is after a click.
  public var keyboard: Keyboard
  /// The level at which the layer takes presses while its picture is blank, if that differs from ``level``.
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
