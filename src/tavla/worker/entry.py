"""The one function that the browser's worker calls. Text goes in and text comes out."""

import json

from tavla.rules.errors import TavlaError
from tavla.worker import calls


def answer(name: str, arguments: str) -> str:
    """`{"result": ...}`, or `{"refused": why}` for bad input. Any other fault is raised."""
    try:
        return json.dumps({"result": calls.find(name)(**json.loads(arguments))}, allow_nan=False)
    except TavlaError as error:
        return json.dumps({"refused": str(error)})
