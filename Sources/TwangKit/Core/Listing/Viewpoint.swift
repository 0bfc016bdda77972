/// A part's size, position and visible area in the window.
struct Viewpoint {
  var size: Size
  /// The pointer's position, in the part's coordinates.
  var pointer: Point
  /// From the part's frame to the window.
  var toWindow = Transform()
  /// The area that the surrounding placements leave visible, in window coordinates.
  var openArea: Rect

  var visibleArea: Rect { toWindow.inverse.map { Rect(size).intersection($0.bounds(of: openArea)) } ?? .zero }
}
