/// The draw pass.
extension Members {
  /// Draws between the members, such as a background or a divider. The drawing covers the members listed before it.
  public mutating func draw(_ content: (inout Canvas) -> Void) {
    canvas?.perform(content)
  }

  /// Lists `content`, but does not draw the members that have one of `ids`, at any depth.
  mutating func hiding(_ ids: [AnyHashable], _ content: (inout Members) -> Void) {
    canvas?.annotations.hiddenIDs += ids
    content(&self)
    canvas?.annotations.hiddenIDs.removeLast(ids.count)
  }

  /// Runs a listing that draws on `target`.
  mutating func draw(on target: inout Canvas, _ listing: (inout Members) -> Void) {
    let outer = (raised: raised, background: target.background)
    raised = []
    // Swapping keeps the canvas's display list uniquely referenced, so that it is changed in place and not copied.
    canvas?.perform { swap(&$0, &target) }
    listing(&self)
    canvas?.perform { swap(&$0, &target) }
    for (_, commands) in raised.isEmpty ? [] : raised.sorted(by: { $0.elevation < $1.elevation }) {
      for command in commands { target.writer.record(command.operation, command.transform) }
    }
    raised = outer.raised
    target.background = outer.background
  }

  /// Draws an inner part. A backdrop is a part that fills its parent. Later members inherit a backdrop's background.
  mutating func draw(
    _ part: some Part, id: (some Hashable)?, with options: MemberOptions, isDescribed: Bool, isBackdrop: Bool
  ) {
    let access = context.access.narrowed(by: options)
    let looksEnabled = scope.isEnabled && options.isEnabled
    func content(in canvas: inout Canvas) {
      let outer = (background: canvas.background, isEnabled: canvas.isEnabled, access: canvas.access)
      canvas.isEnabled = looksEnabled
      canvas.access = access
      canvas.draw(at: options.place) { canvas in
        canvas.undescribed(if: !isDescribed || access.isLeaving) { canvas in
          canvas.owned(by: MemberName(of: part, id: id, line: 0)) { part.draw(in: &$0) }
        }
      }
      canvas.isEnabled = outer.isEnabled
      canvas.access = outer.access
      if !isBackdrop { canvas.background = outer.background }
    }
    guard options.place.elevation > 0 else {
      draw(content)
      return
    }
    raised.append((options.place.elevation, canvas?.setAside(content) ?? []))
  }

  mutating func drawGroup(
    at place: ResolvedPlacement, isDescribed: Bool, element: Element?, _ listing: (inout Members) -> Void
  ) {
    func content(in canvas: inout Canvas) {
      canvas.draw(at: place) { canvas in
        canvas.undescribed(if: !isDescribed) { canvas in
          guard let element else {
            draw(on: &canvas, listing)
            return
          }
          canvas.describe(element) { draw(on: &$0, listing) }
        }
      }
    }
    var outer = Canvas(size: .zero)
    canvas?.perform { swap(&$0, &outer) }
    if place.elevation > 0 {
      let commands = outer.setAside(content)
      raised.append((place.elevation, commands))
    } else {
      content(in: &outer)
    }
    canvas?.perform { swap(&$0, &outer) }
  }
}

extension Canvas {
  /// Lets `canvas?.perform { … }` change an optional canvas in place, without a copy.
  fileprivate mutating func perform(_ body: (inout Canvas) -> Void) {
    body(&self)
  }
}
