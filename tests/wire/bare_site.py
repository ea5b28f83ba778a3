"""The least that a server can do for phones: a POST sends frames of a given size to a table."""

import asyncio
import os
import time
from collections import defaultdict

from aiohttp import WSMsgType, web

TABLES = defaultdict(list)


async def socket(request):
    response = web.WebSocketResponse(compress=False)
    await response.prepare(request)
    TABLES[request.query["table"]].append(response)
    await response.send_str("{}")
    await response.receive()
    return response


async def tap(request):
    asked = await request.json()
    if wait := asked.get("at"):
        await asyncio.sleep(wait - time.time())
    frame = b"x" * asked["size"]
    for phone in TABLES[asked["table"]]:
        await phone.send_frame(frame, WSMsgType.TEXT)
    return web.json_response({})


if __name__ == "__main__":
    application = web.Application()
    application.add_routes([web.get("/socket", socket), web.post("/tap", tap)])
    web.run_app(application, host="127.0.0.1", port=int(os.environ["WEB_PORT"]), access_log=None)
