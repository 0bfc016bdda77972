import Wayland

/// The graphics tablets of one seat. Their tools become ``Pen``s, and their pads are ignored.
final class Tablets {
  private let proxy: ZwpTabletSeatV2
  private var pens: [Pen] = []
  private var tablets: [ZwpTabletV2] = []
  private var pads: [Pad] = []

  init?(seat: WlSeat, context: DeviceContext) {
    guard let manager = context.tablets else { return nil }
    proxy = manager.getTabletSeat(seat: seat)
    proxy.onEvent = { [unowned self] event in
      switch event {
      case .toolAdded(let tool?): add(Pen(tool, seat: seat, context: context))
      case .tabletAdded(let tablet?): add(tablet)
      case .padAdded(let pad?): add(Pad(pad))
      default: break
      }
    }
  }

  func unplug() {
    for pen in pens { pen.unplug() }
    for tablet in tablets { tablet.destroy() }
    for pad in pads { pad.destroy() }
    proxy.destroy()
  }

  func showCursors() {
    for pen in pens { pen.showCursor() }
  }

  private func add(_ pen: Pen) {
    pens.append(pen)
    pen.onRemoved = { [unowned self, unowned pen] in
      pen.unplug()
      pens.removeAll { $0 === pen }
    }
  }

  private func add(_ tablet: ZwpTabletV2) {
    tablets.append(tablet)
    tablet.onEvent = { [unowned self, unowned tablet] event in
      guard case .removed = event else { return }
      tablet.destroy()
      tablets.removeAll { $0 === tablet }
    }
  }

  private func add(_ pad: Pad) {
    pads.append(pad)
    pad.onRemoved = { [unowned self, unowned pad] in
      pad.destroy()
      pads.removeAll { $0 === pad }
    }
  }
}

/// A tablet's buttons, rings and strips. Twang does not use them, but must keep their objects until the pad is removed:
/// libwayland loses count of the compositor's ids if an event creates an object from one that is already destroyed.
private final class Pad {
  var onRemoved: () -> Void = {}
  /// The destructors of the pad and of its parts, in the order of their creation.
  private var destructors: [() -> Void]

  init(_ proxy: ZwpTabletPadV2) {
    destructors = [proxy.destroy]
    proxy.onEvent = { [unowned self] event in
      if case .group(let group?) = event { add(group) }
      if case .removed = event { onRemoved() }
    }
  }

  func destroy() {
    for destructor in destructors.reversed() { destructor() }
  }

  private func add(_ group: ZwpTabletPadGroupV2) {
    destructors.append(group.destroy)
    group.onEvent = { [unowned self] event in
      if case .ring(let ring?) = event { destructors.append(ring.destroy) }
      if case .strip(let strip?) = event { destructors.append(strip.destroy) }
    }
  }
}
