import BallRing
import CornerThrow
import ElasticRefresh
import ElasticWave
import FlowingMenu
import GlassTabs
import GooeyButton
import InboxEffect
import Jelly
import LiquidSwipe
import PageCurl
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
      LiquidSwipe.self, GooeyButton.self, CornerThrow.self, Tasks.self, Photos.self, PageCurl.self, Jelly.self,
      GlassTabs.self,
    ]
  }
}
