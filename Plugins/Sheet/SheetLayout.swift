import TwangKit

/// Where a sheet and its stops are in an area.
struct SheetLayout {
  /// The height of the low stop.
  static let lowest: Double = 148
  /// The space above the high stop.
  private static let topGap: Double = 40
  /// A stop this near to the stop below it is dropped.
  private static let leastStep: Double = 60
  private static let widest: Double = 640
  private static let handleHeight: Double = 28
  private static let titleHeight: Double = 32

  let size: Size
  var hasTitle: Bool = false
  /// The sheet's height at each stop. A dropped stop has the height of the stop below it.
  private var heights: [Double] = [lowest]

  init(size: Size) {
    self.size = size
    for (below, height) in [size.height / 2, size.height - Self.topGap].enumerated() {
      heights.append(height - heights[below] > Self.leastStep ? height : heights[below])
    }
  }

  subscript(stop: SheetStop) -> Double { heights[stop.rawValue] }

  /// The content's frame, in the sheet's coordinates.
  var contentFrame: Rect {
    let top = Self.handleHeight + (hasTitle ? Self.titleHeight : 0)
    return Rect(x: 0, y: top, width: min(size.width, Self.widest), height: self[.high] - top)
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
    Rect(Size(contentFrame.width, contentFrame.minY)).moved(by: frame(at: height).origin)
  }

  /// How far the page has receded: 0 up to the middle stop, and 1 at the high stop.
  func recession(at height: Double) -> Double {
    self[.high] > self[.middle] ? height.progress(from: self[.middle], to: self[.high]) : 0
  }
}
