/// A group whose rotation or scale is animating is marked in the display list, so that the renderer can draw the group
/// once and then sample that picture.
extension Canvas {
  /// The current transform without the animated rotation or scale of the group that is being drawn.
  var uprightTransform: Transform { turning?.inverse.map(transform.then) ?? transform }

  /// Draws `content` scaled or rotated, and marks it as a `turning` group if `distortion` is animating.
  mutating func distorted(by distortion: Transform, _ content: (inout Canvas) -> Void) {
    let inner = distortion.then(transform)
    guard let isChanging, distortion.linear != Transform(), isChanging(distortion.linear),
      let still = uprightTransform.linear.inverse
    else {
      using(inner, content)
      return
    }
    // A constant scale, such as the text size, is drawn into the cached picture, so the picture is sharp at that scale.
    let outer = turning
    let movement = still.then(inner)
    turning = movement
    writer.record(.turning, movement)
    using(inner, content)
    record(.end)
    turning = outer
  }
}
