import TwangKit

/// Where a sheet and its stops are in an area.
struct SheetLayout {
  static let lowest: Double = 148
  private static let handleHeight: Double = 28

  let size: Size
  /// The sheet's height at each stop. A stop within 60 pixels of the stop below gets the same height as that stop.
  private var heights: [Double] = [lowest]

  init(size: Size) {
    self.size = size
    for (below, height) in [size.height / 2, size.height - 40].enumerated() {
      heights.append(height - heights[below] > 60 ? height : heights[below])
    }
  }

  subscript(stop: SheetStop) -> Double { heights[stop.rawValue] }

  /// The content's frame, in the sheet's coordinates.
  var contentFrame: Rect {
    Rect(x: 0, y: Self.handleHeight, width: min(size.width, 640), height: self[.high] - Self.handleHeight)
  }

  func stop(above stop: SheetStop) -> SheetStop? { SheetStop.allCases.first { self[$0] > self[stop] } }
  func stop(below stop: SheetStop) -> SheetStop? { heights.last { $0 < self[stop] }.map(self.stop(nearest:)) }
  func stop(reaching height: Double) -> SheetStop {
    SheetStop.allCases.first { self[$0] >= height } ?? stop(nearest: height)
  }

  func stop(nearest height: Double) -> SheetStop {
    SheetStop.allCases.min { abs(self[$0] - height) < abs(self[$1] - height) } ?? .low
  }

  /// The sheet's frame. It always extends below the area, so that the sheet moves without changing shape.
  func frame(at height: Double) -> Rect {
    let width = contentFrame.width
    return Rect(x: (size.width - width) / 2, y: size.height - height, width: width, height: size.height * 1.5)
  }

  func handleArea(at height: Double) -> Rect {
    Rect(Size(contentFrame.width, Self.handleHeight)).moved(by: frame(at: height).origin)
  }

  /// How far the page has receded: 0 up to the middle stop, and 1 at the high stop.
  func recession(at height: Double) -> Double {
    self[.high] > self[.middle] ? height.progress(from: self[.middle], to: self[.high]) : 0
  }
}
