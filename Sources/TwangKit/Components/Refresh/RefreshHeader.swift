/// The look of a pull to refresh. ``Refreshable`` makes every decision, so a header only draws.
public protocol RefreshHeader {
  /// Draws the bar, ``TopBar/height`` high, and what the pull opens below it. The canvas is the whole refreshable.
  func draw(_ state: RefreshState, in canvas: inout Canvas)

  /// Its distances and times. The default triggers at 80, and holds 60 open.
  func style(in context: Context) -> RefreshStyle

  /// Draws the sign that more is coming. The default is a grey ring.
  func drawFooter(_ footer: RefreshFooter, in canvas: inout Canvas)

  /// How far the content has faded to white, or in the dark theme to the page, from 0 to 1. The default is 0.
  func contentFade(_ state: RefreshState) -> Double
}

extension RefreshHeader {
  /// A trigger of 80 and a hold of 60.
  public func style(in context: Context) -> RefreshStyle { RefreshStyle(trigger: 80, hold: 60) }

  /// A grey ring that fills and then turns.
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
