# What the press prints for a game's booklets, boards, counters and stand-ins.
contents: Contents

board:
  title: "{title} in tiles"
  whole: The same, whole
  plotter: Plotter, {size}
  alone: "**Tile {tile} of {tiles}**"
  tile: "**Tile {tile} of {tiles}** · joins {neighbours}"
  left: "{tile} left"
  right: "{tile} right"
  above: "{tile} above"
  below: "{tile} below"
  actual_size: Actual size (100%)
  joining: Joining the tiles
  how_to_join: >-
    You need scissors and tape. Lay out the {tiles} tiles of **{file}** as in this map. On each
    tile, cut along the gray line at the right and at the bottom, wherever another tile follows.
    Lay each cut edge over the next tile's margin, on its line, so that the half diamonds close.
    Tape each row, then tape the rows together. No track crosses a seam, so a small slip does no
    harm.

counters:
  title_folded: "{title} to fold"
  card: "{paper} card"
  folded: The same, to fold and glue
  sheet: "{title} · sheet {sheet}"
  fronts: "{title} · sheet {sheet} · fronts"
  backs: "{title} · sheet {sheet} · backs"
  one_sided: Print on card, or glue to card. Cut along the lines.
  two_sided: "Print two-sided on card: flip on the **{edge}**. Cut from this side."
  fold: Print one-sided. Fold on the dashed line, print side out. Glue, let it dry, then cut.

stand_ins:
  offer: No cubes, or only ordinary dice? **{file}** has stand-ins.
  cubes: Cubes, {count} {name}
  cubes_for: "Cubes, {count} {name}: {use}"
  die: d{sides}
  chits: >-
    d{sides}: put these in their own cup. Draw one for each die, and return it before the next. The
    odds are the same.
