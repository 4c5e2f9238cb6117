import pytest

from bamsematch.printing import build_pdf
from tests.printing import paper
from tests.sharing import made_once


@pytest.fixture(scope="package", autouse=True)
def shared_pdfs(tmp_path_factory):
    def shared(options):
        def make(path):
            path.write_bytes(build_pdf(options))

        return made_once(tmp_path_factory, options.file_name, make).read_bytes()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paper, "build_pdf", shared)
        yield
