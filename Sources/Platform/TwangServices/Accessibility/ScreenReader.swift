import CGLib
import TwangGLib
import TwangKit
import TwangStrings

/// A key as X11 would report it, which is how a screen reader wants it.
package struct RawKey {
  package var isPress: Bool = true
  package var stamp: UInt32 = 0
  let code: UInt32
  let symbol: UInt32
  let modifiers: UInt32
  /// What it types, or else its name.
  let text: String

  package init(code: UInt32, symbol: UInt32, modifiers: UInt32, text: String) {
    self.code = code
    self.symbol = symbol
    self.modifiers = modifiers
    self.text = text
  }
}

/// Shows one window's elements to screen readers, and brings back their actions.
package final class ScreenReader {
  package var onAction: (String, Element, Point) -> Void = { _, _, _ in }
  package var hasKeyboard: Bool = false { didSet { if hasKeyboard != oldValue { updateFocus() } } }

  private let context: GLibContext
  private let window: AccessibleNode
  private let bridge: AtkBridge
  /// The elements that say they are focused, the latest last.
  private var contenders: [AccessibleNode] = []
  private weak var focused: AccessibleNode?
  private var hasFrame: Bool = false

  init(context: GLibContext) throws(Problem) {
    self.context = context
    bridge = try AtkBridge.started()
    window = AccessibleNode(Element(.group), role: ATK_ROLE_FRAME, in: bridge.application)
    bridge.application.insert(window, at: 0)
    window.onAction = { [unowned self] in onAction($0, $1, $2) }
  }

  deinit {
    bridge.onListener = {}
    bridge.application.remove(window)
  }

  /// Hears that a screen reader has begun to listen, and needs a frame to be told where the focus is.
  package var onListener: () -> Void {
    get { bridge.onListener }
    set { bridge.onListener = newValue }
  }

  package func show(_ elements: [DescribedElement], in frame: Rect, title: String, application name: String) {
    bridge.application.update(Element(.group, name))
    window.update(Element(.group, title, frame: frame))
    // Orca names the window only if it hears of that before anything in it.
    hasFrame = true
    updateFocus()
    let shown = elements.indices.filter { elements[$0].element.isWorthTelling(in: frame) }
    window.updateChildren(from: elements, members: Dictionary(grouping: shown) { elements[$0].parent }, of: nil)
    let now = window.descendants.filter { $0.element.state.contains(.focused) }
    let kept = contenders.filter { old in now.contains { $0 === old } }
    let new = now.filter { node in !kept.contains { $0 === node } }
    // Of those that come together, a selected row says more than the field that found it.
    contenders = kept + new.filter { $0.element.role != .row } + new.filter { $0.element.role == .row }
    updateFocus()
  }

  /// Says whether a screen reader has taken the key as a command of its own.
  package func offer(_ key: RawKey) -> Bool {
    context.runSoon()
    return bridge.offer(key)
  }

  private func updateFocus() {
    context.runSoon()
    let isActive = hasKeyboard && hasFrame && bridge.isListenedTo
    if isActive != window.isActive {
      window.isActive = isActive
      twang_emit(window.object, isActive ? "activate" : "deactivate")
    }
    let next = isActive ? contenders.last : nil
    guard next !== focused else { return }
    focused?.isFocused = false
    focused = next
    next?.isFocused = true
  }
}

extension Element {
  fileprivate func isWorthTelling(in window: Rect) -> Bool {
    guard let frame, !state.contains(.focused) else { return frame != nil }
    return frame.maxX > window.x && frame.x < window.maxX && frame.maxY > window.y && frame.y < window.maxY
  }
}
