import TwangKit

extension GooeyButton {
  /// A tap and a choice by pointer, then a long press and a slide.
  public static func demo(in size: Size) -> [DemoStep] {
    let button = Drops.center(in: size)
    return [
      .tap(button), .wait(seconds: 0.38), .poster, .wait(seconds: 0.52),
      .hover(to: button - Point(0, 149), seconds: 0.6), .wait(seconds: 0.5),
      .tap(button - Point(0, 149)), .leave, .wait(seconds: 0.7), .longPress(button), .wait(seconds: 0.6),
      .glide(to: button - Point(0, 213), seconds: 0.9), .wait(seconds: 0.4), .release,
    ]
  }

  /// A sample journal.
  public static let sampleFeed: SampleFeed = .init { number, _ in
    let entries: KeyValuePairs<String, String> = [
      "Sample journal": "These entries are made up", "First frost": "The pond had a thin skin of ice",
      "Market day": "Quinces, at last", "A long walk": "Up the ridge, and back by the mill",
      "Rain": "Read all afternoon", "The heron": "On the same post as last year", "Bread": "Too dense. More water",
      "Night sky": "Counted nine meteors", "Kite weather": "Lost the tail in an oak",
    ]
    let entry = Array(entries)[wrapping: number]
    let day = ["Sun", "Sat", "Fri", "Thu", "Wed", "Tue", "Mon"][wrapping: number]
    return Row(entry.key, preview: entry.value, detail: day)
  }
}
