import Glibc
import Rig
import Testing
import TwangKit
import TwangRenderer

/// The blur of a group, and glass.
@Suite struct FilterTests {
  private let size = Size(400, 300)

  @Test(arguments: [0.3, 1, 2.7, 2.9, 5, 12, 30], [1, 1.5, 2])
  func aBlurredEdgeIsTheGaussiansIntegral(radius: Double, scale: Double) {
    let frame = render(size: size, scale: scale) { canvas in
      canvas.blurred(by: radius) { $0.fill(Rect(x: 200, y: 0, width: 200, height: 300), .black) }
    }
    for x in 0..<frame.width {
      let distance = (Double(x) + 0.5) / scale - 200
      let expected = 255 * (1 - erf(distance / radius / 2.0.squareRoot())) / 2
      // The black goes on beyond the window, so the top row is like any other.
      for y in [0, 99] {
        #expect(abs(Double(frame[x, y] & 255) - expected) < (radius * scale < 1.6 ? 12 : 5), "at \(x)")
      }
    }
  }

  @Test func aRadiusThatGrowsNeverMakesThePictureJump() {
    let frames = stride(from: -4.0, to: 3.5, by: 0.02).map { power in
      render(size: Size(160, 120)) { canvas in
        canvas.blurred(by: exp(power)) { canvas in
          canvas.fill(Rect(x: 41, y: 33, width: 57, height: 20), .black)
          canvas.text("Sample", at: Point(40, 80), TextStyle())
        }
      }
    }
    #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.difference(from: $1, tolerance: 9) == 0 })
  }

  /// The content's red is its y, so each pixel says which point it shows.
  @Test(arguments: [1, 2.0]) func glassRefractsOnlyItsRim(scale: Double) {
    let bar = Rect(x: 40, y: 80, width: 320, height: 100)
    let frame = render(size: size, scale: scale) { canvas in
      canvas.underGlass(Glass(Path(bar, cornerRadius: 30), blur: 0)) {
        $0.fill($0.bounds, Gradient([.black, Color(0xFF0000)], from: .zero, to: Point(0, 255)))
      }
    }
    for row in 0..<Int(130 * scale) {
      let y = (Double(row) + 0.5) / scale
      // The profile is vertical at the very edge, where the grid of the field rounds it off.
      guard !(80..<84).contains(y) else { continue }
      let rest = y < 80 ? 0 : 1 - (y - 80).progress(from: 0, to: 24)
      #expect(
        abs(Double(frame[frame.width / 2, row] >> 16) - y - 24 * (1 - (1 - rest * rest).squareRoot())) < 1.6, "at \(y)")
    }
  }

  @Test func glassFrostsAndMagnifiesOnlyWhatIsUnderIt() {
    func frame(_ glass: Glass) -> Frame {
      render(size: size) { canvas in
        canvas.background = .white
        canvas.underGlass(glass) { $0.fill(Rect(x: 195, y: 0, width: 10, height: 300), .black) }
      }
    }
    let disc = Path(circleAt: size.center, radius: 80)
    let frosted = frame(Glass(disc, blur: 8))
    #expect(frosted[200, 20] == 0)
    #expect(abs(Double(frosted[200, 150] & 255) - 255 * (1 - erf(5 / 8 / 2.0.squareRoot()))) < 4)
    let magnified = frame(Glass(disc, blur: 0, magnification: 2))
    #expect([magnified[189, 150], magnified[190, 150], magnified[190, 20]] == [0xFFFFFF, 0, 0xFFFFFF])
  }
}
