"""Console-wide settings, each group a Pydantic model whose missing keys take their defaults."""

from typing import ClassVar, Self

from pydantic import BaseModel
from sqlalchemy.orm import Session

from db.models import Preference
from db.session import transaction


class Preferences(BaseModel):
    key: ClassVar[str]

    @classmethod
    def load(cls) -> Self:
        with transaction() as session:
            stored = session.get(Preference, cls.key)
        return cls.model_validate(stored.value if stored else {})

    def store(self, session: Session) -> None:
        session.merge(Preference(key=self.key, value=self.model_dump(mode="json")))
