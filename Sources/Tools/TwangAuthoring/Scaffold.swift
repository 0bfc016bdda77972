/// The source of a new effect that is not a copy of another.
package enum Scaffold {
  package static func source(type: String, name: String) -> String {
    """
    import TwangKit

    /// Rings that trail behind the hand, and spring home.
    public struct \(type): Effect {
      /// The name for `--effect`, and what `twang list` says.
      public static let description = EffectDescription(name: "\(name)", summary: "Rings that spring back")

      @Parameter(0.2...3, unit: "s", help: "How long the spring takes") var duration = 1.1
      @Parameter(0.1...1, help: "Lower bounces more") var damping = 0.4
      @Parameter(help: "The colour of the rings") var color = Color(0x4EDDC8)

      var x = Motion()
      var y = Motion()

      /// Creates the effect at rest.
      public init() {}

      /// Names what moves. No frames are drawn while it all rests.
      public mutating func list(members: inout Members) {
        members.add(&x)
        members.add(&y)
      }

      /// Follows a drag, and springs home when it is over.
      public mutating func handle(_ event: Event, in context: inout Context) {
        guard case .drag(let drag) = event else { return }
        x.follow(drag.translation.x, during: drag, in: context)
        y.follow(drag.translation.y, during: drag, in: context)
        guard drag.isOver else { return }
        let spring = Spring(duration: duration, dampingRatio: damping)
        x.spring(to: 0, by: spring, velocity: drag.velocity.x, in: context)
        y.spring(to: 0, by: spring, velocity: drag.velocity.y, in: context)
      }

      /// Draws the whole picture. Twang repaints only what changed.
      public func draw(in canvas: inout Canvas) {
        canvas.fill(canvas.bounds, Color(0x1F2430))
        for ring in stride(from: 6.0, through: 0, by: -1) {
          let center = canvas.size.center + Point(x.value, y.value) * pow(0.72, ring)
          canvas.fill(Path(circleAt: center, radius: 24 + 22 * ring), color.opacity(ring == 0 ? 1 : 0.3 / (ring + 1)))
        }
        let hint = TextStyle(color: .white.opacity(0.6), alignment: .center)
        canvas.text("Drag and let go", at: Point(canvas.size.center.x, 40), hint)
      }
    }

    """
  }
}
