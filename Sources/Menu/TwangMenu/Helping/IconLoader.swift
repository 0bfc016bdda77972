import MenuParts
import TwangKit
import TwangRenderer
import TwangStrings
import TwangSystem

/// Finds and decodes icons in a `MenuHelper` process as they come into view, and caches the recent icons.
final class IconLoader {
  /// The first byte of each of the helper's answers. The pixels follow, unless there are none.
  enum Answer: UInt8 {
    case none, picture, symbol
  }

  private struct Key: Hashable {
    let name: String
    let side: Int

    /// No file has this path; it only stands for the pixels.
    var image: Image { Image(file: "/icon/\(side)/\(name)") }
  }

  private static let mostKept: Int = 160
  /// After a fling, only the most recently requested icons are still in view.
  private static let largestBatch: Int = 64
  private static let longestName: Int = 4096

  /// Called when icons have arrived, which makes existing entries out of date.
  var onArrival: () -> Void = {}
  /// The side of an icon, in device pixels.
  var wantedSide: () -> Double = { 1 }

  private let theme: String?
  private let images: ImageFiles
  private let loop: EventLoop
  private let timer: Timer
  private var known: [Key: (icon: Entry.Icon, use: Int)] = [:]
  private var useCount: Int = 0
  private var wanted: [Key] = []
  private var batch: [Key] = []
  private var helper: Subprocess?
  private var received: [UInt8] = []

  init(theme: String?, images: ImageFiles, loop: EventLoop) throws(Problem) {
    self.theme = theme
    self.images = images
    self.loop = loop
    timer = try Timer(loop: loop)
    timer.onFire = { [unowned self] in startBatch() }
  }

  var side: Int { Int(wantedSide().rounded()) }

  func icon(named name: String) -> Entry.Icon {
    guard name.utf8.count <= Self.longestName, !name.utf8.contains(0) else { return .letter }
    let key = Key(name: name, side: side)
    useCount += 1
    known[key]?.use = useCount
    if let icon = known[key]?.icon { return icon }
    if !wanted.contains(key), !batch.contains(key) { wanted = wanted.suffix(Self.largestBatch) + [key] }
    // Start the batch later, because the frame that is being drawn will request more icons.
    if !timer.isSet { timer.set(after: 0) }
    return .pending
  }

  private func startBatch() {
    guard helper == nil, let side = wanted.last?.side else { return }
    batch = wanted.filter { $0.side == side && known[$0] == nil }
    wanted = []
    received = []
    guard !batch.isEmpty else { return }
    let task = MenuHelper.icons(side: side, theme: theme, names: batch.map(\.name))
    helper = try? Subprocess(task.commandLine, loop: loop) { [weak self] bytes in
      self?.receive(bytes)
    } onExit: { [weak self] _ in
      self?.endBatch()
    }
    if helper == nil { endBatch() }
  }

  private func receive(_ bytes: [UInt8]) {
    received += bytes
    while let key = batch.first, let answer = received.first.flatMap(Answer.init) {
      let isFound = answer != .none
      let length = 1 + (isFound ? key.side * key.side * 4 : 0)
      guard received.count >= length else { break }
      if isFound { images.adopt(Array(received[1..<length]), side: key.side, as: key.image) }
      received.removeFirst(length)
      if isFound {
        note(answer == .symbol ? .symbol(key.image) : .image(key.image))
      } else {
        note(.letter)
      }
    }
    onArrival()
  }

  private func endBatch() {
    // An icon that crashed the helper keeps its placeholder letter. The rest of the batch is requested again.
    if !batch.isEmpty { note(.letter) }
    batch = []
    helper = nil
    timer.set(after: 0)
    onArrival()
  }

  private func note(_ icon: Entry.Icon) {
    known[batch.removeFirst()] = (icon, useCount)
    guard known.count > Self.mostKept, let oldest = known.min(by: { $0.value.use < $1.value.use })?.key else { return }
    known[oldest] = nil
    images.drop(oldest.image)
  }
}
