from django_stubs_ext import StrOrPromise

REASONS: dict[str, StrOrPromise] = {}
