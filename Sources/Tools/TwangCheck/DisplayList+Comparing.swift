import TwangKit

extension DisplayList {
  /// Whether it draws the same things as `other`, with no number further off than rounding could put it.
  func resembles(_ other: DisplayList) -> Bool {
    guard self != other else { return true }
    return count == other.count && zip(self, other).allSatisfy { $0 == $1 || $0.resembles($1) }
  }

  /// Whether it draws the same things as `start` and `end`, with each number about halfway between theirs.
  func isHalfway(from start: DisplayList, to end: DisplayList) -> Bool {
    guard count == start.count, count == end.count else { return false }
    return indices.allSatisfy { self[$0].isHalfway(from: start[$0], to: end[$0]) }
  }

  var imagePaths: [String] {
    compactMap { if case .image(let image, _, _) = $0.paint { image.path } else { nil } }
  }
}

extension Command {
  private static let tolerance: Double = 0.01

  fileprivate func resembles(_ other: Command) -> Bool {
    guard let otherNumbers = other.numbers(matching: self) else { return false }
    return zip(numbers, otherNumbers).allSatisfy { abs($0 - $1) <= Self.tolerance }
  }

  fileprivate func isHalfway(from start: Command, to end: Command) -> Bool {
    if self == start, self == end { return true }
    guard let first = start.numbers(matching: self), let last = end.numbers(matching: self) else { return false }
    let middle = numbers
    let numbersAreHalfway = middle.indices.allSatisfy { index in
      let slack = abs(last[index] - first[index]) / 8 + Self.tolerance
      return abs(middle[index] - (first[index] + last[index]) / 2) <= slack
    }
    guard let group, let firstGroup = start.group, let lastGroup = end.group else { return numbersAreHalfway }
    return numbersAreHalfway && group.content.isHalfway(from: firstGroup.content, to: lastGroup.content)
  }

  /// The numbers, if this command differs from `other` in nothing else.
  private func numbers(matching other: Command) -> [Double]? {
    guard form == other.form, path?.isEvenOdd == other.path?.isEvenOdd else { return nil }
    let own = numbers
    return own.count == other.numbers.count ? own : nil
  }

  var numbers: [Double] {
    var all: [Double] = []
    forEachNumber { all.append($0) }
    return all
  }

  /// A description of the command without its numbers, for matching commands between frames.
  var form: String {
    let ink =
      switch paint {
      case .image(let image, _, let scaling): "\(image.path) \(scaling)"
      case .gradient(let gradient): if case .linear = gradient.course { "linear" } else { "radial" }
      case .color, nil: ""
      }
    return switch operation {
    case .rect: "rect \(ink)"
    case .fill: "fill \(ink)"
    case .stroke(_, let pen, _): "stroke \(pen.cap) \(ink)"
    case .shadow: "shadow"
    case .goo: "goo \(ink)"
    case .text(let line): "text \(line.style.form) \(line.bold) \(line.string)"
    case .paragraph(let text): "paragraph \(text.style.form) \(text.lineLimit ?? 0) \(text.string)"
    case .filtered(let group):
      switch group.filter {
      case .warp(let mesh): "warp \(mesh.side)"
      case .blur: "blur"
      case .glass: "glass"
      }
    case .clipRect: "clip to a rectangle"
    case .clip(_, let isInverted): "clip \(isInverted)"
    case .opacity: "opacity"
    case .mask: "mask"
    case .matte: "matte"
    case .turning: "turning"
    case .end: "end"
    case .flaw(let message): message
    }
  }
}

extension TextStyle {
  fileprivate var form: String { "\(weight) \(family ?? "") \(alignment)" }
}
