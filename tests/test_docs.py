import doctest

import pytest
from helpers import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/components.md"])
def test_examples_print_what_the_page_says(parser_name, page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted and not failed
