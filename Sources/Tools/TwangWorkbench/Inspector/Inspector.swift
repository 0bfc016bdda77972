import TwangKit
import TwangRuntime

/// Runs the panel's parts in their corner of the window, beside the effect and on the window's own clock.
struct Inspector {
  /// A root part as large as the window, so that inputs need no translation into the panel's coordinates.
  private struct Dock: Part {
    var frame: Rect = .zero
    var scroll = ScrollView(height: { $0.height(in: $1) }, content: Panel()).configured {
      $0.scroller.keepsIndicator = true
    }

    mutating func list(members: inout Members) {
      members.group(in: frame, describedAs: Element(.group, "Inspector")) { members in
        members.draw { $0.fillBackground(Theme.panel) }
        members.add(&scroll)
      }
    }
  }

  static let keys: Set<Key> = ["Up", "Down", "Left", "Right", "Return", "BackSpace", "Delete"]

  private(set) var partHost: PartHost
  private var shown: (model: InspectorModel, frame: Rect)?

  init(measurer: (any Measurer)?, at time: Double) {
    partHost = PartHost(Dock(), size: .largestWindow, appearance: Appearance(), measurer: measurer, at: time)
  }

  var isTyping: Bool { partHost.hostRequests.inputs.contains(.text) }

  mutating func advance(to time: Double) {
    partHost.advance(to: time)
  }

  mutating func show(_ model: InspectorModel, in frame: Rect, beside effectHost: EffectHost, at time: Double) {
    var appearance = Appearance(
      isDark: true, reducedMotion: effectHost.options.appearance.reducedMotion, textScale: 12 / TextStyle().size)
    appearance.accentCode = Theme.accentCode
    partHost.apply(.appearance(appearance), at: time)
    partHost.apply(.resize(Size(frame.maxX, frame.maxY)), at: time)
    if let shown, shown == (model, frame) { return }
    shown = (model, frame)
    partHost.update(at: time) { (dock: inout Dock, _) in
      dock.frame = frame
      dock.scroll.content.show(model)
    }
  }

  mutating func stopTyping(at time: Double) {
    if isTyping { partHost.apply(.key(.escape), at: time) }
  }

  mutating func handle(_ input: Input, at time: Double) -> [ToolAction] {
    partHost.apply(input.withinLimits, at: time)
    let actions = partHost.takeOutbox().reports(of: Panel.self)
    // The control has changed its own value, so the model must be shown again even if the model is unchanged.
    if !actions.isEmpty { shown = nil }
    return actions
  }
}
