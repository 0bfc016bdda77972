import TwangCommandLine

/// The flags of the pickers that the menu can stand in for. In the lists, `=` follows each that takes a value.
enum ForeignFlags {
  enum Meaning {
    /// The flag only places, sizes or colours a window, and is ignored.
    case idle
    case means(Flag)
    /// The flag is an error, because ignoring it would change the menu's output.
    case refused
  }

  struct Definition {
    let meaning: Meaning
    let takesValue: Bool
  }

  /// The name by which the program was started, which decides what a short flag means.
  enum Dialect: String, CaseIterable {
    case dmenu, wmenu, fuzzel
    case dmenuWayland = "dmenu-wl"

    var idle: String {
      switch self {
      case .dmenu: "-b -d -f -i -l= -m= -w= -fn= -nb= -nf= -sb= -sf="
      case .dmenuWayland: "-b -i -h= -l= -m="
      case .wmenu: "-b -i -f= -l= -m= -n= -s= -M= -N= -S="
      case .fuzzel: "-d -i -I -H= -a= -b= -f= -l= -m= -n= -r= -s= -t= -x= -y= -B= -C= -D= -M= -P= -S="
      }
    }

    /// The flags that have an effect. Those of dmenu work in every dialect.
    var acting: [String: Flag] {
      switch self {
      case .dmenu: ["-P": .password, "-R": .noRunIfEmpty, "-v": .version]
      case .dmenuWayland: ["-po": .promptOnly]
      case .wmenu: [:]
      case .fuzzel: ["-w": .width, "-T": .terminal]
      }
    }
  }

  static let ignoredFuzzelFlags: String = """
    --dmenu --anchor= --lines= --minimal-lines --font= --use-bold --dpi-aware= --gamma-correct --no-icons --counter \
    --hide-prompt --tabs= --x-margin= --y-margin= --horizontal-pad= --vertical-pad= --inner-pad= --line-height= \
    --letter-spacing= --background= --background-color= --text-color= --prompt-color= --placeholder-color= \
    --input-color= --match-color= --selection-color= --selection-text-color= --selection-match-color= \
    --selection-radius= --counter-color= --border-width= --border-radius= --border-color= --layer= --namespace= \
    --keyboard-focus= --scaling-filter= --log-level= --log-no-syslog --log-colorize --print-timing-info --no-mouse \
    --fuzzy-min-length= --fuzzy-max-length-discrepancy= --fuzzy-max-distance= --render-workers= --match-workers= \
    --filter-desktop --delayed-filter-ms= --delayed-filter-limit= --message-color= --mesg-mode= --image-size-ratio=
    """
  static let ignoredRofiFlags: String = """
    -dmenu -a= -u= -lines= -columns= -width= -location= -xoffset= -yoffset= -monitor= -font= -bw= -eh= -padding= \
    -dpi= -theme= -theme-str= -window-title= -fixed-num-lines -no-fixed-num-lines -show-icons -no-show-icons \
    -markup -markup-rows -normal-window -no-config -sort -sync -keep-right -ellipsize-mode= -cycle -no-cycle \
    -sidebar-mode -hide-scrollbar -scroll-method= -hover-select -click-to-exit -no-click-to-exit -lazy-grab \
    -no-lazy-grab -async-pre-read= -threads= -line-margin= -line-padding= -separator-style= -color-window= \
    -color-normal= -color-active= -color-urgent= -fullscreen -fake-transparency -steal-focus -no-steal-focus
    """
  private static let translatedRofiFlags: [String: Flag] = [
    "-mesg": .mesg, "-select": .select, "-password": .password, "-only-match": .onlyMatch, "-no-custom": .onlyMatch,
    "-no-sort": .noSort, "-terminal": .terminal, "-icon-theme": .iconTheme, "-display-columns": .withNth,
    "-display-column-separator": .nthDelimiter, "-matching": .matchMode, "-with-nth": .withNth,
    "-accept-nth": .acceptNth, "-match-nth": .matchNth, "-nth-delimiter": .nthDelimiter, "-match-mode": .matchMode,
    "-placeholder": .placeholderText, "-prompt-only": .promptOnly,
  ]
  private static let refused: String = """
    --dmenu0 --search --select-index --auto-select --cache --config --fields --launch-prefix \
    --hide-before-typing --show-actions --list-executables-in-path -multi-select -sep -filter -selected-row \
    -auto-select -case-sensitive -input -dump -show -modi -format -parse-hosts -parse-known-hosts -pid -plugin-path \
    -preview-cmd -F
    """

  /// The lines of `twang menu --help` that list the flags which do nothing.
  static var helpNotes: [String] {
    let everywhere = [("dmenu", Dialect.dmenu.idle), ("fuzzel", ignoredFuzzelFlags), ("rofi", ignoredRofiFlags)]
    let general = everywhere.flatMap { picker, list in
      ["", "These flags of \(picker) are accepted, and do nothing:"] + wrapped(names(in: list))
    }
    let byName = Dialect.allCases.filter { $0 != .dmenu }.flatMap { dialect in
      ["", "Through a link named \(dialect.rawValue), these flags also do nothing:"] + wrapped(names(in: dialect.idle))
    }
    let exception = [
      "", "However, text in the colour of its background means --password. The colours are:",
      "  -nf and -nb, or wmenu's -n and -N",
    ]
    return general + byName + exception
  }

  private static func wrapped(_ words: [String]) -> [String] {
    words.reduce(into: []) { lines, word in
      if let last = lines.last, last.count + word.count < 78 {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append("  " + word)
      }
    }
  }

  /// The flags in a list, without their marks.
  static func names(in list: String) -> [String] { list.split(separator: " ").map { String($0.prefix { $0 != "=" }) } }

  static func entry(for name: String, in dialect: Dialect) -> Definition? {
    func entry(in list: String) -> Definition? {
      list.split(separator: " ").first { $0 == name || $0 == name + "=" }.map {
        Definition(meaning: .idle, takesValue: $0 != name)
      }
    }
    func entry(in flags: [String: Flag]) -> Definition? {
      flags[name].map { Definition(meaning: .means($0), takesValue: $0.placeholder != nil) }
    }
    for dialect in [dialect, .dmenu] {
      if let found = entry(in: dialect.idle) ?? entry(in: dialect.acting) { return found }
    }
    if let found = entry(in: translatedRofiFlags) ?? entry(in: ignoredFuzzelFlags) ?? entry(in: ignoredRofiFlags) {
      return found
    }
    return names(in: refused).contains(name) || name.hasPrefix("-kb-")
      ? Definition(meaning: .refused, takesValue: false) : nil
  }
}
