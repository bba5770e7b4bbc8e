"""The site, with daphne's `send` wrapped so that the site takes it for another server's."""

from okeysite import asgi


async def application(scope, receive, send):
    async def wrapped(message):
        await send(message)

    await asgi.application(scope, receive, wrapped)
