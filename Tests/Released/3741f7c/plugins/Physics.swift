import Foundation
import TwangKit

/// Every motion, event and sum, each shown as a bar. It imports Foundation, whose names must not clash with the kit's.
struct Physics: Effect {
  static let description = EffectDescription(name: "physics", summary: "Every motion as a bar")

  @Parameter(0.1...1, help: "Lower bounces more") var damping = 0.4

  var held = Motion()
  var grabbed = Motion(20)
  var flung = Motion(40)
  var eased = Motion()
  var edge = ElasticEdge(base: 20)
  var counts = [Double](repeating: 0, count: 8)
  var now = 0.0
  var released: Double?
  var timer: Timer?

  var isAtRest: Bool {
    let isOver = released.map { now - $0 >= 2 } ?? true
    return held.isAtRest && grabbed.isAtRest && flung.isAtRest && eased.isAtRest && edge.isAtRest && isOver
  }
  var plottedValue: Double { held.value }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): handle(drag, in: context)
    case .tap(let point): counts[0] += point.length / 10
    case .wheel(let distance): counts[1] += distance.y
    case .key(.left), .key(.right), .key(.up), .key(.down), .key(.escape): counts[2] += 10
    case .key(let key): counts[3] += key == Key(stringLiteral: "F5") ? 40 : Double(key.name.count)
    case .resize(let size): counts[4] = (size.width + context.size.height) / 10
    case .feed(let feed): counts[5] = Double(feed.rows.count + feed.menu.count)
    case .parametersChanged: counts[6] += context.reducedMotion ? 5 : 15
    default: break
    }
  }

  mutating func handle(_ drag: Drag, in context: Context) {
    let spring = Spring(duration: 0.9, dampingRatio: damping)
    var wave = Wave(base: 20, height: 0, apex: drag.location.x)
    wave.height = RubberBand(extent: 200, reaching: 60).offset(for: drag.location.y - drag.start.y) / 3
    held.follow(drag.translation.y, during: drag, in: context)
    switch drag.phase {
    case .began:
      grabbed.grab(at: drag.motionless.translation.x, in: context)
      edge.grab(at: wave, in: context)
    case .moved:
      grabbed.follow(abs(drag.translation.x))
      edge.follow(wave, in: context)
    case .ended:
      flung.coast(velocity: drag.velocity.y / 10, in: context)
      eased.ease(to: 150, duration: 0.6, curve: Curve(0.3, 0.1, 0.2, 1), in: context)
      released = context.time
    case .cancelled: eased.jump(to: 7)
    }
    if let axis = drag.axis {
      switch axis {
      case .horizontal: counts[7] = 30
      case .vertical: counts[7] = 60
      }
    }
    guard drag.isOver else { return }
    held.spring(to: 60, by: spring, velocity: drag.velocity.y, in: context)
    edge.release(to: wave.base, by: spring, velocity: Wave(base: 0, height: 50, apex: wave.apex), in: context)
  }

  mutating func advance(to time: Double) {
    now = time
    held.advance(to: time)
    grabbed.advance(to: time)
    flung.advance(to: time)
    eased.advance(to: time)
    edge.advance(to: time)
  }

  func draw(in canvas: inout Canvas) {
    for side in [Edge.top, .bottom, .left, .right] {
      let tint: UInt32 =
        switch side {
        case .top: 0xD9A93F
        case .bottom: 0x4AAFD9
        case .left: 0x76B862
        case .right: 0xF2849E
        }
      canvas.fill(edge.wave.path(on: side, of: canvas.size), Color(tint).opacity(0.5))
    }
    edge.wave.mark(on: .top, in: &canvas)
    for (index, length) in (counts + motions + sums).enumerated() {
      let bar = Rect(x: 40, y: 44 + 8 * Double(index), width: length.clamped(to: 1...220), height: 6)
      canvas.fill(Path(bar), Color(0x394359))
    }
    canvas.text(String(format: "%.1f", held.value), at: Point(200, 30), TextStyle())
  }

  var motions: [Double] {
    let age = min(released.map { now - $0 } ?? 0, 2)
    let springs = [Spring(response: 0.5, dampingRatio: 0.5), Spring(stiffness: 120, damping: 8, mass: 2)]
    let frames = Keyframes([10, 200, 80], at: [0, 0.3, 1], duration: 1.2, curve: .easeInOut)
    var bars: [Double] = [held.value, held.target, 100 + held.velocity / 20, grabbed.value, flung.value, eased.value]
    for spring in springs {
      bars.append(100 + spring.displacement(from: 80, velocity: 100, after: age))
      bars.append(spring.frequency * spring.dampingRatio)
    }
    for curve in [Curve.linear, .easeIn, .easeOut] { bars.append(200 * curve.value(at: age)) }
    bars.append(200 * RubberBand(extent: 300).slope(at: held.value))
    return bars + [frames.value(at: age), 100 * frames.duration]
  }

  var sums: [Double] {
    var box = Rect(x: 10, y: 20, width: 30, height: 40)
    box.x += box.width
    box.y += box.height
    let point = (Point(3, 4) * 10 - Point.zero).mixed(with: box.center, by: 0.5)
    let angles: Double = sin(1.0) + cos(1.0) + tan(0.5) + asin(0.5) + acos(0.5) + atan2(1.0, 2.0)
    let powers: Double = exp(1.0) + log(9.0) + pow(2.0, 3.0) + sqrt(16.0) + hypot(3.0, 4.0)
    return [
      box.minX + box.midX + box.minY, point.x + point.y, box.contains(point) ? 90 : 30, 20 * angles, 5 * powers,
      10.0.mixed(with: 200, by: 4.0.progress(from: 0, to: 10)),
    ]
  }
}
