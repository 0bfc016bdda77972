import TwangKit

/// A chapter of the sample book, about one thing that is folded from paper.
struct Chapter {
  /// One flat face of a paper model, on a grid 100 across. A positive tone is lighter, and a negative one darker.
  typealias Facet = (outline: String, tone: Double)

  let title: String
  let color: Color
  var ink: Color = .white
  /// What to try on this page.
  let hint: String
  let text: String
  let facets: [Facet]
  /// The faces of one blade, if the model is a pinwheel.
  var blade: [Facet] = []

  var spins: Bool { !blade.isEmpty }

  func drawModel(in frame: Rect, turns: Double, on canvas: inout Canvas) {
    let square = Rect(center: frame.center, size: Size(frame.height, frame.height))
    func draw(_ facets: [Facet], in canvas: inout Canvas) {
      for facet in facets {
        let path = Path(svg: facet.outline).fitted(in: square, viewBox: Rect(Size(100, 100)))
        let tone = color.mixed(with: facet.tone > 0 ? .white : .black, by: abs(facet.tone))
        canvas.fill(path, tone)
        // The outline closes the hairline between two faces. A blade's faces overlap instead, which is quicker to draw.
        if !spins { canvas.stroke(path, tone, width: 0.6) }
      }
    }
    canvas.describe(Element(.image, title, frame: square)) { canvas in
      canvas.fill(Path(circleAt: square.center, radius: 0.5 * square.width), color.opacity(0.14))
      draw(facets, in: &canvas)
      let hub = square.origin + Point(0.5, 0.44) * square.width
      for quarter in spins ? [0, 0.25, 0.5, 0.75] : [] {
        canvas.rotated(turns: turns + quarter, around: hub) { draw(blade, in: &$0) }
      }
      if spins { canvas.fill(Path(circleAt: hub, radius: 0.025 * square.width), .white) }
    }
  }
}

extension Chapter {
  static let samples: [Chapter] = [
    Chapter(
      title: "The boat", color: Color(0xE4572E), ink: Color(0x2A0A02),
      hint: "This is a sample book. Take a corner, and draw it to the left.",
      text: """
        Most people fold a boat before anything else. It begins as a hat, and is pulled open at the last moment. \
        One made of newspaper will cross a puddle, and one rubbed with candle wax will cross a pond.
        """,
      facets: [
        ("M50 18 50 62 26 54z", 0.3), ("M50 18 74 54 50 62z", 0), ("M8 48 50 62 28 76z", -0.08),
        ("M92 48 72 76 50 62z", -0.28), ("M50 62 72 76H28z", -0.17),
      ]),
    Chapter(
      title: "The pinwheel", color: Color(0x17BEBB), ink: Color(0x063B3A),
      hint: "Tap the pinwheel, and curl the page while it turns.",
      text: """
        Cut a square from each corner, most of the way to the middle. Bring every other point to the centre, and \
        put a pin through them all. A bead behind the paper lets it run in the lightest wind.
        """,
      facets: [("M48.8 44h2.4v55.9h-2.4z", -0.55)],
      blade: [("M50 44V8l18 18v4z", -0.18), ("M50 44 68 26v18z", 0.35)]),
    Chapter(
      title: "The dart", color: Color(0xFFC914), ink: Color(0x4A3800),
      hint: "Flick quickly, and several pages are in the air at once.",
      text: """
        A dart takes five folds, and the first decides the rest. If it dives, bend the back of each wing up a \
        little. If it turns, look at it from the nose, and make the two wings match. Then throw it gently.
        """,
      facets: [
        ("M86 22 36 58 42 80 48 63z", -0.32), ("M42 80 48 63 56 68z", -0.2), ("M86 22 10 48 36 58z", 0.12),
        ("M86 22 48 63 70 76z", -0.06),
      ]),
    Chapter(
      title: "The kite", color: Color(0x5B5BD6),
      hint: "A page that is on its way can be caught, and held, and sent back.",
      text: """
        Two sticks, a sheet and a long string make a kite. The tail is not there for show: its drag keeps the nose \
        into the wind. In a strong breeze, tie on more of it.
        """,
      facets: [
        ("M62 8 34 26 56 34z", 0.4), ("M62 8 78 40 56 34z", 0.1), ("M34 26 46 72 56 34z", 0),
        ("M78 40 46 72 56 34z", -0.25), ("M46 71c-3 12-14 6-20 17l1 .5c6-10 17-4 20-17z", -0.3),
        ("M33 75l10 10 1-9-10 9z", 0.2),
      ]),
    Chapter(
      title: "The fox", color: Color(0xEE7B22), ink: Color(0x3F1D02),
      hint: "Drag to the right, and the page before comes back.",
      text: """
        Fold a square into a triangle, and bring both sharp corners up to be ears. That is nearly all. Paper that \
        is orange on one side and white on the other does the rest of the work.
        """,
      facets: [
        ("M22 16 44 38 18 50z", -0.22), ("M78 16 82 50 56 38z", -0.36), ("M18 50 38 58 50 84z", 0.78),
        ("M82 50 50 84 62 58z", 0.62), ("M50 34V84L38 58 18 50 38 34z", 0.08), ("M50 34H62L82 50 62 58 50 84z", -0.08),
        ("M46 76h8L50 85zM33 50l7 3-2-6zM67 50l-7 3 2-6z", -0.8),
      ]),
    Chapter(
      title: "The tulip", color: Color(0xD6336C),
      hint: "This is the last page, so it only lifts a little.",
      text: """
        A tulip is folded flat and then blown up through a hole in its base, like a paper balloon. Peel the four \
        petals down one by one, and stand it on a stem that is folded from a second sheet.
        """,
      facets: [
        ("M48.8 56h2.4v36h-2.4z", -0.55), ("M50 92 24 62 42 72z", -0.42), ("M50 92 76 62 58 72z", -0.55),
        ("M50 12 64 32 50 58 36 32z", -0.25), ("M28 18 56 60H42L28 44z", 0.25), ("M72 18V44L58 60H44z", 0),
      ]),
  ]
}
