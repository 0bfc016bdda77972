/// Drops a terminal's escape sequences and C1 controls (ECMA-48) from UTF-8 that arrives in pieces.
package struct EscapeFilter {
  private enum State {
    case text, escape, escapeTail, controlSequence, controlString
  }

  private static let escape: UInt8 = 0x1B
  private static let bell: UInt8 = 0x07
  /// In UTF-8, each C1 control starts with this byte.
  private static let controlLead: UInt8 = 0xC2

  private var state: State = .text
  private var isAfterLead: Bool = false

  package init() {}

  package static func plainText(_ bytes: [UInt8]) -> String {
    var filter = EscapeFilter()
    return String(decoding: filter.pass(bytes), as: UTF8.self)
  }

  package mutating func pass(_ bytes: [UInt8]) -> [UInt8] {
    var kept: [UInt8] = []
    kept.reserveCapacity(bytes.count)
    for byte in bytes {
      if isAfterLead {
        isAfterLead = false
        if (0x80..<0xA0).contains(byte) {
          // A C1 control is short for an escape and a letter.
          state = Self.state(afterEscapeAnd: byte - 0x40)
          continue
        }
        if keeps(Self.controlLead) { kept.append(Self.controlLead) }
      }
      if byte == Self.controlLead { isAfterLead = true } else if keeps(byte) { kept.append(byte) }
    }
    return kept
  }

  private mutating func keeps(_ byte: UInt8) -> Bool {
    if byte == Self.escape {
      state = .escape
      return false
    }
    // A broken sequence must not swallow the text after it, least of all the next line.
    let breaksSequence = state == .controlString ? byte == UInt8(ascii: "\n") : byte < 0x20 || byte > 0x7E
    if breaksSequence { state = .text }
    switch state {
    case .text: return true
    case .escape: state = Self.state(afterEscapeAnd: byte)
    case .escapeTail: if byte >= 0x30 { state = .text }
    case .controlSequence: if byte >= 0x40 { state = .text }
    case .controlString: if byte == Self.bell { state = .text }
    }
    return false
  }

  private static func state(afterEscapeAnd byte: UInt8) -> State {
    switch Unicode.Scalar(byte) {
    case "[": .controlSequence
    case "]", "P", "X", "^", "_": .controlString
    case " "..."/": .escapeTail
    default: .text
    }
  }
}
