/// A small effect that fills the window, with some of its parts replaced.
///
/// `n` is a number for the other pieces to use. It lies in a listed `Moving`, whose code is `advance` and `atRest`.
package func pluginSource(
  name: String = "plain", color: String = "0x112233", state: String = "", handle: String = "", advance: String = "",
  x: String = "0", atRest: String = "true", drawing: String = "", listing: String = ""
) -> String {
  """
  import TwangKit
  struct Plain: Effect {
    static let description = EffectDescription(name: "\(name)", summary: "struct Decoy: Effect { \\("}")")
    @Parameter(0...99, help: "") var top = 0.0
    var n: Double { get { clock.n } set { clock.n = newValue } }
    \(state)
    var clock = Clock()
    mutating func handle(_ event: Event, in context: inout Context) { \(handle) }
    mutating func list(members: inout Members) { members.add(&clock); \(listing) }
    func draw(in canvas: inout Canvas) { canvas.fill(Rect(x: \(x), y: top, width: 999, height: 999), Color(\(color))); \(drawing) }
    struct Clock: Moving {
      var n = 0.0, t = 0.0
      var isAtRest: Bool { \(atRest) }
      mutating func advance(to time: Double) { \(advance) }
    }
  }
  """
}
