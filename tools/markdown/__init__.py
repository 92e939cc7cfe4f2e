"""An outcome as a comment on a pull request, for GitHub and GitLab."""

from tools.markdown.outcomes import comment

__all__ = ["comment"]
