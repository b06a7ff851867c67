"""An upgrade step as a migration runs it: on the models of that day, never on today's."""

from collections.abc import Callable
from functools import partial

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Model, QuerySet

from campaigns.codec import JsonObject
from sessions.frame.journal.documents import Sides
from sessions.frame.upgrades.edits import characters
from sessions.frame.upgrades.steps import STEPS
from sessions.frame.upgrades.upgrade import Upgrade

APP = "game_sessions"
BATCH = 500


class UpgradeTo(migrations.RunPython):
    """The operation of a step's migration. The way back is the backup made before it."""

    def __init__(self, version: int) -> None:
        super().__init__(lambda apps, schema_editor: upgrade_database(apps, version))
        self.version = version


def upgrade_database(apps: Apps, version: int) -> None:
    """Bring every campaign from the version before to this one."""
    for campaign, game in apps.get_model("campaigns", "Campaign").objects.values_list("pk", "game"):
        run = CampaignUpgrade(apps, campaign, game, version)
        run.characters()
        run.pieces()
        run.journal()
        apps.get_model(APP, "Recount").objects.get_or_create(campaign_id=campaign)


class CampaignUpgrade:
    def __init__(self, apps: Apps, campaign: int, game: str, version: int) -> None:
        self.apps = apps
        self.campaign = campaign
        self.game = game
        self.version = version
        self.upgrade = Upgrade(game, since=version - 1, until=version)

    def _rows(self, model: str, app: str = APP, link: str = "campaign_id") -> QuerySet[Model]:
        table: type[Model] = self.apps.get_model(app, model)
        return table._default_manager.filter(**{link: self.campaign})

    def characters(self) -> None:
        rows = self._rows("Character", "characters")
        for public_id in rows.values_list("public_id", flat=True):
            self.upgrade.meet_character(public_id)
        if any(edit.shape == characters(self.game) for edit in STEPS[self.version].edits):
            _rewrite(rows, ("data",), lambda data: (self.upgrade.sheet(data),))
            rows.update(sheet_version=self.version)

    def pieces(self) -> None:
        rows = self._rows("Piece")
        for public_id, kind in rows.values_list("public_id", "kind"):
            self.upgrade.meet_piece(public_id, kind)
        _rewrite(rows, ("kind", "data"), lambda kind, data: (kind, self.upgrade.piece(kind, data)))
        for kind, model in STEPS[self.version].new_tables.items():
            self._move(rows.filter(kind=kind), model)
        for version, step in STEPS.items():
            for kind, model in step.new_tables.items() if version < self.version else ():
                for public_id in self._rows(model).values_list("public_id", flat=True):
                    self.upgrade.meet_piece(public_id, kind)

    def _move(self, rows: QuerySet[Model], name: str) -> None:
        model = self.apps.get_model(APP, name)
        columns = {field.name for field in model._meta.fields} - {"id", "campaign"}
        for public_id, removed, state in rows.values_list("public_id", "removed", "data"):
            fields = {column: state[column] for column in columns & state.keys()}
            fields |= {"public_id": public_id, "removed": removed}
            model.objects.create(campaign_id=self.campaign, **fields)
        rows.delete()

    def journal(self) -> None:
        _rewrite(self._rows("Event"), ("kind", "facts", "veiled", "used"), self._event)
        changes = self._rows("Change", link="event__campaign_id")
        _rewrite(changes, ("target", "path", "sides"), self._change)

    def _event(
        self, kind: str, facts: JsonObject, veiled: JsonObject | None, used: list[str]
    ) -> tuple[str, JsonObject, JsonObject | None, list[str]]:
        upgraded = partial(self.upgrade.facts, kind)
        return kind, upgraded(facts), veiled and upgraded(veiled), self.upgrade.used(used)

    def _change(self, target: str, path: str, sides: Sides) -> tuple[str, str, Sides]:
        return target, *self.upgrade.change(target, path, sides)


def _rewrite(
    rows: QuerySet[Model], columns: tuple[str, ...], upgraded: Callable[..., tuple[object, ...]]
) -> None:
    """Pass each row's columns through `upgraded`, and write those that come out different."""
    table = rows.model._default_manager
    # Listed first, since SQLite may give a row twice if it is written under an open cursor.
    keys = sorted(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), BATCH):
        batch = table.filter(pk__in=keys[start : start + BATCH])
        for pk, *before in batch.values_list("pk", *columns):
            sides = zip(columns, before, upgraded(*before), strict=True)
            if changed := {column: new for column, old, new in sides if new != old}:
                table.filter(pk=pk).update(**changed)
