import Testing
import Twang
import TwangCheck
import TwangMessages
import TwangStage

@Suite struct StageTests {
  @Test(arguments: 0..<4)
  func framesThatRunAheadOfInputChangeNothing(index: Int) throws {
    let launch = Launch(registry: try Registry(Application.builtInEffects), effect: Application.builtInEffects[index])
    for seed in 0..<60 {
      var (live, recorded) = (launch.makeStage(), Gesture())
      for step in RandomGesture.make(seed: seed, effect: live.name, declarations: live.declarations).steps {
        live.advance(to: step.time + 0.03)
        recorded.steps.append(Step(max(step.time, live.eventTime), step.input))
        live.apply(step.input, at: step.time)
      }
      var replay = launch.play(recorded)
      live.advance(to: live.time + 0.1)
      replay.seek(to: live.time)
      #expect(live.picture() == replay.stage.picture(), "seed \(seed)")
    }
  }

  @Test func aRewoundPlaybackForgetsLaterSettings() throws {
    let launch = Launch(registry: try Registry([ElasticWave.self]), effect: ElasticWave.self)
    var playback = launch.play(Gesture(steps: [Step(1, .set(Setting("color", .color(.black))))]))
    playback.seek(to: 2)
    #expect(playback.stage.picture() != launch.makeStage().picture())
    playback.seek(to: 0.5)
    #expect(playback.stage.picture() == launch.makeStage().picture())
  }

  @Test func outputBecomesRowsHoweverItIsCut() throws {
    let output =
      Array("a\tb\tc\r\n\n<b>&é".utf8) + [0xFF, 10] + Array(repeating: 65, count: 1 << 16) + Array("\tlast".utf8)
    for length in [1, 7, 1 << 16] {
      var parser = RowParser()
      for start in stride(from: 0, to: output.count, by: length) {
        try parser.feed(Array(output[start...].prefix(length)))
      }
      let long = Row(String(repeating: "A", count: 2048), preview: "last")
      #expect(try parser.finish() == [Row("a", preview: "b\tc"), Row(""), Row("<b>&é\u{FFFD}"), long])
    }
  }
}
