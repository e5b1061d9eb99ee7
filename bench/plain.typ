// A peer: a like plain card in Typst, on Avery 5371. It breaks lines, and checks nothing.
#set page(paper: "us-letter", margin: (x: 0.75in, y: 0.5in))
#set text(font: "Fira Sans", size: 11pt)
#let navy = rgb("#1A3470")
#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let strong-text(size, body) = text(size: size * 1pt, weight: "bold", stretch: 75%, body)
#let card(c) = box(width: 3.5in, height: 2in, inset: 12pt, {
  at(0, 0, rect(width: 17pt, height: 17pt, radius: 3pt, fill: navy))
  at(21, 4, strong-text(13, c.title))
  at(194, 2, strong-text(7, "PROMPTS"))
  at(194, 11, text(size: 7pt, "card-" + str(c.number)))
  at(0, 21, line(length: 228pt, stroke: 0.6pt + navy))
  at(0, 28, box(width: 228pt, c.text))
})
#for sheet in json(sys.inputs.data).chunks(10) {
  page(grid(columns: 2, ..sheet.map(card)))
}
