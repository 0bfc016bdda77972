import TwangCairo
import TwangKit
import TwangMessages
import TwangStage
import TwangSystem

/// `twang render`.
struct RenderCommand {
  private static let largestSide: Double = 16384
  private static let mostPixels: Double = 134_217_728

  private let arguments: Arguments
  private let path: String
  private let format: String
  private let scale: Double
  private let moment: Double?

  init(_ arguments: Arguments) throws(Problem) {
    guard let path = arguments.value(.output) else { throw .misuse("render needs -o FILE, such as -o out.png") }
    try arguments.forbidSameFile(.output, as: .gesture, .preset)
    let name = Files.name(of: path)
    self.arguments = arguments
    self.path = path
    format = name.lastIndex(of: ".").map { name[$0...].lowercased() } ?? ""
    let formats = [".png", ".svg"] + VideoFormat.allCases.map(\.rawValue)
    guard formats.contains(format) else { throw .unknown("file ending", format, among: formats) }
    scale = try arguments.number(.scale, in: 0.1...16) ?? 1
    moment = try arguments.number(.at, in: 0...Recording.longestSeconds)
    guard moment == nil || VideoFormat(rawValue: format) == nil else {
      throw .misuse("--at writes one frame, so it needs a .png or .svg file")
    }
  }

  func run() throws(Problem) {
    let rate = try arguments.number(.fps, in: 1...1000)
    let slowdown = try arguments.number(.slow, in: 1...64) ?? 1
    let setup = try Setup(arguments, gesture: .gesture)
    let gesture = setup.gesture ?? Recording(demoOf: setup.launch.effect, size: setup.launch.options.size)
    var playback = setup.launch.play(gesture)
    let loop = EventLoop()
    let interruption = try Interruption(loop: loop)
    let file = try PendingFile(for: path)
    let timeline = ExportTimeline(
      playback: playback, showsPoints: arguments.has(.points), showsFinger: setup.gesture == nil)
    if let video = VideoFormat(rawValue: format) {
      try checkLimits(timeline.size)
      try VideoExport(timeline: timeline, format: video, scale: scale, rate: rate, slowdown: slowdown)
        .write(to: file, loop: loop, interruption: interruption)
    } else if let moment {
      playback.seek(to: moment)
      try write(
        playback.stage.displayList(scale: scale, showsPoints: timeline.showsPoints), playback.stage.options.size,
        to: file)
    } else {
      let sheet = ContactSheet(timeline: timeline)
      try write(sheet.displayList(scale: scale), sheet.size, to: file)
    }
    loop.turn(until: 0)
    try interruption.check("interrupted; \(path) was not written")
    try file.commit()
    loop.turn(until: 0)
    try interruption.check()
  }

  private func write(_ list: DisplayList, _ size: Size, to file: PendingFile) throws(Problem) {
    try checkLimits(size)
    if format == ".svg" { return try file.append(VectorWriter.svg(of: list, size: size, scale: scale)) }
    let offscreen = OffscreenImage()
    offscreen.show(list, size: size, scale: scale)
    try file.append(offscreen.bitmap.png())
  }

  private func checkLimits(_ size: Size) throws(Problem) {
    let pixels = Size((size.width * scale).rounded(), (size.height * scale).rounded())
    guard max(pixels.width, pixels.height) <= Self.largestSide, pixels.width * pixels.height <= Self.mostPixels else {
      throw .misuse(
        "\(pixels.text) pixels is past the limit of \(Self.largestSide.exact) a side and \(Self.mostPixels.exact) in all"
      )
    }
  }
}
