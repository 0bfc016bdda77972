import Foundation
import PackagePlugin

/// Generates the bindings from protocols/*.xml at build time.
@main
struct WaylandScannerPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folder = context.package.directoryURL.appending(path: "protocols")
    let inputs = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
      .filter { $0.pathExtension == "xml" }.sorted { $0.path < $1.path }
    let output = context.pluginWorkDirectoryURL.appending(path: "Protocols.swift")
    return [
      .buildCommand(
        displayName: "Generating Wayland bindings", executable: try context.tool(named: "WaylandScanner").url,
        arguments: ([output] + inputs).map(\.path), inputFiles: inputs, outputFiles: [output])
    ]
  }
}
