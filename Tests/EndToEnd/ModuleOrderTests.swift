import Foundation
import Rig
import Testing

@Suite struct ModuleOrderTests {
  @Test func eachModuleImportsOnlyThoseAboveItInTheManual() throws {
    let table = try Project.text("docs/architecture.md").components(separatedBy: "## Modules")[1]
    let order = table.components(separatedBy: "\n## ")[0].matches(of: /\n\| `([\w-]+)` \|/).map { String($0.1) }
    let folders = try FileManager.default.contentsOfDirectory(atPath: Project.root + "/Sources")
    #expect(Set(order) == Set(folders.filter { !$0.hasPrefix("C") && !$0.hasPrefix("WaylandScanner") }))
    for (index, module) in order.enumerated() {
      let files = try FileManager.default.subpathsOfDirectory(atPath: Project.root + "/Sources/" + module)
      for file in files where file.hasSuffix(".swift") {
        let imports = try Project.text("Sources/\(module)/\(file)").matches(of: /import (\w+)\n/).map { String($0.1) }
        #expect(imports.filter(order[index...].contains) == [], "\(module)/\(file)")
      }
    }
  }
}
