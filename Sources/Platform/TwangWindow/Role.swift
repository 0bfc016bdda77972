import TwangKit
import TwangStrings
import Wayland

/// What a window is to the compositor: a toplevel, or a layer of the desktop.
protocol Role: AnyObject {
  var isClosed: Bool { get set }
  /// Whether it has ever been given a size.
  var isConfigured: Bool { get }
  /// Whether the compositor is ready for another frame.
  var canDraw: Bool { get }
  /// Whether its size or scale is no longer that of the last frame.
  var isReshaped: Bool { get }
  var contentSize: Size { get }
  var scale: Scale { get }
  /// The surface that gets the keys.
  var surface: WlSurface? { get }
  /// Paces the frames, while there is a surface to show them.
  var link: DisplayLink? { get }
  var chrome: Chrome? { get }
  var annotations: Annotations { get }

  /// Applies what the compositor has configured, and returns whether the compositor waits for a commit.
  func acknowledge() throws(Problem) -> Bool
  /// Paints and attaches a frame, and says whether anything has changed.
  func attachFrame(_ drawContent: (inout Canvas) -> Void) throws(Problem) -> Bool
  func commit() throws(Problem)
  /// Converts a point on one of the role's surfaces to the content's coordinates.
  func contentPoint(of location: SurfacePoint) -> Point
}
