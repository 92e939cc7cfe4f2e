"""The chat model, behind any server that speaks OpenAI's chat completions or its Responses API.

Import `agent.model.client` only to make a request: it loads LangChain, which takes seconds.
"""
