import TwangKit

/// One picture on black. A sideways drag or an arrow key shows a neighbouring picture, whose id is reported.
struct Viewer: Part {
  typealias Report = Photo.ID

  private static let gap: Double = 20

  private let photos: [Photo]
  private var index: Int
  /// The index of the picture in the middle. It is fractional while the viewer is between two pictures.
  private var position: Motion
  private var heldPosition: Double = 0
  private var bar = PageBar("", color: .black)

  init(_ photos: [Photo], at index: Int) {
    self.photos = photos
    self.index = index
    position = Motion(Double(index))
  }

  var dragClaim: DragClaim? { DragClaim(.horizontal).yieldingToTaps() }

  mutating func list(members: inout Members) {
    members.add(&position)
    members.draw { $0.fillBackground(.black) }
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, TopBar.height))
    let near = [index, Int(position.value.rounded(.down)), Int(position.value.rounded(.up))]
    for shown in Set(near).sorted() where photos.indices.contains(shown) {
      var photo = photos[shown]
      let offset = Point((Double(shown) - position.value) * (area.width + Self.gap), 0)
      let frame = photo.frame(in: area.moved(by: offset), context: members.context)
      members.add(&photo, in: frame, isDescribed: shown == index)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    let pitch = context.size.width + Self.gap
    switch event {
    case .key(let key) where key == .left || key == .right:
      show(index + (key == .left ? -1 : 1), velocity: nil, in: &context)
      if context.reducedMotion { position.jump(to: position.target) }
    case .drag(let drag):
      if drag.phase == .began { heldPosition = position.value }
      let wanted = heldPosition * pitch - drag.translation.x
      position.jump(to: RubberBand(extent: pitch).limit(wanted, to: 0...Double(photos.count - 1) * pitch) / pitch)
      guard drag.isOver else { return }
      let step = (position.value.projected(by: -drag.velocity.x / pitch) - Double(index)).rounded().clamped(to: -1...1)
      show(
        index + (drag.phase == .ended && drag.axis != nil ? Int(step) : 0), velocity: -drag.velocity.x / pitch,
        in: &context)
    default: break
    }
  }

  mutating func updateLayout(in context: inout Context) { bar.title = photos[index].name }

  private mutating func show(_ wanted: Int, velocity: Double?, in context: inout Context) {
    if wanted != index, photos.indices.contains(wanted) {
      index = wanted
      report(photos[index].id, in: &context)
    }
    position.spring(to: Double(index), by: Spring(response: 0.3, dampingRatio: 1), velocity: velocity, in: context)
  }
}
