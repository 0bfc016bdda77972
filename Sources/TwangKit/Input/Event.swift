/// Something that happened to a part. Later releases may add cases, so end a `switch` with `default`.
@nonexhaustive
public enum Event: Sendable {
  /// A step of a drag. Two fingers on a touchpad drag too.
  case drag(Drag)
  /// A press and release in one place. It follows the end of its own motionless drag.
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
  /// A ``Motion`` among the part's members has arrived.
  case motionEnded
  /// The pointer is over the part, or with `nil` no longer. This and the next two need ``Part/wantedInputs``.
  case hover(Point?)
  /// A press has stayed in one place for half a second. Its drag goes on for this part alone, and ends in no tap.
  case longPress(Point)
  /// A step of a pinch. Any drag has been cancelled.
  case pinch(Pinch)
  /// This was typed or pasted. It needs ``Part/wantedInputs``, and goes to the part with the focus.
  case text(String)
  /// An input method is putting this together, to be shown at the caret until it is typed. It is empty at the end.
  case composing(String)
  /// The input method's cursor covers these UTF-8 bytes of the latest ``composing(_:)``. Without this it is at the end.
  case composingCursor(Range<Int>)
  /// The theme, the text size or the like has changed to this. Every context and canvas has the present one.
  case appearance(Appearance)
  /// A screen reader asks for one of an ``Element``'s actions. It goes to the part that has described that.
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

  /// Whether the part that uses it keeps it from the others. News, such as a size, is for all.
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
