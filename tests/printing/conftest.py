from functools import partial

import pytest

from tests.printing import paper
from tests.sharing import shared_pdf


@pytest.fixture(scope="package", autouse=True)
def shared_pdfs(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paper, "build_pdf", partial(shared_pdf, tmp_path_factory))
        yield
