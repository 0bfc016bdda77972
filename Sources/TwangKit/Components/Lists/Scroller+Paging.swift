/// Resting at whole pages.
extension Scroller {
  private static let pageTurn = Spring(response: 0.3, dampingRatio: 1)

  var lastPage: Int { viewport > 0 ? Int((end / viewport - 1e-6).rounded(.up).usableLength) : 0 }

  func page(at offset: Double) -> Int {
    guard viewport > 0 else { return page }
    return offset >= end ? lastPage : Int((offset / viewport).rounded().clamped(to: 0...Double(lastPage)))
  }

  func offset(ofPage page: Int) -> Double { (Double(page) * viewport).clamped(to: range) }

  /// Springs to a page. With reduced motion, a turn that no hand has made is instant.
  mutating func turn(toPage wanted: Int, velocity: Double?) {
    page = min(max(wanted, 0), lastPage)
    let target = offset(ofPage: page)
    guard velocity != nil || target != motion.target else { return }
    if velocity == nil, moment.appearance.reducedMotion {
      leap(to: target)
    } else {
      motion.spring(to: target, by: Self.pageTurn, velocity: velocity, in: moment.context)
    }
  }

  /// Goes to the page nearest to where a fling would end. The fling itself turns one page at most.
  mutating func releasePage(velocity: Double) {
    let nearest = page(at: offset)
    let wanted = page(at: offset.projected(by: velocity))
    turn(toPage: min(max(wanted, min(page - 1, nearest)), max(page + 1, nearest)), velocity: velocity)
  }

  mutating func turnPage(byWheel distance: Double) {
    wheelTurn = wheelTurn * distance > 0 ? wheelTurn + distance : distance
    guard abs(wheelTurn) >= WheelRun.clickDistance else { return }
    wheelTurn = 0
    turn(toPage: page + (distance > 0 ? 1 : -1), velocity: nil)
  }

  /// Keeps the position in pages when their length changes, and turns to `page` if code has set it.
  mutating func fitPages(formerViewport: Double) {
    guard viewport > 0 else { return }
    guard formerViewport > 0 else {
      page = min(max(page, 0), lastPage)
      leap(to: offset(ofPage: page))
      return
    }
    if formerViewport != viewport {
      let factor = viewport / formerViewport
      hold?.origin *= factor
      leap(to: isDragging ? heldOffset : motion.isAtRest ? offset(ofPage: page) : offset * factor)
    }
    if !isDragging { turn(toPage: page, velocity: nil) }
  }
}
