/// What makes and keeps masks and pixels. A renderer shares it with those of its sprites.
final class Supplies {
  let shortcuts: Shortcuts
  let images: ImageFiles
  let stencils: Stencils
  let text: TextMasks
  let painter: Painter
  var flaws = FlawReporter()

  init(images: ImageFiles, shortcuts: Shortcuts) {
    self.images = images
    self.shortcuts = shortcuts
    stencils = Stencils(shortcuts: shortcuts)
    text = TextMasks(shortcuts: shortcuts)
    painter = Painter(shortcuts: shortcuts)
  }
}
