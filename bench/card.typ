// A peer: a like card in Typst, on Avery 5371. It places everything and checks nothing.
#set page(paper: "us-letter", margin: (x: 0.75in, y: 0.5in))
#set text(font: "Fira Sans", size: 9pt)
#let navy = rgb("#1A3470")
#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let strong-text(size, body) = text(size: size * 1pt, weight: "bold", stretch: 75%, body)
#let outcome(y, answer, effect) = at(0, y, box(
  width: 228pt, height: 16pt, radius: 2.5pt, stroke: 0.6pt + gray, inset: 4pt,
  [#strong-text(8, answer) #h(14pt) #effect],
))
#let field(n, name, dice) = at(58 * n, 90, box(
  width: 54pt, height: 30pt, radius: 2.5pt, fill: navy.lighten(89%), inset: 4pt,
  align(center, stack(spacing: 5pt, strong-text(7.5, name), strong-text(15, dice))),
))
#let card(c) = box(width: 3.5in, height: 2in, inset: 12pt, {
  at(0, 0, rect(width: 17pt, height: 17pt, radius: 3pt, fill: navy))
  at(21, 4, strong-text(13, c.title))
  at(186, 2, strong-text(7, "OPERATIONS"))
  at(186, 11, text(size: 7pt, "card-" + str(c.number)))
  at(0, 22, text(size: 8pt, style: "italic", c.text))
  at(0, 42, [How high is your #c.track?])
  outcome(52, "3–6", "Morale +1")
  outcome(70, "0–2", "Fatigue +1")
  field(0, "OR hours", c.or_hours)
  field(1, "ICU", c.icu)
  field(2, "ICW", c.icw)
  field(3, "Expectant", c.expectant)
})
#for sheet in json(sys.inputs.data).chunks(10) {
  page(grid(columns: 2, ..sheet.map(card)))
}
