import TwangKit
import TwangServices
import TwangSystem
import Wayland

/// A keyboard, with key repeat and paste.
final class Keyboard: Device {
  /// Keys that toggle something must not flicker while held, so only those that move something repeat.
  private static let repeating: Set<Key> = ["Up", "Down", "Left", "Right", "Page_Up", "Page_Down", "comma", "period"]
  private static let editing: Set<Key> = ["BackSpace", "Delete", "b", "f", "n", "p", "w"]
  private static let pasting: Set<Chord> = [
    Chord(.control, "v"), Chord([.control, .shift], "v"), Chord(.shift, "Insert"),
  ]

  private let proxy: WlKeyboard
  private let seat: WlSeat
  private let display: WlDisplay
  /// The round trip that follows a `leave`.
  private var leaveCheck: WlCallback?
  private let clipboard: Clipboard?
  /// The events typed while a paste is being read. They are held back to keep their order.
  private var waiting: [DeviceEvent]?
  private let dispatcher: InputDispatcher
  private var keymap: Keymap?
  private var modifiers = Keymap.Modifiers()
  private var rate: Double = 25
  private var delay: Double = 0.6
  private var held: (code: UInt32, event: DeviceEvent, due: Double)?

  init(seat: WlSeat, context: DeviceContext) {
    dispatcher = context.dispatcher
    self.seat = seat
    display = context.display
    clipboard = Clipboard(seat: seat, context: context)
    proxy = seat.getKeyboard()
    proxy.onEvent = { [unowned self] in handle($0) }
  }

  var repeatTime: Double? { held?.due }

  func unplug() { proxy.release() }

  func prepareKeymap() { keymap?.compile() }

  func repeatIfDue() {
    guard let held, held.due <= Clock.now else { return }
    self.held?.due = Clock.now + 1 / rate
    send(held.event)
  }

  private func handle(_ event: WlKeyboard.Event) {
    switch event {
    case .keymap(let format, let descriptor, let size):
      let file = try? Descriptor(descriptor, orFail: "")
      keymap = format == .xkbV1 ? file.flatMap { Keymap(file: $0, size: Int(size)) } : nil
      held = nil
    case .modifiers(_, let depressed, let latched, let locked, let group):
      modifiers = Keymap.Modifiers(depressed: depressed, latched: latched, locked: locked, group: group)
    case .repeatInfo(let rate, let delay):
      self.rate = Double(rate)
      self.delay = Double(delay) / 1000
      held = nil
    case .key(let serial, let stamp, let code, let state):
      let isPress = state == .pressed
      let isTaken = dispatcher.isTakenByScreenReader(rawKey(code, isPress: isPress, stamp: stamp))
      if code == held?.code { held = nil }
      guard isPress, !isTaken else { return }
      dispatcher.latestSerial = (seat, serial)
      press(code)
    case .enter: dispatcher.hasKeyboard = true
    case .leave(_, let surface):
      held = nil
      dispatcher.hasKeyboard = false
      confirmLeave(of: surface)
    }
  }

  /// A `leave` also comes just before a keyboard is unplugged, or before another keyboard enters. Only if neither has
  /// happened after a round trip has another program taken the keyboard.
  private func confirmLeave(of surface: WlSurface?) {
    guard dispatcher.insistsOnKeyboard(for: surface) else { return }
    leaveCheck = display.sync()
    leaveCheck?.onEvent = { [weak self] _ in self?.dispatcher.noteKeyboardTaken(from: surface) }
  }

  private func rawKey(_ code: UInt32, isPress: Bool, stamp: UInt32) -> RawKey? {
    var key = keymap?.rawKey(code: code, modifiers: modifiers)
    key?.isPress = isPress
    key?.stamp = stamp
    return key
  }

  private func press(_ code: UInt32) {
    guard let chord = keymap?.key(code: code, modifiers: modifiers) else { return }
    let isTyping = dispatcher.wantsText
    let text = isTyping && chord.modifiers.isSubset(of: .shift) ? keymap?.text(code: code) : nil
    held = nil
    guard text != "" else { return }
    let event = text.map(DeviceEvent.text) ?? .key(chord)
    let edits = text != nil || isTyping && Self.editing.contains(chord.key)
    if rate > 0, edits || Self.repeating.contains(chord.key) { held = (code, event, Clock.now + delay) }
    send(event)
  }

  private func send(_ event: DeviceEvent) {
    guard waiting == nil else {
      waiting?.append(event)
      return
    }
    guard case .key(let chord) = event, Self.pasting.contains(chord), dispatcher.wantsText, let clipboard else {
      return dispatcher.handle(event, from: self, stamp: nil)
    }
    waiting = []
    clipboard.read { [unowned self] text in
      let later = waiting.take() ?? []
      for event in (text.isEmpty ? [] : [.text(text)]) + later { send(event) }
    }
  }
}
