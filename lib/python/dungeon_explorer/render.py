"""One game's observation as text."""
from typing import Any

import numpy as np
from numpy.typing import NDArray


def _map(layers: dict[str, NDArray[Any]], glyphs: dict[str, str]) -> list[str]:
    def drawn(layer: str, catalog: str) -> NDArray[np.str_]:
        cells: NDArray[np.str_] = np.array(list(glyphs[catalog]))[layers[layer]]
        return cells

    cells = drawn("tile", "tiles")
    for layer, on_top in (("item", drawn("item", "items")), ("hazard", drawn("hazard", "hazards")),
                          ("threat", np.array("!")), ("monster", drawn("monster", "enemies"))):
        cells = np.where(layers[layer] > 0, on_top, cells)
    cells[len(cells) // 2, len(cells) // 2] = "@"
    return ["".join(row).rstrip() for row in cells]


def render(observation: dict[str, NDArray[Any]], description: dict[str, Any]) -> str:
    names = {field["name"]: field.get("names") for field in description["fields"]}
    words = description["vocabulary"]

    def rows(table: str) -> list[dict[str, int]]:
        return [dict(zip(names[table], row)) for row in observation[table].tolist() if any(row)]

    def monster(row: dict[str, int]) -> str:
        move = f" {words['moves'][row['move']]} in {row['turns']}" if row["move"] else ""
        return f"{words['enemies'][row['kind']]} {row['hp']}/{row['max_hp']}{move}"

    player = dict(zip(names["player"], observation["player"].tolist()))
    lists = {
        "monsters": [monster(row) for row in rows("monsters")],
        "effects": [words["effects"][row["kind"]] for row in rows("effects")],
        "skills": [f"{slot} {words['skills'][row['kind']]}" + (f" in {row['cooldown']}" if row["cooldown"] else "")
                   for slot, row in enumerate(rows("skills"), 1)],
        "pack": [f"{place} {words['items'][row['kind']]}" + (f" x{row['count']}" if row["count"] > 1 else "")
                 for place, row in enumerate(rows("pack"), 1)],
        "offers": [f"{words['wares'][row['ware']]} for {row['price']}" if row["ware"] else words["skills"][row["skill"]]
                   for row in rows("offers")],
    }
    lines = ["floor {floor}  turn {turn}  HP {hp}/{max_hp}  MP {mp}/{max_mp}  gold {gold}".format_map(player),
             *_map(dict(zip(names["map"], observation["map"])), description["glyphs"]),
             *(f"{title}: {', '.join(entries)}" for title, entries in lists.items() if entries)]
    return "\n".join(lines) + "\n"
