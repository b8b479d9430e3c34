import json

import pytest

from tavla.formats.json_text import MAX_DEPTH, shallow
from tavla.rules.errors import FormatError


def test_nesting_is_read_up_to_the_limit_and_refused_past_it():
    deepest = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert shallow(deepest) == deepest
    for text in (f"[{deepest}]", '{"a":' * 200_000, '["]\\\\",' * 200_000):
        with pytest.raises(FormatError, match="nested"):
            shallow(text)


def test_brackets_in_strings_are_not_nesting():
    value = ['"' + "[" * 100, "\\", "{" * 100]
    assert json.loads(shallow(json.dumps(value))) == value


@pytest.mark.parametrize("text", ['"open', '"\\', '["\\"' * 3 + "\\"])
def test_a_string_that_never_ends_is_left_for_the_parser_to_refuse(text):
    assert shallow(text) == text
