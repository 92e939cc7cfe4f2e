"""A script's steps as the events of OpenAI's Responses API."""

USAGE = {
    "input_tokens": 100,
    "output_tokens": 10,
    "total_tokens": 110,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens_details": {"reasoning_tokens": 0},
}
CHAT_ONLY = {"messages", "reasoning_effort", "max_tokens", "stream_options"}


def fault_in(request):
    """Why OpenAI would reject this request, if it would."""
    if unknown := CHAT_ONLY & request.keys():
        return f"unknown parameters: {unknown}"
    items = request["input"]
    made, answered = (
        [item["call_id"] for item in items if item.get("type") == kind]
        for kind in ("function_call", "function_call_output")
    )
    if made != answered:
        return "calls and outputs do not match"
    if any(item.get("type") == "reasoning" and not item.get("encrypted_content") for item in items):
        return "a reasoning item that was never stored"
    return None


class Response:
    """Besides `content` and `tool_calls`, a step may be `{"encrypted_content": …}`."""

    def __init__(self):
        self.items = []

    def add(self, delta):
        if secret := delta.get("encrypted_content"):
            yield self._start(type="reasoning", summary=[])
            self.items[-1]["encrypted_content"] = secret
            yield self._event("output_item.done", item=self.items[-1])
        if text := delta.get("content"):
            if not self.items or self.items[-1]["type"] != "message":
                phase = {"phase": delta["phase"]} if "phase" in delta else {}
                yield self._start(type="message", role="assistant", content=[], **phase)
            yield self._event("output_text.delta", content_index=0, delta=text)
        for piece in delta.get("tool_calls", []):
            if name := piece["function"].get("name"):
                yield self._start(
                    type="function_call", call_id=piece["id"], name=name, arguments=""
                )
            if arguments := piece["function"].get("arguments"):
                self.items[-1]["arguments"] += arguments
                yield self._event("function_call_arguments.delta", delta=arguments)

    def end(self, finish_reason, error):
        status = "failed" if error else "incomplete" if finish_reason == "length" else "completed"
        response = {
            "id": "resp_1",
            "object": "response",
            "created_at": 0,
            "model": "scripted",
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "status": status,
            "output": self.items,
            "usage": USAGE,
            "error": error or None,
        }
        yield {"type": f"response.{status}", "response": response}

    def _start(self, **item):
        self.items.append({"id": f"item_{len(self.items)}", "status": "completed", **item})
        return self._event("output_item.added", item=dict(self.items[-1]))

    def _event(self, name, **fields):
        place = {"output_index": len(self.items) - 1, "item_id": self.items[-1]["id"]}
        return {"type": f"response.{name}", **place, **fields}
