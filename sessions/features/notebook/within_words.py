"""When no page has a word that starts as asked, the search looks inside words."""

from django.db.models import QuerySet

from campaigns.tables.spelling import fold
from sessions.features.notebook.search import Search
from sessions.models import Page, PageKey, PageWord


class SearchWithinWords(Search):
    """It reads through the campaign's vocabulary, which grows far more slowly than its pages."""

    def _holding(self, pages: QuerySet[Page], keys: QuerySet[PageKey]) -> QuerySet[Page]:
        vocabulary = PageWord.objects.filter(campaign=self.board.campaign)
        for part in self.words:
            around = vocabulary.filter(word__contains=part).values("key")
            pages = pages.filter(id__in=keys.filter(key__in=around).values("page"))
        return pages if self.words else pages.none()

    def _all_in(self, text: str) -> bool:
        folded = fold(" ".join(set(text.split())))
        return all(part in folded for part in self.words)

    def _wanted(self, word: str) -> bool:
        return any(part in fold(word) for part in self.words)
