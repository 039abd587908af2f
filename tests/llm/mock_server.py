"""A server on this machine that replies as a test says, for faults that a real one will not show."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tacbench.systems import Llm


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return {"choices": [choice], "usage": {"prompt_tokens": 1_000, "completion_tokens": 2}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append(self.headers)
        reply = self.server.reply(request)
        status, body = reply if isinstance(reply, tuple) else (200, reply)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(content))} | self.server.reply_headers).items():
            self.send_header(name, value)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class MockServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.requests, self.headers = f"http://127.0.0.1:{self.server_port}/v1", [], []
        self.reply = lambda request: completion("Yes")
        self.reply_headers, self.waited = {}, 0.0
        self.overrides = "system=llm", f"system.base_url={self.url}", "system.model=mock"

    def llm(self, **settings):
        return Llm(base_url=self.url, model="mock", **settings)

    def sleep(self, seconds):
        self.waited += seconds

    def handle_error(self, *_):
        pass  # a client that timed out has hung up


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with MockServer() as mock:
        monkeypatch.setattr("tacbench.llm.server.time", mock)
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.shutdown()
