"""The calls in a C file laid out as ours are, and the text that their arguments may stand for."""
import re
from typing import Iterator, NamedTuple

STRING = r'"(?:[^"\\]|\\.)*"'
TOKEN = re.compile(STRING + r"|'(?:[^'\\]|\\.)*'|/\*.*?\*/|.", re.S)


class Call(NamedTuple):
    name: str
    arguments: list[str]
    caller: str
    line: int
    earlier: str  # the file up to the call
    body: str  # the caller up to the call
    macros: dict[str, str]


def split(text: str, start: int) -> list[str]:
    """What the commas part, from just after an opening bracket to its match."""
    parts, depth = [""], 0
    for token in TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            break
        if token[0] == "," and depth == 0:
            parts.append("")
        elif not token[0].startswith("/*"):
            parts[-1] += token[0]
    return [part.strip() for part in parts if part.strip()]


def calls_in(text: str, names: set[str], macros: dict[str, str]) -> Iterator[Call]:
    for function in re.finditer(r"^\w[^;{=]*?(\w+)\([^;{]*\)\n(\{\n.*?^\})", text, re.M | re.S):
        for call in re.finditer(r"\b(\w+)\(", function[2]):
            at = function.start(2) + call.end()
            if call[1] in names:
                yield Call(call[1], split(text, at), function[1], text.count("\n", 0, at) + 1, text[:at],
                           function[2][:call.start()], macros)


def table_cells(earlier: str, name: str, selector: str) -> str:
    """Of NAME[i], NAME[i][2] or NAME[i].member."""
    tables = list(re.finditer(r"(?:struct \{([^}]*)\} )?\b" + name + r"(?:\[\w*\])+ = \{", earlier))
    if not tables:
        return ""
    rows = split(earlier, tables[-1].end())
    if not selector:
        return " ".join(rows)
    members = re.findall(r"(\w+)[,;]", tables[-1][1] or "")
    column = members.index(selector[1:]) if selector[0] == "." else int(selector[1:-1])
    return " ".join(cell for row in rows for cell in split(row, 1)[column:column + 1])


def sources_of(call: Call, expression: str) -> Iterator[str]:
    """What the names in an expression come from: a table, a local text, or a function that returns text."""
    for name, selector in re.findall(r"\b([A-Z_]+)\[\w+\](\[\d\]|\.\w+)?", expression):
        yield table_cells(call.earlier, name, selector)
    for name in re.findall(r"\b[a-z_]+\b", expression):
        yield from re.findall(r"const char \*" + name + r" =((?:" + STRING + r"|[^;])*);", call.body)
        yield from re.findall(r"^static const char \*" + name + r"\(.*?^\}", call.earlier, re.M | re.S)


def without_look_ups(expression: str) -> str:
    """The text that a look-up is given is not the text that it gives."""
    while call := re.search(r"\b(json_\w+|scene_\w+)\(", expression):
        end, depth = call.end(), 1
        for token in TOKEN.finditer(expression, call.end()):
            depth += (token[0] == "(") - (token[0] == ")")
            end = token.end()
            if depth == 0:
                break
        expression = expression[:call.start()] + expression[end:]
    return expression


def literals_of(call: Call, place: int, traced: bool = True) -> list[str]:
    expression = without_look_ups(call.arguments[place]) if place < len(call.arguments) else ""
    if traced:
        expression += " ".join(map(without_look_ups, sources_of(call, re.sub(STRING, "", expression))))
    found = [text[1:-1] for text in re.findall(STRING, expression)]
    return found + [call.macros[name] for name in re.findall(r"\b[A-Z_]+\b", expression) if name in call.macros]
