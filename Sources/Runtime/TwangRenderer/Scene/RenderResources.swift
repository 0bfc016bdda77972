/// The objects that create and cache masks and pixels. A renderer shares them with the renderers of its sprites.
final class RenderResources {
  let fastPaths: FastPaths
  let images: ImageFiles
  let coverageMasks: CoverageMasks
  let text: TextMasks
  let painters: PainterTeam
  var flaws = FlawReporter()

  init(images: ImageFiles, fastPaths: FastPaths, threadCount: Int? = nil) {
    self.images = images
    self.fastPaths = fastPaths
    coverageMasks = CoverageMasks(fastPaths: fastPaths)
    text = TextMasks(fastPaths: fastPaths)
    painters = PainterTeam(fastPaths: fastPaths, threadCount: threadCount)
  }
}
