import TwangKit
import TwangStrings

/// Says when an effect's frames would miss a 60 Hz display, and what is most to blame.
package enum FrameAdvice {
  /// One frame of the effect, and the milliseconds that the effect took to compute it and build its display list.
  package typealias Frame = (list: DisplayList, ownCost: Double)

  /// What can be left out of a picture, to see what it costs.
  private enum Kind: String, CaseIterable {
    case shadows, goo, text, images, gradients
    case shapes = "plain shapes"
    case filters = "warps, blurs and glass"
    case groups = "clips, fades and masks"
  }

  private static let frameTime: Double = 1000 / 60
  /// How many frames are profiled, ending with the slow frame. That is enough to find the cause, and more would take
  /// too long for a slow effect.
  private static let sampleLength: Int = 12

  /// One line of advice, or `nil` if 95% of the frames are on time. `render` renders display lists in order, and
  /// returns the milliseconds for each.
  package static func advice(on frames: [Frame], render: ([DisplayList]) -> [Double]) -> String? {
    let costs = zip(render(frames.map(\.list)), frames).map { $0 + $1.ownCost }
    let slowest = costs.indices.sorted { costs[$0] < costs[$1] }.dropFirst(costs.count * 95 / 100).first
    guard let slowest, costs[slowest] > frameTime else { return nil }
    let sample = frames[...slowest].suffix(sampleLength)
    // The first frame fills the caches.
    func cost(of lists: [DisplayList]) -> Double { render(lists).suffix(max(lists.count - 1, 1)).reduce(0, +) }
    let whole = cost(of: sample.map(\.list))
    let savings = Kind.allCases.map { kind in
      (name: kind.rawValue, saving: whole - cost(of: sample.map { list($0.list, without: kind) }))
    }
    let own = (name: "its own code", saving: sample.suffix(max(sample.count - 1, 1)).reduce(0) { $0 + $1.ownCost })
    let culprit = (savings + [own]).max { $0.saving < $1.saving }?.name ?? ""
    return
      "at scale 2 its slower frames take \(costs[slowest].fixed(0)) ms, which misses 60 Hz; most goes to \(culprit)"
  }

  private static func list(_ list: DisplayList, without kind: Kind) -> DisplayList {
    var isKept: [Bool] = []
    return list.filter { command in
      if command.operation == .end { return isKept.popLast() ?? true }
      let keeps = self.kind(of: command) != kind
      if command.operation.opensGroup { isKept.append(keeps) }
      return keeps
    }
  }

  private static func kind(of command: Command) -> Kind? {
    switch (command.operation, command.paint) {
    case (.shadow, _): .shadows
    case (.goo, _): .goo
    case (.filtered, _): .filters
    case (.text, _), (.paragraph, _): .text
    case (.turning, _), (.end, _), (.flaw, _): nil
    case (_, .image): .images
    case (_, .gradient): .gradients
    case (_, .color): .shapes
    case (_, nil): .groups
    }
  }
}
