/// How a part lies in the window.
struct Viewpoint {
  var size: Size
  /// In the part's frame.
  var pointer: Point
  /// From the part's frame to the window.
  var toParent = Transform()
  /// What the placements around it leave of the window.
  var openArea: Rect

  var visibleArea: Rect { toParent.inverse.map { Rect(size).intersection($0.bounds(of: openArea)) } ?? .zero }
}
