import TwangKit

/// The menu's panel: its elastic edge, the bubble that reveals it, and its slide back out.
struct Drawer: Moving {
  struct Metrics: Equatable {
    var width: Double = 0
    var pageSize: Size = .zero
    /// 1 for a menu on the left, −1 for one on the right.
    var direction: Double = 1
    var duration: Double = 0
    var damping: Double = 1
    var shape = WaveShape()
    var isRigid: Bool = false

    var spring: Spring { Spring(duration: duration, dampingRatio: damping) }
  }

  private enum State {
    case closed, open, closing
  }

  private enum Grip {
    case pulling
    case sliding(from: Double)
  }

  /// The share of the drag that goes into the wave's height.
  private static let stretch: Double = 0.9
  /// The band behind the wave is this share of the wave's height.
  private static let band: Double = 0.1
  /// While the menu closes, the ends of its edge trail the middle by up to this share of its width.
  private static let trail: Double = 0.2
  /// A release opens the menu from this share of its width, and closes it from the second share.
  private static let openingShare: Double = 0.5
  private static let closingShare: Double = 0.2
  /// A release at this many pixels a second decides by its direction alone.
  private static let flingSpeed: Double = 500
  /// Takes back a pull that was too short to open the menu.
  private static let retreat = Spring(duration: 0.4, dampingRatio: 1)
  /// How long the menu takes to close, and to open from its button, in seconds.
  private static let quickTime: Double = 0.2
  private static let shadow = (color: Color.black.opacity(0.4), radius: 10.0)
  /// A drag that starts within this many pixels of the menu's side pulls it out, whatever the content would do.
  private static let edgeWidth: Double = 20

  private var metrics = Metrics()
  private var state: State = .closed
  private var grip: Grip?
  private var edge = ElasticEdge(base: 0)
  private var bubble = Motion()
  private var dim = Motion()
  /// How far the open menu has been pushed back, as a fraction of its width.
  private var slide = Motion()
  /// How far the current drag has moved, in pixels. Positive is toward open.
  private var travel: Double = 0
  private var showsEdge: Bool = true

  var isOpen: Bool { state == .open }
  var isAtRest: Bool { edge.isAtRest && bubble.isAtRest && dim.isAtRest && slide.isAtRest }
  var dimming: Double { (dim.value * (1 - slide.value)).clamped(to: 0...1) }
  var reach: Double { wave.base + wave.height }
  /// Whether the edge shows in its own colour, where the menu does not yet cover it.
  var isEdgeBare: Bool { showsEdge && bubble.value < 1 }

  /// A closed menu can only be pulled out, and an open menu only pushed in. A drag that reverses undoes its travel
  /// before any other part moves.
  var claim: DragClaim {
    let first = min(-travel, 0)...max(-travel, 0)
    let room = state == .closed ? first.lowerBound...Double.infinity : -Double.infinity...first.upperBound
    func onScreen(_ range: ClosedRange<Double>) -> ClosedRange<Double> {
      metrics.direction > 0 ? range : -range.upperBound ... -range.lowerBound
    }
    let claim = DragClaim(.horizontal, room: onScreen(room), firstRoom: onScreen(first)).yieldingToTaps()
      .decliningMomentum()
    var page = Rect(metrics.pageSize)
    return state == .open ? claim : claim.preferred(in: page.cut(side, Self.edgeWidth))
  }

  private var side: Edge { metrics.direction > 0 ? .left : .right }

  /// The edge. As the menu slides away, its wobble flattens and its ends trail behind.
  private var wave: Wave {
    let shown = 1 - slide.value
    let lag = metrics.isRigid ? 0 : Self.trail * metrics.width * sin(.pi * slide.value)
    return Wave(base: edge.wave.base * shown + lag, height: edge.wave.height * shown - lag, apex: edge.wave.apex)
  }

  private var isVisible: Bool { state != .closed || reach > 0 }

  func frame(in size: Size) -> Rect {
    let shown = metrics.width * (1 - slide.value)
    let x = metrics.direction > 0 ? shown - metrics.width : size.width - shown
    return Rect(x: x, y: 0, width: metrics.width, height: size.height)
  }

  mutating func fit(_ metrics: Metrics, in context: Context) {
    let isNewWidth = metrics.width != self.metrics.width
    self.metrics = metrics
    guard isNewWidth, state != .closed else { return }
    if edge.isAtRest {
      edge = ElasticEdge(base: metrics.width)
    } else {
      edge.release(to: metrics.width, by: metrics.spring, in: context)
    }
  }

  mutating func advance(to time: Double) {
    edge.advance(to: time)
    bubble.advance(to: time)
    dim.advance(to: time)
    slide.advance(to: time)
    guard state == .closing, slide.isAtRest else { return }
    state = .closed
    edge = ElasticEdge(base: 0)
    bubble = Motion()
    dim = Motion()
    slide = Motion()
  }

  /// Opens with the bubble alone, as the button does.
  mutating func open(in context: Context) {
    guard grip == nil, state != .open else { return }
    if state == .closing {
      slideBack(in: context)
      return
    }
    guard edge.isAtRest else {
      commit(velocity: nil, in: context)
      return
    }
    state = .open
    edge = ElasticEdge(base: metrics.width)
    showsEdge = false
    dim.ease(to: 1, duration: Self.quickTime, in: context)
    if context.reducedMotion {
      bubble = Motion(1)
      slide = Motion(1)
      slideBack(in: context)
    } else {
      bubble.ease(to: 1, duration: Self.quickTime, curve: .linear, in: context)
    }
  }

  mutating func close(in context: Context) {
    guard grip == nil, state == .open else { return }
    state = .closing
    if edge.isAtRest, slide.value == 0 { bend(at: context.size.height / 2, in: context) }
    slide.ease(to: 1, duration: Self.quickTime, curve: .easeOut, in: context)
    advance(to: context.time)
  }

  mutating func handle(_ drag: Drag, in context: Context) {
    // A drag that arrives here only to end belonged to another part.
    if grip == nil, drag.phase == .moved, drag.axis == .horizontal { grab(drag, in: context) }
    follow(drag, in: context)
    travel = grip == nil ? 0 : drag.translation.x * metrics.direction
  }

  private mutating func grab(_ drag: Drag, in context: Context) {
    if state == .closed {
      grip = .pulling
      showsEdge = true
      edge.grab(at: Wave(base: 0, height: 0, apex: drag.location.y), in: context)
      dim.grab(at: 0, in: context)
    } else {
      grip = .sliding(from: slide.value)
      state = .open
      slide.jump(to: slide.value)
      bend(at: slide.value == 0 ? drag.location.y : edge.wave.apex, in: context)
    }
  }

  /// Chooses the height at which the edge leads as the menu closes.
  private mutating func bend(at y: Double, in context: Context) {
    edge.grab(at: Wave(base: metrics.width, height: 0, apex: y), in: context)
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let distance = drag.translation.x * metrics.direction
    let speed = drag.velocity.x * metrics.direction
    switch grip {
    case .pulling: pull(drag, distance: max(distance, 0), speed: distance > 0 ? speed : 0, in: context)
    case .sliding(let origin):
      slide.follow((origin - distance / metrics.width).clamped(to: 0...1))
      guard drag.isOver else { return }
      grip = nil
      let closes = abs(speed) >= Self.flingSpeed ? speed < 0 : slide.value >= Self.closingShare
      if drag.phase == .ended, closes { close(in: context) } else { slideBack(in: context) }
    case nil: break
    }
  }

  /// Clips to the elastic edge.
  func outline(in size: Size) -> Placement {
    isVisible ? Placement(clip: .path(wave.path(on: side, of: size, shape: metrics.shape))) : Placement(opacity: 0)
  }

  /// Draws the shadow that the edge casts on the page.
  func drawShadow(in canvas: inout Canvas) {
    guard isVisible else { return }
    let strength = min(reach.progress(from: 0, to: 4 * Self.shadow.radius), showsEdge ? 1 : bubble.value)
    let outline = wave.path(on: side, of: canvas.size, shape: metrics.shape)
    canvas.clipped(outside: outline) {
      $0.shadow(of: outline, Self.shadow.color.opacity(strength), radius: Self.shadow.radius)
    }
  }

  /// Shows as much of the menu as the bubble has reached.
  func revealing(in context: Context) -> Placement {
    let isGrowing = bubble.value > 0 && bubble.value < 1 && !context.reducedMotion
    return isGrowing ? Placement(clip: .path(bubbleShape(in: context.size))) : Placement(opacity: bubble.value)
  }

  func markEdge(in canvas: inout Canvas) {
    wave.mark(on: side, shape: metrics.shape, in: &canvas)
  }

  private mutating func pull(_ drag: Drag, distance: Double, speed: Double, in context: Context) {
    let rubberBand = RubberBand(extent: context.size.width)
    let excess = max(distance - metrics.width, 0)
    let height = Self.stretch * (distance - excess + rubberBand.offset(for: excess))
    let progress = distance.progress(from: 0, to: Self.openingShare * metrics.width)
    edge.follow(Wave(base: Self.band * height, height: height, apex: drag.location.y), in: context)
    dim.follow(progress)
    guard drag.isOver else { return }
    grip = nil
    let growth = Self.stretch * speed * (excess > 0 ? rubberBand.slope(at: excess) : 1)
    let velocity = Wave(base: Self.band * growth, height: growth, apex: 0)
    let opens = abs(speed) >= Self.flingSpeed ? speed > 0 : progress >= 1
    if drag.phase == .ended, opens {
      commit(velocity: velocity, in: context)
    } else {
      edge.release(to: 0, by: Self.retreat, velocity: velocity, in: context)
      dim.spring(to: 0, by: Self.retreat, in: context)
    }
  }

  /// Opens the menu from wherever the edge is: the edge springs to the full width, and the bubble grows.
  private mutating func commit(velocity: Wave?, in context: Context) {
    state = .open
    edge.release(to: metrics.width, by: metrics.spring, velocity: velocity, in: context)
    bubble.ease(
      to: 1, duration: context.reducedMotion ? Self.quickTime : metrics.duration, curve: .linear, in: context)
    dim.spring(to: 1, by: Self.retreat, in: context)
  }

  private mutating func slideBack(in context: Context) {
    state = .open
    slide.ease(to: 0, duration: Self.quickTime, curve: .easeOut, in: context)
  }

  /// An ellipse around the middle of the menu's outer side: a dot, then as large as the menu, then beyond the window.
  private func bubbleShape(in size: Size) -> Path {
    let frame = frame(in: size)
    let span = max(size.width, size.height)
    func passing(_ values: [Double]) -> Double {
      Keyframes(values, at: [0, 0.4, 1], duration: 1).value(at: bubble.value)
    }
    let x = (metrics.direction > 0 ? frame.x : frame.maxX) + metrics.direction * passing([2, 0, 0])
    let extent = Size(passing([2, 2 * metrics.width, 2 * span]), passing([2, size.height, 2 * span]))
    return Path(ellipseIn: Rect(center: Point(x, size.height / 2), size: extent))
  }
}
