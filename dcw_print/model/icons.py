"""The icons that content can name: SVG paths on a 24 × 24 grid, y downward."""

import yaml

from dcw_print import bundled

ICONS: dict[str, list[dict[str, str]]] = yaml.load(
    (bundled.CONTENT / "icons.yaml").read_bytes(), yaml.CBaseLoader
)
