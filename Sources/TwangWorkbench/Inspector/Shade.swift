import TwangKit

/// A colour as a picker has it. Each part runs from 0 to 1.
struct Shade: Equatable {
  var hue: Double
  var saturation: Double
  var brightness: Double
  var opacity: Double = 1

  var color: Color {
    func channel(_ offset: Double) -> Double {
      let sector = (offset + hue * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))
    }
    return Color(red: channel(5), green: channel(3), blue: channel(1), alpha: opacity)
  }
}

extension Shade {
  init(_ color: Color) {
    let high = max(color.red, color.green, color.blue)
    let range = high - min(color.red, color.green, color.blue)
    let sector =
      switch high {
      case color.red: (color.green - color.blue) / range + 6
      case color.green: (color.blue - color.red) / range + 2
      default: (color.red - color.green) / range + 4
      }
    self.init(
      hue: range > 0 ? (sector / 6).truncatingRemainder(dividingBy: 1) : 0, saturation: high > 0 ? range / high : 0,
      brightness: high, opacity: color.alpha)
  }
}
