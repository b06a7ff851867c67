from contextlib import contextmanager

import pytest

from rules import RuleError


@contextmanager
def refusal(reason, **details):
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.reason == reason
    assert {name: caught.value.details[name] for name in details} == details
