"""Every table. Rows outlive their session as plain values: change them inside `transaction()`."""

from db.models.access import ApiToken, AuditEntry, Role, User
from db.models.actions import Action
from db.models.changes import Change, ChangeState
from db.models.conversations import (
    CallState,
    Conversation,
    Message,
    MessageState,
    SearchTerms,
    StoredEvent,
    ToolCall,
    Turn,
    TurnState,
)
from db.models.documents import Document
from db.models.environments import (
    DatabaseMapping,
    DatasetAlias,
    Environment,
    FormerName,
    OwnAccount,
    Server,
    StoredMemo,
    UnansweredWrite,
)
from db.models.jobs import Job, JobState, Schedule
from db.models.maintenance import Banner
from db.models.mirror import AssetReference, AssetVersion, Mirror, MirroredAsset
from db.models.reports import ValidationReport
from db.models.router import TuningVersion
from db.models.system import LeaseRecord, Preference
from db.models.usage import ChartLoads, DashboardViews, UsageTally

__all__ = [
    "Action",
    "ApiToken",
    "AssetReference",
    "AssetVersion",
    "AuditEntry",
    "Banner",
    "CallState",
    "Change",
    "ChangeState",
    "ChartLoads",
    "Conversation",
    "DashboardViews",
    "DatabaseMapping",
    "DatasetAlias",
    "Document",
    "Environment",
    "FormerName",
    "Job",
    "JobState",
    "LeaseRecord",
    "Message",
    "MessageState",
    "Mirror",
    "MirroredAsset",
    "OwnAccount",
    "Preference",
    "Role",
    "Schedule",
    "SearchTerms",
    "Server",
    "StoredEvent",
    "StoredMemo",
    "ToolCall",
    "TuningVersion",
    "Turn",
    "TurnState",
    "UnansweredWrite",
    "UsageTally",
    "User",
    "ValidationReport",
]
