import TwangKit

/// Turns a frame's warps, blurs and glass into patterns. Each group is drawn into a sprite, which is then sampled.
///
/// The result follows from the frame alone. What is kept from the last frame only saves work.
final class FilterRenderer {
  private struct Result {
    let filter: FilteredGroup.Filter
    let transform: Transform
    let texture: Texture
    let toTexture: Transform
    let resolved: Resolved
    /// What a filter whose numbers change can still use: its blurred picture, and the field of its glass.
    var blurred: BlurredTexture?
    var field: RefractionField?
  }

  /// A group's picture, and the map from the group's coordinates to its pixels.
  private typealias Picture = (texture: Texture, toTexture: Transform)

  /// The sprites' total area is limited to this many times the window's. Further groups get a lower resolution.
  private static let mostWindows: Int = 8
  private static let leastRoom: Int = 8 << 20
  /// Content is drawn at twice the resolution once a warp enlarges it by more than this on average.
  private static let mostEnlargement: Double = 1.5

  private let resources: RenderResources
  private let magnification: Double
  private let pool: SpritePool
  private var results: [Result] = []
  private var former: [Result] = []
  private var scale: Double = 1
  private var window: PixelRect = .empty
  /// The pixels that the frame's sprites may still take.
  private var room: Int = 0

  init(_ resources: RenderResources, magnification: Double) {
    self.resources = resources
    self.magnification = magnification
    pool = SpritePool(resources)
  }

  var isEmpty: Bool { results.isEmpty }
  var cachedBytes: Int { results.reduce(pool.cachedBytes) { $0 + ($1.blurred?.texture.bitmap.byteCount ?? 0) } }

  /// Resolves all the filtered groups of a frame.
  func resolve(_ commands: [Command], scale: Double, window: PixelRect) -> [Resolved] {
    former = window == self.window && scale == self.scale ? results : []
    results = []
    self.scale = scale
    self.window = window
    room = max(Self.mostWindows * window.area, Self.leastRoom)
    var resolved: [Resolved] = []
    pool.inFrame { resolved = commands.map(resolve) }
    former = []
    return resolved
  }

  private func resolve(_ command: Command) -> Resolved {
    let transform = command.transform.then(Transform(scaleX: scale, scaleY: scale))
    guard let group = command.group, command.isDrawable(under: transform) else { return .nothing }
    let bounds = group.inkBounds(under: transform, scale: scale, magnification: magnification, text: resources.text)
    guard bounds.overlaps(window), let picture = picture(of: group, zoom: command.transform.zoom) else {
      return .nothing
    }
    let same = former.first {
      $0.texture === picture.texture && $0.transform == transform && $0.toTexture == picture.toTexture
        && $0.filter == group.filter
    }
    let result = same ?? apply(group.filter, to: picture, under: transform)
    results.append(result)
    return result.resolved
  }

  // MARK: Drawing the content

  private func picture(of group: FilteredGroup, zoom: Double) -> Picture? {
    switch group.filter {
    case .warp(let mesh):
      return picture(of: group.content, zoom: zoom * mesh.meanEnlargement) { PixelRect(snapping: mesh.area, by: $0) }
    case .blur(let radius, let limit):
      return picture(of: group.content, zoom: zoom) { toPixels in
        let ink = group.content.inkBounds(
          scale: toPixels.xx, magnification: magnification * toPixels.xx / scale, text: resources.text)
        return Self.box(around: ink, forBlur: radius * toPixels.xx).intersection(
          PixelRect(snapping: limit, by: toPixels))
      }
    case .glass(let glass, let backdrop, let limit):
      let content =
        [Command(operation: .rect(limit.inset(by: -1), .color(backdrop)), transform: Transform())] + group.content
      let bounds = glass.shape.bounds
      let reach =
        max(bounds.width, bounds.height) / 2 * max(1 / glass.usableMagnification - 1, 0) + max(-glass.refraction, 0)
      return picture(of: content, zoom: zoom * max(glass.usableMagnification, 1)) { toPixels in
        let seen = PixelRect(covering: toPixels.bounds(of: bounds.inset(by: -reach)), margin: 1)
        // A round size lets one sprite serve while the glass moves.
        return Self.box(around: seen.rounded(outTo: 64), forBlur: glass.blur * toPixels.xx)
          .intersection(PixelRect(snapping: limit, by: toPixels))
      }
    }
  }

  /// Draws `content` as finely as `zoom` needs and the room allows. `area` gives the pixels to draw at a resolution.
  private func picture(of content: DisplayList, zoom: Double, area: (_ toPixels: Transform) -> PixelRect) -> Picture? {
    var factor = 1.0
    while factor * Self.mostEnlargement < zoom, factor < 8 { factor *= 2 }
    while factor >= 1 / 256 {
      let toPixels = Transform(scaleX: scale * factor, scaleY: scale * factor)
      let box = area(toPixels)
      guard !box.isEmpty else { return nil }
      if box.area <= room / 2, max(box.width, box.height) <= Texture.longestSide {
        room -= box.area
        let corner = Point(Double(box.left), Double(box.top))
        let shift = Transform(offset: corner / -toPixels.xx)
        let moved = corner == .zero ? content : content.map { $0.then(shift) }
        // The kernels need two pixels each way.
        let format = Sprite.Format(
          width: max(box.width, 2), height: max(box.height, 2), magnification: magnification * factor, isPadded: true)
        return (pool.texture(of: moved, format: format, scale: toPixels.xx), shift.then(toPixels))
      }
      factor /= 2
    }
    return nil
  }

  /// Adds a margin that a blur needs. It grows in powers of two, so that a changing radius rarely needs a new sprite.
  private static func box(around ink: PixelRect, forBlur deviation: Double) -> PixelRect {
    guard deviation > 0 else { return ink }
    var margin = 16
    while Double(margin) < Blur.extent * min(deviation, Blur.widest) { margin *= 2 }
    return ink.grown(by: margin).rounded(outTo: margin / 4)
  }

  // MARK: Filtering

  private func apply(_ filter: FilteredGroup.Filter, to picture: Picture, under transform: Transform) -> Result {
    func result(_ source: Pattern.Source, _ toDevice: Transform = Transform(), in footprint: Footprint?) -> Result {
      let resolved = footprint.flatMap { footprint in
        Pattern(source, transform: toDevice).map { Resolved.draws(.pattern($0), footprint) }
      }
      return Result(
        filter: filter, transform: transform, texture: picture.texture, toTexture: picture.toTexture,
        resolved: resolved ?? .nothing)
    }
    let fromTexture = (picture.toTexture.inverse ?? Transform()).then(transform)
    switch filter {
    case .warp(let mesh):
      let textured = TexturedMesh(
        mesh, texture: picture.texture, toTexture: picture.toTexture, toDevice: transform, window: window)
      return result(.mesh(textured), in: .box(textured.bounds))
    case .blur(let radius, _):
      let blurred = blur(picture, by: radius)
      let area = Rect(picture.texture.box)
      let footprint =
        fromTexture.isUpright
        ? .box(PixelRect(snapping: area, by: fromTexture))
        : footprint(of: Shape(path: Path(area), transform: fromTexture))
      var done = result(.texture(blurred.texture), blurred.toOriginal.then(fromTexture), in: footprint)
      done.blurred = blurred
      return done
    case .glass(let glass, _, _):
      let blurred = blur(picture, by: glass.blur)
      let shape = Shape(path: glass.shape, transform: transform)
      let plan = RefractionField.Plan(glass, under: transform, window: window)
      let field = former.lazy.compactMap(\.field).first { $0.plan == plan } ?? RefractionField(plan)
      let lens = Lens(
        field, over: blurred.texture, toTexture: blurred.toOriginal.then(fromTexture).inverse ?? Transform())
      var done = result(.lens(lens), in: footprint(of: shape))
      done.blurred = blurred
      done.field = field
      return done
    }
  }

  private func blur(_ picture: Picture, by radius: Double) -> BlurredTexture {
    let deviation = (radius * picture.toTexture.xx).clamped(to: 0...Blur.widest)
    let known = former.first { $0.texture === picture.texture && $0.blurred?.deviation == deviation }
    return known?.blurred ?? BlurredTexture(picture.texture, deviation: deviation)
  }

  private func footprint(of shape: Shape) -> Footprint? {
    resources.coverageMasks.placement(of: shape, in: window).map(Footprint.coverageMask)
  }
}

extension Glass {
  var usableMagnification: Double { magnification.clamped(to: 0.25...8) }
}

extension Mesh {
  /// How many times larger the content's lengths look, on average.
  fileprivate var meanEnlargement: Double {
    let shown = (0..<triangleCount).reduce(0) { $0 + abs(signedArea(of: triangle(at: $1))) }
    return (shown / (area.width * area.height)).squareRoot()
  }
}
