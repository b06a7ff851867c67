"""The messages on their way to one screen."""

import asyncio

from sessions.frame.live.messages import Message


class Outbox:
    """A queue with one reader. asyncio's own takes 2.5 kB even when empty, for every screen."""

    def __init__(self) -> None:
        self.waiting: list[Message] = []
        self._filled: asyncio.Future[None] | None = None

    def put(self, message: Message) -> None:
        self.waiting.append(message)
        if self._filled and not self._filled.done():
            self._filled.set_result(None)

    async def get(self) -> Message:
        if not self.waiting:
            self._filled = asyncio.get_running_loop().create_future()
            await self._filled
        return self.waiting.pop(0)
