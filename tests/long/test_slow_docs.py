"""The pages that have examples marked `slow`, run with those too."""

import pytest

from tests.manual import PAGES, follow, name_of

SLOW = [page for page in PAGES if "<!-- slow -->" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", SLOW, ids=name_of)
def test_the_slow_examples_do_what_the_page_says(page, tmp_path):
    follow(page, tmp_path, slow=True)
