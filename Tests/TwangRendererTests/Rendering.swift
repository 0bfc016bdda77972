import Rig
import TwangKit
import TwangRenderer

extension OffscreenImage {
  var frame: Frame { Frame(width: bitmap.width, height: bitmap.height, bytes: bitmap.bytes) }
}

/// With `isMoving`, every scale and turn counts as part of a motion.
func record(size: Size, scale: Double = 1, isMoving: Bool = false, _ draw: (inout Canvas) -> Void) -> DisplayList {
  var canvas = Canvas(size: size, scale: scale)
  if isMoving { canvas.isChanging = { _ in true } }
  canvas.measurer = CairoMeasurer()
  draw(&canvas)
  return canvas.commands
}

/// The pixels of a drawing, from a fresh renderer.
func render(
  size: Size, scale: Double = 1, fastPaths: FastPaths = .all, isMoving: Bool = false, _ draw: (inout Canvas) -> Void
) -> Frame {
  let offscreen = OffscreenImage(fastPaths: fastPaths)
  offscreen.show(record(size: size, scale: scale, isMoving: isMoving, draw), size: size, scale: scale)
  return offscreen.frame
}

/// The same drawing as SVG, and the pixels that another program makes of that.
func renderAsSVG(size: Size, scale: Double = 1, _ draw: (inout Canvas) -> Void) throws -> (text: String, frame: Frame) {
  let scratch = try Scratch()
  let bytes = try VectorWriter.svg(of: record(size: size, scale: scale, draw), size: size, scale: scale)
  let text = String(decoding: bytes, as: UTF8.self)
  try scratch.write(text, to: "a.svg")
  // It clips a group's members one by one, which leaves a fringe of the lower ones. Enlarging thins that out.
  try scratch.require(["rsvg-convert", "-z", "3", "-o", "a.png", "a.svg"])
  return (text, try Frame(png: scratch["a.png"], shrunkBy: 3))
}
