import TwangKit
import TwangRuntime

/// What the inspector shows.
struct InspectorModel: Equatable {
  let effect: String
  let declarations: [Declaration]
  let values: [ParameterValue]
  let plot: Plot
  let playhead: Double?
  let isPlaying: Bool
  let slowdown: Double
  let meter: FrameMeter
  let showsPoints: Bool
  let showsDamage: Bool
  let isPinned: Bool
}
