import TwangKit

extension ElasticWave {
  /// A sample tide table.
  public static let sampleFeed: SampleFeed = .init { number, _ in
    let places = ["Bay", "Cove", "Harbour", "Point", "Sands", "Reef", "Estuary", "Pier", "Island", "Sound", "Head"]
    let isHigh = [true, true, false, true, false][wrapping: number]
    let decimetres = isHigh ? [42, 37, 51, 46][wrapping: number] : [8, 12, 6][wrapping: number]
    let arrow = isHigh ? "M12 12V4M8.5 7.5 12 4l3.5 3.5" : "M12 4v8M8.5 8.5 12 12l3.5-3.5"
    let wave = Path(svg: "M3 18q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0" + arrow)
    return Row(
      "Sample \(places[wrapping: number])", preview: "\(isHigh ? "High" : "Low") water in \(12 + 7 * number) minutes",
      detail: "\(decimetres / 10).\(decimetres % 10) m", icon: wave, color: Color(isHigh ? 0x2A6FB8 : 0xA9DDE2))
  }
}
