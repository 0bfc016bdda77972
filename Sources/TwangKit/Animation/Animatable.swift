/// A value that is some numbers, each of which can move by itself. See ``MotionOf``.
public protocol Animatable: Sendable {
  /// Its numbers, of which there are always as many.
  var components: [Double] { get }

  /// Creates a value from its numbers.
  init(components: [Double])
}

extension Point: Animatable {
  /// x and y.
  public var components: [Double] { [x, y] }

  /// Creates a point from x and y.
  public init(components: [Double]) { self.init(components[0], components[1]) }
}

extension Size: Animatable {
  /// The width and the height.
  public var components: [Double] { [width, height] }

  /// Creates a size from its width and height.
  public init(components: [Double]) { self.init(components[0], components[1]) }
}

extension Rect: Animatable {
  /// x, y, the width and the height.
  public var components: [Double] { [x, y, width, height] }

  /// Creates a rectangle from x, y, its width and its height.
  public init(components: [Double]) {
    self.init(x: components[0], y: components[1], width: components[2], height: components[3])
  }
}

extension Color: Animatable {
  /// Red, green, blue and alpha.
  public var components: [Double] { [red, green, blue, alpha] }

  /// Creates a colour from red, green, blue and alpha.
  public init(components: [Double]) {
    self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
  }
}
