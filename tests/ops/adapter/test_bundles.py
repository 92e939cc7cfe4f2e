import io
import random
from zipfile import ZipFile

import pytest

from ops.superset.writing import bundles


def dataset(description):
    return {"table_name": "t", "database_uuid": "d", "description": description}


def test_fifty_wide_datasets_go_in_requests_that_a_proxy_accepts():
    noise = random.Random(0)
    configs = {f"uuid-{n}": dataset(noise.randbytes(30_000).hex()) for n in range(50)}

    batches = list(bundles.batches("dataset", configs))

    assert [uuid for batch in batches for uuid in batch] == list(configs)
    assert max(len(bundles.pack("dataset", batch, None)) for batch in batches) < 2**20 / 4


@pytest.mark.parametrize(
    "text", ["".join(f"column {n}, " for n in range(150_000)), "a" * 500_000], ids=len
)
def test_a_large_asset_is_compressed_but_never_as_much_as_superset_takes_for_an_attack(text):
    bundle = bundles.pack("dataset", {"uuid": dataset(text)}, None)

    members = ZipFile(io.BytesIO(bundle)).infolist()
    assert len(bundle) < 2**20
    assert sum(m.file_size for m in members) < 200 * sum(m.compress_size for m in members)
