// An application imports Twang and nothing else.
@_exported import BallRing
@_exported import ElasticRefresh
@_exported import ElasticWave
@_exported import FlowingMenu
@_exported import TwangKit
