import TwangKit
import Wayland

/// A seat's input method or on-screen keyboard, through text-input-v3.
final class TextInput {
  /// What the input method has sent, which takes effect together.
  private struct Edit {
    var deletedBefore: Int = 0
    var deletedAfter: Int = 0
    var typed: String = ""
    var draft = Draft()
  }

  private struct Draft: Equatable {
    var text: String = ""
    var cursor: Range<Int>?
  }

  /// The most text that is sent on each side of the caret. A message has room for 4,000 bytes.
  private static let context: (characters: Int, bytes: Int) = (200, 1900)

  private let proxy: ZwpTextInputV3
  private let dispatcher: InputDispatcher
  private var isFocused: Bool = false
  /// What the input method knows, while it is enabled.
  private var shown: Caret?
  private var edit = Edit()
  private var draft = Draft()
  private var hasEdited: Bool = false

  init?(seat: WlSeat, context: DeviceContext) {
    guard let manager = context.textInputs else { return nil }
    dispatcher = context.dispatcher
    proxy = manager.getTextInput(seat: seat)
    proxy.onEvent = { [unowned self] in handle($0) }
  }

  deinit { proxy.destroy() }

  /// Enables the input method at a caret, or disables it for `nil`.
  func show(_ caret: Caret?) {
    guard isFocused, caret != shown else { return }
    if let caret {
      if caret.isSecret != shown?.isSecret { enable(isSecret: caret.isSecret) }
      describe(caret)
    } else {
      proxy.disable()
      setDraft(Draft())
    }
    proxy.commit()
    shown = caret
    hasEdited = false
  }

  private func enable(isSecret: Bool) {
    proxy.enable()
    let secrecy = ZwpTextInputV3.ContentHint.hiddenText.rawValue | ZwpTextInputV3.ContentHint.sensitiveData.rawValue
    proxy.setContentType(
      hint: ZwpTextInputV3.ContentHint(rawValue: isSecret ? secrecy : 0), purpose: isSecret ? .password : .normal)
  }

  private func describe(_ caret: Caret) {
    let near = String(caret.before.suffix(Self.context.characters))
    let before = near.utf8.count <= Self.context.bytes ? near : ""
    let place = Int32(before.utf8.count)
    let text = before + caret.after.prefix(bytes: Self.context.bytes)
    let anchor = min(max(place + Int32(caret.selectedBytes), 0), Int32(text.utf8.count))
    proxy.setSurroundingText(text: text, cursor: place, anchor: anchor)
    proxy.setTextChangeCause(cause: hasEdited ? .inputMethod : .other)
    let frame = caret.frame.rounded(outTo: 1, within: .largestWindow)
    proxy.setCursorRectangle(
      x: Int32(frame.x), y: Int32(frame.y), width: Int32(frame.width), height: Int32(frame.height))
  }

  private func handle(_ event: ZwpTextInputV3.Event) {
    switch event {
    case .enter:
      isFocused = true
      dispatcher.noteTextFocus(true)
      shown = nil
    case .leave:
      dispatcher.noteTextFocus(false)
      show(nil)
      isFocused = false
    case .preeditString(let text, let begin, let end):
      let cursor = Int(min(begin, end))..<Int(max(begin, end))
      edit.draft = Draft(text: text, cursor: (0..<text.utf8.count).contains(cursor.lowerBound) ? cursor : nil)
    case .commitString(let text): edit.typed = text
    case .deleteSurroundingText(let before, let after):
      edit.deletedBefore = Int(before)
      edit.deletedAfter = Int(after)
    case .done:
      if let shown { apply(edit, at: shown) }
      edit = Edit()
    }
  }

  private func apply(_ edit: Edit, at caret: Caret) {
    hasEdited = true
    let before = caret.before.utf8.dropLast(max(-caret.selectedBytes, 0)).suffix(edit.deletedBefore)
    let after = caret.after.utf8.dropFirst(max(caret.selectedBytes, 0)).prefix(edit.deletedAfter)
    for bytes in Self.pieces(of: edit.deletedBefore, known: before).reversed() { send(.erase(bytes: -bytes)) }
    for bytes in Self.pieces(of: edit.deletedAfter, known: after) { send(.erase(bytes: bytes)) }
    if !edit.typed.isEmpty {
      setDraft(Draft())
      // An on-screen keyboard may send its Return as text.
      send(edit.typed == "\n" ? .key(Chord([], .enter)) : .text(edit.typed))
    }
    setDraft(edit.draft)
  }

  /// Most parts treat a deletion as a key press, so it is sent character by character. The characters of a secret are
  /// not known here.
  private static func pieces(of bytes: Int, known text: Substring.UTF8View) -> [Int] {
    guard text.count == bytes, let characters = String(validating: text, as: UTF8.self) else { return [bytes] }
    return characters.map(\.utf8.count)
  }

  private func setDraft(_ new: Draft) {
    guard new != draft else { return }
    draft = new
    send(.composing(new.text, cursor: new.cursor))
  }

  private func send(_ event: DeviceEvent) {
    dispatcher.handle(event, from: self, stamp: nil)
  }
}
