"""Having a tool that writes make its plan."""

from ops.plan import Plan
from ops.planning import read_only
from tools.spec import Arguments, Context, Tool


def plan_of(context: Context, tool: Tool, args: Arguments) -> Plan:
    with read_only.refusing([getattr(args, name) for name in tool.written_arguments]):
        plan = tool.function(context, args)
    if not (isinstance(plan, Plan) and plan.is_as_built):
        raise TypeError("A tool that writes must return what `planning.plan` gave it, unaltered.")
    return plan
