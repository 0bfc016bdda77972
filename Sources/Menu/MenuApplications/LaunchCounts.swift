import TwangStrings
import TwangSystem

/// How often each application was launched: a file of `COUNT ID` lines.
package struct LaunchCounts {
  private static var path: String? { Environment.stateFolder.map { $0 + "/launches" } }

  private var counts: [String: Int] = [:]

  package init() {
    let bytes = Self.path.flatMap { Files.obstacle(toReading: $0) == nil ? try? Files.read($0, megabytes: 4) : nil }
    for line in String(systemBytes: bytes ?? []).split(whereSeparator: \.isNewline) {
      let words = line.split(separator: " ", maxSplits: 1)
      if words.count == 2, let count = Int32(words[0]) { counts[words[1].trimmed] = Int(count) }
    }
  }

  package subscript(id: String) -> Int { counts[id] ?? 0 }

  package static func noteLaunch(of id: String) throws(Problem) {
    guard let path else { return }
    try Files.makeFolder(Files.folder(of: path))
    try Files.withLock(on: Files.folder(of: path)) { () throws(Problem) in
      var counts = LaunchCounts().counts
      counts[id, default: 0] += 1
      try AtomicFile.write(
        counts.sorted { $0.key < $1.key }.flatMap { "\($0.value) \($0.key)\n".systemBytes }, to: path)
    }
  }
}
