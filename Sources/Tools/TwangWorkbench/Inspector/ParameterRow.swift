import TwangKit
import TwangRuntime
import TwangStrings

/// One parameter: its name, its editable value, the control that suits its kind, and its help.
struct ParameterRow: Part, Identifiable {
  typealias Report = ParameterValue

  private static let resetArrow = Path(svg: "M-4.5-2.1A5 5 0 1 1-4.2 2.7M-5.5-6L-5-2L-1-2.5")

  let declaration: Declaration
  private let title: String
  private var value: ParameterValue
  /// Exactly one of these four controls is set.
  private var slider: Slider?
  private var toggle: Toggle?
  private var segments: Segments?
  private var picker: ColorPicker?
  private var box: Button
  private var reset: Button
  private var field: TextField?
  /// Why the typed value was rejected.
  private var complaint: String?

  init(_ declaration: Declaration, value: ParameterValue) {
    self.declaration = declaration
    self.value = value
    title = (declaration.name.split(separator: ".").last ?? "").asTitle
    box = Button("Type \(title)") { _, _ in }
    reset = Button("Reset \(title)") { button, canvas in
      let ink = Theme.faintInk.mixed(with: Theme.ink, by: button.feel.hover)
      canvas.pixelAligned(at: canvas.size.center) { $0.stroke(Self.resetArrow, ink, width: 1.5) }
    }
    switch declaration.kind {
    case .number(let range, _, let isWhole):
      // The power of ten that divides the range into some tens to some hundreds of steps.
      let step = pow(10, (log((range.upperBound - range.lowerBound) / 50) / log(10) + 1e-9).rounded(.down))
      slider = .small(title, value: value.number ?? 0, in: range, step: isWhole ? max(step, 1) : step)
    case .toggle: toggle = .small(title)
    case .choice(let names): segments = Segments(label: title, names: names)
    case .color: picker = ColorPicker(title)
    }
  }

  var id: String { declaration.name }
  var isTyping: Bool { field != nil }
  private var isChanged: Bool { value != declaration.initial }
  private var controlHeight: Double {
    if let picker { return picker.height }
    if segments != nil { return 28 }
    return toggle != nil ? 2 : 22
  }

  func height(forWidth width: Double, in context: Context) -> Double {
    22 + controlHeight + context.size(of: note(width: width)).height.rounded() + 12
  }

  mutating func show(_ value: ParameterValue) {
    self.value = value
    slider?.value = value.number ?? 0
    toggle?.isOn = value == .toggle(true)
    segments?.chosen = value.text
    if case .color(let color) = value { picker?.show(color) }
  }

  mutating func focus() {
    slider?.isFocused = true
    toggle?.isFocused = true
    segments?.isFocused = true
    picker?.swatch.button.isFocused = true
  }

  mutating func list(members: inout Members) {
    var area = members.bounds
    var line = area.cut(.top, 22)
    let frame = area.cut(.top, controlHeight, gap: 1)
    let resetFrame = line.cut(.right, 24).inset(by: -2).moved(by: Point(3, 0))
    var values: [ParameterValue] = []
    for case .changed(let number) in members.add(ifAny: &slider, in: frame) { values.append(.number(number)) }
    for case .changed(let isOn) in members.add(ifAny: &toggle, in: line) { values.append(.toggle(isOn)) }
    values += members.add(ifAny: &segments, in: frame.inset(y: 1)).map(ParameterValue.choice)
    // Going through the text makes the live value exactly the one that a preset or a recording will give.
    values += members.add(ifAny: &picker, in: frame).compactMap {
      try? declaration.value(from: ParameterValue.color($0).text)
    }
    if slider != nil || picker != nil { listValue(in: line.cut(.right, 88, gap: 4), members: &members) }
    if isChanged, !members.add(&reset, in: resetFrame, takesKeys: false).isEmpty { values.append(declaration.initial) }
    members.draw { canvas in
      if toggle == nil {
        canvas.undescribed { $0.text(title, at: Point(0, line.midY), Theme.small(), maxWidth: area.width - 116) }
      }
      canvas.text(note(width: area.width), at: area.origin)
    }
    for value in values { report(value, in: &members.context) }
  }

  /// Return on a slider starts typing, and Backspace resets the value. While a value is being typed, the field gets all
  /// keys.
  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.escape) where isTyping: stopTyping()
    case .key(.enter) where isTyping: takeTypedValue(in: &context)
    case .key where isTyping: forwardToMembers(event, in: &context)
    case .tap where isTyping:
      forwardToMembers(event, in: &context)
      if !context.isHandled { takeTypedValue(in: &context) }
    case .key(.enter) where slider?.isFocused == true || picker?.isOnSlider == true: startTyping()
    case .key("BackSpace") where context.holdsFocus, .key("Delete") where context.holdsFocus:
      report(declaration.initial, in: &context)
    default: return
    }
    context.isHandled = true
  }

  private func note(width: Double) -> Paragraph {
    let style = TextStyle(size: 11, color: complaint == nil ? Theme.faintInk : Theme.warning)
    return Paragraph(complaint ?? declaration.help, style, width: width, lineHeight: 1.3, lineLimit: 3)
  }

  private mutating func listValue(in frame: Rect, members: inout Members) {
    members.draw { canvas in
      let well = Path(frame.inset(y: 1), cornerRadius: 5)
      canvas.fill(well, Theme.well.mixed(with: Theme.control, by: isTyping ? 0 : 0.4 * box.feel.hover))
      if isTyping {
        canvas.stroke(well, complaint == nil ? Theme.accent : Theme.warning)
        return
      }
      let unit = if case .number(_, let unit, _) = declaration.kind { unit } else { "" }
      let style = Theme.small(isChanged ? Theme.accent : Theme.ink, .right)
      canvas.text(
        "\(value.text) \(unit)".trimmed, at: Point(frame.maxX - 6, frame.midY), style, maxWidth: frame.width - 10)
    }
    if !members.add(&box, in: frame, takesKeys: false).isEmpty, !isTyping { startTyping() }
    members.add(ifAny: &field, in: frame.inset(x: 6))
  }

  private mutating func startTyping() {
    field = TextField(value.text).configured {
      $0.label = title
      $0.isFocused = true
      $0.style = Theme.small()
      $0.selectAll()
    }
  }

  private mutating func stopTyping() {
    field = nil
    complaint = nil
    focus()
  }

  /// Parses the typed text like a value in a preset, and reports the value or shows the error.
  private mutating func takeTypedValue(in context: inout Context) {
    do throws(Problem) {
      report(try declaration.value(from: field?.text.trimmed ?? ""), in: &context)
      stopTyping()
    } catch {
      complaint = error.description
    }
  }
}

extension Members {
  @discardableResult
  fileprivate mutating func add<Child: Part>(ifAny part: inout Child?, in frame: Rect) -> [Child.Report] {
    guard var present = part.take() else { return [] }
    defer { part = present }
    return add(&present, in: frame)
  }
}
