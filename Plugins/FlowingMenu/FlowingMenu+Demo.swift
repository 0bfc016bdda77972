import TwangKit

extension FlowingMenu {
  /// A pull that opens the menu, then a drag that closes it.
  public static func demo(in size: Size) -> [DemoStep] {
    let reach = min(size.width * 2 / 3, 360)
    return [
      .press(Point(16, size.height * 0.42)), .glide(to: Point(16 + reach * 0.72, size.height * 0.5), seconds: 0.7),
      .release, .wait(seconds: 1.4), .press(Point(reach * 0.85, size.height * 0.6)),
      .glide(to: Point(reach * 0.4, size.height * 0.6), seconds: 0.4), .release,
    ]
  }

  /// A sample book of recipes.
  public static let sampleFeed: SampleFeed = .init(
    rows: [
      Row("Tomato soup", preview: "With basil and toasted bread", detail: "30 min", icon: bowl, color: Color(0xC8493B)),
      Row("Seeded loaf", preview: "Proves overnight", detail: "1 h", icon: loaf, color: Color(0xE9C48A)),
      Row("Green salad", preview: "Peas, mint and lemon", detail: "10 min", icon: leaf, color: Color(0x4A7F4E)),
      Row("Plum cake", preview: "Better on the second day", detail: "50 min", icon: cake, color: Color(0x804C5F)),
      Row("Ginger tea", preview: "Simmered, with honey", detail: "15 min", icon: cup, color: Color(0xF0A868)),
      Row("Lentil stew", preview: "One pot, for four", detail: "45 min", icon: bowl, color: Color(0x9A5B32)),
      Row("Herb pesto", preview: "Whatever the garden has", detail: "5 min", icon: leaf, color: Color(0xB5CE8E)),
      Row("Flatbread", preview: "Baked in a dry pan", detail: "20 min", icon: loaf, color: Color(0xC4ABAA)),
      Row("Hot chocolate", preview: "Dark, with a little salt", detail: "10 min", icon: cup, color: Color(0x5B3A32)),
      Row("Lemon tart", preview: "Sharp and thin", detail: "1 h", icon: cake, color: Color(0xF2D35E)),
      Row("Noodle broth", preview: "Mushrooms and spring onion", detail: "25 min", icon: bowl, color: Color(0x3F7580)),
    ],
    menu: [
      Row("All recipes", icon: Path(svg: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14")),
      Row("Favourites", icon: Path(svg: "M12 20l-7.5-7.5A4.6 4.6 0 1 1 12 7a4.6 4.6 0 1 1 7.5 5.5z")),
      Row("This week", icon: Path(svg: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4")),
      Row("Recent", icon: Path(svg: "M12 3a9 9 0 1 0 .01 0zM12 7.5V12l3 2")),
      Row("To try", icon: Path(svg: "M6.5 3.5h11v17L12 16l-5.5 4.5z")),
      Row("For guests", icon: Path(svg: "M7 3h10v5a5 5 0 0 1-10 0zM12 13v8M8 21h8")),
    ])

  private static let bowl = Path(svg: "M3 12h18a9 8 0 0 1-18 0zM9 8c-2-2 2-3 0-5M15 8c-2-2 2-3 0-5")
  private static let loaf = Path(svg: "M3 18v-4a9 7.5 0 0 1 18 0v4zM8 12.5l1.5-2M11.5 12.5l1.5-2M15 12.5l1.5-2")
  private static let leaf = Path(svg: "M6 18C3 10 10 4 20 4c0 10-6 17-14 14zm-2 2L14 10")
  private static let cake = Path(svg: "M4 20v-9h16v9zM4 15q2 2 4 0t4 0 4 0 4 0M12 11V7.5M12 4.5V4")
  private static let cup = Path(svg: "M4 7h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 8.5h1a2.8 2.8 0 0 1 0 5.6h-1M4 21h13")
}
