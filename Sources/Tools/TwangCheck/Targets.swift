import TwangKit
import TwangRuntime

/// The positions of the things that an effect draws, for random input to aim at.
package enum Targets {
  /// The targets that are visible at `time` in a gesture. Targets that were absent at the start are repeated, so that a
  /// tap tends to continue where the previous tap led.
  package static func after(_ gesture: Recording, at time: Double, configuration: EffectConfiguration) -> [Point] {
    var configuration = configuration
    configuration.options.size = gesture.size ?? configuration.options.size
    var playback = configuration.play(gesture)
    let first = Set(places(on: playback.effectHost))
    playback.seek(to: time)
    let all = places(on: playback.effectHost)
    let new = all.filter { !first.contains($0) }
    return all + Array(repeating: new, count: new.isEmpty ? 0 : all.count / new.count).joined()
  }

  private static func places(on effectHost: EffectHost) -> [Point] {
    var seen: Set<Point> = []
    let window = Rect(effectHost.options.size)
    return effectHost.displayList().flattened.filter(\.isFinite).flatMap { command in
      command.middles.map(command.transform.apply)
    }
    .map { Point($0.x.rounded(), $0.y.rounded()) }.filter { window.contains($0) && seen.insert($0).inserted }
  }
}

extension Command {
  fileprivate var middles: [Point] {
    switch operation {
    case .rect(let rect, _): [rect.center]
    case .fill(let path, _), .goo(let path, _, _): path.contours.prefix(16).map(\.middle)
    case .stroke(let path, _, _): path.contours.prefix(4).flatMap { [$0.middle, $0.segments[0].point(at: 0.5)] }
    case .text(let line):
      if line.style.alignment == .left {
        [Point(4, 0)]
      } else {
        [Point(line.style.alignment == .right ? -4 : 0, 0)]
      }
    case .paragraph(let text): [Point((text.width ?? text.style.size) / 2, text.style.size / 2)]
    case .shadow, .filtered, .clipRect, .clip, .opacity, .mask, .matte, .turning, .end, .flaw: []
    }
  }
}

extension Contour {
  fileprivate var middle: Point {
    var path = Path(through: [segments[0].start])
    for segment in segments { path.append(segment) }
    return path.bounds.center
  }
}
