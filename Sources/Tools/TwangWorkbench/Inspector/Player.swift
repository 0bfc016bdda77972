import TwangKit
import TwangStrings

/// The top of the inspector: the effect's name, the plot with its legend, and the buttons that play the last gesture.
struct Player: Part {
  typealias Report = ToolAction

  private var effect: String = ""
  private var slowdown: Double = 1
  private var plot = PlotView()
  private var save = Button.key("Save")
  private var reset = Button.key("Reset")
  private var back = Button.key("Step back", icon: "M5-5L-3 0L5 5zM-5-5h2v10h-2z")
  private var play = Button.key("Play").configured { $0.state = .selected }
  private var forward = Button.key("Step forward", icon: "M-5-5L3 0L-5 5zM3-5h2v10h-2z")
  private var pin = Button.key("Pin")
  private var speed = Button.key("1×")

  var height: Double { 52 + plot.height + 52 }

  mutating func show(_ model: InspectorModel) {
    effect = model.effect
    slowdown = model.slowdown
    plot.show(model.plot, playhead: model.playhead)
    play.label = model.isPlaying ? "Pause" : "Play"
    play.drawing = Button.key("", icon: model.isPlaying ? "M-4-5h3v10h-3zM1-5h3v10h-3z" : "M-4-6L6 0L-4 6z").drawing
    pin.state = model.isPinned ? .selected : []
    speed.label = slowdown == 1 ? "1×" : "1/\(slowdown.exact)×"
  }

  mutating func list(members: inout Members) {
    var actions: [ToolAction] = []
    var area = members.bounds.inset(y: 12)
    var top = area.cut(.top, 28, gap: 12)
    var keys = top.cut(.right, 104, gap: 6)
    let heading = area.width < Layout.panelWidth - 2 * Panel.margin ? Theme.small(isBold: true) : Theme.heading
    members.draw { $0.text(effect, at: Point(0, top.midY), heading, maxWidth: top.width) }
    for _ in members.add(&save, in: keys.cut(.left, 48, gap: 6)) { actions.append(.save) }
    for _ in members.add(&reset, in: keys) { actions.append(.resetAll) }
    actions += members.add(&plot, in: area.cut(.top, plot.height, gap: 8))
    keys = area.cut(.top, 30)
    for _ in members.add(&back, in: keys.cut(.left, 34, gap: 4)) { actions.append(.step(frames: -1)) }
    for _ in members.add(&play, in: keys.cut(.left, 34, gap: 4)) { actions.append(.togglePause) }
    for _ in members.add(&forward, in: keys.cut(.left, 34)) { actions.append(.step(frames: 1)) }
    keys = keys.cut(.right, 90)
    for _ in members.add(&pin, in: keys.cut(.left, 38, gap: 4)) { actions.append(.togglePin) }
    for _ in members.add(&speed, in: keys) { actions.append(.slowdown(slowdown >= 8 ? 1 : slowdown * 2)) }
    for action in actions { report(action, in: &members.context) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event, key == .left || key == .right, speed.isFocused else { return }
    report(.slowdown((slowdown * (key == .left ? 2 : 0.5)).clamped(to: 1...64)), in: &context)
    context.isHandled = true
  }
}
