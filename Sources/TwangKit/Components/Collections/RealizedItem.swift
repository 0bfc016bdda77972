/// An item of ``LazyItems`` whose part currently exists, with the animator that positions it in the content.
struct RealizedItem<Content: ItemPart>: Identifiable {
  let id: Content.Item.ID
  var cell: Cell<Content>
  var animator: ItemAnimator
  /// The latest layout's summary of the cell and the animator, such as whether they are at rest or hold the focus.
  var summary: LayoutSummary?

  var still: Still? {
    summary?.isAtRest == true && !cell.standing.isCarried ? Still(frame: animator.frame, drawing: cell.draw) : nil
  }

  mutating func list(
    in members: inout Members, by style: Choreography, contentTop: Double, placed placement: Placement?,
    visibleIn area: Rect,
    widenedBy growth: Double
  ) -> [Cell<Content>.Report] {
    let frame = animator.frame.moved(by: Point(0, contentTop) + (placement?.offset ?? .zero))
    // A screen reader stays with the selected item while that is out of view.
    let isShown = frame.maxY > area.y && frame.y < area.maxY || cell.standing.isSelected
    return members.add(
      &cell, id: id, on: &animator, by: style, movedBy: Point(0, contentTop), widenedBy: growth, placed: placement,
      isDescribed: isShown)
  }
}

/// A realized item that a layout has left at rest. Until the next layout, frames only draw it and skip its listing.
struct Still {
  let frame: Rect
  let drawing: (inout Canvas) -> Void

  func draw(contentTop: Double, visibleIn area: Rect, widenedBy growth: Double, in canvas: inout Canvas) {
    guard frame.maxY + contentTop > area.y, frame.y + contentTop < area.maxY else { return }
    let outer = canvas.size
    canvas.size = Size(frame.width + growth, frame.height)
    canvas.pixelAligned(at: frame.origin + Point(0, contentTop), drawing)
    canvas.size = outer
  }
}
