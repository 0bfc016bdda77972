/// How the ends of a stroke look. Its corners are always round.
public enum LineCap: Sendable {
  /// The stroke stops at its end point.
  case butt
  /// The stroke ends in a half circle around its end point.
  case round
  /// The stroke goes past its end point by half its width.
  case square
}

package struct Pen: Hashable, Sendable {
  package var width: Double
  package var cap: LineCap

  package init(width: Double, cap: LineCap) {
    self.width = width
    self.cap = cap
  }
}

package enum Paint: Hashable, Sendable {
  case color(Color)
  /// Gradients and images are boxed, which keeps every command small.
  indirect case gradient(Gradient)
  indirect case image(Image, Rect, Image.Scaling)
}

package struct TextLine: Hashable, Sendable {
  package var string: String
  package var style: TextStyle
  package var maxWidth: Double?
  /// The ranges to set in bold, counted in characters.
  package var bold: [Range<Int>]
  /// The part of the transform that only widens the line. The line is laid out without it, and then stretched.
  package var widening: Double = 1

  init(_ string: String, style: TextStyle, maxWidth: Double?, bold: [Range<Int>] = []) {
    self.bold = bold
    self.string = string.prefix(bytes: Canvas.longestText)
    self.style = style
    self.maxWidth = maxWidth == .infinity ? nil : maxWidth
  }
}

/// One recorded step of a drawing, with the transform that was in force.
package struct Command: Hashable, Sendable {
  package enum Operation: Hashable, Sendable {
    case rect(Rect, Paint)
    case fill(Path, Paint)
    case stroke(Path, Pen, Paint)
    case shadow(Path, radius: Double, Color)
    case goo(Path, radius: Double, Paint)
    /// `text` and `paragraph` are anchored at the transform's origin.
    case text(TextLine)
    indirect case paragraph(Paragraph)
    /// A warp, a blur or glass, with the commands that it applies to.
    indirect case filtered(FilteredGroup)
    /// Each of the next six opens a group that the matching `end` closes.
    case clipRect(Rect)
    case clip(Path, isInverted: Bool)
    case opacity(Double)
    /// The group's first member is a `matte` group, whose alpha masks the other members.
    case mask
    case matte
    /// The group's rotation or scale is animating, and is given by this command's transform. This is a hint for the
    /// renderer, and does not change the picture.
    case turning
    case end
    /// Draws nothing. It reports an author's mistake that the kit has worked around.
    case flaw(String)

    package var opensGroup: Bool {
      switch self {
      case .clipRect, .clip, .opacity, .mask, .matte, .turning: true
      case .rect, .fill, .stroke, .shadow, .goo, .text, .paragraph, .filtered, .end, .flaw: false
      }
    }
  }

  package var operation: Operation
  package var transform: Transform

  package init(operation: Operation, transform: Transform) {
    self.operation = operation
    self.transform = transform
  }

  /// The same command, with `outer` applied after its own transform.
  package func then(_ outer: Transform) -> Command { Command(operation: operation, transform: transform.then(outer)) }
}

/// A whole picture, back to front.
package typealias DisplayList = [Command]
