import InboxEffect
import Twang

// What is otherwise reached only through a protocol, called by its own name. This is compiled and never run.

func usePager(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var pager = LiquidPager(pages: [List()])
  pager.list(members: &members)
  pager.handle(.alarm, in: &context)
  pager.draw(in: &canvas)
  _ = pager.dragClaim
}

func useSheet(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var sheet = BottomSheet(content: List(), page: List())
  sheet.list(members: &members)
  sheet.handle(.alarm, in: &context)
  sheet.updateLayout(in: &context)
  sheet.draw(in: &canvas)
  _ = sheet.dragClaim
}

func useCard(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var card = FloatingCard(content: List(), page: List())
  card.list(members: &members)
  card.handle(.alarm, in: &context)
  card.updateLayout(in: &context)
  card.draw(in: &canvas)
  _ = (card.dragClaim, card.wantedInputs)
}

func useSide(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var side = SideMenu(menu: List(), content: List())
  side.list(members: &members)
  side.handle(.alarm, in: &context)
  side.updateLayout(in: &context)
  side.draw(in: &canvas)
  _ = side.dragClaim
}

func useWave(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var wave = WaveHeader(content: List())
  wave.list(members: &members)
  wave.handle(.alarm, in: &context)
  wave.draw(in: &canvas)
  _ = wave.dragClaim
}

func useGoo(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var goo = GooeyMenu(items: [], content: List())
  goo.list(members: &members)
  goo.updateLayout(in: &context)
}

func useRows(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var rows = List()
  rows.advance(to: 0)
  rows.handle(.alarm, in: &context)
  rows.updateLayout(in: &context)
  rows.draw(in: &canvas)
  _ = (rows.isAtRest, rows.scroller.dragClaim)
}

func useView(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var view = ScrollView(height: 1, content: List())
  view.list(members: &members)
  view.handle(.alarm, in: &context)
  view.updateLayout(in: &context)
  view.draw(in: &canvas)
  _ = view.content
}

func useScreen(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var screen = Screen(List())
  screen.list(members: &members)
  _ = (screen.wantedInputs, screen.cursor)
}

func usePull(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var pull = Refreshable(header: ElasticHeader())
  pull.advance(to: 0)
  pull.list(members: &members)
  pull.handle(.alarm, in: &context)
  pull.updateLayout(in: &context)
  pull.draw(in: &canvas)
  _ = (pull.dragClaim, pull.isAtRest)
}

func useField(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var field = TextField()
  field.handle(.alarm, in: &context)
  field.draw(in: &canvas)
  _ = field.wantedInputs
}

func useLiquidSwipe(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var swipeEffect = LiquidSwipe()
  swipeEffect.list(members: &members)
  swipeEffect.updateLayout(in: &context)
  _ = (swipeEffect.plottedValue, LiquidSwipe.demo(in: context.size))
}

func useSheetEffect(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var sheetEffect = Sheet()
  sheetEffect.list(members: &members)
  sheetEffect.handle(.alarm, in: &context)
  _ = (sheetEffect.plottedValue, Sheet.demo(in: context.size))
}

func useCornerThrow(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var cardEffect = CornerThrow()
  cardEffect.list(members: &members)
  cardEffect.updateLayout(in: &context)
  _ = (cardEffect.plottedValue, CornerThrow.demo(in: context.size))
}

func useGooeyButton(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var gooEffect = GooeyButton()
  gooEffect.list(members: &members)
  gooEffect.handle(.alarm, in: &context)
  gooEffect.draw(in: &canvas)
  _ = (gooEffect.plottedValue, GooeyButton.demo(in: context.size))
}

func useInboxEffect(members: inout Members, context: inout Context, canvas: inout Canvas) {
  var inbox = InboxEffect()
  inbox.list(members: &members)
  inbox.handle(.alarm, in: &context)
  _ = (inbox.plottedValue, InboxEffect.demo(in: context.size))
}

func useHeaders(state: RefreshState, footer: PullToRefresh.Footer, context: Context, canvas: inout Canvas) {
  BallRingHeader().draw(state, in: &canvas)
  BallRingHeader().drawFooter(footer, in: &canvas)
  _ = (BallRingHeader().namedTimings, BallRingHeader().style(in: context))
  ElasticHeader().draw(state, in: &canvas)
  ElasticHeader().drawFooter(footer, in: &canvas)
  _ = (ElasticHeader().namedTimings, ElasticHeader().style(in: context))
  _ = (BallRingHeader().contentFade(state), canvas.bounds.components)
}

struct Names {
  typealias Rows = List<Row>

  let ticket: Ticket
  let change: PartApplication<Rows>.Change
  let around: (LiquidPager<Rows>.Report, ScrollView<Rows>.Report, Screen<Rows>.Report, WaveHeader<Rows>.Report)
  let over: (BottomSheet<Rows, Rows>.Report, FloatingCard<Rows, Rows>.Report)
}
