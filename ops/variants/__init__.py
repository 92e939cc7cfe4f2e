"""One dashboard for each customer, region or brand, kept in step with a template."""

from ops.variants.known import Variant, on_record

__all__ = ["Variant", "on_record"]
