import TwangKit

/// An image as it lies on the device, or what stands in for it.
struct PlacedImage {
  static let failureColor = Color(0xC8C8CC)
  /// The placeholder's colour, which suits both themes.
  private static let waitingColor = Color(0x808080).opacity(0.2)

  let role: Item.Role
  /// The part of the rectangle that the image covers.
  let frame: Rect
  /// A pending decode of better pixels.
  let awaited: AnyObject?

  init(_ image: Image, in rect: Rect, _ scaling: Image.Scaling, under transform: Transform, images: ImageFiles) {
    let drawn = Size(transform.carry(Point(rect.width, 0)).length, transform.carry(Point(0, rect.height)).length)
    guard rect.width != 0, rect.height != 0, let found = images.pixels(of: image, for: drawn, scaling) else {
      role = .color(Pixel(Self.failureColor))
      frame = rect
      awaited = nil
      return
    }
    let whole = Rect(center: rect.center, size: scaling.size(of: found.naturalSize, in: rect.size))
    frame = scaling == .fit ? whole : rect
    awaited = found.awaited
    guard let texture = found.decoded else {
      role = .color(Pixel(Self.waitingColor))
      return
    }
    let size = texture.size
    var toDevice = Transform(scaleX: whole.width / size.width, scaleY: whole.height / size.height)
      .then(Transform(offset: whole.origin)).then(transform)
    // A thumbnail goes to the nearest pixel, as its frame does, and so does not shimmer when it slides.
    if found.isThumbnail, transform.isUpright {
      let corner = transform.apply(to: rect.origin)
      toDevice.offset =
        toDevice.offset + Point(Double(PixelRect.nearest(corner.x)), Double(PixelRect.nearest(corner.y))) - corner
    }
    role = Pattern(.texture(texture), transform: toDevice).map(Item.Role.pattern) ?? .color(.clear)
  }
}
