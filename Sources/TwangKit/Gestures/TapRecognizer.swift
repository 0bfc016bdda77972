/// Tells a tap from a drag. A slow click counts, as it does on a desktop.
package enum TapRecognizer {
  package static func tap(endedBy drag: Drag) -> Point? {
    drag.phase == .ended && drag.axis == nil ? drag.start : nil
  }
}
