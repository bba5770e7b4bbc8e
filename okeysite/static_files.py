"""ServeStatic for pages that run on plain threads. Its own middleware is asynchronous only."""

from collections.abc import Callable
from typing import TypeAlias

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]


def middleware(get_response: Handler) -> Handler:
    index = ServeStaticMiddleware(sync_to_async(get_response))

    def serve(request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        file = index.find_file(path) if index.autorefresh else index.files.get(path)
        if file is None:
            return get_response(request)
        found = file.get_response(request.method or "GET", request.META)
        # HttpResponse reads the file and closes it.
        response = HttpResponse(found.file or b"", status=int(found.status))
        del response["Content-Type"]
        for name, value in found.headers:
            if value is not None:
                response[name] = value
        return response

    return serve
