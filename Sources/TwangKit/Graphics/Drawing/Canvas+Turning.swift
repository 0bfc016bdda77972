/// What turns or grows is marked in the display list, so that the renderer can draw it once and then sample it.
extension Canvas {
  /// The transform as it would be if the group that is being drawn were not turning or growing.
  var uprightTransform: Transform { turning?.inverse.map(transform.then) ?? transform }

  /// Draws `content` scaled or turned.
  mutating func distorted(by distortion: Transform, _ content: (inout Canvas) -> Void) {
    let inner = distortion.then(transform)
    guard let isChanging, distortion.linear != Transform(), isChanging(distortion.linear),
      let still = uprightTransform.linear.inverse
    else { return using(inner, content) }
    // Any scale that stays, such as the text size, belongs to the picture, which is as sharp as that needs.
    let outer = turning
    let movement = still.then(inner)
    turning = movement
    writer.record(.turning, movement)
    using(inner, content)
    record(.end)
    turning = outer
  }
}
