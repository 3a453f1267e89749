"""Flattens JSON Schemas into paths, whatever their components' names and their layout.

`a.b` is a field, `a[]` an item, `a.*` any value of a map, and `a<roll>` is `a` with that `type`.
"""

_TYPES = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    type(None): "null",
}


def schema_of(example):
    return {"type": _TYPES[type(example)]}


class Fields:
    def __init__(self, document):
        self._components = document.get("components", {}).get("schemas", {})

    def taken(self, path, schema, required):
        """What a request may send at `path` and below it."""
        forms = self._forms(schema)
        accepts = {
            form["type"] + (f":{form['const']}" if "const" in form else "") for form in forms
        }
        paths = {path: {"accepts": sorted(accepts), "required": required}}
        if isinstance(default := schema.get("default"), str | int | float):
            paths[path]["default"] = default
        for form in forms:
            fields = dict(form.get("properties", {}))
            tags = [each.get("const") for each in self._forms(fields.get("type", {}))]
            owners = [path]
            if all(tags):
                del fields["type"]
                owners = [f"{path}<{tag}>" for tag in tags]
                paths |= {owner: {"required": False} for owner in owners}
            for owner in owners:
                for name, field in fields.items():
                    paths |= self.taken(f"{owner}.{name}", field, name in form.get("required", ()))
        for step, inner in _contents(forms):
            paths |= self.taken(path + step, inner, required=False)
        return paths

    def given(self, path, schema, always=True):
        """What an answer holds at `path` and below it."""
        forms = self._forms(schema)
        paths = {path: {"gives": sorted({form["type"] for form in forms}), "always": always}}
        if values := sorted({form["const"] for form in forms if "const" in form}, key=str):
            paths[path]["values"] = values
        objects = [form for form in forms if form["type"] == "object"]
        fields = [form.get("properties", {}) for form in objects]
        for name in dict.fromkeys(name for each in fields for name in each):
            field = {"anyOf": [each[name] for each in fields if name in each]}
            in_all = all(name in form.get("required", ()) for form in objects)
            paths |= self.given(f"{path}.{name}", field, in_all)
        for step, inner in _contents(forms):
            paths |= self.given(path + step, inner, always=False)
        return paths

    def _forms(self, schema):
        """The alternatives of a schema, each with one type and at most one value."""
        if "$ref" in schema:
            choices = [self._components[schema["$ref"].rpartition("/")[2]]]
        elif "allOf" in schema:
            (only,) = schema["allOf"]
            choices = [only]
        elif "anyOf" in schema or "oneOf" in schema:
            choices = schema.get("anyOf") or schema["oneOf"]
        elif "enum" in schema or "const" in schema:
            values = schema.get("enum") or [schema["const"]]
            return [
                schema_of(value) | ({} if value is None else {"const": value}) for value in values
            ]
        elif isinstance(schema.get("type"), list):
            choices = [schema | {"type": kind} for kind in schema["type"]]
        else:
            return [{"type": "any"} | schema]
        return [form for choice in choices for form in self._forms(choice)]


def _contents(forms):
    for step, keyword in (("[]", "items"), (".*", "additionalProperties")):
        inner = [
            form[keyword] for form in forms if form.get(keyword) not in (None, True, False, {})
        ]
        if inner:
            yield step, {"anyOf": inner}
