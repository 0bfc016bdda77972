import TwangKit

/// A page with a tile as a member, which therefore flies alone.
struct Closeup: Part {
  var tile: Tile

  mutating func list(members: inout Members) {
    members.add(&tile, in: Rect(x: 0, y: 200, width: 400, height: 200))
  }
}
