extension Members {
  /// Draws something between the members, in front of those that are listed before it.
  public mutating func draw(_ content: (inout Canvas) -> Void) {
    canvas?.perform(content)
  }

  /// Lists some members, and what is drawn with them, in a frame of their own, and places them as one.
  ///
  /// - Parameters:
  ///   - frame: Where they live; by default everywhere. It becomes the ``bounds``.
  ///   - placement: How they are moved, scaled, turned, faded, clipped or raised.
  ///   - hitArea: Where a press can find them, in place of the clip. Between them it finds what lies behind the group.
  ///   - isEnabled: Whether they take input.
  ///   - takesKeys: Whether that includes keys and the focus.
  ///   - isDescribed: Whether a screen reader knows of them.
  ///   - element: What holds them, for a screen reader.
  ///   - content: Lists them.
  public mutating func group(
    in frame: Rect? = nil, placed placement: Placement? = nil, hitArea: Rect? = nil, isEnabled: Bool = true,
    takesKeys: Bool = true, isDescribed: Bool = true,
    describedAs element: Element? = nil, _ content: (inout Members) -> Void
  ) {
    let place = Place(frame ?? bounds, placement)
    let outer = (pass, allowed, context.outbox.deepReports.count)
    allowed = (allowed.input && isEnabled, allowed.keys && isEnabled && takesKeys)
    switch pass {
    case .advance, .askRest:
      let size = context.size
      context.viewpoint.size = place.frame.size
      content(&self)
      context.viewpoint.size = size
    case .draw:
      enter(place) { $0.drawGroup(at: place, isDescribed: isDescribed, element: element, content) }
    case .find(let point):
      let behind = findings.front.take()
      pass = .find(place.inward.apply(to: point))
      enter(place, content)
      let inner = findings.front
      findings.front = behind
      guard let inner, place.isHit(at: point, hitArea: hitArea, isBounded: false) else { break }
      findings.note(Hit(key: inner.key, inward: place.inward.then(inner.inward), elevation: place.elevation))
    case .send(.tap(let point), let recipients):
      pass = .send(.tap(place.inward.apply(to: point)), to: recipients)
      enter(place, content)
    default: enter(place, content)
    }
    (pass, allowed, earlierReportCount) = outer
  }

  /// Whether the listing is being drawn, with no need to know the members' ids.
  var isOnlyDrawing: Bool { canvas?.annotations.needsOwners == false }

  /// Lists `content` without drawing the members with those ids, at any depth.
  mutating func hiding(_ ids: [AnyHashable], _ content: (inout Members) -> Void) {
    canvas?.annotations.hiddenIDs += ids
    content(&self)
    canvas?.annotations.hiddenIDs.removeLast(ids.count)
  }

  /// Runs a listing that draws on `target`.
  mutating func draw(on target: inout Canvas, _ listing: (inout Members) -> Void) {
    let outer = (raised: raised, background: target.background)
    raised = []
    // Swapping leaves the canvas's list one owner, so that it is changed in place.
    canvas?.perform { swap(&$0, &target) }
    listing(&self)
    canvas?.perform { swap(&$0, &target) }
    for (_, commands) in raised.isEmpty ? [] : raised.sorted(by: { $0.elevation < $1.elevation }) {
      for command in commands { target.writer.record(command.operation, command.transform) }
    }
    (raised, target.background) = outer
  }

  mutating func draw(_ part: some Part, as entry: Entry<some Hashable>) {
    // A control that is leaving or being covered should not grow faint at once.
    let looksEnabled = entry.isEnabled || isWithdrawn
    func content(in canvas: inout Canvas) {
      let outer = (
        background: canvas.background, isEnabled: canvas.isEnabled, isDisabled: canvas.annotations.isDisabled
      )
      canvas.isEnabled = looksEnabled
      if !entry.isEnabled { canvas.annotations.isDisabled = true }
      canvas.draw(at: entry.place) { canvas in
        canvas.undescribed(if: !entry.isDescribed) { $0.owned(by: entry.name(of: part)) { part.draw(in: &$0) } }
      }
      (canvas.isEnabled, canvas.annotations.isDisabled) = (outer.isEnabled, outer.isDisabled)
      if !entry.isBackdrop { canvas.background = outer.background }
    }
    guard entry.place.elevation > 0 else { return draw(content) }
    raised.append((entry.place.elevation, canvas?.setAside(content) ?? []))
  }

  private mutating func drawGroup(
    at place: Place, isDescribed: Bool, element: Element?, _ listing: (inout Members) -> Void
  ) {
    func content(in canvas: inout Canvas) {
      canvas.draw(at: place) { canvas in
        canvas.undescribed(if: !isDescribed) { canvas in
          guard let element else { return draw(on: &canvas, listing) }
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
  /// Reaches an optional canvas where it lies.
  fileprivate mutating func perform(_ body: (inout Canvas) -> Void) {
    body(&self)
  }
}
