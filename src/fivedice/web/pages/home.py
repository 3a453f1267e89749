"""The home page: games in progress, and a new one in one tap."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from fivedice.rules import PRESETS, Explanation, about, explain, preset
from fivedice.tables import history, sheets
from fivedice.web.dependencies import Caller, OpenTables, is_local
from fivedice.web.pages.rendering import render

router = APIRouter()


class Family(NamedTuple):
    """A game at the front of the home page, and the titles of its close variants by their ids."""

    id: str
    explanation: Explanation
    variants: dict[str, str]


def families() -> list[Family]:
    """The featured presets: those without max and min, and those with."""
    found: dict[bool, Family] = {}
    for preset_id in PRESETS:
        if about(preset_id).featured:
            rules = preset(preset_id)
            explanation = explain(rules)
            family = found.setdefault(rules.has_product, Family(preset_id, explanation, {}))
            if family.id != preset_id:
                family.variants[preset_id] = explanation.title
    return list(found.values())


@router.get("/")
async def home(request: Request, me: Caller, tables: OpenTables) -> Response:
    return render(
        request,
        "pages/home.html",
        families=families(),
        in_progress=await history.in_progress(tables, me.id),
        saved=await sheets.saved(tables, me.id),
        local=is_local(request),
    )
