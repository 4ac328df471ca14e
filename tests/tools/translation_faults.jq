# Rules in, and a line out for each text whose Chinese is missing, stray, out of date or too wide.

# Digits and quoted fields, which change when a game is tuned.
def figures: [scan("{[^}]*}|[0-9]+")] | unique;
def columns: explode | map(if . >= 11904 then 2 else 1 end) | add;

def fault($key):
    .[$key] as $english | .translations.zh_CN[$key] as $chinese
    | if ($english | type) != "string" then (if $chinese then "has no original" else empty end)
      elif $chinese == null then "has no Chinese"
      elif $chinese | test("\\p{Han}|^(HP|MP|Boss)$") | not then "is not Chinese"
      elif ($english | figures) - ($chinese | figures) != [] then "has other figures in Chinese"
      elif $key == "name" and ($chinese | columns) > ([20, ($english | length)] | max) then "is too wide in Chinese"
      else empty end;

# A text belongs to the game, or to an entry of a catalog.
([[], .], (to_entries[] | select(.key != "translations") | .key as $catalog | .value | objects | to_entries[] | [[$catalog, .key], .value]))
| .[0] as $place | .[1] | objects | ("name", "description") as $key
| "\($place + [$key] | join(".")) \(fault($key))"
