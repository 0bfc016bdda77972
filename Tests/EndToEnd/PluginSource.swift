/// A small effect that fills the window, with some of its parts replaced.
func pluginSource(
  name: String = "plain", color: String = "0x112233", state: String = "", handle: String = "", advance: String = "",
  x: String = "0", atRest: String = "true", drawing: String = ""
) -> String {
  """
  import TwangKit
  struct Plain: Effect {
    static let description = EffectDescription(name: "\(name)", summary: "struct Decoy: Effect { \\("}")")
    @Parameter(0...99, help: "") var top = 0.0
    var n = 0.0
    \(state)
    var isAtRest: Bool { \(atRest) }
    mutating func handle(_ event: Event, in context: inout Context) { \(handle) }
    mutating func advance(to time: Double) { \(advance) }
    func draw(in canvas: inout Canvas) { canvas.fill(Rect(x: \(x), y: top, width: 999, height: 999), Color(\(color))); \(drawing) }
  }
  """
}
