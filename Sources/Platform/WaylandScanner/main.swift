import Foundation

// Usage: WaylandScanner OUTPUT.swift PROTOCOL.xml...
let paths: [String] = Array(CommandLine.arguments.dropFirst())
let interfaces: [Interface] = try paths.dropFirst().flatMap(Interface.all)
let names = Set<String>(interfaces.map(\.name))
let classes: [String] = interfaces.map { Generator(interface: $0, known: names).source }
try (["// Generated from protocols/ by WaylandScanner.\n"] + classes).joined(separator: "\n")
  .write(toFile: paths[0], atomically: true, encoding: .utf8)
