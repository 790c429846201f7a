"""Turns a step of profile format 1 into format 2. A step that is already in the new form stays as it is.

Format 1 had two types of step, `pattern` and `grammar`, where there now is `rules`. Its speed hints are
dropped unread. A name could stand for several rules, which now share it as their `kind`.
"""

import re
from collections import Counter
from typing import Any

import regex

from normwer.base.document import error_at, placed_like, read_text
from normwer.normalizers.engine.patterns import REFERENCE, RULES, group

Block = dict[str, Any]

OLD_TYPES = ("pattern", "grammar")
_STEP_HINTS = ("wake", "scope", "needs")
_RULE_HINTS = ("near", "needs", "reach")
_PART_CALL = r"\\.|\(\?&(\w+)\)"
_REPLACEMENT_PIECE = r"(?s)\\(?![0-7]{3})([1-9]\d?)|\\g<(\w+)>|((?:\\[0-7]{3}|\\[^1-9g]|\\$|[^\\])+|.)"
# The built-in number rules had forms for what `when` says now. A profile may still call or extend them.
# But for the first two, each has become the part of the same name.
_CONDITIONS = ("absent", "given", "single", "no_units", "feminine_noun", "ends_in_one", "ends_in_few")


def migrated(step: Block, inherited: Block | None = None) -> Block:
    """`inherited` is the step of the same name in the profile that is extended, already in format 2."""
    old_type = step.get("type") or (None if inherited else step.get("name"))
    parent = inherited if inherited and inherited["type"] == "rules" else {}
    if old_type not in OLD_TYPES and (old_type or not parent):
        return step
    new = _copy(step, without=_STEP_HINTS)
    if old_type:
        new.setdefault("name", old_type)
        new["type"] = placed_like(old_type, "rules")
    if _is_of_other_type(parent, old_type):
        # A step of another type took the place of the inherited one, and kept nothing of it.
        new["without"], parent = [key for key in parent if key not in ("name", "type")], {}
    rules = [rule for rule in step["rules"] if isinstance(rule, dict)] if _has(step, "rules", list) else []
    parts = step["parts"] if _has(step, "parts", dict) else {}
    if parts and (old_type == "pattern" or any("to" in rule for rule in rules)):
        new["parts"] = placed_like(parts, {name: _pattern(part, {}) for name, part in parts.items()})
    if rules and len(rules) == len(step["rules"]):
        known_parts = {**parent.get("parts", {}), **parts}
        new["rules"] = placed_like(step["rules"], [_rule(rule, known_parts, old_type) for rule in rules])
        _tell_names_apart(new, parent)
    _restate_without(new, parent)
    if step.get("language") == "en":
        new.setdefault("plurals", "inflect")
    if parent:
        _restore_conditions(new, parent)
    return new


def is_retired(entry: object) -> bool:
    """Whether a built-in list has lost this entry since format 1. Taking it out is then no mistake."""
    return entry in read_text(RULES / "shared" / "retired.txt").splitlines()


def _is_of_other_type(parent: Block, old_type: str | None) -> bool:
    if old_type == "pattern":
        return not parent.keys().isdisjoint(("forms", "tables", "language"))
    return old_type == "grammar" and any("write" in rule for rule in parent.get("rules", ()))


def _rule(rule: Block, parts: Block, old_type: str | None) -> Block:
    new = _copy(rule, without=(*_RULE_HINTS, "to", "readings") if "to" in rule else _RULE_HINTS)
    if old_type == "grammar" and rule.get("say") == "":
        new["say"] = []
    if "to" in rule:
        new["match"] = _pattern(rule.get("match"), parts)
        if (readings := rule.get("readings")) is None:
            new["write"] = _template(rule["to"])
        else:
            new["say"] = [_template(each) for each in (rule["to"], *_listed(readings))]
    return new


def _pattern(source: Any, parts: Block) -> Any:
    """Braces were plain text, and a part was called as (?&name)."""
    if not isinstance(source, str):
        return source
    plain = REFERENCE.sub(r"\\\g<0>", source)
    called = re.sub(_PART_CALL, lambda call: f"{{{call[1]}}}" if call[1] in parts else call[0], plain)
    return placed_like(source, called)


def _template(replacement: Any) -> Any:
    r"""A group was \1 or \g<name>."""

    def in_new_notation(piece: re.Match[str]) -> str:
        if name := piece[1] or piece[2]:
            return f"{{{name}}}"
        return re.sub(r"[{}(|)\\]", r"\\\g<0>", regex.sub("", piece[0], ""))

    if not isinstance(replacement, str):
        return replacement
    try:
        return placed_like(replacement, re.sub(_REPLACEMENT_PIECE, in_new_notation, replacement))
    except regex.error as error:
        raise error_at(replacement, f"bad replacement: {error}") from None


def _tell_names_apart(step: Block, parent: Block) -> None:
    """A rule with the name of inherited rules takes the place of them all. Other namesakes get numbers."""
    names = [str(rule.get("name", "")) for rule in step["rules"]]
    seen: Counter[str] = Counter()
    kept = []
    for name, rule in zip(names, step["rules"], strict=True):
        seen[name] += 1
        namesakes = _named(name, parent)
        if namesakes and seen[name] > 1:
            continue
        if namesakes and namesakes != [name]:
            place = name if name in namesakes else namesakes[0]
            rule["kind"], rule["name"] = rule["name"], placed_like(rule["name"], place)
            _take_out(step, [other for other in namesakes if other != place])
        elif name and not namesakes and names.count(name) > 1:
            rule["kind"], rule["name"] = rule["name"], placed_like(rule["name"], f"{name} ({seen[name]})")
        kept.append(rule)
    step["rules"][:] = kept


def _named(name: object, parent: Block) -> list[str]:
    """The inherited rules that had this name."""
    rules = [rule for rule in parent.get("rules", ()) if "name" in rule]
    return [rule["name"] for rule in rules if name in (rule["name"], rule.get("kind"))]


def _take_out(step: Block, names: list[str]) -> None:
    if names and isinstance(without := step.get("without") or {}, dict):
        step["without"] = {**without, "rules": [*_listed(without.get("rules")), *names]}


def _restate_without(step: Block, parent: Block) -> None:
    """An old name takes out all rules of its kind. Hints and conditions are no longer there to take out."""
    if not _has(step, "without", dict):
        return
    step["without"] = without = _copy(step["without"], without=_STEP_HINTS)
    if "rules" in without:
        without["rules"] = [n for name in _listed(without["rules"]) for n in _named(name, parent) or [name]]
    if isinstance(forms := without.get("forms"), str | list):
        gone = set(_CONDITIONS) - set(parent.get("forms", ()))
        without["forms"] = [name for name in _listed(forms) if str(name) not in gone]


def _listed(value: Any) -> list[Any]:
    """One value may stand for a list of one."""
    return value if isinstance(value, list) else [value] * bool(value)


def _restore_conditions(step: Block, parent: Block) -> None:
    forms, parts = (dict(step[key]) if _has(step, key, dict) else {} for key in ("forms", "parts"))
    called, inherited = str([step.get("rules"), forms]), parent.get("parts", {})
    for name in (name for name in _CONDITIONS if name not in parent.get("forms", ())):
        if name in inherited and _has(forms, name, list):
            added = [case.get("match", ".+") for case in forms.pop(name) if isinstance(case, dict)]
            parts[name] = "|".join(map(group, [inherited[name], *added]))
        if f":{name}" in called and name not in forms:
            fits = f"{{{name}}}" if name in inherited else {"absent": "(?!)", "given": r"\d+"}.get(name)
            forms |= {name: [{"match": fits, "say": [""]}]} if fits else {}
    step.update({key: value for key, value in (("forms", forms), ("parts", parts)) if value or key in step})


def _has(block: Block, key: str, shape: type) -> bool:
    """What has the wrong shape is left for the loader to report."""
    return isinstance(block.get(key), shape)


def _copy(block: Block, without: tuple[str, ...]) -> Block:
    return placed_like(block, {key: value for key, value in block.items() if key not in without})
