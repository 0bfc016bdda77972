/// The laid-out text of a text field, which maps between text offsets and x positions. Offsets count Unicode scalars.
struct FieldLine {
  let paragraph: Paragraph
  let isSecret: Bool
  private let stops: [CaretStop]
  private let line: (any CaretLine)?

  init(_ scalars: [Unicode.Scalar], style: TextStyle, isSecret: Bool, measurer: (any Measurer)?) {
    // Only code can set a text so long that its end is not shown.
    let shown = scalars.prefix(LineEditor.longestText)
    let text = String(scalars: shown.map { $0.isControl ? " " : $0 })
    self.isSecret = isSecret
    stops = measurer?.caretStops(in: text) ?? []
    paragraph = Paragraph(
      isSecret ? String(repeating: "•", count: max(stops.count - 1, 0)) : text, style, lineHeight: 1)
    line = measurer?.caretLine(of: paragraph)
  }

  var width: Double { line?.width ?? 0 }
  var isRightToLeft: Bool { line?.isRightToLeft ?? false }

  func x(of offset: Int) -> Double { line?.x(ofStop: stop(at: offset)) ?? 0 }
  func offset(nearest x: Double) -> Int { offset(ofStop: line?.stop(nearest: x) ?? 0) }
  func offset(after offset: Int) -> Int { stops.first { $0.offset > offset }?.offset ?? offset }

  func offset(beside offset: Int, toRight: Bool) -> Int {
    line.map { self.offset(ofStop: $0.stop(beside: stop(at: offset), toRight: toRight)) } ?? offset
  }

  /// Where the caret is after a Backspace at `offset`.
  func offset(erasingBefore offset: Int) -> Int {
    let index = stop(at: offset)
    guard index > 0 else { return offset }
    return stops[index].erasesOneScalar || offset > stops[index].offset ? offset - 1 : stops[index - 1].offset
  }

  /// The horizontal extents that a range of the text covers.
  func spans(of range: Range<Int>) -> [ClosedRange<Double>] {
    range.isEmpty ? [] : line?.spans(from: stop(at: range.lowerBound), to: stop(at: range.upperBound)) ?? []
  }

  private func stop(at offset: Int) -> Int { stops.firstIndex { $0.offset >= offset } ?? max(stops.count - 1, 0) }
  private func offset(ofStop stop: Int) -> Int { stops.prefix(stop + 1).last?.offset ?? 0 }
}

extension Unicode.Scalar {
  /// Whether it is a control character or a line break.
  var isControl: Bool { [.control, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory) }
}

extension String {
  init(scalars: some Sequence<Unicode.Scalar>) {
    self.init(UnicodeScalarView(scalars))
  }
}
