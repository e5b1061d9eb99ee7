# German. Model-translated, and not reviewed by a person.
contents: Inhalt

board:
  title: "{title} in Teilen"
  whole: Dasselbe am Stück
  plotter: Plotter, {size}
  alone: "**Teil {tile} von {tiles}**"
  tile: "**Teil {tile} von {tiles}** · daneben {neighbours}"
  left: "{tile} links"
  right: "{tile} rechts"
  above: "{tile} oben"
  below: "{tile} unten"
  actual_size: Tatsächliche Größe (100 %)
  joining: Teile zusammenkleben
  how_to_join: >-
    Sie brauchen Schere und Klebeband. Legen Sie die {tiles} Teile aus **{file}** wie in dieser
    Skizze aus. Schneiden Sie jedes rechts und unten an der grauen Linie ab, wo ein weiteres folgt.
    Legen Sie die Schnittkante so auf die Linie des nächsten Teils, dass sich die halben Rauten
    schließen. Kleben Sie erst jede Reihe, dann die Reihen aneinander. Keine Leiste kreuzt eine
    Naht, ein kleiner Versatz schadet also nicht.

counters:
  title_folded: "{title} zum Falten"
  card: "{paper}-Karton"
  folded: Dasselbe zum Falten und Kleben
  sheet: "{title} · Bogen {sheet}"
  fronts: "{title} · Bogen {sheet} · vorn"
  backs: "{title} · Bogen {sheet} · hinten"
  one_sided: Auf Karton drucken oder kleben. An den Linien schneiden.
  two_sided: "Beidseitig auf Karton drucken, an der **{edge}** wenden. Von dieser Seite schneiden."
  fold: Einseitig drucken. An der Strichlinie falten, Druck außen. Kleben, trocknen lassen, schneiden.

stand_ins:
  offer: Keine Steine oder nur normale Würfel? **{file}** enthält Ersatz.
  cubes: Steine, {count} {name}
  cubes_for: "Steine, {count} {name}: {use}"
  die: d{sides}
  chits: >-
    d{sides}: in einen eigenen Becher geben. Je Würfel ein Los ziehen und zurücklegen. Die
    Chancen sind gleich.
