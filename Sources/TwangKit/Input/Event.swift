/// Something that happened to a part. Later releases may add cases, so end a `switch` with `default`.
@nonexhaustive
public enum Event: Sendable {
  /// A step of a drag. Two fingers on a touchpad drag too.
  case drag(Drag)
  /// A press and release in one place. Every press begins a drag, and the tap arrives after that drag has ended. The
  /// pointer may slip by 6 px, or by 16 px unless a part has a use for so short a drag.
  case tap(Point)
  /// A mouse wheel turned, by this many pixels of content. Positive y scrolls down. See ``Context/pointer``.
  case wheel(Point)
  /// A key was pressed. The arrow and page keys repeat while they are held.
  case key(Key)
  /// The effect has this size from now on.
  case resize(Size)
  /// The rows to show: sent at the start, and as the answer to a request.
  case feed(Feed)
  /// A ``Parameter`` has a new value.
  case parametersChanged
  /// A key was pressed with Ctrl, Alt or the logo key.
  case chord(Chord)
  /// An ``Alarm`` among the part's members rings.
  case alarm
  /// A ``Motion`` among the part's members has finished.
  case motionEnded
  /// The pointer is at this point over the part, or has left the part if `nil`. It needs ``Part/wantedInputs``.
  case hover(Point?)
  /// A press has stayed in one place for half a second. Its drag continues for this part alone, and no tap follows. It
  /// needs ``Part/wantedInputs``.
  case longPress(Point)
  /// A step of a pinch. Any drag has been cancelled. It needs ``Part/wantedInputs``.
  case pinch(Pinch)
  /// Text that was typed or pasted. It needs ``Part/wantedInputs``, and goes to the part with the focus. A text of
  /// more than 10,000 bytes may have been cut short, so refuse it whole, as ``TextField`` does.
  case text(String)
  /// An input method's uncommitted (preedit) text, to show at the caret. The string is empty when composition ends.
  case composing(String)
  /// The UTF-8 bytes of the latest ``composing(_:)`` text that the input method's cursor covers. Without this event,
  /// the cursor is at the end of that text.
  case composingCursor(Range<Int>)
  /// The theme, the text size or a similar setting has changed. Every context and canvas has the current appearance.
  case appearance(Appearance)
  /// A screen reader asks for one of an ``Element``'s actions. The event goes to the part that described the element.
  case action(String, item: Int?)

  var isFromKeyboard: Bool {
    switch self {
    case .key, .chord, .text, .composing, .composingCursor: true
    default: false
    }
  }

  var isEscape: Bool {
    if case .key(.escape) = self { true } else { false }
  }

  /// Whether handling the event keeps it from other parts. Broadcast events, such as a resize, reach every part.
  var isForOnePart: Bool {
    switch self {
    case .tap, .wheel, .key, .chord, .text, .composing, .composingCursor, .action: true
    default: false
    }
  }
}

/// Something that an effect asks of its host.
@nonexhaustive
public enum Request: Hashable, Sendable {
  /// Fetch the rows again. It is answered by ``Event/feed(_:)``, and replaces any unanswered request.
  case refresh
  /// Fetch further rows. It is answered by ``Event/feed(_:)``.
  case loadMore
  /// Drop the unanswered request.
  case abandon
  /// The user chose this item of the menu.
  case choose(Row)
}
