from tools.presentation import cell

SIGNS = {
    "reference": "●",
    "same": "✓",
    "differs": "≠",
    "missing": "–",
    "unread": "?",
    "unreachable": "✕",
    "ok": "✓",
    "paused": "‖",
    "at_risk": "!",
    "stuck": "✕",
    "failing": "✕",
    "broken": "✕",
    "unchecked": "?",
    "slow": "!",
    "empty": "!",
    "current": "✓",
    "lagging": "!",
}


def worded(standing: str) -> str:
    """How one object stands in one environment."""
    return f"{SIGNS[standing]} {cell('status', standing)}"
