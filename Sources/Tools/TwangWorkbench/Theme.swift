import TwangKit

/// The colours and type of the inspector and the overlays.
enum Theme {
  static let panel = Color(0x1F2430)
  static let well = Color(0x161A23)
  static let control = Color(0x343B4C)
  static let accentCode: UInt32 = 0x4EDDC8
  static let accent = Color(accentCode)
  static let warning = Color(0xFF8A8F)
  static let ink = Color(0xE9ECF2)
  static let faintInk = Color(0x949DB1)

  static func small(_ color: Color = ink, _ alignment: TextStyle.Alignment = .left, isBold: Bool = false) -> TextStyle {
    TextStyle(size: 12, color: color, isBold: isBold, alignment: alignment)
  }

  static let heading = TextStyle(size: 15, color: ink, isBold: true)
}
