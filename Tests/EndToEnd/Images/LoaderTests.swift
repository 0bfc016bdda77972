import Rig
import Testing
import Waiting

/// Twang with a loader that behaves as those of gdk-pixbuf 2.44 do. See `loader.c`.
@Suite(.waits) struct LoaderTests {
  /// Builds the loader, and returns the environment that makes gdk-pixbuf use it.
  private func installLoader(in scratch: Scratch) throws -> [String: String] {
    let command = #"clang -shared -fPIC -o loader.so "$0" $(pkg-config --cflags --libs gdk-pixbuf-2.0)"#
    try scratch.require(["sh", "-c", command, Project.root + "/Tests/EndToEnd/Images/loader.c"])
    let cache = """
      "\(scratch["loader.so"])"
      "sample" 4 "gdk-pixbuf" "Sample" "MIT"
      "text/plain" "application/octet-stream" ""
      "sample" ""
      "sample" "" 100


      """
    try scratch.write(cache, to: "loaders.cache")
    return ["GDK_PIXBUF_MODULE_FILE": scratch["loaders.cache"]]
  }

  @Test(arguments: [
    (1, [0xFF0000, 0x0000FF, 0xFF0000]), (3, [0x0000FF, 0xFF0000, 0x0000FF]), (6, [0xFF0000, 0xFF0000, 0x0000FF]),
  ])
  func packedRowsOfAnOddWidthAreDrawnUpright(orientation: Int, corners: [Int]) throws {
    let scratch = try Scratch()
    let environment = try installLoader(in: scratch)
    try scratch.write("sample 201 101 \(orientation)\n", to: "a.sample")
    let drawing = """
      let image = Image(file: "a.sample")
      canvas.image(image, in: Rect(canvas.size(of: image) ?? .zero))
      """
    try scratch.write(pluginSource(drawing: drawing), to: "a.swift")
    try scratch.require(
      [Project.twang, "render", "--plugin", "a.swift", "--at", "0", "-o", "a.png"], with: environment)
    let frame = try Frame(png: scratch["a.png"])
    let (right, bottom) = orientation == 6 ? (100, 200) : (200, 100)
    #expect([frame[0, 0], frame[right, 0], frame[0, bottom]] == corners)
    #expect([frame[right + 1, 0], frame[0, bottom + 1]] == [0x112233, 0x112233])
  }

  @Test func framesGoOnWhileALoaderWorks() throws {
    let sway = try Sway()
    let environment = try installLoader(in: sway.scratch)
    try sway.scratch.write("sample 201 101 1\n", to: "a.sample")
    try sway.scratch.write("", to: "hold")
    let drawing = """
      let image = Image(file: "a.sample")
      canvas.image(image, in: Rect(Size(200, 100)), .fill)
      if case .loading = canvas.state(of: image) { canvas.fill(Rect(x: 0, y: 200, width: 99, height: 99), Color(0x00FF00)) }
      """
    try sway.scratch.write(pluginSource(drawing: drawing), to: "a.swift")
    let client = try sway.open(["--plugin", "a.swift"], with: environment)
    try sway.wait(for: "a frame without the image") { $0[50, 250] == 0x00FF00 }
    try sway.scratch.require(["rm", "hold"])
    try sway.wait(for: "the image") { $0[50, 250] == 0x112233 && $0[50, 50] == 0xFF0000 }
    #expect(client.errors == "")
  }
}
