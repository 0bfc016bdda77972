import BallRing
import CornerThrow
import ElasticRefresh
import ElasticWave
import FlowingMenu
import GooeyButton
import InboxEffect
import LiquidSwipe
import Photos
import Sheet
import Tasks
import TwangKit
import TwangRuntime

extension Registry {
  /// The built-in effects, the default first.
  package static var builtInEffects: [any Effect.Type] {
    [
      ElasticWave.self, ElasticRefresh.self, BallRing.self, FlowingMenu.self, InboxEffect.self, Sheet.self,
      LiquidSwipe.self, GooeyButton.self, CornerThrow.self, Tasks.self, Photos.self,
    ]
  }
}
