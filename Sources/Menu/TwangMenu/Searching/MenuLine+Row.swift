import MenuSearch
import TwangKit

extension MenuLine {
  var row: Row {
    let (title, preview) = shown
    return Row(title, preview: preview)
  }
}
