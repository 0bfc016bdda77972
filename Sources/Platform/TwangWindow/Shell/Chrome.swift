import TwangKit
import TwangStrings
import Wayland

/// Our own window decorations, where the compositor draws none: what they show, and what a press on them does.
final class Chrome {
  enum Zone: Equatable {
    case content
    case bar(TitleBar.Control)
    case edge(XdgToplevel.ResizeEdge)
  }

  private static let doubleClickTime: Double = 0.4
  private static let longPressDuration: Double = 0.5
  private static let slop: Double = 5

  private let shell: Shell
  private let surface: WlSurface
  private unowned let globals: Globals
  private var shadow: Shadow?
  private var hovered: TitleBar.Control?
  private var held: (part: TitleBar.Control, press: Press, time: Double)?
  private var lastClick: Double = -.infinity
  private var drawn: TitleBar?

  init(shell: Shell, surface: WlSurface, globals: Globals) {
    self.shell = shell
    self.surface = surface
    self.globals = globals
  }

  var needsFrame: Bool { bar != drawn }

  /// When the finger on the bar will have rested long enough for the window menu.
  var longPressTime: Double? {
    guard let held, held.part == .handle, held.press.isTouch else { return nil }
    return held.time + Self.longPressDuration
  }

  private var bar: TitleBar? {
    guard shell.hasOwnTitleBar else { return nil }
    return TitleBar(
      width: shell.size.width, isActive: shell.isActive, isMaximized: shell.isMaximized,
      canMaximize: shell.allows(.maximize),
      highlighted: hovered == .handle ? nil : hovered)
  }

  func draw(in canvas: inout Canvas) {
    drawn = bar
    drawn?.draw(title: shell.title, in: &canvas)
  }

  func updateShadow() throws(Problem) {
    let isWanted = shell.hasOwnTitleBar && shell.isFloating
    if isWanted, shadow == nil, let subcompositor = globals.subcompositor {
      shadow = Shadow(around: surface, subcompositor: subcompositor, globals: globals)
    }
    try shadow?.surround(isWanted ? shell.size : nil)
  }

  func zone(at location: SurfacePoint) -> Zone {
    if let shadow, location.surface === shadow.surface { return .edge(shadow.edge(at: location.point)) }
    guard let bar, (0..<TitleBar.height).contains(location.point.y) else { return .content }
    return .bar(bar.part(at: location.point))
  }

  func hover(over zone: Zone?) {
    hovered = if case .bar(let part) = zone { part } else { nil }
  }

  /// Handles a press outside the content, and says whether its moves and release should come here.
  func press(_ press: Press, at time: Double) -> Bool {
    switch zone(at: press.location) {
    case .edge(let edge) where press.isPrimary:
      shell.toplevel.resize(seat: press.seat, serial: press.serial, edges: edge)
    case .bar where !press.isPrimary: showMenu(for: press)
    case .bar(let part):
      held = (part, press, time)
      hovered = part

    default: break
    }
    return held != nil
  }

  /// Follows a held press, and returns whether the decorations still own it. The window's move starts late, so that a
  /// click stays a click.
  func drag(to location: SurfacePoint) -> Bool {
    guard let held else { return false }
    hover(over: zone(at: location))
    guard held.part == .handle, (location.point - held.press.location.point).length > Self.slop else { return true }
    shell.toplevel.move(seat: held.press.seat, serial: held.press.serial)
    cancel()
    return false
  }

  func release(at time: Double) {
    defer { held = nil }
    guard let (part, press, since) = held, hovered == part else { return }
    if press.isTouch { hovered = nil }
    switch part {
    case .close: shell.isClosed = true
    case .maximize: shell.toggleMaximized()
    // The press and the lift were read together.
    case .handle where press.isTouch && time - since >= Self.longPressDuration: showMenu(for: press)
    case .handle where time - lastClick < Self.doubleClickTime:
      lastClick = -.infinity
      shell.toggleMaximized()
    case .handle: lastClick = time
    }
  }

  /// Asks for the menu now: mutter ignores a request whose finger has been lifted.
  func endLongPress() {
    if let held { showMenu(for: held.press) }
    cancel()
  }

  func toggleFullscreen() {
    shell.toggleFullscreen()
  }

  func cancel() {
    held = nil
    hovered = nil
  }

  private func showMenu(for press: Press) {
    guard shell.allows(.windowMenu) else { return }
    let point = press.location.point
    shell.toplevel.showWindowMenu(seat: press.seat, serial: press.serial, x: Int32(point.x), y: Int32(point.y))
  }
}
