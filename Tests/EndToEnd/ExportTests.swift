import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct ExportTests {
  private let scratch: Scratch
  private let flags: [String] = ["--gesture", "g", "--size", "241x321"]

  init() throws {
    scratch = try Scratch()
    try scratch.write("twang-gesture 1\nsize 500x500\n0 down 120 60\n0.5 glide 100 260\n1 up\n2.5 key F1\n", to: "g")
  }

  @Test func aFrameHasTheWindowsSizeTimesTheScale() throws {
    let frame = try scratch.render(flags + ["--at", "0.8", "--scale", "2"])
    #expect((frame.width, frame.height, frame.edge(at: 0)) == (482, 642, 300))
    #expect(
      try scratch.render(flags + ["--at", "0.8", "--points"]).count(of: 0xFF3B30, columns: 0..<241, rows: 0..<321) > 100
    )
  }

  @Test func theSVGShowsTheSamePicture() throws {
    try scratch.require([Project.twang, "render", "-o", "a.svg", "--at", "0.8"] + flags)
    try scratch.require(["rsvg-convert", "-o", "a.png", "a.svg"])
    #expect(
      try Frame(png: scratch["a.png"]).difference(from: scratch.render(flags + ["--at", "0.8"]), tolerance: 64) < 0.02)
  }

  @Test(arguments: ["gif", "mp4", "webm"])
  func aVideoDecodesToTheSameFrames(format: String) throws {
    let name = "-odd: name." + format
    try scratch.require([Project.twang, "render", "--output=" + name, "--fps", "20"] + flags)
    let probe = [
      "ffprobe", "-v", "error", "-show_entries", "stream=width,height:format=duration", "-of", "default=nw=1:nk=1",
    ]
    let facts = try scratch.require(probe + ["file:" + name]).split(separator: "\n").compactMap { Double($0) }
    #expect(facts == (format == "mp4" ? [242, 322, 2.55] : [241, 321, 2.55]))
    let tags = try scratch.require(["ffprobe", "-v", "error", "-show_streams", "file:" + name])
    #expect(format == "gif" || tags.contains("color_primaries=bt709") && tags.contains("color_transfer=iec61966-2-1"))
    let decode = [
      "ffmpeg", "-i", "file:" + name, "-vf", "format=bgra,crop=241:321:0:0", "-r", "20", "-f", "rawvideo", "-",
    ]
    let pixels = try scratch.run(decode).outputData
    let length = 241 * 321 * 4
    for index in [0, 5, 22] {
      let frame = Frame(width: 241, height: 321, bytes: Array(pixels.dropFirst(index * length).prefix(length)))
      #expect(
        try frame.difference(from: scratch.render(flags + ["--at", "\(Double(index) / 20)"]), tolerance: 40) < 0.01)
    }
    #expect(try scratch.names() == [name, "g"])
  }

  @Test(arguments: [
    (nil, "needs ffmpeg"), ("echo 'disk full' >&2; exit 1", "disk full"),
    (
      "for out; do :; done; cat >/dev/null; echo half >${out#file:}; echo \"Error writing trailer of $out: Disk full\" >&2",
      "cannot write out/a.gif: ffmpeg: Error writing trailer of out/a.gif: Disk full"
    ),
    ("cat >/dev/null", "before it had written"),
    ("touch started; cat >/dev/null; sleep 99", "interrupted"),
  ])
  func aFailedExportHarmsNothing(ffmpeg: String?, cause: String) throws {
    try scratch.write("precious", to: "out/a.gif")
    _ = try installFFmpeg(ffmpeg ?? "")
    if ffmpeg == nil { try scratch.require(["chmod", "-x", "bin/ffmpeg"]) }
    let command = ["/usr/bin/env", "--ignore-signal=CHLD", Project.twang, "render", "-o", "out/a.gif"]
    let run = try scratch.start(command + flags, with: ["PATH": scratch["bin"]])
    if cause == "interrupted" {
      try waitUntil("the encoder") { scratch.exists("started") }
      run.send(SIGINT)
    }
    #expect(try run.wait() == (cause == "interrupted" ? 128 + SIGINT : 1))
    #expect(run.wasKilled == (cause == "interrupted"))
    #expect(run.errorLines.count == 1, "\(run.errors)")
    #expect(run.errors.contains(cause), "\(run.errors)")
    #expect(try scratch.names(in: "out") == ["a.gif"])
    #expect(try scratch.read("out/a.gif") == "precious")
  }

  @Test func anExportUnderNohupOutlivesItsTerminal() throws {
    let script = "touch started; until [ -e go ]; do sleep 0.05; done; exec ffmpeg \"$@\""
    let run = try scratch.start(
      ["/usr/bin/nohup", Project.twang, "render", "-o", "a.gif"] + flags, with: installFFmpeg(script))
    try waitUntil("the encoder") { scratch.exists("started") }
    run.send(SIGHUP)
    try scratch.write("", to: "go")
    #expect(try run.wait() == 0)
    #expect(scratch.exists("a.gif"))
  }

  @Test(arguments: ["a.png", "a.svg", "a.mp4"])
  func aFullDiskHarmsNothing(name: String) throws {
    try scratch.write("precious", to: name)
    let run = try scratch.run(["prlimit", "--fsize=3000", Project.twang, "render", "-o", name] + flags)
    #expect(run.status == 1, "\(run.errors)")
    #expect(run.errorLines.count == 1, "\(run.errors)")
    #expect(run.errors.contains("cannot write \(name): "), "\(run.errors)")
    #expect(try scratch.names() == [name, "g"])
    #expect(try scratch.read(name) == "precious")
  }

  @Test func anEndlessVideoIsRefusedAtOnce() throws {
    try scratch.write("twang-gesture 1\n80000 up", to: "g")
    #expect(
      try scratch.run([Project.twang, "render", "-o", "a.mp4"] + flags).errors.contains("past the limit of 3600 s"))
  }

  private func installFFmpeg(_ script: String) throws -> [String: String] {
    try scratch.install(script: "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script, as: "bin/ffmpeg")
    return ["PATH": scratch["bin"]]
  }

  @Test func anFFmpegWithoutTheEncoderIsRefused() throws {
    let path = try installFFmpeg(#"exec ffmpeg $(echo "$@" | sed s/libx264/absent/)"#)
    let run = try scratch.run([Project.twang, "render", "-o", "a.mp4"] + flags, with: path)
    #expect(run.status == 1)
    #expect(run.errors.contains("no libx264 encoder; write .webm"))
    #expect(!scratch.exists("a.mp4"))
  }

  @Test func aKilledExportLeavesNothing() throws {
    let path = try installFFmpeg("touch bin/started; cat >/dev/null; sleep 99")
    let run = try scratch.start([Project.twang, "render", "-o", "a.gif"] + flags, with: path)
    try waitUntil("the encoder") { scratch.exists("bin/started") }
    run.send(SIGKILL)
    _ = try run.wait()
    try scratch.require(["env", "--ignore-signal=CHLD", Project.twang, "render", "-o", "b.gif", "--fps", "2"] + flags)
    #expect(try scratch.names() == ["b.gif", "bin", "g"])
  }

  @Test func anOutputIsTreatedAsCpWould() throws {
    // Without these rights, root is bound by a file's mode like anyone else.
    let user = geteuid() == 0 ? ["setpriv", "--bounding-set=-dac_override"] : []
    func render(to name: String) throws -> Program {
      try scratch.run(user + [Project.twang, "render", "--at", "0", "-o", name])
    }
    for name in ["locked.png", "real.png"] { try scratch.write("precious", to: name) }
    try scratch.require([
      "sh", "-c", "chmod 444 locked.png; chmod 640 real.png; ln -s no loose.png; ln -s real.png link.png",
    ])
    #expect(try render(to: "locked.png").errorLines == ["twang: cannot write locked.png: Permission denied"])
    #expect(try render(to: "loose.png").errors.contains("a link to no, which does not exist"))
    #expect(try render(to: "link.png").status == 0)
    #expect(try Frame(png: scratch["real.png"]).width == 420)
    #expect(try scratch.read("locked.png") == "precious")
    #expect(try scratch.require(["stat", "-c", "%a", "real.png", "link.png", "loose.png"]) == "640\n777\n777\n")

    let latin1 =
      #"n=$(printf 'caf\351'); mkdir $n; cd $n; cp ../g $n; "$0" render --gesture $n --at 0 -o $n.png; test -s $n.png"#
    try scratch.require(["sh", "-ec", latin1 + "; cd ..; rm -r $n", Project.twang])
  }

  @Test func anInputIsNeverTheOutput() throws {
    try scratch.require(["ln", "-s", "g", "g.svg"])
    let run = try scratch.run([Project.twang, "render", "-o", "g.svg"] + flags)
    #expect(run.status == 1)
    #expect(try scratch.read("g").hasPrefix("twang-gesture"))
  }

  @Test func aVideoOfAnOddSizeIsPaddedWithItsOwnEdge() throws {
    let flags = ["--effect", "tasks", "--theme", "dark", "--size", "241x321", "--to", "0.1"]
    try scratch.require([Project.twang, "render", "-o", "a.mp4"] + flags)
    try scratch.require(["ffmpeg", "-v", "error", "-i", "a.mp4", "-frames:v", "1", "-pix_fmt", "rgb24", "a.png"])
    let frame = try Frame(png: scratch["a.png"])
    #expect([frame[241, 200], frame[5, 321]].allSatisfy { $0 & 0xC0C0C0 == 0 })
  }
}
