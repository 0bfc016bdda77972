import TwangKit

/// A side menu that is pulled out by an elastic edge and revealed by a bubble, after Yannick Loriot's FlowingMenu.
public struct FlowingMenu: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "flowing-menu", summary: "A side menu with an elastic edge, revealed by a bubble",
    hint: "Drag sideways to open", keys: ["M": "Open or close", "↑ ↓": "Scroll or select", "Return": "Choose"])

  private var screen = Screen<ContactsMenu>(ContactsMenu())

  /// Creates the screen at rest.
  public init() {}

  /// A pull that opens the menu, then a drag that closes it.
  public static func demo(in size: Size) -> [DemoStep] {
    let reach = min(size.width * 2 / 3, 360)
    return [
      .press(Point(16, size.height * 0.42)), .glide(to: Point(16 + reach * 0.72, size.height * 0.5), seconds: 0.7),
      .release, .wait(seconds: 1.4), .press(Point(reach * 0.85, size.height * 0.6)),
      .glide(to: Point(reach * 0.4, size.height * 0.6), seconds: 0.4), .release,
    ]
  }

  /// Whether everything has stopped.
  public var isAtRest: Bool { screen.isAtRest }
  /// How far the peak of the menu's edge has come out.
  public var plottedValue: Double { screen.root.side.reach }

  /// Hands the event to the screen.
  public mutating func handle(_ event: Event, in context: inout Context) {
    screen.handle(event, in: &context)
  }

  /// Moves the screen on.
  public mutating func advance(to time: Double) {
    screen.advance(to: time)
  }

  /// Draws the screen.
  public func draw(in canvas: inout Canvas) {
    screen.draw(in: &canvas)
  }
}
