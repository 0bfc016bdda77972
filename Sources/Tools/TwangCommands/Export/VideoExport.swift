import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

enum VideoFormat: String, CaseIterable {
  case gif = ".gif"
  case mp4 = ".mp4"
  case webm = ".webm"

  /// The encoder is chosen explicitly, because ffmpeg's fallback gives a blotchy picture.
  var encoder: String {
    switch self {
    case .gif: "gif"
    case .mp4: "libx264"
    case .webm: "libvpx-vp9"
    }
  }
}

/// Streams a timeline to ffmpeg, one frame at a time.
struct VideoExport {
  private static let longestSeconds: Double = 3600
  /// In frames per second. GIF delays are multiples of 10 ms, and players stretch a delay of 10 ms to 100 ms.
  private static let fastestGIF: Double = 50
  /// Without these, players guess the colour space from the size and shift the colours. Since ffmpeg 7.1 the tags
  /// come from the filter, and before that from the options.
  private static let colorFilter: String =
    "scale=out_color_matrix=bt709,setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
  private static let colorTags: [String] = [
    "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
  ]

  private let timeline: ExportTimeline
  private let format: VideoFormat
  private let scale: Double
  private let rate: Double
  private let slowdown: Double
  private let frameCount: Int
  private let program: String

  init(timeline: ExportTimeline, format: VideoFormat, scale: Double, rate wanted: Double?, slowdown: Double)
    throws(Problem)
  {
    let seconds = (timeline.span.upperBound - timeline.span.lowerBound) * slowdown
    guard seconds <= Self.longestSeconds else {
      throw Problem("the video would last \(seconds.fixed(0)) s, past the limit of \(Self.longestSeconds.exact) s")
    }
    guard let program = Environment.program(named: "ffmpeg") else {
      throw Problem("writing \(format.rawValue) needs ffmpeg, which is not installed; .png and .svg do not")
    }
    self.timeline = timeline
    self.format = format
    self.scale = scale
    self.slowdown = slowdown
    self.program = program
    rate = format == .gif ? min(wanted ?? 60, Self.fastestGIF) : wanted ?? 60
    frameCount = Int((seconds * rate - 1e-6).rounded(.up)) + 1
    if let wanted, wanted != rate {
      Console.message("a GIF plays at most \(rate.exact) frames a second, so it gets that many")
    }
  }

  func write(to file: AtomicFile, loop: EventLoop, signalWatcher: SignalWatcher) throws(Problem) {
    let progress = ProgressBar(total: frameCount * (format == .gif ? 2 : 1))
    defer { progress.clear() }
    func encode(_ options: [String], to output: AtomicFile) throws(Problem) {
      // The prefix keeps a colon in the name from being read as a protocol.
      let target = "file:" + output.path
      let outcome = try stream(options + [target], loop: loop, signalWatcher: signalWatcher, progress: progress)
      guard let cause = failure(of: outcome.exit, isWhole: outcome.isWhole && !output.isEmpty) else { return }
      throw Problem("cannot write \(file.name): \(cause.substituting(file.name, for: target))")
    }
    switch format {
    case .gif:
      // Two passes: in one, ffmpeg would hold every frame until it had the palette.
      let palette = try AtomicFile(for: file.name)
      try encode(["-vf", "palettegen", "-f", "image2pipe", "-c:v", "png"], to: palette)
      let filter = "paletteuse=dither=none:diff_mode=rectangle"
      try encode(["-f", "png_pipe", "-i", "file:" + palette.path, "-lavfi", filter, "-f", "gif"], to: file)
      withExtendedLifetime(palette) {}
    case .mp4:
      let filter = evenSidesFilter + Self.colorFilter
      let codec = ["-c:v", format.encoder, "-crf", "16", "-movflags", "+faststart"]
      try encode(["-vf", filter] + codec + Self.colorTags + ["-f", "mp4"], to: file)
    case .webm:
      let codec = ["-c:v", format.encoder, "-crf", "24", "-b:v", "0", "-cpu-used", "5", "-row-mt", "1"]
      try encode(["-vf", Self.colorFilter] + codec + Self.colorTags + ["-f", "webm"], to: file)
    }
  }

  /// H.264's usual profile needs even sides, so an odd side gets a copy of its last column or row.
  private var evenSidesFilter: String {
    let pixels = Renderer.window(for: timeline.size, scale: scale)
    let right = pixels.width % 2
    let bottom = pixels.height % 2
    guard right + bottom > 0 else { return "" }
    return "format=gbrp,pad=iw+\(right):ih+\(bottom),fillborders=right=\(right):bottom=\(bottom):mode=smear,"
  }

  /// Why the export failed, or `nil` if it succeeded. Some versions of ffmpeg exit with 0 after a write error.
  private func failure(of exit: Subprocess.Exit, isWhole: Bool) -> String? {
    if exit.errors.contains("Unknown encoder") || exit.errors.contains("Unrecognized option") {
      let other: VideoFormat = format == .webm ? .mp4 : .webm
      return "this ffmpeg has no \(format.encoder) encoder; write \(other.rawValue) instead, or install another ffmpeg"
    }
    // The first error is the cause, and the others follow from it.
    if let complaint = exit.complaints.first {
      return "ffmpeg: " + complaint.substituting("", for: "[error] ").substituting("", for: "[fatal] ")
    }
    guard exit.status == 0 else { return "ffmpeg: \(exit.cause)" }
    return isWhole ? nil : "ffmpeg ended before it had written all frames"
  }

  private func stream(_ options: [String], loop: EventLoop, signalWatcher: SignalWatcher, progress: ProgressBar)
    throws(Problem) -> (exit: Subprocess.Exit, isWhole: Bool)
  {
    let size = timeline.size
    let pixels = Renderer.window(for: size, scale: scale)
    let input = [
      "-f", "rawvideo", "-pix_fmt", "bgr0", "-s", "\(pixels.width)x\(pixels.height)", "-r", rate.exact, "-i", "-",
    ]
    var exit: Subprocess.Exit?
    let child = try Subprocess(feeding: [program, "-v", "level+error", "-y"] + input + options, loop: loop) {
      exit = $0
    }
    var timeline = timeline
    let offscreen = OffscreenImage(images: timeline.images)
    var isWhole = true
    for frame in 0..<frameCount where isWhole && !signalWatcher.hasHappened {
      var canvas = Canvas(size: size, scale: scale)
      timeline.draw(at: timeline.span.lowerBound + Double(frame) / rate / slowdown, in: &canvas)
      offscreen.show(canvas.commands, size: size, scale: scale)
      isWhole = child.feed(offscreen.bitmap.bytes)
      progress.step()
      loop.runOnce(until: 0)
    }
    child.endInput()
    defer { child.cancel() }
    while true {
      try signalWatcher.check("interrupted; nothing was written")
      if let exit { return (exit, isWhole) }
      loop.runOnce()
    }
  }
}
