"""validate.py NAME FILE...: checks every JSON document in the files against schemas/NAME.schema.json."""
import json
import pathlib
import sys

import jsonschema

SCHEMAS = pathlib.Path(__file__).resolve().parents[2] / "schemas"


def closed(schema):
    """The published schemas let later releases add fields. Ours must list every field that we print today."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: closed(part) for key, part in schema.items()}
    if schema.get("type") in ("object", ["object", "null"]) and "properties" in schema:
        schema.setdefault("additionalProperties", False)
    if "examples" in schema:
        schema["enum"] = schema["examples"]
    return schema


def remembering(schema):
    """A validator that passes over a member or an element that has fitted before, as most of each state has."""
    fitted = set()

    def once(checker, value, part, path):
        key = id(part), repr(value)
        if key not in fitted:
            errors = list(checker.descend(value, part, path=path))
            if not errors:
                fitted.add(key)
            yield from errors

    def properties(checker, parts, value, _):
        for name in value if isinstance(value, dict) else ():
            if name in parts:
                yield from once(checker, value[name], parts[name], name)

    def items(checker, part, value, whole):
        for index in range(len(whole.get("prefixItems", ())), len(value)) if isinstance(value, list) else ():
            yield from once(checker, value[index], part, index)

    keywords = {"properties": properties, "items": items}
    return jsonschema.validators.extend(jsonschema.Draft202012Validator, keywords)(schema)


def published(name):
    return json.loads((SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))


def validator(name):
    return remembering(closed(published(name)))


def documents(text):
    decoder, end = json.JSONDecoder(), 0
    while text[end:end + 100].strip():
        document, end = decoder.raw_decode(text, text.index("{", end))
        yield document


def check(checker, document):
    error = jsonschema.exceptions.best_match(checker.iter_errors(document))
    if error:
        sys.exit(f"{list(error.absolute_path)}: {error.message[:300]}")


if __name__ == "__main__":
    chosen = validator(sys.argv[1])
    found = [each for path in sys.argv[2:] for each in documents(pathlib.Path(path).read_text(encoding="utf-8"))]
    for each in found:
        check(chosen, each)
    sys.exit(0 if found else "no documents")
