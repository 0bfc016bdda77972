// An application imports Twang and nothing else.
@_exported import BallRing
@_exported import CornerThrow
@_exported import ElasticRefresh
@_exported import ElasticWave
@_exported import FlowingMenu
@_exported import GlassTabs
@_exported import GooeyButton
@_exported import Jelly
@_exported import LiquidSwipe
@_exported import PageCurl
@_exported import Sheet
@_exported import TwangKit
