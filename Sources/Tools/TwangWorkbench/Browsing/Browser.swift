import TwangKit
import TwangRuntime

/// `twang browse`: every effect as a live picture, which a tap zooms into the effect itself.
package struct Browser: Part {
  private var navigator: Navigator

  package init(_ configuration: EffectConfiguration) {
    let samples = configuration.registry.effects.map { effect in
      var own = configuration
      own.effect = effect
      return Sample(configuration: own)
    }
    navigator = Navigator(Gallery(samples))
  }

  package mutating func list(members: inout Members) {
    members.add(&navigator)
    for case .chose(let name) in members.reports(of: LazyItems<Thumbnail>.self) {
      guard let sample = navigator[Gallery.self]?.grid.items[id: name] else { continue }
      navigator[Gallery.self]?.grid.select(name)
      navigator.push(Showroom(sample.configuration), zoomingFrom: Thumbnail.PictureID(name: name), label: name)
    }
  }
}

/// An effect, ready to start.
struct Sample: Identifiable {
  let configuration: EffectConfiguration
  /// Whether the keyboard has selected this effect.
  var isFocused: Bool = false

  var id: String { configuration.effect.description.name }
}

/// The grid of all effects.
private struct Gallery: Part {
  var grid: LazyItems<Thumbnail>
  private var bar = PageBar("Twang", hasArrow: false)

  init(_ samples: [Sample]) {
    grid = LazyItems(samples, in: .grid(minimumWidth: 130, aspectRatio: 0.62), part: Thumbnail.init)
    grid.label = "Effects"
    // A thumbnail draws its own focus ring, in the shape of its picture.
    grid.selectionColor = .black.opacity(0)
  }

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, TopBar.height))
    for news in members.add(&grid, in: area.inset(x: 6)) {
      if case .selected(let name) = news { focus(name) }
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event, drag.phase == .began { focus(nil) }
  }

  private mutating func focus(_ name: String?) {
    grid.items = grid.items.map { Sample(configuration: $0.configuration, isFocused: $0.id == name) }
  }
}
