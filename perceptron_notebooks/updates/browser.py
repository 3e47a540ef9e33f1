"""What the site's script calls. Files come and go as Jupyter's contents manager describes them."""

import base64
import json
from datetime import datetime
from typing import Any

from . import work

Model = dict[str, Any]


def update(copy: Model, published: str) -> dict[str, Any]:
    content = as_file(copy).content
    plan = work.update(copy["path"], content, published.encode())
    return {**as_json(plan), "has_work": bool(work.work(copy["path"], content))}


def pack(stored: list[Model]) -> list[str]:
    name, content = work.pack({model["path"]: as_file(model) for model in stored})
    return [name, content.decode()]


def restore(chosen: Model, present: list[Model]) -> dict[str, Any]:
    arriving = work.unpack(chosen["path"], as_file(chosen))
    return as_json(work.restore(arriving, {model["path"]: as_file(model) for model in present}))


def as_file(model: Model) -> work.File:
    text = json.dumps(model["content"]) if model["format"] == "json" else model["content"]
    content = base64.b64decode(text) if model["format"] == "base64" else text.encode()
    return work.File(content, datetime.fromisoformat(model["last_modified"]).timestamp())


def as_json(plan: work.Plan) -> dict[str, Any]:
    writes = [[name, base64.b64encode(content).decode()] for name, content in plan.writes.items()]
    return {"writes": writes, "messages": plan.messages}
