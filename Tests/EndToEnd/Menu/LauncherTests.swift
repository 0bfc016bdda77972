import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct LauncherTests {
  private let sway: Sway

  init() throws {
    sway = try Sway(width: 640, height: 480)
    sway.scratch.environment["XDG_DATA_DIRS"] = sway.scratch["none"]
    // It notes its start only once twang has gone.
    try sway.scratch.write(
      "until [ -e go ]; do sleep 0.02; done; echo \"$1:${XDG_ACTIVATION_TOKEN:+token}\" >>started", to: "sample.sh")
    try install("a", "Name=Abacus\nExec=sh sample.sh abacus")
    try install("b", "Name=Bell\nGenericName=Alarm\nKeywords=chime;\nExec=sh sample.sh \"the bell\" %U")
    try install("hidden", "Name=Aaa\nNoDisplay=true\nExec=sh sample.sh hidden")
    try install("failing", "Name=Failing\nExec=sh sample.sh\nPath=/no/such/folder")
    try sway.scratch.write(Data([0xFF, 0, 0x5B]), to: ".data/applications/broken.desktop")
  }

  private func install(_ name: String, _ entries: String) throws {
    try sway.scratch.write("[Desktop Entry]\nType=Application\n\(entries)\n", to: ".data/applications/\(name).desktop")
  }

  @Test func anApplicationIsFoundLaunchedAndRemembered() throws {
    var expected = ""
    for (keys, started) in [("\n", "abacus"), ("chime\n", "the bell"), ("alarm\n", "the bell"), ("\n", "the bell")] {
      unlink(sway.scratch["go"])
      let client = try sway.pick("menu --apps")
      try sway.hand.type(keys)
      #expect(try client.wait() == 0)
      #expect(client.output == "")
      #expect(client.errorLines == [])
      try sway.scratch.write("", to: "go")
      expected += started + ":token\n"
      try waitUntil("the start of \(started)") { (try? sway.scratch.read("started")) == expected }
    }
    #expect(try sway.scratch.read(".state/twang/launches") == "1 a.desktop\n3 b.desktop\n")
  }

  private func launch(_ keys: String, _ flags: String = "", with variables: [String: String] = [:]) throws -> String {
    unlink(sway.scratch["started"])
    try sway.scratch.write("", to: "go")
    let client = try sway.pick("menu --apps " + flags, with: variables)
    try sway.hand.type(keys + "\n")
    #expect(try client.wait() == 0)
    try waitUntil("a start after '\(keys)'") { (try? sway.scratch.read("started"))?.hasSuffix("\n") == true }
    return String(try sway.scratch.read("started").prefix { $0 != ":" && $0 != "\n" })
  }

  @Test func namesOutrankKeywordsUseLiftsAndProgramsAndLettersAreFound() throws {
    try sway.scratch.install(script: "echo files >>started", as: "nautilus")
    try install("files", "Name=Files\nExec=env A=1 \(sway.scratch["nautilus"]) %U")
    try install("archive", "Name=Archive Tool\nKeywords=editor;\nExec=sh sample.sh archive")
    try install("text", "Name=Text Editor\nExec=sh sample.sh text")
    try install("toolbox", "Name=Toolbox\nExec=sh sample.sh toolbox")
    #expect(try ["nautilus", "editor", "txed", "too"].map { try launch($0) } == ["files", "text", "text", "toolbox"])
    try sway.scratch.write("9 archive.desktop\n", to: ".state/twang/launches")
    #expect(try launch("too") == "archive")
  }

  @Test func aTerminalProgramStartsInWhateverTerminalThereIs() throws {
    try install("top", "Name=Top\nTerminal=true\nExec=true 1")
    for name in ["xdg-terminal-exec", "mine", "wezterm"] {
      try sway.scratch.install(script: "echo \(name) \"$@\" >>started", as: "bin/" + name)
    }
    var variables = ["PATH": sway.scratch["bin"] + ":/usr/bin:/bin", "TERMINAL": ""]
    #expect(try launch("top", with: variables) == "xdg-terminal-exec true 1")
    #expect(try launch("top", "--terminal 'mine -x {cmd} 5%'", with: variables) == "mine -x true 1 5%")
    variables["TERMINAL"] = "mine"
    #expect(try launch("top", with: variables) == "mine -e true 1")
    for command in ["wezterm", "wezterm start", "wezterm start --"] {
      variables["TERMINAL"] = command
      #expect(try launch("top", with: variables) == "wezterm start -- true 1")
    }
  }

  @Test func aVariableWithAnOddNameIsKept() throws {
    try sway.scratch.write("import os\nprint(os.environ['odd.name'], file=open('started', 'w'))\n", to: "odd.py")
    try install("odd", "Name=Odd\nExec=/usr/bin/python3 odd.py")
    #expect(try launch("odd", with: ["odd.name": "kept"]) == "kept")
  }

  @Test func aNameIsTranslatedByGettext() throws {
    try install("clock", "Name=Clock\nX-GNOME-Gettext-Domain=sample\nExec=sh sample.sh clock")
    try install("plain", "Name=Uhrwerk\nExec=sh sample.sh plain")
    try sway.scratch.write("msgid \"Clock\"\nmsgstr \"Uhr\"\n", to: "sample.po")
    try sway.scratch.require(["mkdir", "-p", "locales", ".data/locale/de/LC_MESSAGES"])
    try sway.scratch.require(["msgfmt", "sample.po", "-o", ".data/locale/de/LC_MESSAGES/sample.mo"])
    try sway.scratch.require(["localedef", "-i", "de_DE", "-f", "UTF-8", "locales/de_DE.UTF-8"])
    #expect(try launch("uhr", with: ["LOCPATH": sway.scratch["locales"], "LC_ALL": "de_DE.UTF-8"]) == "clock")
  }

  @Test func theBusIsTriedBeforeTheCommand() throws {
    let bus = try sway.scratch.startBus()
    try sway.scratch.write(
      """
      from gi.repository import Gio
      app = Gio.Application(application_id="org.example.Bus-App", flags=Gio.ApplicationFlags.IS_SERVICE)
      app.connect("startup", lambda _: (app.hold(), open("ready", "w").close()))
      app.connect("activate", lambda _: print("bus", file=open("started", "w"), flush=True))
      app.run()
      """, to: "service.py")
    let service = try sway.scratch.start(["/usr/bin/python3", "service.py"])
    try waitUntil("the service") { sway.scratch.exists("ready") }
    try install("org.example.Bus-App", "Name=Omnibus\nDBusActivatable=true")
    #expect(try launch("omni") == "bus")
    try install("org.example.Bus-App", "Name=Omnibus\nDBusActivatable=true\nExec=sh sample.sh command")
    #expect(try launch("omni") == "bus")
    try install("org.example.Absent", "Name=Zither\nDBusActivatable=true\nExec=sh sample.sh command")
    #expect(try launch("zith") == "command")
    #expect([bus.status, service.status] == [nil, nil])
  }

  @Test func launchesAtOnceAreAllCounted() throws {
    try install("quick", "Name=Quick\nExec=true")
    let helper = [Project.twang, "--menu-helper", "launch", "quick.desktop", "", "", "\(getpid())"]
    let launches = try (0..<12).map { _ in try sway.scratch.start(helper) }
    for launch in launches { #expect(try launch.wait() == 0) }
    #expect(try sway.scratch.read(".state/twang/launches") == "12 quick.desktop\n")
  }

  @Test func aFailureToLaunchIsShown() throws {
    let client = try sway.pick("menu --apps")
    try sway.hand.type("fail\n")
    try sway.wait(for: "the failure") { $0[20, 450] == 0xB8353F }
    try sway.hand.tap(.escape)
    #expect(try client.wait() == 1)
    #expect(client.errorLines.count == 1)
    #expect(client.errors.hasPrefix("twang: cannot launch Failing: "))
    #expect(client.errors.contains("/no/such/folder"))
  }

  @Test func aFlatpakIsFoundByItsIdAndItsCommand() throws {
    try sway.scratch.install(script: "echo sandbox >>started", as: "flatpak")
    let command = "\(sway.scratch["flatpak"]) run --branch=stable --command=paintbox org.example.Easel @@u %U @@"
    try install("org.example.Easel", "Name=Drawing\nExec=\(command)")
    #expect(try ["easel", "paintbox"].map { try launch($0) } == ["sandbox", "sandbox"])
  }
}
