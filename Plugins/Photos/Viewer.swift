import TwangKit

/// One picture on black. A sideways drag or an arrow key shows a neighbouring picture, whose id is reported.
struct Viewer: Part {
  typealias Report = Photo.ID

  private static let gap: Double = 20

  private let photos: [Photo]
  private var scroller: Scroller
  private var bar = PageBar("", color: .black)

  init(_ photos: [Photo], at index: Int) {
    self.photos = photos
    scroller = Scroller(paging: .horizontal, page: index)
  }

  var dragClaim: DragClaim? { DragClaim(.horizontal).yieldingToTaps() }

  mutating func list(members: inout Members) {
    members.add(&scroller)
    members.draw { $0.fillBackground(.black) }
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, TopBar.height))
    // The picture that is being turned to is always listed, because the zoom returns from it.
    for page in Set(Array(scroller.visiblePages) + [scroller.page]).sorted() {
      var photo = photos[page]
      let offset = Point((Double(page) - scroller.pagePosition) * (area.width + Self.gap), 0)
      let frame = photo.frame(in: area.moved(by: offset), context: members.context)
      members.add(&photo, in: frame, isDescribed: page == scroller.page)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    let before = scroller.page
    scroller.take(event, in: &context)
    if scroller.page != before { report(photos[scroller.page].id, in: &context) }
  }

  mutating func updateLayout(in context: inout Context) {
    let pitch = context.size.width + Self.gap
    scroller.fit(content: pitch * Double(photos.count), viewport: pitch, in: context)
    bar.title = photos[scroller.page].name
  }
}
