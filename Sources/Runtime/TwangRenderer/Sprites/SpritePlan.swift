import TwangKit

/// How commands that rotate or scale are drawn as an upright picture, and how that picture maps to device pixels.
struct SpritePlan {
  /// The range of enlargement over which a picture fades into one with twice the resolution. The same holds at every
  /// power of two, so below half of this range the resolution is halved.
  static let mostEnlargement: ClosedRange<Double> = 1.18...1.2
  private static let mostMagnification: Double = 64
  /// A shadow can be enlarged by any factor if its blur's standard deviation is at least this many sprite pixels.
  private static let leastDeviation: Double = 3.5

  /// The commands as they would be at rest, with the sprite's corner at the origin.
  private(set) var commands: DisplayList
  /// Sprite pixels per device pixel at rest. It is a power of two.
  let magnification: Double
  /// Sprite pixels per logical pixel.
  let scale: Double
  /// The part of the whole upright picture that the sprite holds, in sprite pixels.
  private(set) var box: PixelRect
  /// Maps sprite pixels to device pixels.
  private(set) var toDevice: Transform
  private let limit: Double

  /// Returns `nil` if the movement flattens the picture or is unbounded, or if the picture is too long.
  init?(
    _ turned: ArraySlice<Command>, movement: Transform, enlargedUpTo limit: Double, scale device: Double,
    window: PixelRect,
    text: TextMasks
  ) {
    guard movement.isFinite, let undoing = movement.inverse, undoing.isFinite else { return nil }
    let zoom = movement.zoom
    var magnification = 1.0
    while magnification * limit < zoom, magnification < Self.mostMagnification { magnification *= 2 }
    guard magnification * limit >= zoom else { return nil }
    if turned.count == 1, let only = turned.first, case .shadow(_, let radius, _) = only.operation {
      let deviation = radius * device * only.transform.then(undoing).carry(Point(1, 0)).length
      while deviation * magnification > 2 * Self.leastDeviation, magnification > 1 / Self.mostMagnification {
        magnification /= 2
      }
    }
    self.magnification = magnification
    self.limit = limit
    scale = device * magnification
    commands = turned.map { Self.upright($0, undoing: undoing, device: device) }
    toDevice = Transform(scaleX: 1 / scale, scaleY: 1 / scale).then(movement).then(
      Transform(scaleX: device, scaleY: device))
    guard let visible = toDevice.inverse.map({ PixelRect(covering: $0.bounds(of: Rect(window)), margin: 2) }) else {
      return nil
    }
    // Round sizes let one sprite serve while its contents change, or while a large one slides by.
    box = commands.inkBounds(scale: scale, magnification: magnification, text: text).rounded(outTo: 4)
    if box.area > 2 * window.area { box = box.intersection(visible.rounded(outTo: 256)) }
    guard max(box.width, box.height) <= Texture.longestSide, max(abs(box.left), abs(box.top)) < 500_000 else {
      return nil
    }
    let corner = Point(Double(box.left), Double(box.top))
    toDevice = Transform(offset: corner).then(toDevice)
    for index in commands.indices {
      commands[index].transform.offset = commands[index].transform.offset - corner / scale
    }
  }

  /// How far a movement has faded into the finer picture, from 0 to 1. Outside the fade it is 0.
  static func fineness(at movement: Transform) -> Double {
    let start = mostEnlargement.lowerBound
    let end = mostEnlargement.upperBound
    let doublings = (log(movement.zoom / end) / log(2)).rounded(.up)
    return doublings.isFinite ? (movement.zoom / pow(2, doublings)).progress(from: start, to: end) : 0
  }

  /// The sprite's area at rest, in device pixels.
  var restingArea: Double { Double(box.area) / (magnification * magnification) }

  /// The device pixels that the sprite can touch.
  var bounds: PixelRect {
    let own = Rect(Size(Double(box.width), Double(box.height))).inset(by: -1)
    return box.isEmpty ? .empty : PixelRect(covering: toDevice.bounds(of: own), margin: 2)
  }

  /// How many times the sprite's width and height are halved before sampling, so that sampling skips no pixel.
  var halvings: (across: Int, down: Int) {
    func count(_ direction: Point) -> Int {
      let zoom = toDevice.carry(direction).length
      return (0..<14).first { zoom * Double(2 << $0) > limit } ?? 14
    }
    return (count(Point(1, 0)), count(Point(0, 1)))
  }

  private static func upright(_ command: Command, undoing: Transform, device: Double) -> Command {
    // Rounding removes the floating-point error that the movement leaves.
    func rounded(_ value: Double, to unit: Double) -> Double { (value / unit + 0.5001).rounded(.down) * unit }
    var result = command
    let exact = command.transform.then(undoing)
    result.transform = Transform(scaleX: rounded(exact.xx, to: 0x1p-24), scaleY: rounded(exact.yy, to: 0x1p-24))
    result.transform.xy = rounded(exact.xy, to: 0x1p-24)
    result.transform.yx = rounded(exact.yx, to: 0x1p-24)
    // At any magnification, text starts on the pixel that it has at rest.
    let unit =
      switch command.operation {
      case .text, .paragraph, .filtered: 1 / device
      default: 0x1p-12
      }
    result.transform.offset = Point(rounded(exact.offset.x, to: unit), rounded(exact.offset.y, to: unit))
    return result
  }
}

extension Transform {
  /// How much the map lengthens the axis that it lengthens more.
  var zoom: Double { max(carry(Point(1, 0)).length, carry(Point(0, 1)).length) }
}
