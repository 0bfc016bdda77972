import TwangCommandLine
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

extension Flag {
  fileprivate static let output: Flag = Flag(
    "output", short: "-o", value: "FILE", help: "write a .png, .svg, .gif, .mp4 or .webm file")
  fileprivate static let at: Flag = Flag("at", value: "SECONDS", help: "write the one frame at this time")
  fileprivate static let from: Flag = Flag("from", value: "SECONDS", help: "start a video or a sheet at this time")
  fileprivate static let to: Flag = Flag("to", value: "SECONDS", help: "end a video or a sheet at this time")
  fileprivate static let scale: Flag = Flag("scale", value: "N", help: "set the device pixels to a logical one (1)")
  fileprivate static let fps: Flag = Flag("fps", value: "N", help: "set the frames a second (60, or 50 for GIF)")
  fileprivate static let noFinger: Flag = Flag("no-finger", help: "leave out the finger and the pointer")
}

/// `twang render`.
package struct RenderCommand {
  package static let subcommand: Subcommand = Subcommand(
    "render", summary: "Draw a frame, a contact sheet or a video, with no compositor", usage: "-o FILE [FLAG]...",
    flags: [
      .output, .effect, .gesture, .at, .from, .to, .size, .scale, .fps, .slow, .set, .preset, .points, .noFinger,
      .theme, .reducedMotion, .plugin,
    ]
  ) { arguments throws(Problem) in try RenderCommand(arguments).run() }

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
    try arguments.forbid(.at, with: [.from, .to])
    guard moment == nil || VideoFormat(rawValue: format) == nil else {
      throw .misuse("--at writes one frame, so it needs a .png or .svg file")
    }
  }

  func run() throws(Problem) {
    let rate = try arguments.number(.fps, in: 1...1000)
    let slowdown = try arguments.number(.slow, in: 1...64) ?? 1
    let setup = try Setup(arguments, gesture: .gesture)
    var playback = setup.configuration.play(setup.gestureOrDemo)
    let loop = EventLoop()
    let signalWatcher = try SignalWatcher(loop: loop)
    let file = try AtomicFile(for: path)
    let video = VideoFormat(rawValue: format)
    let timeline = ExportTimeline(
      playback: playback, images: setup.images, showsPoints: arguments.has(.points),
      showsFinger: !arguments.has(.noFinger) && (video == nil || setup.gesture == nil),
      span: try span(of: playback))
    if let video {
      try checkLimits(timeline.size)
      try VideoExport(timeline: timeline, format: video, scale: scale, rate: rate, slowdown: slowdown)
        .write(to: file, loop: loop, signalWatcher: signalWatcher)
    } else if let moment {
      playback.seek(to: moment)
      try write(
        playback.resampledHost.displayList(scale: scale, showsPoints: timeline.showsPoints),
        playback.effectHost.options.size,
        images: setup.images, to: file)
    } else {
      let sheet = ContactSheet(timeline: timeline)
      try write(sheet.displayList(scale: scale), sheet.size, images: setup.images, to: file)
    }
    loop.runOnce(until: 0)
    try signalWatcher.check("interrupted; \(path) was not written")
    try file.commit()
    loop.runOnce(until: 0)
    try signalWatcher.check()
  }

  private func span(of playback: Playback) throws(Problem) -> ClosedRange<Double> {
    if let moment { return moment...moment }
    let from = try arguments.number(.from, in: 0...Recording.longestSeconds)
    let to = try arguments.number(.to, in: 0...Recording.longestSeconds)
    let end = to ?? playback.endTime
    guard from ?? 0 < end || from == nil && to == nil else {
      let limit = to == nil ? "the animation's end at \(end.fixed(2)) s" : "--to, which is \(end.exact)"
      throw .misuse("--from, which is \((from ?? 0).exact), must come before \(limit)")
    }
    return (from ?? 0)...end
  }

  private func write(_ list: DisplayList, _ size: Size, images: ImageFiles, to file: AtomicFile) throws(Problem) {
    try checkLimits(size)
    if format == ".svg" { return try file.append(VectorWriter.svg(of: list, size: size, scale: scale, images: images)) }
    let offscreen = OffscreenImage(images: images)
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
