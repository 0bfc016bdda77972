/// The state of one item of an ``Animated`` collection.
struct AnimatedEntry<Item: Part & Identifiable>: Identifiable {
  /// The item on which another item rides.
  struct Carrier {
    let id: Item.ID
    let origin: Point
    /// How far the carrier is from its own spot.
    let displacement: Point
    let isRaised: Bool
  }

  let id: Item.ID
  /// The part's index in `items`. It is meaningless once the part has been removed.
  var index: Int
  /// A part that has been removed from the items is kept here until it has left.
  var removed: Item?
  /// A new entry has no animator until the next layout.
  var animator: ItemAnimator?
  var isEnabled: Bool = true
  var letsPressesThrough: Bool = false
  /// The velocity of a drag that has just ended, in px/s. The next layout consumes it.
  var thrown: Point?
  /// Whether a drag has brought the item in front of the others, and it has yet to be sent back.
  private(set) var isRaised: Bool = false
  /// The carrier as it was when this item last moved with it.
  private(set) var carrier: Carrier?
  /// During a drag, the item's origin and its transform to the collection's coordinates when the drag began.
  private var hold: (origin: Point, toParent: Transform)?
  private var jumps = JumpDetector()

  init(id: Item.ID, index: Int) {
    self.id = id
    self.index = index
  }

  var isRemoved: Bool { removed != nil }

  /// Moves the item rigidly to where its spot is now.
  mutating func follow(_ spot: Spot, on carrier: Carrier?) {
    guard carrier?.id == self.carrier?.id else { return }
    self.carrier = carrier
    let frame = target(for: spot)
    animator?.follow(frame, placed: spot.placement)
  }

  /// Moves the item as far as its carrier has moved. If it gets on or off, it keeps its velocity on the screen.
  mutating func ride(on new: Carrier?, velocities: [Item.ID: Point]) {
    defer { carrier = new }
    guard hold == nil, let own = animator?.velocity else { return }
    if new?.id != carrier?.id {
      let former = carrier.flatMap { velocities[$0.id] } ?? .zero
      thrown = thrown ?? own + former - (new.flatMap { velocities[$0.id] } ?? .zero)
    } else if let new, let carrier {
      animator?.shift(by: new.origin - carrier.origin)
    }
  }

  /// Springs the item to `spot`, unless the spot has only moved along with the hand.
  mutating func head(for spot: Spot, on carrier: Carrier?, by spring: Spring, in context: Context) {
    guard var animator else { return }
    let frame = target(for: spot)
    jumps.followHand(&animator, to: frame, placed: spot.placement, index: index, in: context)
    if hold == nil {
      animator.stay(by: spring, in: context)
      let rises = carrier?.isRaised ?? false
      if rises, !isRaised { animator.raise(in: context) }
      if isRaised, !rises { animator.lower(during: spring, in: context) }
      isRaised = rises
    }
    if let velocity = thrown.take() { animator.release(to: frame, velocity: velocity, by: spring, in: context) }
    animator.aim(at: frame, placed: spot.placement, by: spring, in: context)
    self.animator = animator
    isEnabled = spot.isEnabled
    letsPressesThrough = spot.letsPressesThrough
  }

  /// Moves the item with one step of a drag, which is given in the item's own coordinates.
  mutating func carry(_ step: CarryStep, by style: Choreography, in context: Context) {
    let drag = step.drag
    let axis = step.axis
    if hold == nil, !drag.isOver, !isRemoved, let animator {
      let placements = animator.placements(of: animator.frame, by: style, reducedMotion: context.reducedMotion)
      let toParent = placements.reduce(Transform()) { ResolvedPlacement(animator.frame, $1).toParent.then($0) }
      hold = (animator.frame.origin, toParent)
      self.animator?.pauseEntry()
    }
    guard let (origin, toParent) = hold else { return }
    func allowed(_ own: Point) -> Point {
      let way = toParent.carry(own)
      return Point(axis == .vertical ? 0 : way.x, axis == .horizontal ? 0 : way.y)
    }
    animator?.hold(at: origin + allowed(drag.translation))
    // A press alone changes nothing, unless it has caught the item before that was back in its place in the order.
    if step.raises, !isRaised, drag.axis != nil || animator?.rise.value != 0 {
      isRaised = true
      animator?.raise(in: context)
    }
    if drag.isOver {
      hold = nil
      thrown = allowed(drag.velocity)
    }
  }

  /// Where the item belongs. A dragged item keeps the origin that the drag gives it.
  private func target(for spot: Spot) -> Rect {
    var frame = spot.frame.moved(by: carrier?.displacement ?? .zero)
    if hold != nil, let animator { frame.origin = animator.frame.origin }
    return frame
  }
}
