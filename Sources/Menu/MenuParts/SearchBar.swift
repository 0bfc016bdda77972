import ElasticRefresh
import TwangKit

/// The bar that the search field lies on. A pull stretches it as it does the elastic header.
struct SearchBar: RefreshHeader {
  var color: Color = .black

  func style(in context: Context) -> RefreshStyle { elastic.style(in: context) }

  func draw(_ state: RefreshState, in canvas: inout Canvas) {
    elastic.draw(state, in: &canvas)
  }

  /// The header is computed instead of stored, so that its parameters are not listed among the menu's.
  private var elastic: ElasticHeader {
    ElasticHeader().configured {
      $0.color = color
      $0.ringColor = color.contrasting
      $0.ringWidth = 1.5
    }
  }
}
