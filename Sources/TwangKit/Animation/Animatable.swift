/// A value made of numbers that can each be animated independently. Conform your own type to use it in a ``MotionOf``.
public protocol Animatable: Sendable {
  /// The numbers to animate. Every value of the type must have the same count.
  var components: [Double] { get }

  /// Creates a value from numbers in the order of ``components``.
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
