import TwangKit
import TwangRuntime
import TwangServices
import TwangSystem
import Wayland

/// Sends the devices' events to the content or the decorations. Whichever device starts a gesture owns it to its end.
final class InputDispatcher {
  private enum Grip {
    case content, scroll, pinch, chrome
  }

  /// The serial of the latest press or key. It proves to the compositor that a request comes from the user.
  var latestSerial: (seat: WlSeat, serial: UInt32)?
  /// Whether that press was a finger's.
  var isTouched: Bool = false
  var hasKeyboard: Bool = false {
    didSet {
      screenReader?.hasKeyboard = hasKeyboard
      content.didChangeKeyboard(hasKeyboard)
      // Another program's password must never come here, so only a secret justifies taking the keyboard back.
      if !hasKeyboard, isTypingSecret { (role as? LayerRole)?.reclaimKeyboard() }
    }
  }
  weak var screenReader: ScreenReader? { didSet { screenReader?.hasKeyboard = hasKeyboard } }

  private let content: any WindowContent
  private let role: any Role
  private let chrome: Chrome?
  private let clock: WindowClock
  private var owner: (device: ObjectIdentifier, grip: Grip)?
  private var isPinching: Bool = false
  /// The pointer device whose hover was last sent to the content.
  private var hoverer: ObjectIdentifier?

  init(content: any WindowContent, role: any Role, clock: WindowClock) {
    self.content = content
    self.role = role
    chrome = role.chrome
    self.clock = clock
    (role as? LayerRole)?.isInGesture = { [unowned self] in owner != nil }
  }

  /// On a seat without a keyboard, only the input method reports the focus.
  func noteTextFocus(_ isFocused: Bool) {
    content.didChangeKeyboard(isFocused || hasKeyboard)
  }

  /// Whether `surface` is a layer that currently asks for all keys.
  func insistsOnKeyboard(for surface: WlSurface?) -> Bool {
    surface === role.surface && (role as? LayerRole)?.insistsOnKeyboard == true
  }

  /// Tells the content that another program has taken the keyboard from its layer, unless the keyboard is back by now.
  func noteKeyboardTaken(from surface: WlSurface?) {
    if !hasKeyboard, insistsOnKeyboard(for: surface), !isTypingSecret { content.didLoseExclusiveKeyboard() }
  }

  func handle(_ event: DeviceEvent, from device: AnyObject, stamp: UInt32?) {
    guard role.isConfigured, !role.isClosed else { return }
    let device = ObjectIdentifier(device)
    switch event {
    case .key(let chord): return handle(chord)
    case .text(let text): return self.send(.text(text))
    case .composing(let text, let cursor): return self.send(.composing(text, cursor: cursor))
    case .erase(let bytes): return self.send(.erase(bytes))
    case .press(let press): (latestSerial, isTouched) = ((press.seat, press.serial), press.isTouch)
    default: break
    }
    if case .cancel = event, hoverer == device { hover(over: nil, by: device) }
    guard owner == nil || owner?.device == device else { return }
    let grip = owner?.grip
    let time = clock.time(of: stamp, continuesGesture: grip != nil)
    func send(_ input: Input) { content.handle(input, at: time) }
    switch (event, grip) {
    case (.press(let press), nil), (.press(let press), .scroll):
      if grip == .scroll { send(.scrollEnd) }
      owner = nil
      if zone(at: press.location) != .content {
        if chrome?.press(press, at: time) == true { owner = (device, .chrome) }
      } else if press.isPrimary {
        owner = (device, .content)
        send(.down(local(press.location)))
      }
    case (.move(let location), nil):
      let zone = zone(at: location)
      chrome?.hover(over: zone)
      hover(over: zone == .content ? location : nil, by: device)
    case (.move(let location), .content): send(.move(local(location)))
    case (.move(let location), .chrome): if chrome?.drag(to: location) != true { owner = nil }
    case (.release, .content), (.scrollEnd, .scroll):
      owner = nil
      send(grip == .content ? .up : .scrollEnd)
    case (.release, .chrome):
      owner = nil
      chrome?.release(at: time)
    case (.cancel, _):
      owner = nil
      chrome?.cancel()
      isPinching = false
      if grip != nil, grip != .chrome { send(.cancel) }
    case (.scroll(let distance, let location), nil) where zone(at: location) == .content:
      owner = (device, .scroll)
      send(.move(local(location)))
      send(.scroll(distance))
    // Every use of a touchpad begins with a hold, so one counts only when there is something to stop.
    case (.hold(let location), nil) where zone(at: location) == .content && content.isInMotion:
      owner = (device, .scroll)
      send(.move(local(location)))
      send(.scroll(.zero))
    case (.scroll(let distance, _), .scroll): send(.scroll(distance))
    case (.wheel(let distance, let location), nil):
      send(.move(local(location)))
      send(.wheel(distance))
    case (.pinchBegin(let location), _)
    where grip != .chrome && zone(at: location) == .content && content.hostRequests.inputs.contains(.pinch):
      if grip == .scroll { send(.scrollEnd) }
      if grip != .content { owner = (device, .pinch) }
      isPinching = true
      send(.pinch(local(location), scale: 1))
    case (.pinch(let location, let scale), _) where isPinching: send(.pinch(local(location), scale: scale))
    case (.pinchEnd(let isCancelled), _) where isPinching:
      isPinching = false
      if grip == .pinch { owner = nil }
      send(isCancelled ? .cancel : .pinchEnd)
    default: break
    }
  }

  /// Gives the content an input that is no part of a gesture.
  func send(_ input: Input) {
    // The memory is guarded no sooner than this, because the settings portal refuses a process that it cannot inspect.
    if isTypingSecret { Secrecy.guardMemory() }
    content.handle(input, at: clock.time(of: nil, continuesGesture: false))
  }

  func send(_ command: HostCommand) {
    content.handle(command, at: clock.time(of: nil, continuesGesture: false))
  }

  /// Returns whether a screen reader has consumed a key. The keys of a password are never sent to it.
  func isTakenByScreenReader(_ key: @autoclosure () -> RawKey?) -> Bool {
    guard let screenReader, !isTypingSecret, let key = key() else { return false }
    return screenReader.offer(key)
  }

  func fireLongPress() {
    guard let time = chrome?.longPressTime, time <= clock.now else { return }
    chrome?.endLongPress()
    owner = nil
  }

  var wantsText: Bool { content.hostRequests.inputs.contains(.text) }
  var scale: Scale { role.scale }

  /// A listed secret field is known from the layout. A field that its parent draws by hand is known only by its caret.
  private var isTypingSecret: Bool {
    content.hostRequests.inputs.contains(.secret) || role.annotations.caret?.isSecret == true
  }

  func isOwner(_ device: AnyObject) -> Bool { owner?.device == ObjectIdentifier(device) }

  func cursor(at location: SurfacePoint) -> CursorKind {
    let hostRequests = content.hostRequests
    let isGrabbable = hostRequests.grabArea?.contains(local(location)) == true
    if owner?.grip == .content { return .shape(hostRequests.cursor ?? (isGrabbable ? .grabbing : .arrow)) }
    switch zone(at: location) {
    case .content: return .shape(hostRequests.cursor ?? (isGrabbable ? .grab : .arrow))
    case .bar: return .shape(.arrow)
    case .edge(let edge): return .resize(edge)
    }
  }

  /// Hovers go only to content that has asked for them, so other content draws no frames when the pointer moves.
  private func hover(over location: SurfacePoint?, by device: ObjectIdentifier) {
    if let location, content.hostRequests.inputs.contains(.hover) {
      hoverer = device
      send(.hover(local(location)))
    } else if hoverer == device {
      hoverer = nil
      send(.leave)
    }
  }

  private func handle(_ chord: Chord) {
    let time = clock.time(of: nil, continuesGesture: false)
    switch (chord.key, chord.modifiers.subtracting(.shift)) {
    // In a text field, Ctrl+W deletes a word.
    case ("w", .control) where wantsText: content.handle(.chord(chord), at: time)
    case ("q", .control) where chrome != nil, ("w", .control) where chrome != nil: role.isClosed = true
    case ("F11", []) where chrome != nil, ("F11", .control) where chrome != nil: chrome?.toggleFullscreen()
    case ("F6", []) where chord.modifiers == .shift: content.handle(.chord(chord), at: time)
    case (let key, []) where chord.modifiers.isEmpty || !wantsText || key == "ISO_Left_Tab":
      content.handle(.key(key), at: time)
    default: content.handle(.chord(chord), at: time)
    }
  }

  private func local(_ location: SurfacePoint) -> Point { role.contentPoint(of: location) }
  private func zone(at location: SurfacePoint) -> Chrome.Zone { chrome?.zone(at: location) ?? .content }
}
