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
  /// The pace of that surface, while frames have somewhere to go.
  var link: DisplayLink? { get }
  var chrome: Chrome? { get }
  var annotations: Annotations { get }

  /// Takes on what the compositor has asked for, and says whether it waits for a commit.
  func acknowledge() throws(Problem) -> Bool
  /// Paints and attaches a frame, and says whether anything has changed.
  func attachFrame(_ drawContent: (inout Canvas) -> Void) throws(Problem) -> Bool
  func commit() throws(Problem)
  /// A place on one of its surfaces, as the content knows it.
  func contentPoint(of location: SurfacePoint) -> Point
}
