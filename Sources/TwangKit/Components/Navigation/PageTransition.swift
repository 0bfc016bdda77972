/// A custom animation for pushing and popping a page. The ``Navigator`` handles gestures and the stack, so a transition
/// only supplies the look.
///
/// `absence` runs from 0 (the page is in place) to 1 (it is away). A back swipe across the full width takes it to 1.
public protocol PageTransition {
  /// The page's placement in a navigator of the given `size`.
  func placement(absence: Double, in size: Size) -> Placement

  /// The placement of the page beneath. By default that page does not move.
  func placementBeneath(absence: Double, in size: Size) -> Placement

  /// Draws between the two pages, such as a shade. By default it draws nothing.
  func drawBetween(absence: Double, in canvas: inout Canvas)

  /// The spring that moves the page outside gestures. The default has a response of 0.344 s, and does not overshoot.
  var spring: Spring { get }
}

extension PageTransition {
  /// Leaves the page beneath as it is.
  public func placementBeneath(absence: Double, in size: Size) -> Placement { Placement() }

  /// Draws nothing.
  public func drawBetween(absence: Double, in canvas: inout Canvas) {}

  /// The spring of a push on iOS.
  public var spring: Spring { Spring(response: 0.344, dampingRatio: 1) }
}

/// The page slides in from the right with a soft shadow. The one beneath moves a third as far, and dims.
struct Slide: PageTransition {
  private static let shadowWidth: Double = 24

  func placement(absence: Double, in size: Size) -> Placement {
    Placement(offset: Point(size.width * absence, 0), isPixelAligned: true)
  }

  func placementBeneath(absence: Double, in size: Size) -> Placement {
    Placement(offset: Point(size.width * (absence - 1) / 3, 0), isPixelAligned: true)
  }

  func drawBetween(absence: Double, in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, .black.opacity(0.09 * (1 - absence)))
    let shades = [0, 0.02, 0.06, 0.16].map { Color.black.opacity($0 * min(3 * (1 - absence), 1)) }
    canvas.pixelAligned(at: Point(canvas.size.width * absence - Self.shadowWidth, 0)) { canvas in
      canvas.fill(
        Rect(Size(Self.shadowWidth, canvas.size.height)), Gradient(shades, from: .zero, to: Point(Self.shadowWidth, 0)))
    }
  }
}

/// The page fades in over the one beneath, which stays as it is.
struct Dissolve: PageTransition {
  func placement(absence: Double, in size: Size) -> Placement { Placement(opacity: 1 - absence) }
}
