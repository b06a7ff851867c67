"""What each server process starts beside its requests, and how it lets go."""

from config.spooling import Receive, Send


async def live(receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})
