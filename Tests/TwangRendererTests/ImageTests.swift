import FoundationEssentials
import Rig
import Testing
import TwangKit
import TwangRenderer

@Suite struct ImageTests {
  private let size = Size(80, 80)
  private let scratch: Scratch

  /// Twice as wide as high: red on the left, and on the right green over blue.
  private static let flag: String = """
    <svg xmlns="http://www.w3.org/2000/svg" width="8" height="4"><path d="M0 0h4v4H0z" fill="#f00"/>\
    <path d="M4 0h4v2H4z" fill="#0f0"/><path d="M4 2h4v2H4z" fill="#00f"/></svg>
    """

  /// The flag as a JPEG file of 2400x1200, without EXIF data.
  private static let plainJPEG = Result<Data, any Error> {
    let scratch = try Scratch()
    try scratch.write(flag, to: "flag.svg")
    try scratch.require(["rsvg-convert", "-z", "300", "-o", "flag.png", "flag.svg"])
    try scratch.require(["ffmpeg", "-v", "error", "-i", "flag.png", "-q:v", "2", "plain.jpg"])
    return try Data(contentsOf: URL(filePath: scratch["plain.jpg"]))
  }

  init() throws {
    scratch = try Scratch()
    try scratch.write(Self.flag, to: "flag.svg")
  }

  /// `plainJPEG` with an EXIF orientation.
  private func photo(orientation: UInt8 = 1, fillBytes: Int = 0) throws -> Image {
    var bytes = try Self.plainJPEG.get()
    let entry: [UInt8] = [0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
    bytes.insert(contentsOf: [0xFF, 0xE1, 0, 34] + "Exif\0\0MM\0*\0\0\0\u{8}".utf8 + entry, at: 2)
    bytes.insert(contentsOf: [UInt8](repeating: 0xFF, count: fillBytes), at: 2)
    try scratch.write(bytes, to: "photo.jpg")
    return Image(file: scratch["photo.jpg"])
  }

  /// The nearest of red, green, blue and white in each cell of a grid, row by row.
  private func letters(_ frame: Frame) -> String {
    let places = [10, 30, 50, 70].map { $0 * frame.width / 80 }
    return places.map { y in
      places.map { [0x800000: "r", 0x8000: "g", 0x80: "b", 0x808080: "."][frame[$0, y] & 0x808080] ?? "?" }.joined()
    }.joined(separator: " ")
  }

  /// The flag as a PNG file, with the orientation in an `eXIf` chunk before or after its pixels.
  private func drawing(orientation: UInt8, isBigEndian: Bool) throws -> Image {
    try scratch.require(["rsvg-convert", "-z", "30", "-o", "small.png", "flag.svg"])
    let script = """
      import struct, sys, zlib
      order = sys.argv[1]
      exif = b"eXIf" + (b"MM" if order == ">" else b"II") + struct.pack(order + "HIHHHIHHI", 42, 8, 1, 274, 3, 1, \(orientation), 0, 0)
      chunk = struct.pack(">I", len(exif) - 4) + exif + struct.pack(">I", zlib.crc32(exif))
      png, place = open("small.png", "rb").read(), 33 if order == ">" else -12
      open(sys.argv[2], "wb").write(png[:place] + chunk + png[place:])
      """
    try scratch.require(["/usr/bin/python3", "-c", script, isBigEndian ? ">" : "<", "\(isBigEndian).png"])
    return Image(file: scratch["\(isBigEndian).png"])
  }

  /// The flag as an uncompressed TIFF file of 80x40.
  private func tiff(orientation: UInt8) throws -> Image {
    let script = """
      import struct
      colors = lambda x, y: (255, 0, 0) if x < 40 else (0, 255, 0) if y < 20 else (0, 0, 255)
      pixels = bytes(level for y in range(40) for x in range(80) for level in colors(x, y))
      tags = {256: 80, 257: 40, 258: 8, 262: 2, 273: 8, 274: \(orientation), 277: 3, 279: len(pixels)}
      entries = b"".join(struct.pack("<HHII", tag, 3, 1, value) for tag, value in tags.items())
      start = struct.pack("<2sHI", b"II", 42, 8 + len(pixels))
      open("a.tif", "wb").write(start + pixels + struct.pack("<H", len(tags)) + entries + bytes(4))
      """
    try scratch.require(["/usr/bin/python3", "-c", script])
    return Image(file: scratch["a.tif"])
  }

  @Test(arguments: [
    (4, ".... rrbb rrgg ...."), (5, ".rr. .rr. .gb. .gb."), (7, ".bg. .bg. .rr. .rr."),
    (1, ".... rrgg rrbb ...."), (3, ".... bbrr ggrr ...."), (6, ".rr. .rr. .bg. .bg."), (8, ".gb. .gb. .rr. .rr."),
    (2, ".... ggrr bbrr ...."),
  ])
  func aPhotoIsUprightAndFitted(orientation: UInt8, expected: String) throws {
    let photo = try photo(orientation: orientation)
    #expect(letters(render(size: size) { $0.image(photo, in: $0.bounds, .fit) }) == expected)
    #expect(letters(try renderAsSVG(size: size) { $0.image(photo, in: $0.bounds, .fit) }.frame) == expected)
    #expect(CairoMeasurer().size(of: photo) == (orientation < 5 ? Size(2400, 1200) : Size(1200, 2400)))
    let tiff = try tiff(orientation: orientation)
    #expect(letters(render(size: size) { $0.image(tiff, in: $0.bounds, .fit) }) == expected)
    #expect(CairoMeasurer().size(of: tiff) == (orientation < 5 ? Size(80, 40) : Size(40, 80)))
    for isBigEndian in [true, false] {
      let png = try drawing(orientation: orientation, isBigEndian: isBigEndian)
      #expect(letters(render(size: size) { $0.image(png, in: $0.bounds, .fit) }) == expected)
    }
  }

  @Test func fillBytesDoNotHideAJPEGsOrientation() throws {
    let photo = try photo(orientation: 6, fillBytes: 3)
    #expect(letters(render(size: size) { $0.image(photo, in: $0.bounds, .fit) }) == ".rr. .rr. .bg. .bg.")
    #expect(CairoMeasurer().size(of: photo) == Size(1200, 2400))
  }

  @Test func fillingCutsOffWhatJutsOut() throws {
    let image = Image(file: scratch["flag.svg"])
    let frame = render(size: size) { $0.image(image, in: Rect(x: 0, y: 20, width: 80, height: 20), .fill) }
    #expect(frame[60, 22] == 0x00FF00)
    #expect(frame[60, 38] == 0x0000FF)
    #expect(frame[60, 19] == 0xFFFFFF)
    #expect(frame[60, 40] == 0xFFFFFF)
  }

  @Test func aDrawingIsSharpAtAnySize() {
    let frame = render(size: size, scale: 5) { $0.image(Image(file: scratch["flag.svg"]), in: $0.bounds) }
    #expect(frame[198, 50] == 0xFF0000)
    #expect(frame[201, 50] == 0x00FF00)
  }

  @Test func translucentPixelsAreBlended() throws {
    try scratch.write(Self.flag.replacing("fill=", with: "opacity=\".5\" fill="), to: "faint.svg")
    let frame = render(size: size) { $0.image(Image(file: scratch["faint.svg"]), in: $0.bounds) }
    #expect([0xFF7F7F, 0xFF8080].contains(frame[10, 10]))
  }

  @Test func aThumbnailIsDecodedSmall() throws {
    let photo = try photo(orientation: 6)
    let offscreen = OffscreenImage()
    for step in 0..<5 {
      let frame = Rect(x: Double(step) * 1.3, y: 0, width: 40, height: 80)
      offscreen.show(record(size: size) { $0.image(photo, in: frame, .fill) }, size: size, scale: 1)
    }
    // 75x150 pixels. The whole is 11.5 MB.
    #expect((45_000...50_000).contains(offscreen.renderer.cachedBytes.images))
  }

  @Test func whatCannotBeReadIsNamedWithItsCause() throws {
    try scratch.write("Sample text", to: "text.png")
    #expect(CairoMeasurer().size(of: Image(file: scratch["text.png"])) == nil)
    try scratch.write(Data(try Bitmap(width: 900, height: 900).png().prefix(60)), to: "cut.png")
    try scratch.write("Sample text", to: "text.xyz")
    try scratch.write(Data(contentsOf: URL(filePath: photo().path)).dropLast(2000), to: "cut.jpg")
    try scratch.require(["mkfifo", "pipe.jpg"])
    let causes = [
      "none.jpg": "no such file", "pipe.jpg": "not a regular file", "": "not a regular file",
      "text.png": "it is damaged", "text.xyz": "no loader for XYZ; install one for gdk-pixbuf",
      "cut.jpg": "it is cut off",
    ]
    for (name, cause) in causes {
      #expect(ImageFiles.failure(of: scratch[name]) == "cannot load \(scratch[name]): \(cause)")
      #expect(render(size: size) { $0.image(Image(file: scratch[name]), in: $0.bounds, .fit) }[1, 1] == 0xC8C8CC)
    }
    #expect(ImageFiles.failure(of: scratch["cut.png"])?.hasPrefix("cannot load \(scratch["cut.png"]): ") == true)
    #expect(ImageFiles.failure(of: scratch["flag.svg"]) == nil)
  }
}
