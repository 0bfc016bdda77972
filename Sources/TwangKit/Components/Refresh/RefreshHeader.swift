/// The appearance of a pull to refresh. ``Refreshable`` handles all input and state, so a header only draws.
public protocol RefreshHeader {
  /// Draws the top bar, which is ``TopBar/height`` high, and the area that the pull opens below the bar. The canvas
  /// covers the whole ``Refreshable``.
  func draw(_ state: RefreshState, in canvas: inout Canvas)

  /// The header's distances and durations. The default triggers at a pull of 80 px, and stays 60 px open while loading.
  func style(in context: Context) -> RefreshStyle

  /// Draws the load-more indicator. The default is a grey ring.
  func drawFooter(_ footer: RefreshFooter, in canvas: inout Canvas)

  /// How far to fade the content, from 0 to 1. It fades to white, or in the dark theme to the page colour. The default
  /// is 0.
  func contentFade(_ state: RefreshState) -> Double
}

extension RefreshHeader {
  /// The default style, with a trigger of 80 px and a hold of 60 px.
  public func style(in context: Context) -> RefreshStyle { RefreshStyle(trigger: 80, hold: 60) }

  /// Draws a grey ring that fills during the pull, and spins while loading.
  public func drawFooter(_ footer: RefreshFooter, in canvas: inout Canvas) {
    let arc = Path(
      arcAround: footer.frame.center, radius: 11, from: footer.turns, to: footer.turns + 0.8 * footer.progress)
    canvas.stroke(arc, Color(0x8A8F9C), width: 2)
  }

  /// Leaves the content as it is.
  public func contentFade(_ state: RefreshState) -> Double { 0 }

  /// A copy with some properties changed, such as the defaults of its parameters.
  public func configured(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}
